//! What can be asked of the world, what can go wrong meanwhile, and what it answers.

use crate::policy::Removal;
use crate::quota::abuse::AbuseBound;
use crate::quota::cost::Tier;
use crate::{ExportId, RoomId, SubjectId, Timestamp, TokenId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    Open {
        room: RoomId,
        keeper: SubjectId,
    },
    Grant {
        room: RoomId,
        by: SubjectId,
        subject: SubjectId,
    },
    Revoke {
        room: RoomId,
        by: SubjectId,
        subject: SubjectId,
        fault: Option<Fault>,
    },
    /// Tries again to complete every pending revocation.
    Retry {
        token_store_fails: bool,
    },

    IssueToken {
        room: RoomId,
        subject: SubjectId,
        token: TokenId,
    },
    Write {
        room: RoomId,
        token: TokenId,
    },
    Read {
        room: RoomId,
        subject: SubjectId,
    },

    RequestExport {
        room: RoomId,
        subject: SubjectId,
        export: ExportId,
    },
    StartExport {
        export: ExportId,
    },
    DeliverExport {
        export: ExportId,
    },
    Checkout {
        room: RoomId,
        subject: SubjectId,
    },
    ReleaseCheckout {
        room: RoomId,
        subject: SubjectId,
    },

    Register {
        subject: SubjectId,
        name: String,
    },
    Erase {
        subject: SubjectId,
    },
    SetTier {
        subject: SubjectId,
        tier: Tier,
    },
    Allowance {
        subject: SubjectId,
    },

    /// Restarts under another policy, unless that is refused.
    LoadPolicy {
        allow: BTreeSet<Removal>,
    },
    /// Loses all that is in memory, and restarts.
    Crash,
}

/// Something that goes wrong during a revocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// Every attempt to invalidate a token fails.
    TokenStoreFails,
    /// The event is stored, and the process dies before it has any effect.
    CrashAfterEvent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Done,
    /// A revocation is recorded, but not complete.
    Pending,
    /// The caller got no answer.
    Crashed,
    Content(Vec<Entry>),
    Allowance {
        daily_exports: Option<u32>,
        daily_checkouts: Option<u32>,
    },
    Refused(Refusal),
}

/// One write to a room's document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    pub author: SubjectId,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    RoomExists,
    NotKeeper,
    NotMember,
    AlreadyMember,
    RevocationPending,
    ForbiddenByPolicy,
    PolicyTooWide,
    InvalidToken,
    ExportExists,
    WrongStage,
    NoCheckout,
    OverBound(AbuseBound),
}
