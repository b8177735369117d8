//! Ways to build a list that save time or memory.

use rayon::prelude::*;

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
