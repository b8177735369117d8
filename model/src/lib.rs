//! The reference model of room membership (ADR-104) and quotas (ADR-105).
//!
//! It is a specification that runs: [`World::step`] says what each [`Command`] does. It does no
//! I/O. Time and faults are inputs.

pub mod accounts;
pub mod command;
pub mod decide;
pub mod exports;
pub mod ids;
pub mod policy;
pub mod quota;
pub mod room;
pub mod tokens;
pub mod world;

pub use command::{Command, Fault, Outcome, Refusal};
pub use ids::{ExportId, RoomId, Seat, SubjectId, Timestamp, TokenId};
pub use room::{Role, Room, RoomEvent};
pub use world::World;
