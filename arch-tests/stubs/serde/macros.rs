//! The methods of a `Deserializer` that only forward.
#[macro_export] macro_rules! forward_to_deserialize_any { ($($t:tt)*) => {} }
