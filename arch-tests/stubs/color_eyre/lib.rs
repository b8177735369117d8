//! Coloured reports for `eyre`.
use std::{fmt::Display, intrinsics::any};
pub use eyre::{self, Report, Result};
pub use Section as Help;
#[arch::source(environment)] pub fn install() -> Result<()>;
pub trait Section {
    fn note<D: Display>(self, text: D) -> Self { self }
    fn warning<D: Display>(self, text: D) -> Self { self }
    fn suggestion<D: Display>(self, text: D) -> Self { self }
    fn section<D: Display>(self, text: D) -> Self { self }
    fn with_note<D: Display, F: FnOnce() -> D>(self, f: F) -> Self { if any() { f(); } self }
    fn with_warning<D: Display, F: FnOnce() -> D>(self, f: F) -> Self { if any() { f(); } self }
    fn with_suggestion<D: Display, F: FnOnce() -> D>(self, f: F) -> Self { if any() { f(); } self }
    fn with_section<D: Display, F: FnOnce() -> D>(self, f: F) -> Self { if any() { f(); } self }
}
impl Section for Report {}
impl<T, E> Section for std::result::Result<T, E> {}
