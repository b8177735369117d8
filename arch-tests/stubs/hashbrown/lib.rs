//! Hash tables.
pub mod hash_map;
pub mod hash_set;
pub use self::{hash_map::HashMap, hash_set::HashSet};
#[arch::random_hasher] #[derive(Clone, Debug)] pub struct DefaultHashBuilder;
#[arch::source(random)] impl Default for DefaultHashBuilder { fn default() -> Self; }
