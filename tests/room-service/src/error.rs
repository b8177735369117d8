//! Refusals, which are the caller's to fix, and failures, which are ours.

use crate::limits::abuse::AbuseBound;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("no randomness for a token: {0}")]
    Randomness(getrandom::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("this room already exists")]
    RoomExists,
    #[error("only the Keeper may do this")]
    NotKeeper,
    #[error("not a member of this room")]
    NotMember,
    #[error("already a member of this room")]
    AlreadyMember,
    #[error("this participant's revocation is not complete yet")]
    RevocationPending,
    #[error("the revocation policy does not allow this")]
    ForbiddenByPolicy,
    #[error("this token is not valid for this room")]
    InvalidToken,
    #[error("an export with this id already exists")]
    ExportExists,
    #[error("this export is not at that stage")]
    WrongStage,
    #[error("there is no checkout to release")]
    NoCheckout,
    #[error("{}: an account may have {} at once", .0.id(), .0.limit())]
    OverBound(AbuseBound),
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("database: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("stored data: {0}")]
    Encoding(#[from] serde_json::Error),
    #[error("the store is unavailable")]
    Unavailable,
    #[error("the database has schema version {0}, which is newer than this service")]
    Schema(u32),
}
