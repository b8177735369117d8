//! Random numbers. The free functions use a generator that is seeded at random.
#![arch::audited]
#![arch::source(random)]
use std::ops::RangeBounds;
pub fn bool() -> bool;
pub fn f32() -> f32;
pub fn f64() -> f64;
pub fn u8<R: RangeBounds<u8>>(range: R) -> u8;
pub fn u16<R: RangeBounds<u16>>(range: R) -> u16;
pub fn u32<R: RangeBounds<u32>>(range: R) -> u32;
pub fn u64<R: RangeBounds<u64>>(range: R) -> u64;
pub fn u128<R: RangeBounds<u128>>(range: R) -> u128;
pub fn usize<R: RangeBounds<usize>>(range: R) -> usize;
pub fn i8<R: RangeBounds<i8>>(range: R) -> i8;
pub fn i16<R: RangeBounds<i16>>(range: R) -> i16;
pub fn i32<R: RangeBounds<i32>>(range: R) -> i32;
pub fn i64<R: RangeBounds<i64>>(range: R) -> i64;
pub fn i128<R: RangeBounds<i128>>(range: R) -> i128;
pub fn isize<R: RangeBounds<isize>>(range: R) -> isize;
pub fn char<R: RangeBounds<char>>(range: R) -> char;
pub fn alphabetic() -> char;
pub fn alphanumeric() -> char;
pub fn lowercase() -> char;
pub fn uppercase() -> char;
pub fn choice<I: IntoIterator>(items: I) -> Option<I::Item>;
pub fn shuffle<T>(slice: &mut [T]);
pub fn fill(slice: &mut [u8]);
pub fn seed(seed: u64);
#[arch::pure] #[derive(Clone, Debug, PartialEq, Eq)] pub struct Rng;
#[arch::source(random)] impl Rng { pub fn new() -> Rng; }
#[arch::source(random)] impl Default for Rng { fn default() -> Rng; }
#[arch::pure] impl Rng {
    pub fn with_seed(seed: u64) -> Rng;
    pub fn fork(&mut self) -> Rng;
    pub fn seed(&mut self, seed: u64);
    pub fn get_seed(&self) -> u64;
    pub fn bool(&mut self) -> bool;
    pub fn f32(&mut self) -> f32;
    pub fn f64(&mut self) -> f64;
    pub fn u8<R: RangeBounds<u8>>(&mut self, range: R) -> u8;
    pub fn u16<R: RangeBounds<u16>>(&mut self, range: R) -> u16;
    pub fn u32<R: RangeBounds<u32>>(&mut self, range: R) -> u32;
    pub fn u64<R: RangeBounds<u64>>(&mut self, range: R) -> u64;
    pub fn u128<R: RangeBounds<u128>>(&mut self, range: R) -> u128;
    pub fn usize<R: RangeBounds<usize>>(&mut self, range: R) -> usize;
    pub fn i8<R: RangeBounds<i8>>(&mut self, range: R) -> i8;
    pub fn i16<R: RangeBounds<i16>>(&mut self, range: R) -> i16;
    pub fn i32<R: RangeBounds<i32>>(&mut self, range: R) -> i32;
    pub fn i64<R: RangeBounds<i64>>(&mut self, range: R) -> i64;
    pub fn i128<R: RangeBounds<i128>>(&mut self, range: R) -> i128;
    pub fn isize<R: RangeBounds<isize>>(&mut self, range: R) -> isize;
    pub fn char<R: RangeBounds<char>>(&mut self, range: R) -> char;
    pub fn alphabetic(&mut self) -> char;
    pub fn alphanumeric(&mut self) -> char;
    pub fn lowercase(&mut self) -> char;
    pub fn uppercase(&mut self) -> char;
    pub fn digit(&mut self, base: u32) -> char;
    pub fn choice<I: IntoIterator>(&mut self, items: I) -> Option<I::Item>;
    pub fn choose_multiple<I: IntoIterator>(&mut self, items: I, amount: usize) -> Vec<I::Item>;
    pub fn shuffle<T>(&mut self, slice: &mut [T]);
    pub fn fill(&mut self, slice: &mut [u8]);
}
