//! Hashing.
use crate::fmt::Debug;
pub trait Hash {
    #[arch::required] fn hash<H: Hasher>(&self, state: &mut H);
    fn hash_slice<H: Hasher>(data: &[Self], state: &mut H);
}
impl<T: Hash> Hash for &T {}
impl<T: Hash> Hash for &mut T {}
pub trait Hasher {
    #[arch::required] fn finish(&self) -> u64;
    #[arch::required] fn write(&mut self, bytes: &[u8]);
    fn write_u8(&mut self, i: u8);
    fn write_u16(&mut self, i: u16);
    fn write_u32(&mut self, i: u32);
    fn write_u64(&mut self, i: u64);
    fn write_u128(&mut self, i: u128);
    fn write_usize(&mut self, i: usize);
    fn write_i32(&mut self, i: i32);
    fn write_i64(&mut self, i: i64);
}
impl<H: Hasher> Hasher for &mut H {}
pub trait BuildHasher {
    type Hasher: Hasher;
    #[arch::required] fn build_hasher(&self) -> Self::Hasher;
    fn hash_one<T: Hash>(&self, x: T) -> u64;
}
pub struct BuildHasherDefault<H>;
impl<H> Clone for BuildHasherDefault<H> {}
impl<H> Debug for BuildHasherDefault<H> {}
impl<H> Default for BuildHasherDefault<H> {}
impl<H> BuildHasherDefault<H> { pub fn new() -> Self; }
impl<H: Default + Hasher> BuildHasher for BuildHasherDefault<H> { type Hasher = H; }
#[derive(Clone, Debug, Default)] pub struct DefaultHasher;
impl DefaultHasher { pub fn new() -> DefaultHasher; }
impl Hasher for DefaultHasher {}
#[arch::random_hasher] #[derive(Clone, Debug)] pub struct RandomState;
#[arch::source(random)] impl RandomState { pub fn new() -> RandomState; }
#[arch::source(random)] impl Default for RandomState { fn default() -> RandomState; }
#[arch::source(random)] impl BuildHasher for RandomState { type Hasher = DefaultHasher; }
