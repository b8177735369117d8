//! A hasher without a seed.
#![arch::audited]
use std::{collections::{HashMap, HashSet}, hash::{BuildHasherDefault, Hasher}};
#[derive(Default)] pub struct FnvHasher;
impl Hasher for FnvHasher {}
pub type FnvBuildHasher = BuildHasherDefault<FnvHasher>;
pub type FnvHashMap<K, V> = HashMap<K, V, FnvBuildHasher>;
pub type FnvHashSet<T> = HashSet<T, FnvBuildHasher>;
