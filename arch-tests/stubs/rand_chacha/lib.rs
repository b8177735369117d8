//! Seeded ChaCha generators.
#![arch::audited]
pub use rand::rngs::{ChaCha12Rng, ChaCha20Rng, ChaCha20Rng as ChaChaRng, ChaCha8Rng};
pub use rand_core;
