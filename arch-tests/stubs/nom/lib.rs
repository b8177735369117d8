//! Parser combinators.
pub type IResult<I, O, E = error::Error<I>> = Result<(I, O), Err<E>>;
#[derive(Clone, Debug, PartialEq)] pub enum Err<E> { Incomplete(Needed), Error(E), Failure(E) }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Needed { Unknown, Size(std::num::NonZero<usize>) }
pub mod error { #[derive(Debug, PartialEq)] pub struct Error<I> { pub input: I } }
