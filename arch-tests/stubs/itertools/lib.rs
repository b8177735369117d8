//! More adapters for iterators.
#![arch::audited]
pub mod macros;
use std::{cmp::Ordering, collections::HashMap, fmt, fmt::{Debug, Display}, hash::Hash, vec};
pub use either::Either;
#[derive(Clone, Debug, PartialEq, Eq)] pub enum EitherOrBoth<A, B = A> { Both(A, B), Left(A), Right(B) }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Position { First, Middle, Last, Only }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum MinMaxResult<T> { NoElements, OneElement(T), MinMax(T, T) }
impl<T> MinMaxResult<T> { pub fn into_option(self) -> Option<(T, T)>; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum FoldWhile<T> { Continue(T), Done(T) }
impl<T> FoldWhile<T> { pub fn into_inner(self) -> T; }
// A tuple whose fields all have one type.
pub trait HomogeneousTuple { type Item; }
impl<A> HomogeneousTuple for (A,) { type Item = A; }
impl<A> HomogeneousTuple for (A, A) { type Item = A; }
impl<A> HomogeneousTuple for (A, A, A) { type Item = A; }
impl<A> HomogeneousTuple for (A, A, A, A) { type Item = A; }
pub trait Itertools: Iterator {
    #[arch::collects] fn collect_vec(self) -> Vec<Self::Item>;
    #[arch::collects] fn try_collect<T, U: FromIterator<T>, E>(self) -> Result<U, E> where Self: Iterator<Item = Result<T, E>>;
    fn collect_tuple<T: HomogeneousTuple<Item = Self::Item>>(self) -> Option<T>;
    fn next_tuple<T: HomogeneousTuple<Item = Self::Item>>(&mut self) -> Option<T>;
    fn collect_array<const N: usize>(self) -> Option<[Self::Item; N]>;
    fn next_array<const N: usize>(&mut self) -> Option<[Self::Item; N]>;
    #[arch::lazy] fn tuples<T: HomogeneousTuple<Item = Self::Item>>(self) -> impl Iterator<Item = T>;
    #[arch::lazy] fn tuple_windows<T: HomogeneousTuple<Item = Self::Item>>(self) -> impl Iterator<Item = T>;
    #[arch::lazy] fn circular_tuple_windows<T: HomogeneousTuple<Item = Self::Item>>(self) -> impl Iterator<Item = T>;
    #[arch::lazy] fn tuple_combinations<T: HomogeneousTuple<Item = Self::Item>>(self) -> impl Iterator<Item = T>;
    fn join(&mut self, separator: &str) -> String where Self::Item: Display;
    fn format(self, separator: &str) -> impl Display + Debug where Self::Item: Display;
    fn format_with<F: FnMut(Self::Item, &mut dyn FnMut(&dyn Display) -> fmt::Result) -> fmt::Result>(self, separator: &str, f: F) -> impl Display;
    fn concat(self) -> Self::Item;
    #[arch::order_blind] fn sorted(self) -> vec::IntoIter<Self::Item> where Self::Item: Ord;
    #[arch::order_blind] fn sorted_unstable(self) -> vec::IntoIter<Self::Item> where Self::Item: Ord;
    #[arch::order_blind] fn k_smallest(self, k: usize) -> vec::IntoIter<Self::Item> where Self::Item: Ord;
    #[arch::order_blind] fn k_largest(self, k: usize) -> vec::IntoIter<Self::Item> where Self::Item: Ord;
    fn sorted_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, compare: F) -> vec::IntoIter<Self::Item>;
    fn sorted_unstable_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, compare: F) -> vec::IntoIter<Self::Item>;
    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, f: F) -> vec::IntoIter<Self::Item>;
    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, f: F) -> vec::IntoIter<Self::Item>;
    fn sorted_by_cached_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, f: F) -> vec::IntoIter<Self::Item>;
    #[arch::lazy] #[arch::keeps_order] fn unique(self) -> impl DoubleEndedIterator<Item = Self::Item> where Self::Item: Hash + Eq;
    #[arch::lazy] #[arch::keeps_order] fn duplicates(self) -> impl DoubleEndedIterator<Item = Self::Item> where Self::Item: Hash + Eq;
    #[arch::lazy] fn unique_by<V: Hash + Eq, F: FnMut(&Self::Item) -> V>(self, f: F) -> impl DoubleEndedIterator<Item = Self::Item>;
    #[arch::lazy] fn duplicates_by<V: Hash + Eq, F: FnMut(&Self::Item) -> V>(self, f: F) -> impl DoubleEndedIterator<Item = Self::Item>;
    #[arch::lazy] fn dedup(self) -> impl Iterator<Item = Self::Item> where Self::Item: PartialEq;
    #[arch::lazy] fn dedup_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(self, same: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn dedup_with_count(self) -> impl Iterator<Item = (usize, Self::Item)> where Self::Item: PartialEq;
    #[arch::lazy] fn coalesce<F: FnMut(Self::Item, Self::Item) -> Result<Self::Item, (Self::Item, Self::Item)>>(self, f: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn intersperse(self, element: Self::Item) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn interleave<J: IntoIterator<Item = Self::Item>>(self, other: J) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn merge<J: IntoIterator<Item = Self::Item>>(self, other: J) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn merge_by<J: IntoIterator<Item = Self::Item>, F: FnMut(&Self::Item, &Self::Item) -> bool>(self, other: J, first: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn merge_join_by<J: IntoIterator, F: FnMut(&Self::Item, &J::Item) -> T, T>(self, other: J, compare: F) -> impl Iterator<Item = EitherOrBoth<Self::Item, J::Item>>;
    #[arch::lazy] fn kmerge(self) -> impl Iterator<Item = <Self::Item as IntoIterator>::Item> where Self::Item: IntoIterator;
    #[arch::lazy] fn zip_eq<J: IntoIterator>(self, other: J) -> impl Iterator<Item = (Self::Item, J::Item)>;
    #[arch::lazy] fn cartesian_product<J: IntoIterator>(self, other: J) -> impl Iterator<Item = (Self::Item, J::Item)>;
    #[arch::lazy] fn zip_longest<J: IntoIterator>(self, other: J) -> impl Iterator<Item = EitherOrBoth<Self::Item, J::Item>>;
    #[arch::lazy] fn combinations(self, k: usize) -> impl Iterator<Item = Vec<Self::Item>>;
    #[arch::lazy] fn permutations(self, k: usize) -> impl Iterator<Item = Vec<Self::Item>>;
    #[arch::lazy] fn with_position(self) -> impl Iterator<Item = (Position, Self::Item)>;
    #[arch::lazy] fn positions<F: FnMut(Self::Item) -> bool>(self, predicate: F) -> impl DoubleEndedIterator<Item = usize>;
    #[arch::lazy] fn pad_using<F: FnMut(usize) -> Self::Item>(self, min: usize, f: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn batching<B, F: FnMut(&mut Self) -> Option<B>>(self, f: F) -> impl Iterator<Item = B>;
    #[arch::lazy] fn take_while_inclusive<F: FnMut(&Self::Item) -> bool>(self, accept: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn take_while_ref<F: FnMut(&Self::Item) -> bool>(&mut self, accept: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] fn peeking_take_while<F: FnMut(&Self::Item) -> bool>(&mut self, accept: F) -> impl Iterator<Item = Self::Item>;
    #[arch::lazy] #[arch::keeps_order] fn map_into<R>(self) -> impl Iterator<Item = R> where Self::Item: Into<R>;
    #[arch::lazy] #[arch::keeps_order] fn map_ok<F: FnMut(T) -> U, T, U, E>(self, f: F) -> impl Iterator<Item = Result<U, E>> where Self: Iterator<Item = Result<T, E>>;
    #[arch::lazy] #[arch::keeps_order] fn filter_ok<F: FnMut(&T) -> bool, T, E>(self, f: F) -> impl Iterator<Item = Result<T, E>> where Self: Iterator<Item = Result<T, E>>;
    #[arch::lazy] #[arch::keeps_order] fn filter_map_ok<F: FnMut(T) -> Option<U>, T, U, E>(self, f: F) -> impl Iterator<Item = Result<U, E>> where Self: Iterator<Item = Result<T, E>>;
    #[arch::lazy] #[arch::keeps_order] fn flatten_ok<T: IntoIterator, E>(self) -> impl Iterator<Item = Result<T::Item, E>> where Self: Iterator<Item = Result<T, E>>;
    fn fold_ok<A, E, B, F: FnMut(B, A) -> B>(&mut self, start: B, f: F) -> Result<B, E> where Self: Iterator<Item = Result<A, E>>;
    fn fold_while<B, F: FnMut(B, Self::Item) -> FoldWhile<B>>(&mut self, init: B, f: F) -> FoldWhile<B>;
    #[arch::lazy] fn chunk_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> ChunkBy<K, Self, F>;
    #[arch::lazy] fn group_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> ChunkBy<K, Self, F>;
    #[arch::lazy] fn chunks(self, size: usize) -> IntoChunks<Self>;
    #[arch::lazy] fn multipeek(self) -> MultiPeek<Self>;
    fn dropping(self, n: usize) -> Self;
    fn dropping_back(self, n: usize) -> Self;
    fn find_position<F: FnMut(&Self::Item) -> bool>(&mut self, predicate: F) -> Option<(usize, Self::Item)>;
    fn find_or_first<F: FnMut(&Self::Item) -> bool>(self, predicate: F) -> Option<Self::Item>;
    fn find_or_last<F: FnMut(&Self::Item) -> bool>(self, predicate: F) -> Option<Self::Item>;
    #[arch::order_blind] fn contains<Q: PartialEq>(&mut self, query: &Q) -> bool;
    #[arch::order_blind] fn all_equal(&mut self) -> bool where Self::Item: PartialEq;
    #[arch::order_blind] fn all_unique(&mut self) -> bool where Self::Item: Hash + Eq;
    #[arch::order_blind] fn minmax(self) -> MinMaxResult<Self::Item> where Self::Item: PartialOrd;
    fn minmax_by_key<K: PartialOrd, F: FnMut(&Self::Item) -> K>(self, key: F) -> MinMaxResult<Self::Item>;
    fn min_set_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> Vec<Self::Item>;
    fn max_set_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> Vec<Self::Item>;
    fn position_min(self) -> Option<usize> where Self::Item: Ord;
    fn position_max(self) -> Option<usize> where Self::Item: Ord;
    fn position_min_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> Option<usize>;
    fn position_max_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> Option<usize>;
    fn exactly_one(self) -> Result<Self::Item, ExactlyOneError<Self>>;
    fn at_most_one(self) -> Result<Option<Self::Item>, ExactlyOneError<Self>>;
    fn partition_map<A: Default + Extend<L>, B: Default + Extend<R>, F: FnMut(Self::Item) -> Either<L, R>, L, R>(self, f: F) -> (A, B);
    fn partition_result<A: Default + Extend<T>, B: Default + Extend<E>, T, E>(self) -> (A, B) where Self: Iterator<Item = Result<T, E>>;
    #[arch::order_blind] fn counts(self) -> HashMap<Self::Item, usize> where Self::Item: Hash + Eq;
    #[arch::order_blind] fn counts_by<K: Hash + Eq, F: FnMut(Self::Item) -> K>(self, f: F) -> HashMap<K, usize>;
    fn into_group_map<K: Hash + Eq, V>(self) -> HashMap<K, Vec<V>> where Self: Iterator<Item = (K, V)>;
    fn into_group_map_by<K: Hash + Eq, V, F: FnMut(&V) -> K>(self, f: F) -> HashMap<K, Vec<V>> where Self: Iterator<Item = V>;
    fn into_grouping_map<K: Hash + Eq, V>(self) -> GroupingMap<K, V> where Self: Iterator<Item = (K, V)>;
    fn into_grouping_map_by<K: Hash + Eq, V, F: FnMut(&V) -> K>(self, f: F) -> GroupingMap<K, V> where Self: Iterator<Item = V>;
    #[arch::lazy] fn kmerge_by<F: FnMut(&T, &T) -> bool, T>(self, first: F) -> impl Iterator<Item = T> where Self::Item: IntoIterator<Item = T>;
}
impl<I: Iterator> Itertools for I {}
pub struct GroupingMap<K, V>;
impl<K, V> GroupingMap<K, V> {
    pub fn sum(self) -> HashMap<K, V>;
    pub fn product(self) -> HashMap<K, V>;
    pub fn min(self) -> HashMap<K, V>;
    pub fn max(self) -> HashMap<K, V>;
    pub fn collect<C: Default + Extend<V>>(self) -> HashMap<K, C>;
    pub fn fold<R, F: FnMut(R, &K, V) -> R>(self, init: R, f: F) -> HashMap<K, R>;
    pub fn reduce<F: FnMut(V, &K, V) -> V>(self, f: F) -> HashMap<K, V>;
    pub fn aggregate<F: FnMut(Option<R>, &K, V) -> Option<R>, R>(self, f: F) -> HashMap<K, R>;
    pub fn min_by_key<F: FnMut(&K, &V) -> C, C: Ord>(self, f: F) -> HashMap<K, V>;
    pub fn max_by_key<F: FnMut(&K, &V) -> C, C: Ord>(self, f: F) -> HashMap<K, V>;
}
pub struct ChunkBy<K, I, F>;
impl<K, I: Iterator, F> IntoIterator for &ChunkBy<K, I, F> { type Item = (K, Group<K, I, F>); type IntoIter = Groups<K, I, F>; }
pub struct Groups<K, I, F>;
impl<K, I: Iterator, F> Iterator for Groups<K, I, F> { type Item = (K, Group<K, I, F>); }
pub struct Group<K, I, F>;
impl<K, I: Iterator, F> Iterator for Group<K, I, F> { type Item = I::Item; }
pub struct IntoChunks<I>;
impl<I: Iterator> IntoIterator for &IntoChunks<I> { type Item = Chunk<I>; type IntoIter = Chunks<I>; }
pub struct Chunks<I>;
impl<I: Iterator> Iterator for Chunks<I> { type Item = Chunk<I>; }
pub struct Chunk<I>;
impl<I: Iterator> Iterator for Chunk<I> { type Item = I::Item; }
pub struct MultiPeek<I>;
impl<I: Iterator> Iterator for MultiPeek<I> { type Item = I::Item; }
pub struct ExactlyOneError<I>;
impl<I: Iterator> Iterator for ExactlyOneError<I> { type Item = I::Item; }
impl<I: Iterator> MultiPeek<I> { pub fn peek(&mut self) -> Option<&I::Item>; pub fn reset_peek(&mut self); }
pub fn join<I: IntoIterator>(items: I, separator: &str) -> String where I::Item: Display;
#[arch::order_blind] pub fn sorted<I: IntoIterator>(items: I) -> vec::IntoIter<I::Item> where I::Item: Ord;
pub fn equal<I: IntoIterator, J: IntoIterator>(a: I, b: J) -> bool;
#[arch::lazy] pub fn intersperse<I: IntoIterator>(items: I, element: I::Item) -> impl Iterator<Item = I::Item>;
pub use std::iter::repeat_n;
