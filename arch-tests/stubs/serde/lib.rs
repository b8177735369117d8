//! The traits of serialisation.
#![arch::audited]
pub mod macros;
pub mod de;
pub mod ser;
pub use de::{Deserialize, Deserializer};
pub use ser::{Serialize, Serializer};
