//! The bounded worlds that are explored. In each, any command may come at any time, any number of times.

use model::policy::Removal;
use model::quota::cost::Tier;
use model::{Command, ExportId, Fault, RoomId, SubjectId, TokenId};

#[derive(Clone)]
pub struct Scenario {
    pub name: &'static str,
    about: &'static str,
    pub setup: Vec<Command>,
    pub commands: Vec<Command>,
    pub past: Past,
    /// Pinned, so that a model which shrinks by accident fails.
    pub states: usize,
}

/// How the search stays finite, although streams and content only grow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Past {
    /// Every past is a state of its own, up to this many events and writes.
    Exact { records: usize },
    /// Worlds that differ only in how they came about are one state, so histories have no bound. No
    /// decision reads the past except by replay, and replay is promised to give the live state.
    Merged,
}

impl Scenario {
    pub fn bounds(&self) -> String {
        let length = match self.past {
            Past::Exact { records } => format!("up to {records} events and writes"),
            Past::Merged => "histories of any length".to_owned(),
        };
        format!("{}; {} commands, {length}", self.about, self.commands.len())
    }
}

const HALL: RoomId = RoomId(1);
const ANNEX: RoomId = RoomId(2);
const KEEPER: SubjectId = SubjectId(1);
const PLAYER: SubjectId = SubjectId(2);
const SUBJECTS: [SubjectId; 3] = [KEEPER, PLAYER, SubjectId(3)];
const FAULTS: [Option<Fault>; 3] = [
    None,
    Some(Fault::TokenStoreFails),
    Some(Fault::CrashAfterEvent),
];
const RECOVERY: [Command; 3] = [
    Command::Retry {
        token_store_fails: false,
    },
    Command::Retry {
        token_store_fails: true,
    },
    Command::Crash,
];

pub fn all() -> Vec<Scenario> {
    vec![revocation(), quotas(), policy(), histories()]
}

fn open(room: RoomId) -> Command {
    Command::Open {
        room,
        keeper: KEEPER,
    }
}

/// The Keeper grants the subject, and revokes them under each fault.
fn membership(room: RoomId, subject: SubjectId) -> impl Iterator<Item = Command> {
    let revokes = FAULTS.map(|fault| Command::Revoke {
        room,
        by: KEEPER,
        subject,
        fault,
    });
    revokes.into_iter().chain([Command::Grant {
        room,
        by: KEEPER,
        subject,
    }])
}

fn document(room: RoomId, subject: SubjectId, token: TokenId) -> [Command; 3] {
    [
        Command::IssueToken {
            room,
            subject,
            token,
        },
        Command::Write { room, token },
        Command::Read { room, subject },
    ]
}

fn export(room: RoomId, subject: SubjectId, export: ExportId) -> [Command; 3] {
    [
        Command::RequestExport {
            room,
            subject,
            export,
        },
        Command::StartExport { export },
        Command::DeliverExport { export },
    ]
}

fn revocation() -> Scenario {
    let mut commands = RECOVERY.to_vec();
    for subject in SUBJECTS {
        commands.extend(membership(HALL, subject));
        commands.extend(document(HALL, subject, TokenId(subject.0)));
        commands.extend(export(HALL, subject, ExportId(subject.0)));
    }
    commands.extend(export(HALL, PLAYER, ExportId(4)));
    Scenario {
        name: "revocation",
        about: "1 room, 3 subjects, 3 tokens, 4 exports, token-store failures, retries and crashes",
        setup: vec![open(HALL)],
        commands,
        past: Past::Merged,
        states: 142_336,
    }
}

fn quotas() -> Scenario {
    let mut commands = RECOVERY.to_vec();
    for room in [HALL, ANNEX] {
        commands.extend(membership(room, KEEPER));
        commands.extend(export(room, KEEPER, ExportId(room.0)));
        commands.extend([
            Command::Checkout {
                room,
                subject: KEEPER,
            },
            Command::ReleaseCheckout {
                room,
                subject: KEEPER,
            },
        ]);
    }
    commands.extend(export(HALL, PLAYER, ExportId(3)));
    commands.extend([
        Command::IssueToken {
            room: ANNEX,
            subject: KEEPER,
            token: TokenId(1),
        },
        Command::Checkout {
            room: HALL,
            subject: PLAYER,
        },
        Command::SetTier {
            subject: KEEPER,
            tier: Tier(10),
        },
        Command::Allowance { subject: KEEPER },
    ]);
    Scenario {
        name: "quotas",
        about: "2 rooms, 2 subjects, 2 tiers, 3 exports, 1 token, any number of checkouts, the same faults",
        setup: vec![
            open(HALL),
            open(ANNEX),
            Command::Grant {
                room: HALL,
                by: KEEPER,
                subject: PLAYER,
            },
        ],
        commands,
        past: Past::Merged,
        states: 12_864,
    }
}

fn policy() -> Scenario {
    use Removal::*;
    let removals = [
        KeeperRemovesPlayer,
        KeeperLeaves,
        PlayerLeaves,
        PlayerRemovesPlayer,
        PlayerRemovesKeeper,
    ];
    let mut commands = RECOVERY.to_vec();
    commands.extend((0..1 << removals.len()).map(|chosen: u32| {
        let allowed = (0..)
            .zip(removals)
            .filter(|(bit, _)| chosen >> bit & 1 == 1);
        Command::LoadPolicy {
            allow: allowed.map(|(_, removal)| removal).collect(),
        }
    }));
    for subject in SUBJECTS {
        commands.extend([
            Command::Open {
                room: HALL,
                keeper: subject,
            },
            Command::Erase { subject },
        ]);
        commands.push(Command::Register {
            subject,
            name: format!("person {}", subject.0),
        });
        for by in SUBJECTS {
            commands.push(Command::Grant {
                room: HALL,
                by,
                subject,
            });
            commands.extend(FAULTS.map(|fault| Command::Revoke {
                room: HALL,
                by,
                subject,
                fault,
            }));
        }
    }
    Scenario {
        name: "policy",
        about: "1 room, 3 subjects who each act on each, all 32 policies, erasure, the same faults",
        setup: Vec::new(),
        commands,
        past: Past::Merged,
        states: 3_456,
    }
}

fn histories() -> Scenario {
    let mut commands = RECOVERY.to_vec();
    for subject in SUBJECTS {
        commands.extend(membership(HALL, subject));
        commands.extend(document(HALL, subject, TokenId(subject.0)));
    }
    commands.extend([
        Command::IssueToken {
            room: HALL,
            subject: PLAYER,
            token: TokenId(4),
        },
        Command::Write {
            room: ANNEX,
            token: TokenId(4),
        },
    ]);
    Scenario {
        name: "histories",
        about: "2 rooms, 3 subjects, 4 tokens, the same faults",
        setup: vec![open(HALL), open(ANNEX)],
        commands,
        past: Past::Exact { records: 7 },
        states: 13_045,
    }
}
