//! What the decision records promise of every step, each named after its clause.
//!
//! The promises spell out limits and the default policy again, so that a change to the model's
//! constants does not change the promise with it.

use crate::transition::{Transition, absence, has_export, has_export_under_way, has_token};
use model::exports::Stage;
use model::policy::Removal;
use model::quota::abuse::AbuseBound;
use model::{Command, Outcome, Refusal, Role, Room, RoomEvent, Seat, World};

pub struct Promise {
    pub name: &'static str,
    /// `None` where the step does not put the promise to the test.
    pub kept: fn(&Transition) -> Option<bool>,
}

/// Something that must be possible, or the promises would be too easy to keep.
pub struct Situation {
    pub name: &'static str,
    pub arises: fn(&Transition) -> bool,
}

macro_rules! table {
    ($row:ident.$field:ident: $($function:ident),* $(,)?) => {
        &[$($row { name: stringify!($function), $field: $function }),*]
    };
}

pub const PROMISES: &[Promise] = table![Promise.kept:
    adr104_1_membership_is_the_replay_of_the_stream,
    adr104_1_a_decision_is_recorded_with_its_evidence,
    adr104_2_a_stream_only_grows,
    adr104_2_a_new_grant_restores_reading,
    adr104_2_a_new_grant_revives_nothing,
    adr104_3_complete_means_both_paths_were_reached,
    adr104_3_exports_are_withdrawn_even_if_the_token_store_fails,
    adr104_3_an_unfinished_revocation_is_never_forgotten,
    adr104_3_a_retry_that_works_completes,
    adr104_3_revocation_reaches_nothing_else,
    adr104_3_entitlement_is_checked_at_job_start,
    adr104_4_authored_content_remains,
    adr104_4_reading_ends,
    adr104_4_writing_ends_when_the_revocation_completes,
    adr104_4_nothing_is_delivered_to_the_removed,
    adr104_4_revoking_never_erases,
    adr104_4_erasure_removes_only_the_link,
    adr104_5_the_policy_decides_who_revokes,
    adr104_5_a_wider_policy_is_refused,
    adr104_5_replay_ignores_the_policy,
    adr105_2_two_checkouts_an_account_whatever_the_tier,
    adr105_2_one_export_an_account_whatever_the_tier,
    adr105_3_the_daily_allowance_is_pending,
    default_only_the_keeper_grants,
    default_nobody_inherits_the_keepers_role,
];

pub const SITUATIONS: &[Situation] = table![Situation.arises:
    an_export_is_delivered,
    an_export_is_refused_at_start,
    a_started_export_is_withdrawn,
    a_write_lands_while_its_revocation_is_pending,
    a_grant_waits_for_a_revocation,
    a_pending_revocation_survives_a_crash,
    a_returning_player_reads_what_was_written_meanwhile,
    a_narrowed_policy_refuses_the_keeper,
    a_checkout_is_refused_for_those_in_another_room,
    an_export_is_refused_for_one_in_another_room,
];

fn adr104_1_membership_is_the_replay_of_the_stream(t: &Transition) -> Option<bool> {
    let changed = t.after.rooms != t.before.rooms || t.after.streams != t.before.streams;
    changed.then(|| {
        t.after
            .rooms
            .iter()
            .all(|(id, room)| *room == Room::replay(t.after.stream(*id)))
    })
}

fn adr104_1_a_decision_is_recorded_with_its_evidence(t: &Transition) -> Option<bool> {
    let seat = t.granted().or(t.revoked())?;
    let recorded = t
        .after
        .stream(seat.room)
        .get(t.before.stream(seat.room).len()..);
    Some(match (t.command, recorded) {
        (
            Command::Grant { by, .. },
            Some(
                &[
                    RoomEvent::ParticipantGranted {
                        subject,
                        role,
                        granted_by,
                        at,
                    },
                ],
            ),
        ) => {
            (subject, granted_by, at) == (seat.subject, *by, t.at)
                && t.after.role(seat) == Some(role)
        }
        (
            Command::Revoke { by, .. },
            Some(
                &[
                    RoomEvent::ParticipantRevoked {
                        subject,
                        revoked_by,
                        at,
                    },
                ],
            ),
        ) => (subject, revoked_by, at) == (seat.subject, *by, t.at) && t.after.role(seat).is_none(),
        _ => false,
    })
}

fn adr104_2_a_stream_only_grows(t: &Transition) -> Option<bool> {
    (t.after.streams != t.before.streams).then(|| {
        t.accepted()
            && t.before
                .streams
                .iter()
                .all(|(id, stream)| t.after.stream(*id).starts_with(stream))
    })
}

fn adr104_2_a_new_grant_restores_reading(t: &Transition) -> Option<bool> {
    let Command::Read { room, subject } = *t.command else {
        return None;
    };
    t.before.role(Seat { room, subject })?;
    Some(matches!(t.outcome, Outcome::Content(entries) if entries == t.before.entries(room)))
}

fn adr104_2_a_new_grant_revives_nothing(t: &Transition) -> Option<bool> {
    let seat = t.granted()?;
    Some(!has_token(t.after, seat) && !has_export_under_way(t.after, seat))
}

fn adr104_3_complete_means_both_paths_were_reached(t: &Transition) -> Option<bool> {
    (t.propagates() && *t.outcome == Outcome::Done).then(|| match t.revoked() {
        Some(seat) => !has_token(t.after, seat) && !has_export_under_way(t.after, seat),
        None => outliving(t.after).next().is_none(),
    })
}

fn adr104_3_exports_are_withdrawn_even_if_the_token_store_fails(t: &Transition) -> Option<bool> {
    let seat = t.revoked()?;
    (*t.outcome == Outcome::Pending && has_export_under_way(t.before, seat))
        .then(|| !has_export_under_way(t.after, seat))
}

fn adr104_3_an_unfinished_revocation_is_never_forgotten(t: &Transition) -> Option<bool> {
    let mut seats = outliving(t.after).peekable();
    seats.peek()?;
    Some(seats.all(|seat| t.after.pending.contains(&seat)))
}

/// The seats whose token or export has outlived their grant.
fn outliving(world: &World) -> impl Iterator<Item = Seat> {
    let exports = world
        .exports
        .jobs
        .values()
        .filter(|job| job.stage.is_under_way());
    let holders = world
        .tokens
        .valid
        .values()
        .copied()
        .chain(exports.map(|job| job.seat));
    holders.filter(|seat| world.role(*seat).is_none())
}

/// Stands in for "eventually completes": from every state, one retry that works is enough.
fn adr104_3_a_retry_that_works_completes(t: &Transition) -> Option<bool> {
    (*t.command
        == Command::Retry {
            token_store_fails: false,
        }
        && !t.before.pending.is_empty())
    .then(|| *t.outcome == Outcome::Done && t.after.pending.is_empty())
}

fn adr104_3_revocation_reaches_nothing_else(t: &Transition) -> Option<bool> {
    if !t.propagates() || t.restarts() {
        return None;
    }
    let affected = |seat: Seat| {
        t.revoked()
            .map_or(t.before.pending.contains(&seat), |revoked| revoked == seat)
    };
    let mut tokens = t
        .before
        .tokens
        .valid
        .iter()
        .filter(|(_, seat)| !affected(**seat));
    let mut jobs = t
        .before
        .exports
        .jobs
        .iter()
        .filter(|(_, job)| !(affected(job.seat) && job.stage.is_under_way()));
    Some(
        tokens.all(|(id, seat)| t.after.tokens.valid.get(id) == Some(seat))
            && jobs.all(|(id, job)| t.after.exports.jobs.get(id) == Some(job))
            && t.after.checkouts == t.before.checkouts,
    )
}

fn adr104_3_entitlement_is_checked_at_job_start(t: &Transition) -> Option<bool> {
    let Command::StartExport { export } = *t.command else {
        return None;
    };
    let seat = t.owner(export, Stage::Requested)?;
    Some(t.accepted() == t.before.role(seat).is_some())
}

fn adr104_4_authored_content_remains(t: &Transition) -> Option<bool> {
    (!t.before.content.is_empty()).then(|| {
        t.before
            .content
            .iter()
            .all(|(room, entries)| t.after.entries(*room).starts_with(entries))
    })
}

fn adr104_4_reading_ends(t: &Transition) -> Option<bool> {
    let Command::Read { room, subject } = *t.command else {
        return None;
    };
    t.before
        .role(Seat { room, subject })
        .is_none()
        .then(|| !t.accepted())
}

fn adr104_4_writing_ends_when_the_revocation_completes(t: &Transition) -> Option<bool> {
    let seat = writer(t)?;
    Some(t.before.role(seat).is_some() || t.before.pending.contains(&seat))
}

fn writer(t: &Transition) -> Option<Seat> {
    let Command::Write { room, .. } = *t.command else {
        return None;
    };
    let entry = t.after.entries(room).get(t.before.entries(room).len())?;
    Some(Seat {
        room,
        subject: entry.author,
    })
}

fn adr104_4_nothing_is_delivered_to_the_removed(t: &Transition) -> Option<bool> {
    let Command::DeliverExport { export } = *t.command else {
        return None;
    };
    t.accepted().then(|| {
        t.owner(export, Stage::Started)
            .is_some_and(|seat| t.before.role(seat).is_some())
    })
}

fn adr104_4_revoking_never_erases(t: &Transition) -> Option<bool> {
    (t.propagates() && !t.before.accounts.names.is_empty())
        .then(|| t.after.accounts == t.before.accounts)
}

fn adr104_4_erasure_removes_only_the_link(t: &Transition) -> Option<bool> {
    let Command::Erase { subject } = *t.command else {
        return None;
    };
    let mut expected = t.before.clone();
    expected.accounts.names.remove(&subject)?;
    Some(*t.after == expected)
}

fn adr104_5_the_policy_decides_who_revokes(t: &Transition) -> Option<bool> {
    let Command::Revoke {
        room, by, subject, ..
    } = *t.command
    else {
        return None;
    };
    t.before.role(Seat { room, subject })?;
    let removal = match (t.before.role(Seat { room, subject: by }), by == subject) {
        (Some(Role::Keeper), true) => Removal::KeeperLeaves,
        (Some(Role::Keeper), false) => Removal::KeeperRemovesPlayer,
        (Some(Role::Player), true) => Removal::PlayerLeaves,
        _ => return Some(!t.accepted()),
    };
    Some(t.accepted() == t.before.policy.allows(removal))
}

fn adr104_5_a_wider_policy_is_refused(t: &Transition) -> Option<bool> {
    let Command::LoadPolicy { allow } = t.command else {
        return None;
    };
    let wider = allow.contains(&Removal::PlayerRemovesPlayer)
        || allow.contains(&Removal::PlayerRemovesKeeper);
    Some(if wider {
        *t.outcome == Outcome::Refused(Refusal::PolicyTooWide) && t.after == t.before
    } else {
        let narrowable = [
            Removal::KeeperRemovesPlayer,
            Removal::KeeperLeaves,
            Removal::PlayerLeaves,
        ];
        t.accepted()
            && narrowable
                .iter()
                .all(|removal| t.after.policy.allows(*removal) == allow.contains(removal))
    })
}

fn adr104_5_replay_ignores_the_policy(t: &Transition) -> Option<bool> {
    (t.restarts() && t.revoked().is_none()).then(|| t.after.rooms == t.before.rooms)
}

fn adr105_2_two_checkouts_an_account_whatever_the_tier(t: &Transition) -> Option<bool> {
    let Command::Checkout { room, subject } = *t.command else {
        return None;
    };
    let held = t
        .before
        .checkouts
        .iter()
        .filter(|seat| seat.subject == subject)
        .count();
    (t.before.role(Seat { room, subject }) == Some(Role::Keeper)).then(|| {
        let counted = t.after.checkouts.len() == t.before.checkouts.len() + usize::from(held < 2);
        counted && bounded(t, held < 2, AbuseBound::Checkouts)
    })
}

fn adr105_2_one_export_an_account_whatever_the_tier(t: &Transition) -> Option<bool> {
    let Command::RequestExport {
        room,
        subject,
        export,
    } = *t.command
    else {
        return None;
    };
    t.before.role(Seat { room, subject })?;
    let busy = t.before.rooms.keys().any(|room| {
        has_export_under_way(
            t.before,
            Seat {
                room: *room,
                subject,
            },
        )
    });
    (!t.before.exports.jobs.contains_key(&export)).then(|| bounded(t, !busy, AbuseBound::Exports))
}

/// Accepted within the bound; past it, refused by name.
fn bounded(t: &Transition, within: bool, bound: AbuseBound) -> bool {
    *t.outcome
        == if within {
            Outcome::Done
        } else {
            Outcome::Refused(Refusal::OverBound(bound))
        }
}

fn adr105_3_the_daily_allowance_is_pending(t: &Transition) -> Option<bool> {
    matches!(t.command, Command::Allowance { .. }).then(|| {
        *t.outcome
            == Outcome::Allowance {
                daily_exports: None,
                daily_checkouts: None,
            }
    })
}

fn default_only_the_keeper_grants(t: &Transition) -> Option<bool> {
    let Command::Grant { room, by, subject } = *t.command else {
        return None;
    };
    let seat = Seat { room, subject };
    let free = t.before.role(seat).is_none() && !t.before.pending.contains(&seat);
    free.then(|| t.accepted() == (t.before.role(Seat { room, subject: by }) == Some(Role::Keeper)))
}

fn default_nobody_inherits_the_keepers_role(t: &Transition) -> Option<bool> {
    (t.after.rooms != t.before.rooms).then(|| {
        t.before.rooms.keys().all(|&room| {
            let mut keepers = t.after.rooms[&room]
                .members()
                .iter()
                .filter(|(_, role)| **role == Role::Keeper);
            keepers.all(|(&subject, _)| t.before.role(Seat { room, subject }) == Some(Role::Keeper))
        })
    })
}

fn an_export_is_delivered(t: &Transition) -> bool {
    matches!(t.command, Command::DeliverExport { .. }) && t.accepted()
}

fn an_export_is_refused_at_start(t: &Transition) -> bool {
    matches!(t.command, Command::StartExport { .. })
        && *t.outcome == Outcome::Refused(Refusal::NotMember)
}

fn a_started_export_is_withdrawn(t: &Transition) -> bool {
    t.revoked().is_some_and(|seat| {
        has_export(t.before, seat, &[Stage::Started]) && !has_export_under_way(t.after, seat)
    })
}

fn a_write_lands_while_its_revocation_is_pending(t: &Transition) -> bool {
    writer(t).is_some_and(|seat| t.before.pending.contains(&seat))
}

fn a_grant_waits_for_a_revocation(t: &Transition) -> bool {
    matches!(t.command, Command::Grant { .. })
        && *t.outcome == Outcome::Refused(Refusal::RevocationPending)
}

fn a_pending_revocation_survives_a_crash(t: &Transition) -> bool {
    *t.command == Command::Crash && !t.after.pending.is_empty()
}

fn a_returning_player_reads_what_was_written_meanwhile(t: &Transition) -> bool {
    let (&Command::Read { room, subject }, Outcome::Content(entries)) = (t.command, t.outcome)
    else {
        return false;
    };
    absence(t.before, Seat { room, subject })
        .is_some_and(|away| entries.iter().any(|entry| away.contains(&entry.at)))
}

fn a_narrowed_policy_refuses_the_keeper(t: &Transition) -> bool {
    let Command::Revoke { room, by, .. } = *t.command else {
        return false;
    };
    *t.outcome == Outcome::Refused(Refusal::ForbiddenByPolicy)
        && t.before.role(Seat { room, subject: by }) == Some(Role::Keeper)
}

fn a_checkout_is_refused_for_those_in_another_room(t: &Transition) -> bool {
    let Command::Checkout { room, subject } = *t.command else {
        return false;
    };
    bounded(t, false, AbuseBound::Checkouts)
        && !t.before.checkouts.contains(&Seat { room, subject })
}

fn an_export_is_refused_for_one_in_another_room(t: &Transition) -> bool {
    let Command::RequestExport { room, subject, .. } = *t.command else {
        return false;
    };
    bounded(t, false, AbuseBound::Exports)
        && !has_export_under_way(t.before, Seat { room, subject })
}
