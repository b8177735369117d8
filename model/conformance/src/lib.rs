//! Holds a system to the reference model.
//!
//! [`check`] sends the same commands and faults to the model and to a [`System`], and compares them
//! after each step. A system in another language plugs in as a [`Process`].

mod driver;
mod generate;
mod process;
mod protocol;
mod shrink;
mod story;
mod system;
mod trace;

pub use driver::{Failure, Mismatch, Options, Problem, Report, check, replay};
pub use generate::history;
pub use process::Process;
pub use protocol::serve;
pub use story::Told;
pub use system::{ExportView, Reference, RoomView, Step, System, SystemError, View};
pub use trace::{Trace, TraceError};
