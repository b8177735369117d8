//! A value of one of two types.
#![arch::audited]
use std::{fmt::Display, io::{Read, Write}, ops::Deref};
pub use Either::{Left, Right};
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Either<L, R> { Left(L), Right(R) }
impl<L, R> Either<L, R> {
    pub fn is_left(&self) -> bool { match self { Left(_) => true, Right(_) => false } }
    pub fn is_right(&self) -> bool { match self { Left(_) => false, Right(_) => true } }
    pub fn left(self) -> Option<L> { match self { Left(l) => Some(l), Right(_) => None } }
    pub fn right(self) -> Option<R> { match self { Left(_) => None, Right(r) => Some(r) } }
    pub fn as_ref(&self) -> Either<&L, &R> { self }
    pub fn as_mut(&mut self) -> Either<&mut L, &mut R> { self }
    pub fn map_left<F: FnOnce(L) -> M, M>(self, f: F) -> Either<M, R> { match self { Left(l) => Left(f(l)), Right(r) => Right(r) } }
    pub fn map_right<F: FnOnce(R) -> M, M>(self, f: F) -> Either<L, M> { match self { Left(l) => Left(l), Right(r) => Right(f(r)) } }
    pub fn either<F: FnOnce(L) -> T, G: FnOnce(R) -> T, T>(self, f: F, g: G) -> T { match self { Left(l) => f(l), Right(r) => g(r) } }
    pub fn unwrap_left(self) -> L { match self { Left(l) => l, Right(_) => panic!() } }
    pub fn unwrap_right(self) -> R { match self { Left(_) => panic!(), Right(r) => r } }
}
impl<L: Iterator, R: Iterator> Iterator for Either<L, R> { type Item = L::Item; }
impl<L: Future, R: Future> Future for Either<L, R> { type Output = L::Output; }
impl<L: Deref, R: Deref> Deref for Either<L, R> { type Target = L::Target; }
impl<L: DoubleEndedIterator, R: DoubleEndedIterator> DoubleEndedIterator for Either<L, R> {}
impl<L: ExactSizeIterator, R: ExactSizeIterator> ExactSizeIterator for Either<L, R> {}
impl<L: Display, R: Display> Display for Either<L, R> {}
impl<L: Read, R: Read> Read for Either<L, R> {}
impl<L: Write, R: Write> Write for Either<L, R> {}
