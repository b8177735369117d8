//! Bodies to control-flow graphs, and one solver that follows their paths across functions.
//! Knows no kind of rule: a rule is a [`Machine`] that is told what happens on each path.

mod answers;
mod builds;
mod callees;
mod catalog;
mod code;
mod endings;
mod events;
mod liveness;
mod lower;
mod machine;
mod meaning;
mod ownership;
mod relevance;
mod solver;
mod tags;
mod trail;
mod value;

pub use self::answers::{Yes, can_fail, has_own_yes, result_of};
pub use self::code::Turn;
pub use self::machine::{Asks, Call, Counts, Ending, Machine, Plan, Reaction, Role, Signal};
pub use self::solver::{Observation, Sharing, Solver};
pub use self::trail::{Doubt, Step, StepKind, Uncertainty};
