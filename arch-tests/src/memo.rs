//! Answers that threads share.

use std::hash::Hash;

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;

pub struct Memo<K, V>(DashMap<K, V, FxBuildHasher>);

impl<K: Hash + Eq, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(DashMap::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    /// No lock is held during `compute`, so it may ask again. Two threads may both compute.
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        self.known(&key)
            .unwrap_or_else(|| self.remember(key, compute()))
    }

    pub fn known(&self, key: &K) -> Option<V> {
        self.0.get(key).map(|value| value.clone())
    }

    /// A copy with the answers that `keeps` accepts.
    pub fn filtered(&self, keeps: impl Fn(&K, &V) -> bool) -> Self
    where
        K: Clone,
    {
        let copy = self.0.clone();
        copy.retain(|key, value| keeps(key, value));
        Self(copy)
    }

    /// Gives the answer that came first.
    pub fn remember(&self, key: K, value: V) -> V {
        self.0.entry(key).or_insert(value).clone()
    }
}
