//! `Default`.
pub trait Default {
    #[arch::required] fn default() -> Self;
}
