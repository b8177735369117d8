//! Diagnostics with source spans.
pub mod macros;
use std::{fmt::{Debug, Display}, ops::{Deref, Range}};
pub use self::{Report as ErrReport, Report as Error, WrapErr as Context};
pub type Result<T, E = Report> = std::result::Result<T, E>;
pub trait Diagnostic: std::error::Error {
    fn code(&self) -> Option<Box<dyn Display>>;
    fn help(&self) -> Option<Box<dyn Display>>;
    fn url(&self) -> Option<Box<dyn Display>>;
    fn severity(&self) -> Option<Severity>;
    fn source_code(&self) -> Option<&dyn SourceCode>;
    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan>>>;
    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn Diagnostic>>>;
    fn diagnostic_source(&self) -> Option<&dyn Diagnostic>;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Severity { Advice, Warning, Error }
pub trait SourceCode {
    #[arch::required] fn read_span(&self, span: &SourceSpan, before: usize, after: usize) -> Result<Box<dyn SpanContents>, MietteError>;
}
pub trait SpanContents {
    #[arch::required] fn data(&self) -> &[u8];
    #[arch::required] fn span(&self) -> &SourceSpan;
    fn name(&self) -> Option<&str>;
    #[arch::required] fn line(&self) -> usize;
    #[arch::required] fn column(&self) -> usize;
    #[arch::required] fn line_count(&self) -> usize;
}
impl SourceCode for str {}
impl SourceCode for &str {}
impl SourceCode for String {}
impl SourceCode for [u8] {}
impl SourceCode for &[u8] {}
impl SourceCode for Vec<u8> {}
#[derive(Debug)] pub struct MietteError;
impl Display for MietteError {}
impl std::error::Error for MietteError {}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct SourceSpan;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct SourceOffset;
impl From<usize> for SourceOffset {}
impl From<(usize, usize)> for SourceSpan {}
impl From<Range<usize>> for SourceSpan {}
impl From<usize> for SourceSpan {}
impl SourceSpan { pub fn new(start: SourceOffset, length: usize) -> Self; }
#[derive(Clone, Debug, PartialEq, Eq)] pub struct LabeledSpan;
impl SourceSpan { pub fn offset(&self) -> usize; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
impl LabeledSpan { pub fn offset(&self) -> usize; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
impl LabeledSpan {
    pub fn new(label: Option<String>, offset: usize, len: usize) -> Self;
    pub fn new_with_span<T: Into<SourceSpan>>(label: Option<String>, span: T) -> Self;
    pub fn at<T: Into<SourceSpan>, U: Into<String>>(span: T, label: U) -> Self;
    pub fn label(&self) -> Option<&str>;
    pub fn inner(&self) -> &SourceSpan;
}
#[derive(Debug)] pub struct Report;
impl Deref for Report { type Target = dyn Diagnostic; }
impl Display for Report {}
impl<E: Diagnostic> From<E> for Report {}
impl Report {
    pub fn new<E: Diagnostic>(error: E) -> Report;
    pub fn with_source_code<T: SourceCode>(self, source: T) -> Report;
    pub fn msg<M: Display + Debug>(message: M) -> Report;
    pub fn wrap_err<D: Display>(self, message: D) -> Report;
    pub fn context<D: Display>(self, message: D) -> Report;
    pub fn chain(&self) -> impl Iterator<Item = &dyn std::error::Error>;
    pub fn root_cause(&self) -> &dyn std::error::Error;
    pub fn is<E>(&self) -> bool;
    pub fn downcast<E>(self) -> Result<E>;
    pub fn downcast_ref<E>(&self) -> Option<&E>;
}
pub trait IntoDiagnostic<T, E> {
    fn into_diagnostic(self) -> Result<T> { self }
}
pub trait WrapErr<T, E> {
    fn wrap_err<D: Display>(self, message: D) -> Result<T> { self }
    fn context<D: Display>(self, message: D) -> Result<T> { self }
    fn wrap_err_with<D: Display, F: FnOnce() -> D>(self, f: F) -> Result<T> { match self { Ok(v) => Ok(v), Err(e) => { f(); Err(e) } } }
    fn with_context<D: Display, F: FnOnce() -> D>(self, f: F) -> Result<T> { match self { Ok(v) => Ok(v), Err(e) => { f(); Err(e) } } }
}
impl<T, E> IntoDiagnostic<T, E> for std::result::Result<T, E> {}
impl<T, E> WrapErr<T, E> for std::result::Result<T, E> {}
