//! Properties of the model over long random histories.

use model::policy::{DEFAULT, Removal};
use model::quota::cost::{CostBound, Tier};
use model::{Command, Fault, Outcome, Role, Room, RoomEvent, RoomId, SubjectId, Timestamp, World};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

const ROOM: RoomId = RoomId(1);
const KEEPER: SubjectId = SubjectId(0);

fn subject() -> impl Strategy<Value = SubjectId> + Clone {
    (0..6u32).prop_map(SubjectId)
}

fn load_policy() -> impl Strategy<Value = Command> {
    subsequence(DEFAULT.to_vec(), 0..=DEFAULT.len()).prop_map(|allow: Vec<Removal>| {
        Command::LoadPolicy {
            allow: allow.into_iter().collect(),
        }
    })
}

/// No restarts: they replay the stream, and live state would then be compared with itself.
fn command() -> impl Strategy<Value = Command> {
    let by = prop_oneof![3 => Just(KEEPER), 1 => subject()];
    let fault = select(vec![None, None, Some(Fault::TokenStoreFails)]);
    prop_oneof![
        4 => (by.clone(), subject()).prop_map(|(by, subject)| Command::Grant { room: ROOM, by, subject }),
        3 => (by, subject(), fault).prop_map(|(by, subject, fault)| Command::Revoke { room: ROOM, by, subject, fault }),
        1 => any::<bool>().prop_map(|token_store_fails| Command::Retry { token_store_fails }),
    ]
}

/// A world after any history, under a clock that jumps both ways.
fn world() -> impl Strategy<Value = World> {
    prop::collection::vec((command(), any::<u64>()), 0..80).prop_map(|history| {
        let mut world = World::default();
        world.step(
            &Command::Open {
                room: ROOM,
                keeper: KEEPER,
            },
            Timestamp(0),
        );
        for (command, at) in &history {
            world.step(command, Timestamp(*at));
        }
        world
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(104), failure_persistence: None, ..Default::default() })]

    #[test]
    fn replay_rebuilds_the_live_room(world in world()) {
        prop_assert_eq!(&Room::replay(world.stream(ROOM)), &world.rooms[&ROOM]);
    }

    #[test]
    fn replay_resumed_from_any_prefix_rebuilds_the_live_room(world in world()) {
        let stream = world.stream(ROOM);
        for cut in 0..=stream.len() {
            let mut room = Room::replay(&stream[..cut]);
            stream[cut..].iter().for_each(|event| room.apply(event));
            prop_assert_eq!(&room, &world.rooms[&ROOM], "resumed after {} events", cut);
        }
    }

    #[test]
    fn the_last_event_about_a_subject_decides_their_role(world in world(), asked in subject()) {
        let last: Option<Option<Role>> = world.stream(ROOM).iter().rev().find_map(|event| match *event {
            RoomEvent::ParticipantGranted { subject, role, .. } => (subject == asked).then_some(Some(role)),
            RoomEvent::ParticipantRevoked { subject, .. } => (subject == asked).then_some(None),
        });
        prop_assert_eq!(world.rooms[&ROOM].role(asked), last.flatten());
    }

    #[test]
    fn a_stored_stream_replays_the_same(world in world()) {
        let stored: Vec<RoomEvent> = serde_json::from_str(&serde_json::to_string(world.stream(ROOM))?)?;
        prop_assert_eq!(&stored, world.stream(ROOM));
        prop_assert_eq!(&Room::replay(&stored), &world.rooms[&ROOM]);
    }

    #[test]
    fn a_stream_replays_the_same_under_any_policy(live in world(), load in load_policy()) {
        let mut restarted = live.clone();
        prop_assert_eq!(restarted.step(&load, Timestamp(0)), Outcome::Done);
        prop_assert_eq!(restarted.rooms, live.rooms);
    }

    #[test]
    fn a_refused_membership_command_changes_nothing(before in world(), command in command()) {
        let mut after = before.clone();
        if let Outcome::Refused(_) = after.step(&command, Timestamp(0)) {
            prop_assert_eq!(after, before);
        }
    }

    #[test]
    fn the_tier_scales_a_cost_bound_once_it_has_a_value(base in 0..1000u32, tier in 0..1000u32) {
        prop_assert_eq!(CostBound::PerDay(base).allowance(Tier(tier)), Some(base * tier));
        prop_assert_eq!(CostBound::Pending.allowance(Tier(tier)), None);
    }
}
