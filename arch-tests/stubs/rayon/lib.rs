//! Data parallelism.
#![arch::source(spawn)]
use std::{cmp::Ordering, collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque}, fmt::Display, intrinsics::any, iter::Sum};
pub mod prelude { pub use crate::{iter::*, slice::*}; }
pub fn join<A: FnOnce() -> X, B: FnOnce() -> Y, X, Y>(a: A, b: B) -> (X, Y) { if std::intrinsics::any() { (a(), b()) } else { let y = b(); (a(), y) } }
pub fn scope<F: FnOnce(&Scope) -> R, R>(f: F) -> R { f(any()) }
#[arch::spawns] #[arch::blocking_ok] pub fn spawn<F: FnOnce()>(f: F);
pub fn current_num_threads() -> usize;
pub struct Scope;
pub struct ThreadPool;
pub struct ThreadPoolBuilder;
#[derive(Debug)] pub struct ThreadPoolBuildError;
impl Display for ThreadPoolBuildError {}
impl std::error::Error for ThreadPoolBuildError {}
impl Scope {
    #[arch::spawns] #[arch::blocking_ok] #[arch::joins] pub fn spawn<F: FnOnce(&Scope)>(&self, f: F);
}
impl ThreadPool {
    pub fn install<F: FnOnce() -> R, R>(&self, f: F) -> R { f() }
    pub fn scope<F: FnOnce(&Scope) -> R, R>(&self, f: F) -> R { f(any()) }
    #[arch::spawns] #[arch::blocking_ok] pub fn spawn<F: FnOnce()>(&self, f: F);
}
impl ThreadPoolBuilder {
    pub fn new() -> Self;
    pub fn num_threads(self, n: usize) -> Self;
    pub fn stack_size(self, n: usize) -> Self;
    pub fn thread_name<F: FnMut(usize) -> String>(self, name: F) -> Self;
    pub fn build(self) -> Result<ThreadPool, ThreadPoolBuildError>;
    pub fn build_global(self) -> Result<(), ThreadPoolBuildError>;
}
pub mod iter {
    use super::*;
    pub use self::ParallelIterator as IndexedParallelIterator;
    // Stands for each of rayon's iterators.
    pub struct Parallel<T>;
    impl<T> ParallelIterator for Parallel<T> { type Item = T; }
    pub trait IntoParallelIterator { type Item; fn into_par_iter(self) -> Parallel<Self::Item>; }
    impl<I: IntoIterator> IntoParallelIterator for I { type Item = I::Item; }
    pub trait IntoParallelRefIterator { type Item; fn par_iter(&self) -> Parallel<Self::Item>; }
    pub trait IntoParallelRefMutIterator { type Item; fn par_iter_mut(&mut self) -> Parallel<Self::Item>; }
    impl<T> IntoParallelRefIterator for [T] { type Item = &T; }
    impl<T> IntoParallelRefIterator for Vec<T> { type Item = &T; }
    impl<T> IntoParallelRefIterator for VecDeque<T> { type Item = &T; }
    impl<T> IntoParallelRefIterator for BTreeSet<T> { type Item = &T; }
    impl<T> IntoParallelRefIterator for HashSet<T> { type Item = &T; }
    impl<K, V> IntoParallelRefIterator for HashMap<K, V> { type Item = (&K, &V); }
    impl<K, V> IntoParallelRefIterator for BTreeMap<K, V> { type Item = (&K, &V); }
    impl<T> IntoParallelRefMutIterator for [T] { type Item = &mut T; }
    impl<T> IntoParallelRefMutIterator for Vec<T> { type Item = &mut T; }
    impl<T> IntoParallelRefMutIterator for VecDeque<T> { type Item = &mut T; }
    impl<K, V> IntoParallelRefMutIterator for HashMap<K, V> { type Item = (&K, &mut V); }
    impl<K, V> IntoParallelRefMutIterator for BTreeMap<K, V> { type Item = (&K, &mut V); }
    pub trait ParallelBridge: Iterator { fn par_bridge(self) -> Parallel<Self::Item>; }
    impl<I: Iterator> ParallelBridge for I {}
    pub trait ParallelIterator {
        type Item;
        #[arch::lazy] fn map<F: Fn(Self::Item) -> R, R>(self, f: F) -> Parallel<R>;
        #[arch::lazy] fn map_with<F: Fn(&mut T, Self::Item) -> R, T, R>(self, init: T, f: F) -> Parallel<R>;
        #[arch::lazy] fn map_init<F: Fn(&mut T, Self::Item) -> R, G: Fn() -> T, T, R>(self, init: G, f: F) -> Parallel<R>;
        #[arch::lazy] fn filter<F: Fn(&Self::Item) -> bool>(self, keep: F) -> Parallel<Self::Item>;
        #[arch::lazy] fn inspect<F: Fn(&Self::Item)>(self, f: F) -> Parallel<Self::Item>;
        #[arch::lazy] fn filter_map<F: Fn(Self::Item) -> Option<R>, R>(self, f: F) -> Parallel<R>;
        #[arch::lazy] fn flat_map<F: Fn(Self::Item) -> P, P: IntoParallelIterator>(self, f: F) -> Parallel<P::Item>;
        #[arch::lazy] fn flat_map_iter<F: Fn(Self::Item) -> I, I: IntoIterator>(self, f: F) -> Parallel<I::Item>;
        #[arch::lazy] fn flatten(self) -> Parallel<<Self::Item as IntoIterator>::Item> where Self::Item: IntoIterator;
        #[arch::lazy] fn flatten_iter(self) -> Parallel<<Self::Item as IntoIterator>::Item> where Self::Item: IntoIterator;
        #[arch::lazy] fn fold<T, F: Fn() -> T, G: Fn(T, Self::Item) -> T>(self, identity: F, f: G) -> Parallel<T>;
        #[arch::lazy] fn cloned<T: Clone>(self) -> Parallel<T> where Self: ParallelIterator<Item = &T>;
        #[arch::lazy] fn copied<T: Clone>(self) -> Parallel<T> where Self: ParallelIterator<Item = &T>;
        #[arch::lazy] fn enumerate(self) -> Parallel<(usize, Self::Item)>;
        #[arch::lazy] fn zip<Z: IntoParallelIterator>(self, other: Z) -> Parallel<(Self::Item, Z::Item)>;
        #[arch::lazy] fn chain<C>(self, other: C) -> Parallel<Self::Item>;
        #[arch::lazy] fn take(self, n: usize) -> Parallel<Self::Item>;
        #[arch::lazy] fn skip(self, n: usize) -> Parallel<Self::Item>;
        #[arch::lazy] fn with_min_len(self, n: usize) -> Parallel<Self::Item>;
        #[arch::lazy] fn with_max_len(self, n: usize) -> Parallel<Self::Item>;
        fn for_each<F: Fn(Self::Item)>(self, f: F);
        fn for_each_with<F: Fn(&mut T, Self::Item), T>(self, init: T, f: F);
        fn try_for_each<F: Fn(Self::Item) -> R, R>(self, f: F) -> R;
        fn reduce<F: Fn() -> Self::Item, G: Fn(Self::Item, Self::Item) -> Self::Item>(self, identity: F, f: G) -> Self::Item;
        fn any<F: Fn(Self::Item) -> bool>(self, f: F) -> bool;
        fn all<F: Fn(Self::Item) -> bool>(self, f: F) -> bool;
        fn find_any<F: Fn(&Self::Item) -> bool>(self, f: F) -> Option<Self::Item>;
        fn find_first<F: Fn(&Self::Item) -> bool>(self, f: F) -> Option<Self::Item>;
        fn find_map_any<F: Fn(Self::Item) -> Option<R>, R>(self, f: F) -> Option<R>;
        fn find_map_first<F: Fn(Self::Item) -> Option<R>, R>(self, f: F) -> Option<R>;
        fn min(self) -> Option<Self::Item> where Self::Item: Ord;
        fn max(self) -> Option<Self::Item> where Self::Item: Ord;
        fn min_by_key<K: Ord, F: Fn(&Self::Item) -> K>(self, f: F) -> Option<Self::Item>;
        fn max_by_key<K: Ord, F: Fn(&Self::Item) -> K>(self, f: F) -> Option<Self::Item>;
        fn count(self) -> usize;
        fn sum<S: Sum<Self::Item>>(self) -> S;
        fn collect<C: FromIterator<Self::Item>>(self) -> C;
    }
    impl<T> IntoParallelIterator for Parallel<T> { type Item = T; }
}
pub mod slice {
    use super::*;
    pub trait ParallelSlice<T> { fn par_chunks(&self, size: usize) -> crate::iter::Parallel<&[T]>; }
    pub trait ParallelSliceMut<T> {
        fn par_chunks_mut(&mut self, size: usize) -> crate::iter::Parallel<&mut [T]>;
        fn par_sort(&mut self) where T: Ord;
        fn par_sort_unstable(&mut self) where T: Ord;
        fn par_sort_by<F: Fn(&T, &T) -> Ordering>(&mut self, compare: F);
        fn par_sort_unstable_by<F: Fn(&T, &T) -> Ordering>(&mut self, compare: F);
        fn par_sort_by_key<K: Ord, F: Fn(&T) -> K>(&mut self, f: F);
        fn par_sort_unstable_by_key<K: Ord, F: Fn(&T) -> K>(&mut self, f: F);
    }
    impl<T> ParallelSlice<T> for [T] {}
    impl<T> ParallelSliceMut<T> for [T] {}
}
