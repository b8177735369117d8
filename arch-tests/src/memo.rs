//! Answers that threads share.

use std::hash::Hash;

use dashmap::DashMap;
use rayon::prelude::*;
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

/// What `work` makes of each of `items`, in parallel and in their order. Each thread starts at
/// another place: two that ask for the same answers in the same order would wait for each other.
pub fn staggered<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let thread = rayon::current_thread_index().unwrap_or_default();
    let (before, after) = items.split_at(items.len() * thread / rayon::current_num_threads());
    let mut results: Vec<R> = after.par_iter().chain(before).map(&work).collect();
    results.rotate_left(after.len());
    results
}

/// For a list that is kept. `shrink_to_fit` lets the allocator leave up to half of it unused.
pub fn fitted<T>(mut list: Vec<T>) -> Vec<T> {
    let mut fitted = Vec::with_capacity(list.len());
    fitted.append(&mut list);
    fitted
}
