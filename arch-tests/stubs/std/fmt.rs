//! Formatting.
use crate::{rc::Rc, sync::Arc};
pub type Result = crate::result::Result<(), Error>;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Error;
impl Display for Error {}
impl crate::error::Error for Error {}
pub trait Debug { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Display { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait LowerHex { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait UpperHex { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Binary { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Octal { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait LowerExp { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait UpperExp { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Pointer { #[arch::required] fn fmt(&self, f: &mut Formatter) -> Result; }
impl<T: Debug> Debug for &T {}
impl<T: Debug> Debug for &mut T {}
impl<T: Display> Display for &T {}
impl<T: Display> Display for &mut T {}
impl<T: LowerHex> LowerHex for &T {}
impl<T: LowerHex> LowerHex for &mut T {}
impl<T: UpperHex> UpperHex for &T {}
impl<T: UpperHex> UpperHex for &mut T {}
impl<T: Binary> Binary for &T {}
impl<T: Binary> Binary for &mut T {}
impl<T: Octal> Octal for &T {}
impl<T: Octal> Octal for &mut T {}
#[arch::source(address)] impl<T> Pointer for &T { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for &mut T { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for *const T { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for *mut T { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for Box<T> { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for Rc<T> { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for Arc<T> { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Pointer for crate::ptr::NonNull<T> { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Debug for *const T { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Debug for *mut T { fn fmt(&self, f: &mut Formatter) -> Result; }
#[arch::source(address)] impl<T> Debug for crate::ptr::NonNull<T> { fn fmt(&self, f: &mut Formatter) -> Result; }
pub trait Write {
    #[arch::required] fn write_str(&mut self, s: &str) -> Result;
    fn write_char(&mut self, c: char) -> Result;
    fn write_fmt(&mut self, args: Arguments) -> Result;
}
impl<W: Write> Write for &mut W {}
#[derive(Clone, Copy, Debug)] pub struct Arguments;
impl Arguments { pub fn as_str(&self) -> Option<&str>; }
impl Display for Arguments {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Alignment { Left, Right, Center }
pub struct Formatter;
impl Write for Formatter {}
impl Formatter {
    pub fn write_str(&mut self, s: &str) -> Result;
    pub fn pad(&mut self, s: &str) -> Result;
    pub fn write_fmt(&mut self, args: Arguments) -> Result;
    pub fn pad_integral(&mut self, nonnegative: bool, prefix: &str, digits: &str) -> Result;
    pub fn alternate(&self) -> bool;
    pub fn sign_plus(&self) -> bool;
    pub fn sign_minus(&self) -> bool;
    pub fn sign_aware_zero_pad(&self) -> bool;
    pub fn width(&self) -> Option<usize>;
    pub fn precision(&self) -> Option<usize>;
    pub fn fill(&self) -> char;
    pub fn align(&self) -> Option<Alignment>;
    pub fn debug_struct(&mut self, name: &str) -> DebugStruct;
    pub fn debug_tuple(&mut self, name: &str) -> DebugTuple;
    pub fn debug_list(&mut self) -> DebugList;
    pub fn debug_set(&mut self) -> DebugSet;
    pub fn debug_map(&mut self) -> DebugMap;
}
pub struct DebugStruct;
pub struct DebugTuple;
pub struct DebugList;
pub struct DebugSet;
pub struct DebugMap;
// The builders take `&dyn Debug`. A type parameter says which `Debug` is called.
impl DebugStruct { pub fn field<T: Debug>(&mut self, name: &str, value: &T) -> &mut Self; }
impl DebugTuple { pub fn field<T: Debug>(&mut self, value: &T) -> &mut Self; }
impl DebugList { pub fn entry<T: Debug>(&mut self, entry: &T) -> &mut Self; pub fn entries<D: Debug, I: IntoIterator<Item = D>>(&mut self, entries: I) -> &mut Self; }
impl DebugSet { pub fn entry<T: Debug>(&mut self, entry: &T) -> &mut Self; pub fn entries<D: Debug, I: IntoIterator<Item = D>>(&mut self, entries: I) -> &mut Self; }
impl DebugMap {
    pub fn entry<K: Debug, V: Debug>(&mut self, key: &K, value: &V) -> &mut Self;
    pub fn key<T: Debug>(&mut self, part: &T) -> &mut Self;
    pub fn value<T: Debug>(&mut self, part: &T) -> &mut Self;
    pub fn entries<K: Debug, V: Debug, I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) -> &mut Self;
}
impl DebugStruct { pub fn finish(&mut self) -> Result; pub fn finish_non_exhaustive(&mut self) -> Result; }
impl DebugTuple { pub fn finish(&mut self) -> Result; pub fn finish_non_exhaustive(&mut self) -> Result; }
impl DebugList { pub fn finish(&mut self) -> Result; pub fn finish_non_exhaustive(&mut self) -> Result; }
impl DebugSet { pub fn finish(&mut self) -> Result; pub fn finish_non_exhaustive(&mut self) -> Result; }
impl DebugMap { pub fn finish(&mut self) -> Result; pub fn finish_non_exhaustive(&mut self) -> Result; }
pub fn format(args: Arguments) -> String;
pub fn write<W: Write>(output: &mut W, args: Arguments) -> Result;
pub fn from_fn<F: Fn(&mut Formatter) -> Result>(f: F) -> impl Debug + Display;
