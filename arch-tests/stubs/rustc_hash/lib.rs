//! A hasher without a seed.
#![arch::audited]
use std::{collections::{HashMap, HashSet}, hash::{BuildHasher, Hasher}};
#[derive(Clone, Copy, Default)] pub struct FxHasher;
#[derive(Clone, Copy, Default)] pub struct FxBuildHasher;
impl Hasher for FxHasher {}
impl BuildHasher for FxBuildHasher { type Hasher = FxHasher; }
pub type FxHashMap<K, V> = HashMap<K, V, FxBuildHasher>;
pub type FxHashSet<T> = HashSet<T, FxBuildHasher>;
#[arch::random_hasher] #[derive(Clone)] pub struct FxRandomState;
#[arch::source(random)] impl FxRandomState { pub fn new() -> Self; }
pub type FxHashMapRand<K, V> = HashMap<K, V, FxRandomState>;
pub type FxHashSetRand<T> = HashSet<T, FxRandomState>;
