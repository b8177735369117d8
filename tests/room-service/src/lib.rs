//! A room service: membership, documents, exports and checkouts, on tokio and SQLite.
//!
//! It shares no code with the reference model. `arch-tests.toml` holds its source to rules, and
//! `room-harness` holds its behaviour to the model.

pub mod clock;
pub mod decide;
pub mod error;
pub mod ids;
pub mod limits;
pub mod metrics;
pub mod policy;
pub mod reactor;
pub mod render;
pub mod room;
pub mod rooms;
pub mod service;
pub mod store;
pub mod worker;

pub use error::{Error, Refusal, StoreError};
pub use ids::{ExportId, RoomId, SubjectId, Timestamp, Token};
pub use service::RoomService;
