//! Iterators and their adapters.
// To flow rules, an adapter is a closure that gives the next item.
use crate::{cmp::Ordering, intrinsics::any};
pub trait Iterator {
    type Item;
    #[arch::required] fn next(&mut self) -> Option<Self::Item>;
    #[arch::order_blind] fn size_hint(&self) -> (usize, Option<usize>);
    #[arch::order_blind] fn count(self) -> usize { for _ in self {} any() }
    #[arch::drops] fn last(self) -> Option<Self::Item>;
    fn nth(&mut self, n: usize) -> Option<Self::Item>;
    #[arch::lazy] #[arch::drops] fn step_by(self, step: usize) -> StepBy<Self>;
    #[arch::lazy] #[arch::keeps_order] fn chain<U: IntoIterator<Item = Self::Item>>(self, other: U) -> Chain<Self, U::IntoIter>;
    #[arch::lazy] #[arch::drops] fn zip<U: IntoIterator>(self, other: U) -> Zip<Self, U::IntoIter>;
    #[arch::lazy] #[arch::keeps_order] fn map<B, F: FnMut(Self::Item) -> B>(self, f: F) -> Map<Self, F> { move || { for item in self { return Some(f(item)); } None } }
    fn for_each<F: FnMut(Self::Item)>(self, f: F) { for item in self { f(item); } }
    #[arch::lazy] #[arch::keeps_order] #[arch::drops] fn filter<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> Filter<Self, P> { move || { for item in self { if predicate(&item) { return Some(item); } } None } }
    #[arch::lazy] #[arch::keeps_order] fn filter_map<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> FilterMap<Self, F> { move || { for item in self { if let Some(kept) = f(item) { return Some(kept); } } None } }
    #[arch::lazy] fn enumerate(self) -> Enumerate<Self> { move || { for item in self { return Some((any(), item)); } None } }
    #[arch::lazy] fn peekable(self) -> Peekable<Self> { self }
    #[arch::lazy] #[arch::drops] fn skip_while<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> SkipWhile<Self, P>;
    #[arch::lazy] #[arch::drops] fn take_while<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> TakeWhile<Self, P> { move || { for item in self { return if predicate(&item) { Some(item) } else { None }; } None } }
    #[arch::lazy] fn map_while<B, P: FnMut(Self::Item) -> Option<B>>(self, predicate: P) -> MapWhile<Self, P> { move || { for item in self { return predicate(item); } None } }
    #[arch::lazy] #[arch::drops] fn skip(self, n: usize) -> Skip<Self>;
    #[arch::lazy] #[arch::drops] fn take(self, n: usize) -> Take<Self>;
    #[arch::lazy] fn scan<St, B, F: FnMut(&mut St, Self::Item) -> Option<B>>(self, initial: St, f: F) -> Scan<Self, St, F>;
    #[arch::lazy] #[arch::keeps_order] fn flat_map<U: IntoIterator, F: FnMut(Self::Item) -> U>(self, f: F) -> FlatMap<Self, U, F> { move || { for outer in self { for item in f(outer) { return Some(item); } } None } }
    #[arch::lazy] #[arch::keeps_order] fn flatten(self) -> Flatten<Self> where Self::Item: IntoIterator { move || { for items in self { for item in items { return Some(item); } } None } }
    #[arch::lazy] #[arch::keeps_order] fn fuse(self) -> Fuse<Self> { self }
    #[arch::lazy] #[arch::keeps_order] fn inspect<F: FnMut(&Self::Item)>(self, f: F) -> Inspect<Self, F> { move || { for item in self { f(&item); return Some(item); } None } }
    #[arch::lazy] #[arch::keeps_order] fn by_ref(&mut self) -> &mut Self;
    #[arch::collects] fn collect<B: FromIterator<Self::Item>>(self) -> B { B::from_iter(self) }
    fn partition<B: Default + Extend<Self::Item>, F: FnMut(&Self::Item) -> bool>(self, f: F) -> (B, B);
    fn try_fold<B, F: FnMut(B, Self::Item) -> R, R>(&mut self, init: B, f: F) -> R { for item in self { f(any(), item)?; } Ok(any()) }
    fn try_for_each<F: FnMut(Self::Item) -> R, R>(&mut self, f: F) -> R { for item in self { f(item)?; } Ok(()) }
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, f: F) -> B;
    fn reduce<F: FnMut(Self::Item, Self::Item) -> Self::Item>(self, f: F) -> Option<Self::Item>;
    #[arch::order_blind] fn all<F: FnMut(Self::Item) -> bool>(&mut self, f: F) -> bool { for item in self { if !f(item) { return false; } } true }
    #[arch::order_blind] fn any<F: FnMut(Self::Item) -> bool>(&mut self, f: F) -> bool { for item in self { if f(item) { return true; } } false }
    fn find<F: FnMut(&Self::Item) -> bool>(&mut self, predicate: F) -> Option<Self::Item> { for item in self { if predicate(&item) { return Some(item); } } None }
    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, f: F) -> Option<B> { for item in self { if let Some(found) = f(item) { return Some(found); } } None }
    fn position<F: FnMut(Self::Item) -> bool>(&mut self, predicate: F) -> Option<usize>;
    fn rposition<F: FnMut(Self::Item) -> bool>(&mut self, predicate: F) -> Option<usize>;
    #[arch::order_blind] #[arch::drops] fn max(self) -> Option<Self::Item> where Self::Item: Ord;
    #[arch::order_blind] #[arch::drops] fn min(self) -> Option<Self::Item> where Self::Item: Ord;
    #[arch::drops] fn max_by_key<B: Ord, F: FnMut(&Self::Item) -> B>(self, f: F) -> Option<Self::Item>;
    #[arch::drops] fn min_by_key<B: Ord, F: FnMut(&Self::Item) -> B>(self, f: F) -> Option<Self::Item>;
    #[arch::drops] fn max_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, compare: F) -> Option<Self::Item>;
    #[arch::drops] fn min_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, compare: F) -> Option<Self::Item>;
    #[arch::lazy] #[arch::keeps_order] fn rev(self) -> Rev<Self> where Self: DoubleEndedIterator { crate::intrinsics::reversed(self) }
    fn unzip<A, B, X: Default + Extend<A>, Y: Default + Extend<B>>(self) -> (X, Y) where Self: Iterator<Item = (A, B)>;
    #[arch::lazy] #[arch::keeps_order] fn copied<T>(self) -> Copied<Self> where Self: Iterator<Item = &T> { self }
    #[arch::lazy] #[arch::keeps_order] fn cloned<T: Clone>(self) -> Cloned<Self> where Self: Iterator<Item = &T> { self }
    #[arch::lazy] fn cycle(self) -> Cycle<Self>;
    #[arch::sums] fn sum<S: Sum<Self::Item>>(self) -> S;
    #[arch::sums] fn product<P: Product<Self::Item>>(self) -> P;
    fn cmp<I: IntoIterator<Item = Self::Item>>(self, other: I) -> Ordering where Self::Item: Ord;
    fn partial_cmp<I: IntoIterator>(self, other: I) -> Option<Ordering> where Self::Item: PartialOrd;
    fn eq<I: IntoIterator>(self, other: I) -> bool where Self::Item: PartialEq;
    fn ne<I: IntoIterator>(self, other: I) -> bool where Self::Item: PartialEq;
    fn lt<I: IntoIterator>(self, other: I) -> bool where Self::Item: PartialOrd;
    fn le<I: IntoIterator>(self, other: I) -> bool where Self::Item: PartialOrd;
    fn gt<I: IntoIterator>(self, other: I) -> bool where Self::Item: PartialOrd;
    fn ge<I: IntoIterator>(self, other: I) -> bool where Self::Item: PartialOrd;
    fn is_sorted(self) -> bool where Self::Item: PartialOrd;
    fn is_sorted_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(self, compare: F) -> bool;
    fn is_sorted_by_key<F: FnMut(Self::Item) -> K, K: PartialOrd>(self, f: F) -> bool;
}
pub trait DoubleEndedIterator: Iterator {
    #[arch::required] fn next_back(&mut self) -> Option<Self::Item>;
    fn nth_back(&mut self, n: usize) -> Option<Self::Item>;
    fn rfold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, f: F) -> B;
    fn try_rfold<B, F: FnMut(B, Self::Item) -> R, R>(&mut self, init: B, f: F) -> R;
    fn rfind<F: FnMut(&Self::Item) -> bool>(&mut self, predicate: F) -> Option<Self::Item>;
}
pub trait ExactSizeIterator: Iterator {
    #[arch::order_blind] fn len(&self) -> usize;
}
pub trait FusedIterator: Iterator {}
pub trait IntoIterator {
    type Item;
    type IntoIter: Iterator<Item = Self::Item>;
    #[arch::required] fn into_iter(self) -> Self::IntoIter;
}
impl<I: Iterator> IntoIterator for I {
    type Item = I::Item;
    type IntoIter = I;
    #[arch::lazy] #[arch::keeps_order] fn into_iter(self) -> I { self }
}
impl<I: Iterator> Iterator for &mut I { type Item = I::Item; }
impl<I: DoubleEndedIterator> DoubleEndedIterator for &mut I {}
impl<I: ExactSizeIterator> ExactSizeIterator for &mut I {}
pub trait FromIterator<A> {
    #[arch::required] #[arch::collects] fn from_iter<I: IntoIterator<Item = A>>(iter: I) -> Self;
}
pub trait Extend<A> {
    #[arch::required] #[arch::collects] fn extend<I: IntoIterator<Item = A>>(&mut self, iter: I);
}
pub trait Sum<A = Self> {
    #[arch::required] #[arch::sums] fn sum<I: Iterator<Item = A>>(iter: I) -> Self;
}
pub trait Product<A = Self> {
    #[arch::required] #[arch::sums] fn product<I: Iterator<Item = A>>(iter: I) -> Self;
}
pub struct StepBy<I>;
impl<I: Iterator> Iterator for StepBy<I> { type Item = I::Item; }
impl<I> DoubleEndedIterator for StepBy<I> {}
impl<I> ExactSizeIterator for StepBy<I> {}
impl<I> Clone for StepBy<I> {}
pub struct Skip<I>;
impl<I: Iterator> Iterator for Skip<I> { type Item = I::Item; }
impl<I> DoubleEndedIterator for Skip<I> {}
impl<I> ExactSizeIterator for Skip<I> {}
impl<I> Clone for Skip<I> {}
pub struct Take<I>;
impl<I: Iterator> Iterator for Take<I> { type Item = I::Item; }
impl<I> DoubleEndedIterator for Take<I> {}
impl<I> ExactSizeIterator for Take<I> {}
impl<I> Clone for Take<I> {}
pub struct Fuse<I>;
impl<I: Iterator> Iterator for Fuse<I> { type Item = I::Item; }
impl<I> DoubleEndedIterator for Fuse<I> {}
impl<I> ExactSizeIterator for Fuse<I> {}
impl<I> Clone for Fuse<I> {}
pub struct Rev<I>;
impl<I: Iterator> Iterator for Rev<I> { type Item = I::Item; }
impl<I> DoubleEndedIterator for Rev<I> {}
impl<I> ExactSizeIterator for Rev<I> {}
impl<I> Clone for Rev<I> {}
pub struct Peekable<I>;
impl<I: Iterator> Iterator for Peekable<I> { type Item = I::Item; }
impl<I> DoubleEndedIterator for Peekable<I> {}
impl<I> ExactSizeIterator for Peekable<I> {}
impl<I> Clone for Peekable<I> {}
pub struct Cycle<I>;
impl<I: Iterator> Iterator for Cycle<I> { type Item = I::Item; }
impl<I> Clone for Cycle<I> {}
pub struct Chain<A, B>;
impl<A: Iterator, B: Iterator> Iterator for Chain<A, B> { type Item = A::Item; }
impl<A, B> DoubleEndedIterator for Chain<A, B> {}
impl<A, B> Clone for Chain<A, B> {}
pub struct Zip<A, B>;
impl<A: Iterator, B: Iterator> Iterator for Zip<A, B> { type Item = (A::Item, B::Item); }
impl<A, B> DoubleEndedIterator for Zip<A, B> {}
impl<A, B> ExactSizeIterator for Zip<A, B> {}
impl<A, B> Clone for Zip<A, B> {}
pub struct Map<I, F>;
impl<B, I: Iterator, F> Iterator for Map<I, F> where F: FnMut(I::Item) -> B { type Item = B; }
impl<I, F> DoubleEndedIterator for Map<I, F> {}
impl<I, F> ExactSizeIterator for Map<I, F> {}
impl<I, F> Clone for Map<I, F> {}
pub struct Filter<I, P>;
impl<I: Iterator, P> Iterator for Filter<I, P> { type Item = I::Item; }
impl<I, P> DoubleEndedIterator for Filter<I, P> {}
impl<I, P> Clone for Filter<I, P> {}
pub struct FilterMap<I, F>;
impl<B, I: Iterator, F> Iterator for FilterMap<I, F> where F: FnMut(I::Item) -> Option<B> { type Item = B; }
impl<I, F> DoubleEndedIterator for FilterMap<I, F> {}
impl<I, F> Clone for FilterMap<I, F> {}
pub struct Enumerate<I>;
impl<I: Iterator> Iterator for Enumerate<I> { type Item = (usize, I::Item); }
impl<I> DoubleEndedIterator for Enumerate<I> {}
impl<I> ExactSizeIterator for Enumerate<I> {}
impl<I> Clone for Enumerate<I> {}
pub struct SkipWhile<I, P>;
impl<I: Iterator, P> Iterator for SkipWhile<I, P> { type Item = I::Item; }
impl<I, P> Clone for SkipWhile<I, P> {}
pub struct TakeWhile<I, P>;
impl<I: Iterator, P> Iterator for TakeWhile<I, P> { type Item = I::Item; }
impl<I, P> Clone for TakeWhile<I, P> {}
pub struct MapWhile<I, P>;
impl<B, I: Iterator, P> Iterator for MapWhile<I, P> where P: FnMut(I::Item) -> Option<B> { type Item = B; }
impl<I, P> Clone for MapWhile<I, P> {}
pub struct Scan<I, St, F>;
impl<B, I: Iterator, St, F> Iterator for Scan<I, St, F> where F: FnMut(&mut St, I::Item) -> Option<B> { type Item = B; }
impl<I, St, F> Clone for Scan<I, St, F> {}
pub struct FlatMap<I, U, F>;
impl<I: Iterator, U: IntoIterator, F> Iterator for FlatMap<I, U, F> { type Item = U::Item; }
impl<I, U, F> DoubleEndedIterator for FlatMap<I, U, F> {}
impl<I, U, F> Clone for FlatMap<I, U, F> {}
pub struct Flatten<I>;
impl<I: Iterator> Iterator for Flatten<I> { type Item = <I::Item as IntoIterator>::Item; }
impl<I> DoubleEndedIterator for Flatten<I> {}
impl<I> Clone for Flatten<I> {}
pub struct Inspect<I, F>;
impl<I: Iterator, F> Iterator for Inspect<I, F> { type Item = I::Item; }
impl<I, F> DoubleEndedIterator for Inspect<I, F> {}
impl<I, F> ExactSizeIterator for Inspect<I, F> {}
impl<I, F> Clone for Inspect<I, F> {}
pub struct Copied<I>;
impl<T, I> Iterator for Copied<I> where I: Iterator<Item = &T> { type Item = T; }
impl<I> DoubleEndedIterator for Copied<I> {}
impl<I> ExactSizeIterator for Copied<I> {}
impl<I> Clone for Copied<I> {}
pub struct Cloned<I>;
impl<T, I> Iterator for Cloned<I> where I: Iterator<Item = &T> { type Item = T; }
impl<I> DoubleEndedIterator for Cloned<I> {}
impl<I> ExactSizeIterator for Cloned<I> {}
impl<I> Clone for Cloned<I> {}
impl<I: Iterator> Peekable<I> {
    pub fn peek(&mut self) -> Option<&I::Item>;
    pub fn peek_mut(&mut self) -> Option<&mut I::Item>;
    pub fn next_if<F: FnOnce(&I::Item) -> bool>(&mut self, f: F) -> Option<I::Item>;
    pub fn next_if_eq<T>(&mut self, expected: &T) -> Option<I::Item> where I::Item: PartialEq<T>;
}
pub struct Empty<T>;
impl<T> Iterator for Empty<T> { type Item = T; }
impl<T> DoubleEndedIterator for Empty<T> {}
impl<T> ExactSizeIterator for Empty<T> {}
impl<T> Clone for Empty<T> {}
pub struct Once<T>;
impl<T> Iterator for Once<T> { type Item = T; }
impl<T> DoubleEndedIterator for Once<T> {}
impl<T> ExactSizeIterator for Once<T> {}
impl<T> Clone for Once<T> {}
pub struct RepeatN<T>;
impl<T> Iterator for RepeatN<T> { type Item = T; }
impl<T> DoubleEndedIterator for RepeatN<T> {}
impl<T> ExactSizeIterator for RepeatN<T> {}
impl<T> Clone for RepeatN<T> {}
pub struct Repeat<T>;
impl<T> Iterator for Repeat<T> { type Item = T; }
impl<T> DoubleEndedIterator for Repeat<T> {}
impl<T> Clone for Repeat<T> {}
pub struct OnceWith<F>;
impl<T, F> Iterator for OnceWith<F> where F: FnOnce() -> T { type Item = T; }
pub struct RepeatWith<F>;
impl<T, F> Iterator for RepeatWith<F> where F: FnOnce() -> T { type Item = T; }
pub struct FromFn<F>;
impl<T, F> Iterator for FromFn<F> where F: FnMut() -> Option<T> { type Item = T; }
pub struct Successors<T, F>;
impl<T, F> Iterator for Successors<T, F> { type Item = T; }
pub fn empty<T>() -> Empty<T>;
pub fn once<T>(value: T) -> Once<T>;
pub fn repeat<T: Clone>(element: T) -> Repeat<T>;
pub fn repeat_n<T: Clone>(element: T, count: usize) -> RepeatN<T>;
#[arch::lazy] pub fn once_with<T, F: FnOnce() -> T>(make: F) -> OnceWith<F>;
#[arch::lazy] pub fn repeat_with<T, F: FnMut() -> T>(make: F) -> RepeatWith<F>;
#[arch::lazy] pub fn from_fn<T, F: FnMut() -> Option<T>>(f: F) -> FromFn<F>;
#[arch::lazy] pub fn successors<T, F: FnMut(&T) -> Option<T>>(first: Option<T>, next: F) -> Successors<T, F>;
#[arch::lazy] pub fn zip<A: IntoIterator, B: IntoIterator>(a: A, b: B) -> Zip<A::IntoIter, B::IntoIter>;
#[arch::lazy] #[arch::keeps_order] pub fn chain<A: IntoIterator, B: IntoIterator<Item = A::Item>>(a: A, b: B) -> Chain<A::IntoIter, B::IntoIter>;
