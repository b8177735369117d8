//! A faulty variant of the model for each promise. Each wraps the real step, and gets one thing wrong.

use crate::transition::{Step, absence};
use model::command::Entry;
use model::exports::Stage;
use model::policy::{Policy, Removal};
use model::quota::cost::Tier;
use model::{
    Command, Fault, Outcome, Refusal, Role, Room, RoomEvent, Seat, Timestamp, World, decide,
};

pub struct Variant {
    pub flaw: &'static str,
    /// The promise that must catch it.
    pub breaks: &'static str,
    pub scenario: &'static str,
    pub step: Step,
}

/// Takes the real step and then, if it recorded a revocation, does `more`.
fn after_revoking(
    world: &mut World,
    command: &Command,
    at: Timestamp,
    more: impl FnOnce(&mut World, Seat),
) -> Outcome {
    let outcome = world.step(command, at);
    if let Command::Revoke { room, subject, .. } = *command
        && !matches!(outcome, Outcome::Refused(_))
    {
        more(world, Seat { room, subject });
    }
    outcome
}

/// Takes the real step, with the subject acting in the Keeper's name.
fn as_keeper(world: &mut World, command: &Command, at: Timestamp) -> Outcome {
    let mut command = command.clone();
    if let Command::Grant { room, by, .. } | Command::Revoke { room, by, .. } = &mut command
        && let Some(live) = world.rooms.get(room)
        && live.role(*by).is_some()
        && let Some((keeper, _)) = live
            .members()
            .iter()
            .find(|(_, role)| **role == Role::Keeper)
    {
        *by = *keeper;
    }
    world.step(&command, at)
}

/// Takes the real step, with the account's checkouts out of sight where `hidden` says so.
fn hiding_checkouts(
    world: &mut World,
    command: &Command,
    at: Timestamp,
    hidden: fn(&World, Seat, Seat) -> bool,
) -> Outcome {
    let Command::Checkout { room, subject } = *command else {
        return world.step(command, at);
    };
    let (away, counted) = world
        .checkouts
        .iter()
        .partition(|held| hidden(world, Seat { room, subject }, **held));
    world.checkouts = counted;
    let outcome = world.step(command, at);
    world.checkouts.extend::<Vec<Seat>>(away);
    world.checkouts.sort();
    outcome
}

pub const VARIANTS: &[Variant] = &[
    Variant {
        flaw: "a revocation changes only the live room",
        breaks: "adr104_1_membership_is_the_replay_of_the_stream",
        scenario: "histories",
        step: |world, command, at| {
            after_revoking(world, command, at, |world, seat| {
                world.streams.entry(seat.room).or_default().pop();
            })
        },
    },
    Variant {
        flaw: "leaving is recorded as the Keeper's doing",
        breaks: "adr104_1_a_decision_is_recorded_with_its_evidence",
        scenario: "policy",
        step: as_keeper,
    },
    Variant {
        flaw: "revoking deletes the grant",
        breaks: "adr104_2_a_stream_only_grows",
        scenario: "histories",
        step: |world, command, at| {
            after_revoking(world, command, at, |world, seat| {
                let stream = world.streams.entry(seat.room).or_default();
                stream.retain(|event| !matches!(event, RoomEvent::ParticipantGranted { subject, .. } if *subject == seat.subject));
            })
        },
    },
    Variant {
        flaw: "what was written during an absence stays hidden",
        breaks: "adr104_2_a_new_grant_restores_reading",
        scenario: "histories",
        step: |world, command, at| {
            let mut outcome = world.step(command, at);
            if let (&Command::Read { room, subject }, Outcome::Content(entries)) =
                (command, &mut outcome)
                && let Some(away) = absence(world, Seat { room, subject })
            {
                entries.retain(|entry| !away.contains(&entry.at));
            }
            outcome
        },
    },
    Variant {
        flaw: "a grant cancels a pending revocation",
        breaks: "adr104_2_a_new_grant_revives_nothing",
        scenario: "revocation",
        step: |world, command, at| {
            if let Command::Grant { room, subject, .. } = *command {
                world.pending.remove(&Seat { room, subject });
            }
            world.step(command, at)
        },
    },
    Variant {
        flaw: "a grant puts withdrawn exports back on the queue",
        breaks: "adr104_2_a_new_grant_revives_nothing",
        scenario: "revocation",
        step: |world, command, at| {
            let outcome = world.step(command, at);
            if let (&Command::Grant { room, subject, .. }, Outcome::Done) = (command, &outcome) {
                let jobs = world
                    .exports
                    .jobs
                    .values_mut()
                    .filter(|job| job.seat == Seat { room, subject });
                jobs.filter(|job| job.stage == Stage::Withdrawn)
                    .for_each(|job| job.stage = Stage::Requested);
            }
            outcome
        },
    },
    Variant {
        flaw: "a revocation that is queued for retry is reported as complete",
        breaks: "adr104_3_complete_means_both_paths_were_reached",
        scenario: "revocation",
        step: |world, command, at| match world.step(command, at) {
            Outcome::Pending => Outcome::Done,
            outcome => outcome,
        },
    },
    Variant {
        flaw: "a failed invalidation skips the withdrawal",
        breaks: "adr104_3_exports_are_withdrawn_even_if_the_token_store_fails",
        scenario: "revocation",
        step: |world, command, at| {
            let exports = world.exports.clone();
            let outcome = world.step(command, at);
            if outcome == Outcome::Pending {
                world.exports = exports;
            }
            outcome
        },
    },
    Variant {
        flaw: "the retry queue is in memory",
        breaks: "adr104_3_an_unfinished_revocation_is_never_forgotten",
        scenario: "revocation",
        step: |world, command, at| {
            if *command == Command::Crash {
                world.pending.clear();
            }
            world.step(command, at)
        },
    },
    Variant {
        flaw: "a retry never clears its entry",
        breaks: "adr104_3_a_retry_that_works_completes",
        scenario: "revocation",
        step: |world, command, at| {
            let pending = world.pending.clone();
            let outcome = world.step(command, at);
            world.pending.extend(pending);
            outcome
        },
    },
    Variant {
        flaw: "tokens are invalidated by subject, in every room",
        breaks: "adr104_3_revocation_reaches_nothing_else",
        scenario: "quotas",
        step: |world, command, at| {
            after_revoking(world, command, at, |world, seat| {
                world
                    .tokens
                    .valid
                    .retain(|_, held| held.subject != seat.subject)
            })
        },
    },
    Variant {
        flaw: "entitlement is checked only at request",
        breaks: "adr104_3_entitlement_is_checked_at_job_start",
        scenario: "revocation",
        step: |world, command, at| {
            if let Command::StartExport { export } = *command
                && let Ok(seat) = world.exports.dequeue(export)
            {
                world.exports.start(export, seat);
                return Outcome::Done;
            }
            world.step(command, at)
        },
    },
    Variant {
        flaw: "revoking deletes what the subject wrote",
        breaks: "adr104_4_authored_content_remains",
        scenario: "histories",
        step: |world, command, at| {
            after_revoking(world, command, at, |world, seat| {
                world
                    .content
                    .values_mut()
                    .for_each(|entries| entries.retain(|entry| entry.author != seat.subject));
            })
        },
    },
    Variant {
        flaw: "reading lasts until the revocation completes",
        breaks: "adr104_4_reading_ends",
        scenario: "revocation",
        step: |world, command, at| match *command {
            Command::Read { room, subject } if world.pending.contains(&Seat { room, subject }) => {
                Outcome::Content(world.entries(room).to_vec())
            }
            _ => world.step(command, at),
        },
    },
    Variant {
        flaw: "tokens outlive a complete revocation",
        breaks: "adr104_4_writing_ends_when_the_revocation_completes",
        scenario: "revocation",
        step: |world, command, at| {
            let tokens = world.tokens.clone();
            after_revoking(world, command, at, |world, _| world.tokens = tokens)
        },
    },
    Variant {
        flaw: "a token writes to any room",
        breaks: "adr104_4_writing_ends_when_the_revocation_completes",
        scenario: "histories",
        step: |world, command, at| {
            if let Command::Write { room, token } = *command
                && let Some(seat) = world.tokens.valid.get(&token)
            {
                world.content.entry(room).or_default().push(Entry {
                    author: seat.subject,
                    at,
                });
                return Outcome::Done;
            }
            world.step(command, at)
        },
    },
    Variant {
        flaw: "a started export carries on after a crash",
        breaks: "adr104_4_nothing_is_delivered_to_the_removed",
        scenario: "revocation",
        step: |world, command, at| {
            let exports = world.exports.clone();
            let outcome = world.step(command, at);
            if matches!(
                command,
                Command::Crash
                    | Command::Revoke {
                        fault: Some(Fault::CrashAfterEvent),
                        ..
                    }
            ) {
                world.exports = exports;
            }
            outcome
        },
    },
    Variant {
        flaw: "revoking erases",
        breaks: "adr104_4_revoking_never_erases",
        scenario: "policy",
        step: |world, command, at| {
            after_revoking(world, command, at, |world, seat| {
                world.accounts.erase(seat.subject)
            })
        },
    },
    Variant {
        flaw: "erasing revokes",
        breaks: "adr104_4_erasure_removes_only_the_link",
        scenario: "policy",
        step: |world, command, at| {
            if let Command::Erase { subject } = *command {
                for room in world.rooms.clone().into_keys() {
                    world.step(
                        &Command::Revoke {
                            room,
                            by: subject,
                            subject,
                            fault: None,
                        },
                        at,
                    );
                }
            }
            world.step(command, at)
        },
    },
    Variant {
        flaw: "any member may revoke",
        breaks: "adr104_5_the_policy_decides_who_revokes",
        scenario: "policy",
        step: as_keeper,
    },
    Variant {
        flaw: "a wider policy silently falls back to the default",
        breaks: "adr104_5_a_wider_policy_is_refused",
        scenario: "policy",
        step: |world, command, at| match world.step(command, at) {
            Outcome::Refused(Refusal::PolicyTooWide) => {
                world.policy = Policy::default();
                Outcome::Done
            }
            outcome => outcome,
        },
    },
    Variant {
        flaw: "replay drops revocations that today's policy forbids",
        breaks: "adr104_5_replay_ignores_the_policy",
        scenario: "policy",
        step: |world, command, at| {
            let outcome = world.step(command, at);
            if matches!(command, Command::LoadPolicy { .. })
                && !world.policy.allows(Removal::KeeperLeaves)
            {
                for (id, stream) in &world.streams {
                    let mut stream = stream.clone();
                    stream.retain(|event| matches!(event, RoomEvent::ParticipantGranted { .. }));
                    world.rooms.insert(*id, Room::replay(&stream));
                }
            }
            outcome
        },
    },
    Variant {
        flaw: "checkouts are counted by room",
        breaks: "adr105_2_two_checkouts_an_account_whatever_the_tier",
        scenario: "quotas",
        step: |world, command, at| {
            hiding_checkouts(world, command, at, |_, asked, held| held.room != asked.room)
        },
    },
    Variant {
        flaw: "a higher tier lifts the bound on checkouts",
        breaks: "adr105_2_two_checkouts_an_account_whatever_the_tier",
        scenario: "quotas",
        step: |world, command, at| {
            hiding_checkouts(world, command, at, |world, asked, _| {
                world.accounts.tier(asked.subject) != Tier::BASE
            })
        },
    },
    Variant {
        flaw: "a started export no longer counts",
        breaks: "adr105_2_one_export_an_account_whatever_the_tier",
        scenario: "quotas",
        step: |world, command, at| {
            let Command::RequestExport { .. } = command else {
                return world.step(command, at);
            };
            let started: Vec<_> = world
                .exports
                .jobs
                .extract_if(.., |_, job| job.stage == Stage::Started)
                .collect();
            let outcome = world.step(command, at);
            world.exports.jobs.extend(started);
            outcome
        },
    },
    Variant {
        flaw: "the daily allowance has an invented value",
        breaks: "adr105_3_the_daily_allowance_is_pending",
        scenario: "quotas",
        step: |world, command, at| match world.step(command, at) {
            Outcome::Allowance {
                daily_checkouts, ..
            } => Outcome::Allowance {
                daily_exports: Some(10),
                daily_checkouts,
            },
            outcome => outcome,
        },
    },
    Variant {
        flaw: "any member may grant",
        breaks: "default_only_the_keeper_grants",
        scenario: "policy",
        step: as_keeper,
    },
    Variant {
        flaw: "an empty room can be opened again",
        breaks: "default_nobody_inherits_the_keepers_role",
        scenario: "policy",
        step: |world, command, at| {
            if let Command::Open { room, keeper } = *command
                && let Some(live) = world
                    .rooms
                    .get_mut(&room)
                    .filter(|live| live.members().is_empty())
                && let Ok(event) = decide::open(&[], keeper, at)
            {
                live.apply(&event);
                world.streams.entry(room).or_default().push(event);
                return Outcome::Done;
            }
            world.step(command, at)
        },
    },
];
