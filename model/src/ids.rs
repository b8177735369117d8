//! Opaque identifiers, and time.

use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {}", $noun, self.0)
            }
        }
    };
}

id!(RoomId, "room");
id!(
    /// An account. Only [`crate::accounts::Accounts`] knows the person behind it.
    SubjectId,
    "subject"
);
id!(
    /// The slot in which a client keeps a token. The token itself is a secret of the system.
    TokenId,
    "token"
);
id!(
    /// Chosen by the client that requests the export.
    ExportId,
    "export"
);

/// Milliseconds since the Unix epoch. Clocks can step back, so it is evidence and orders nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

/// A subject in a room: what a grant, a token and an export each belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat {
    pub room: RoomId,
    pub subject: SubjectId,
}
