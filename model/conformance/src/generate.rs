//! Random histories: mostly commands that fit the state, and some that are arbitrary.

use crate::Step;
use model::exports::Stage;
use model::policy::{DEFAULT, Removal};
use model::quota::cost::Tier;
use model::{Command, ExportId, Fault, Role, RoomId, Seat, SubjectId, Timestamp, TokenId, World};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest_state_machine::ReferenceStateMachine;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const ROOMS: u32 = 3;
const SUBJECTS: u32 = 3;
const TOKENS: u32 = 6;

/// One random history of exactly `steps` steps.
pub fn history(seed: u64, steps: usize) -> Vec<Step> {
    Histories::new(seed, steps).generate().0
}

pub(crate) struct Histories {
    runner: TestRunner,
    steps: usize,
}

impl Histories {
    pub fn new(seed: u64, steps: usize) -> Histories {
        let config = Config {
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        Histories {
            runner: TestRunner::new(config),
            steps: steps.max(1),
        }
    }

    pub fn generate(&mut self) -> (Vec<Step>, Shrinker) {
        let strategy =
            Machine::sequential_strategy(self.steps).prop_map(|(_, steps, taken)| (steps, taken));
        let tree = strategy
            .new_tree(&mut self.runner)
            .expect("no command is ever rejected");
        let (steps, taken) = tree.current();
        (
            steps,
            Shrinker {
                tree: Box::new(tree),
                taken,
            },
        )
    }
}

/// How the library learns how many steps ran before the failure.
type Taken = Option<Arc<AtomicUsize>>;

pub(crate) struct Shrinker {
    tree: Box<dyn ValueTree<Value = (Vec<Step>, Taken)>>,
    taken: Taken,
}

impl Shrinker {
    /// Offers `fails` ever simpler forms of a history that failed after `taken` steps.
    pub fn shrink(mut self, taken: usize, mut fails: impl FnMut(&[Step]) -> bool) {
        if let Some(counter) = self.taken {
            counter.store(taken, Ordering::SeqCst);
        }
        while self.tree.simplify() {
            if !fails(&self.tree.current().0) && !self.tree.complicate() {
                break;
            }
        }
    }
}

struct Machine;

#[derive(Clone, Debug, Default)]
struct Generating {
    world: World,
    steps: u64,
}

impl ReferenceStateMachine for Machine {
    type State = Generating;
    type Transition = Step;

    fn init_state() -> BoxedStrategy<Generating> {
        Just(Generating::default()).boxed()
    }

    fn transitions(state: &Generating) -> BoxedStrategy<Step> {
        let Generating { world, steps } = state.clone();
        let kinds: Vec<Make> = KINDS
            .iter()
            .flat_map(|&(weight, make)| std::iter::repeat_n(make, weight))
            .collect();
        (
            select(kinds),
            prop::bool::weighted(0.15),
            prop::array::uniform4(0..360u32),
            0..1500u64,
        )
            .no_shrink()
            .prop_map(move |(make, arbitrary, picks, skew)| {
                let draw = Draw {
                    world: &world,
                    arbitrary,
                    picks,
                };
                let command = if world.rooms.is_empty() && !arbitrary {
                    open(&draw)
                } else {
                    make(&draw)
                };
                // The skew exceeds the tick, so the clock sometimes steps back.
                Step {
                    at: Timestamp(steps * 1000 + skew),
                    command,
                }
            })
            .boxed()
    }

    fn apply(mut state: Generating, step: &Step) -> Generating {
        state.world.step(&step.command, step.at);
        state.steps += 1;
        state
    }
}

/// The random choices for one command.
struct Draw<'a> {
    world: &'a World,
    /// Ignore the state, which mostly gives a command to be refused.
    arbitrary: bool,
    picks: [u32; 4],
}

impl Draw<'_> {
    fn one_of<T>(&self, fitting: impl IntoIterator<Item = T>) -> Option<T> {
        let mut fitting: Vec<T> = fitting.into_iter().collect();
        (!self.arbitrary && !fitting.is_empty())
            .then(|| fitting.swap_remove(self.picks[0] as usize % fitting.len()))
    }

    fn seat(&self, fits: impl Fn(Seat, Option<Role>) -> bool) -> Seat {
        let rooms = self.world.rooms.keys();
        let seats = rooms.flat_map(|&room| {
            (1..=SUBJECTS).map(move |id| Seat {
                room,
                subject: SubjectId(id),
            })
        });
        self.one_of(seats.filter(|seat| fits(*seat, self.world.role(*seat))))
            .unwrap_or(Seat {
                room: self.room(),
                subject: self.subject(),
            })
    }

    fn member(&self) -> Seat {
        self.seat(|_, role| role.is_some())
    }

    fn room(&self) -> RoomId {
        RoomId(1 + self.picks[0] % ROOMS)
    }

    fn subject(&self) -> SubjectId {
        SubjectId(1 + self.picks[1] % SUBJECTS)
    }

    fn token(&self) -> TokenId {
        TokenId(1 + self.picks[2] % TOKENS)
    }

    fn one_in(&self, odds: u32) -> bool {
        self.picks[2].is_multiple_of(odds)
    }

    /// The room's Keeper, or now and then anyone.
    fn actor(&self, room: RoomId) -> SubjectId {
        let mut subjects = (1..=SUBJECTS).map(SubjectId);
        let keeper =
            subjects.find(|&subject| self.world.role(Seat { room, subject }) == Some(Role::Keeper));
        keeper
            .filter(|_| !self.one_in(5))
            .unwrap_or(SubjectId(1 + self.picks[1] / SUBJECTS % SUBJECTS))
    }

    fn export(&self, stage: Stage) -> ExportId {
        let jobs = &self.world.exports.jobs;
        self.one_of(
            jobs.iter()
                .filter(|(_, job)| job.stage == stage)
                .map(|(id, _)| *id),
        )
        .unwrap_or(ExportId(1 + self.picks[0] % (jobs.len() as u32 + 1)))
    }
}

type Make = fn(&Draw) -> Command;

/// Each kind of command, with its weight.
const KINDS: &[(usize, Make)] = &[
    (3, open),
    (9, grant),
    (8, revoke),
    (3, |draw| Command::Retry {
        token_store_fails: draw.one_in(3),
    }),
    (7, |draw| {
        let Seat { room, subject } = draw.member();
        Command::IssueToken {
            room,
            subject,
            token: draw.token(),
        }
    }),
    (4, |draw| match draw.one_of(&draw.world.tokens.valid) {
        Some((&token, seat)) if !draw.one_in(4) => Command::Write {
            room: seat.room,
            token,
        },
        _ => Command::Write {
            room: draw.room(),
            token: draw.token(),
        },
    }),
    (3, |draw| {
        let Seat { room, subject } = draw.seat(|_, _| true);
        Command::Read { room, subject }
    }),
    (7, |draw| {
        let player = draw.seat(|_, role| role == Some(Role::Player));
        let Seat { room, subject } = if draw.picks[3].is_multiple_of(2) {
            player
        } else {
            draw.member()
        };
        let unused = draw.world.exports.jobs.len() as u32 + 1;
        Command::RequestExport {
            room,
            subject,
            export: ExportId(if draw.one_in(12) { 1 } else { unused }),
        }
    }),
    (5, |draw| Command::StartExport {
        export: draw.export(Stage::Requested),
    }),
    (3, |draw| Command::DeliverExport {
        export: draw.export(Stage::Started),
    }),
    (5, |draw| {
        let Seat { room, subject } = draw.seat(|_, role| role == Some(Role::Keeper));
        Command::Checkout { room, subject }
    }),
    (1, |draw| {
        let Seat { room, subject } = draw.seat(|seat, _| draw.world.checkouts.contains(&seat));
        Command::ReleaseCheckout { room, subject }
    }),
    (2, |draw| Command::Register {
        subject: draw.subject(),
        name: ["Ada", "Zoë O'Neil", "李 \"Lee\""][draw.picks[2] as usize % 3].to_owned(),
    }),
    (1, |draw| Command::Erase {
        subject: draw.subject(),
    }),
    (1, |draw| Command::SetTier {
        subject: draw.subject(),
        tier: Tier(1 + draw.picks[2] % 10),
    }),
    (1, |draw| Command::Allowance {
        subject: draw.subject(),
    }),
    (1, load_policy),
    (2, |_| Command::Crash),
];

fn open(draw: &Draw) -> Command {
    // One Keeper of several rooms is what puts the quotas to the test.
    Command::Open {
        room: draw.room(),
        keeper: if draw.one_in(2) {
            SubjectId(1)
        } else {
            draw.subject()
        },
    }
}

fn grant(draw: &Draw) -> Command {
    let Seat { room, subject } = draw.seat(|_, role| role.is_none());
    Command::Grant {
        room,
        by: draw.actor(room),
        subject,
    }
}

fn revoke(draw: &Draw) -> Command {
    // A Keeper who leaves ends all granting in that room, so that must be rare.
    let target = if draw.picks[1] < 30 {
        Role::Keeper
    } else {
        Role::Player
    };
    // A player with an export under way has the most to lose.
    let jobs = draw.world.exports.jobs.values();
    let exporters = jobs
        .filter(|job| job.stage.is_under_way())
        .map(|job| job.seat);
    let exporter =
        draw.one_of(exporters.filter(|seat| draw.world.role(*seat) == Some(Role::Player)));
    let Seat { room, subject } =
        exporter.unwrap_or_else(|| draw.seat(|_, role| role == Some(target)));
    let faults = [
        None,
        None,
        Some(Fault::TokenStoreFails),
        Some(Fault::CrashAfterEvent),
    ];
    Command::Revoke {
        room,
        by: draw.actor(room),
        subject,
        fault: faults[draw.picks[3] as usize % faults.len()],
    }
}

fn load_policy(draw: &Draw) -> Command {
    let kept = (0..)
        .zip(DEFAULT)
        .filter(|(bit, _)| draw.picks[3] >> bit & 1 == 1)
        .map(|(_, removal)| removal);
    let wider =
        [Removal::PlayerRemovesPlayer, Removal::PlayerRemovesKeeper][draw.picks[1] as usize % 2];
    Command::LoadPolicy {
        allow: kept.chain(draw.one_in(3).then_some(wider)).collect(),
    }
}
