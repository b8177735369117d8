//! Random numbers, under the names of versions 0.8 to 0.10.
#![arch::audited]
use std::{fmt::Display, ops::{Range, RangeInclusive, RangeTo, RangeToInclusive}};
// The methods have moved between these three traits, so one trait stands for all.
pub use self::{Rng as RngCore, Rng as RngExt, TryRng as TryRngCore, distr as distributions};
pub use crate as rand_core;
use self::{distr::{Distribution, uniform::SampleRange}, rngs::ThreadRng};
pub mod prelude { pub use crate::{distr::Distribution, random, rngs::{SmallRng, StdRng, ThreadRng}, seq::*, thread_rng, CryptoRng, Rng, RngCore, RngExt, SeedableRng}; }
#[arch::source(random)] pub fn rng() -> ThreadRng;
#[arch::source(random)] pub fn thread_rng() -> ThreadRng;
#[arch::source(random)] pub fn make_rng<R: SeedableRng>() -> R;
#[arch::source(random)] pub fn random<T>() -> T;
#[arch::source(random)] pub fn random_iter<T>() -> impl Iterator<Item = T>;
#[arch::source(random)] pub fn random_range<T, R: SampleRange<T>>(range: R) -> T;
#[arch::source(random)] pub fn random_bool(p: f64) -> bool;
#[arch::source(random)] pub fn random_ratio(numerator: u32, denominator: u32) -> bool;
#[arch::source(random)] pub fn fill<T>(dest: &mut T);
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
pub trait Rng {
    #[arch::required] fn next_u32(&mut self) -> u32;
    #[arch::required] fn next_u64(&mut self) -> u64;
    #[arch::required] fn fill_bytes(&mut self, dest: &mut [u8]);
    fn try_fill_bytes(&mut self, dest: &mut [u8]) -> Result<(), Error>;
    fn r#gen<T>(&mut self) -> T;
    fn random<T>(&mut self) -> T;
    fn random_iter<T>(self) -> impl Iterator<Item = T>;
    fn gen_range<T, R: SampleRange<T>>(&mut self, range: R) -> T;
    fn random_range<T, R: SampleRange<T>>(&mut self, range: R) -> T;
    fn gen_bool(&mut self, p: f64) -> bool;
    fn random_bool(&mut self, p: f64) -> bool;
    fn gen_ratio(&mut self, numerator: u32, denominator: u32) -> bool;
    fn random_ratio(&mut self, numerator: u32, denominator: u32) -> bool;
    fn sample<T, D: Distribution<T>>(&mut self, distribution: D) -> T;
    fn sample_iter<T, D: Distribution<T>>(self, distribution: D) -> impl Iterator<Item = T>;
    fn fill<T>(&mut self, dest: &mut T);
    fn try_fill<T>(&mut self, dest: &mut T) -> Result<(), Error>;
}
impl<R: Rng> Rng for &mut R {}
impl<R: Rng> Rng for Box<R> {}
pub trait TryRng {
    type Error;
    #[arch::required] fn try_next_u32(&mut self) -> Result<u32, Self::Error>;
    #[arch::required] fn try_next_u64(&mut self) -> Result<u64, Self::Error>;
    #[arch::required] fn try_fill_bytes(&mut self, dest: &mut [u8]) -> Result<(), Self::Error>;
    fn unwrap_err(self) -> Self;
}
pub trait CryptoRng: Rng {}
pub trait SeedableRng {
    type Seed;
    #[arch::required] fn from_seed(seed: Self::Seed) -> Self;
    fn seed_from_u64(state: u64) -> Self;
    fn from_rng<R: Rng>(rng: R) -> Self;
    fn try_from_rng<R: Rng>(rng: R) -> Result<Self, Error>;
    #[arch::source(random)] fn from_entropy() -> Self;
    #[arch::source(random)] fn from_os_rng() -> Self;
    #[arch::source(random)] fn try_from_os_rng() -> Result<Self, Error>;
}
pub mod rngs {
    use super::*;
    #[derive(Clone, Debug)] pub struct StdRng;
    #[derive(Clone, Debug)] pub struct SmallRng;
    #[derive(Clone, Debug)] pub struct ChaCha8Rng;
    #[derive(Clone, Debug)] pub struct ChaCha12Rng;
    #[derive(Clone, Debug)] pub struct ChaCha20Rng;
    #[derive(Clone, Debug)] pub struct Xoshiro128PlusPlus;
    #[derive(Clone, Debug)] pub struct Xoshiro256PlusPlus;
    impl Rng for StdRng {}
    impl Rng for SmallRng {}
    impl Rng for ChaCha8Rng {}
    impl Rng for ChaCha12Rng {}
    impl Rng for ChaCha20Rng {}
    impl Rng for Xoshiro128PlusPlus {}
    impl Rng for Xoshiro256PlusPlus {}
    impl SeedableRng for StdRng { type Seed = [u8; 32]; }
    impl SeedableRng for SmallRng { type Seed = [u8; 32]; }
    impl SeedableRng for ChaCha8Rng { type Seed = [u8; 32]; }
    impl SeedableRng for ChaCha12Rng { type Seed = [u8; 32]; }
    impl SeedableRng for ChaCha20Rng { type Seed = [u8; 32]; }
    impl SeedableRng for Xoshiro128PlusPlus { type Seed = [u8; 32]; }
    impl SeedableRng for Xoshiro256PlusPlus { type Seed = [u8; 32]; }
    #[arch::source(random)] #[derive(Clone, Debug, Default)] pub struct ThreadRng;
    #[arch::source(random)] #[derive(Clone, Debug, Default)] pub struct OsRng;
    #[arch::source(random)] #[derive(Clone, Debug, Default)] pub struct SysRng;
    #[arch::source(random)] impl Rng for ThreadRng { fn next_u32(&mut self) -> u32; fn next_u64(&mut self) -> u64; fn fill_bytes(&mut self, dest: &mut [u8]); }
    #[arch::source(random)] impl Rng for OsRng { fn next_u32(&mut self) -> u32; fn next_u64(&mut self) -> u64; fn fill_bytes(&mut self, dest: &mut [u8]); }
    #[arch::source(random)] impl Rng for SysRng { fn next_u32(&mut self) -> u32; fn next_u64(&mut self) -> u64; fn fill_bytes(&mut self, dest: &mut [u8]); }
    #[arch::source(random)] impl TryRng for OsRng { type Error = Error; fn try_next_u32(&mut self) -> Result<u32, Error>; fn try_next_u64(&mut self) -> Result<u64, Error>; fn try_fill_bytes(&mut self, dest: &mut [u8]) -> Result<(), Error>; }
    #[arch::source(random)] impl TryRng for SysRng { type Error = Error; fn try_next_u32(&mut self) -> Result<u32, Error>; fn try_next_u64(&mut self) -> Result<u64, Error>; fn try_fill_bytes(&mut self, dest: &mut [u8]) -> Result<(), Error>; }
}
pub mod seq {
    use super::*;
    pub use self::{SliceRandom as IndexedMutRandom, SliceRandom as IndexedRandom};
    pub trait SliceRandom {
        type Item;
        fn choose<R: Rng>(&self, rng: &mut R) -> Option<&Self::Item>;
        fn choose_mut<R: Rng>(&mut self, rng: &mut R) -> Option<&mut Self::Item>;
        fn choose_multiple<R: Rng>(&self, rng: &mut R, amount: usize) -> impl Iterator<Item = &Self::Item>;
        fn sample<R: Rng>(&self, rng: &mut R, amount: usize) -> impl Iterator<Item = &Self::Item>;
        fn choose_weighted<R: Rng, F: Fn(&Self::Item) -> B, B>(&self, rng: &mut R, weight: F) -> Result<&Self::Item, Error>;
        fn shuffle<R: Rng>(&mut self, rng: &mut R);
        fn partial_shuffle<R: Rng>(&mut self, rng: &mut R, amount: usize) -> (&mut [Self::Item], &mut [Self::Item]);
    }
    impl<T> SliceRandom for [T] { type Item = T; }
    pub trait IteratorRandom: Iterator {
        fn choose<R: Rng>(self, rng: &mut R) -> Option<Self::Item>;
        fn choose_stable<R: Rng>(self, rng: &mut R) -> Option<Self::Item>;
        fn choose_multiple<R: Rng>(self, rng: &mut R, amount: usize) -> Vec<Self::Item>;
        fn sample<R: Rng>(self, rng: &mut R, amount: usize) -> Vec<Self::Item>;
    }
    impl<I: Iterator> IteratorRandom for I {}
}
pub mod distr {
    use super::*;
    pub use self::SampleString as DistString;
    pub trait Distribution<T> {
        #[arch::required] fn sample<R: Rng>(&self, rng: &mut R) -> T;
        fn sample_iter<R: Rng>(self, rng: R) -> impl Iterator<Item = T>;
    }
    impl<T, D: Distribution<T>> Distribution<T> for &D {}
    pub trait SampleString { fn sample_string<R: Rng>(&self, rng: &mut R, len: usize) -> String; }
    #[derive(Clone, Copy)] pub struct Alphanumeric;
    #[derive(Clone, Copy)] pub struct Alphabetic;
    #[derive(Clone, Copy)] pub struct Standard;
    #[derive(Clone, Copy)] pub struct StandardUniform;
    #[derive(Clone, Copy)] pub struct Uniform<T>;
    impl SampleString for Alphanumeric {}
    impl SampleString for Alphabetic {}
    impl Distribution<u8> for Alphanumeric {}
    impl Distribution<u8> for Alphabetic {}
    impl<T> Distribution<T> for Standard {}
    impl<T> Distribution<T> for StandardUniform {}
    impl<T> Distribution<T> for Uniform<T> {}
    pub mod uniform {
        use super::*;
        pub use super::Uniform;
        pub trait SampleRange<T> {}
        impl<T> SampleRange<T> for Range<T> {}
        impl<T> SampleRange<T> for RangeInclusive<T> {}
        impl<T> SampleRange<T> for RangeTo<T> {}
        impl<T> SampleRange<T> for RangeToInclusive<T> {}
    }
}
