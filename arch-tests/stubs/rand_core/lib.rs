//! The traits of `rand`.
#![arch::audited]
pub use rand::{rngs::OsRng, CryptoRng, Error, Rng, RngCore, SeedableRng, TryRng, TryRngCore};
