//! Operators, ranges and the function traits.
pub trait Deref {
    type Target;
    #[arch::required] fn deref(&self) -> &Self::Target;
}
pub trait DerefMut: Deref {
    #[arch::required] fn deref_mut(&mut self) -> &mut Self::Target;
}
impl<T> Deref for &T { type Target = T; }
impl<T> Deref for &mut T { type Target = T; }
impl<T> DerefMut for &mut T {}
pub trait Drop {
    #[arch::required] fn drop(&mut self);
}
pub trait Index<Idx> {
    type Output;
    #[arch::required] fn index(&self, index: Idx) -> &Self::Output;
}
pub trait IndexMut<Idx>: Index<Idx> {
    #[arch::required] fn index_mut(&mut self, index: Idx) -> &mut Self::Output;
}
pub trait FnOnce<Args> { type Output; }
pub trait FnMut<Args>: FnOnce<Args> {}
pub trait Fn<Args>: FnMut<Args> {}
pub trait AsyncFnOnce<Args> { type Output; }
pub trait AsyncFnMut<Args>: AsyncFnOnce<Args> {}
pub trait AsyncFn<Args>: AsyncFnMut<Args> {}
impl<A, F: FnOnce<A>> FnOnce<A> for &F { type Output = F::Output; }
impl<A, F: FnOnce<A>> FnOnce<A> for &mut F { type Output = F::Output; }
impl<A, F: FnMut<A>> FnMut<A> for &F {}
impl<A, F: FnMut<A>> FnMut<A> for &mut F {}
impl<A, F: Fn<A>> Fn<A> for &F {}
pub trait Add<Rhs = Self> { type Output; #[arch::required] fn add(self, rhs: Rhs) -> Self::Output; }
pub trait AddAssign<Rhs = Self> { #[arch::required] fn add_assign(&mut self, rhs: Rhs); }
pub trait Sub<Rhs = Self> { type Output; #[arch::required] fn sub(self, rhs: Rhs) -> Self::Output; }
pub trait SubAssign<Rhs = Self> { #[arch::required] fn sub_assign(&mut self, rhs: Rhs); }
pub trait Mul<Rhs = Self> { type Output; #[arch::required] fn mul(self, rhs: Rhs) -> Self::Output; }
pub trait MulAssign<Rhs = Self> { #[arch::required] fn mul_assign(&mut self, rhs: Rhs); }
pub trait Div<Rhs = Self> { type Output; #[arch::required] fn div(self, rhs: Rhs) -> Self::Output; }
pub trait DivAssign<Rhs = Self> { #[arch::required] fn div_assign(&mut self, rhs: Rhs); }
pub trait Rem<Rhs = Self> { type Output; #[arch::required] fn rem(self, rhs: Rhs) -> Self::Output; }
pub trait RemAssign<Rhs = Self> { #[arch::required] fn rem_assign(&mut self, rhs: Rhs); }
pub trait BitAnd<Rhs = Self> { type Output; #[arch::required] fn bitand(self, rhs: Rhs) -> Self::Output; }
pub trait BitAndAssign<Rhs = Self> { #[arch::required] fn bitand_assign(&mut self, rhs: Rhs); }
pub trait BitOr<Rhs = Self> { type Output; #[arch::required] fn bitor(self, rhs: Rhs) -> Self::Output; }
pub trait BitOrAssign<Rhs = Self> { #[arch::required] fn bitor_assign(&mut self, rhs: Rhs); }
pub trait BitXor<Rhs = Self> { type Output; #[arch::required] fn bitxor(self, rhs: Rhs) -> Self::Output; }
pub trait BitXorAssign<Rhs = Self> { #[arch::required] fn bitxor_assign(&mut self, rhs: Rhs); }
pub trait Shl<Rhs = Self> { type Output; #[arch::required] fn shl(self, rhs: Rhs) -> Self::Output; }
pub trait ShlAssign<Rhs = Self> { #[arch::required] fn shl_assign(&mut self, rhs: Rhs); }
pub trait Shr<Rhs = Self> { type Output; #[arch::required] fn shr(self, rhs: Rhs) -> Self::Output; }
pub trait ShrAssign<Rhs = Self> { #[arch::required] fn shr_assign(&mut self, rhs: Rhs); }
pub trait Neg { type Output; #[arch::required] fn neg(self) -> Self::Output; }
pub trait Not { type Output; #[arch::required] fn not(self) -> Self::Output; }
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)] pub struct Range<Idx> { pub start: Idx, pub end: Idx }
#[derive(Clone, Debug, PartialEq, Eq, Hash)] pub struct RangeFrom<Idx> { pub start: Idx }
#[derive(Clone, Debug, PartialEq, Eq, Hash)] pub struct RangeInclusive<Idx>;
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub struct RangeTo<Idx> { pub end: Idx }
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub struct RangeToInclusive<Idx> { pub end: Idx }
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)] pub struct RangeFull;
impl<A> Iterator for Range<A> { type Item = A; }
impl<A> Iterator for RangeFrom<A> { type Item = A; }
impl<A> Iterator for RangeInclusive<A> { type Item = A; }
impl<A> DoubleEndedIterator for Range<A> {}
impl<A> DoubleEndedIterator for RangeInclusive<A> {}
impl<A> ExactSizeIterator for Range<A> {}
impl<A> ExactSizeIterator for RangeInclusive<A> {}
impl<Idx> Range<Idx> {
    pub fn contains<U>(&self, item: &U) -> bool where Idx: PartialOrd;
    pub fn is_empty(&self) -> bool;
}
impl<Idx> RangeInclusive<Idx> {
    pub fn new(start: Idx, end: Idx) -> Self;
    pub fn start(&self) -> &Idx;
    pub fn end(&self) -> &Idx;
    pub fn into_inner(self) -> (Idx, Idx);
    pub fn contains<U>(&self, item: &U) -> bool where Idx: PartialOrd;
    pub fn is_empty(&self) -> bool;
}
pub trait RangeBounds<T> {
    #[arch::required] fn start_bound(&self) -> Bound<&T>;
    #[arch::required] fn end_bound(&self) -> Bound<&T>;
    fn contains<U>(&self, item: &U) -> bool;
}
impl<T> RangeBounds<T> for Range<T> {}
impl<T> RangeBounds<T> for RangeFrom<T> {}
impl<T> RangeBounds<T> for RangeTo<T> {}
impl<T> RangeBounds<T> for RangeInclusive<T> {}
impl<T> RangeBounds<T> for RangeToInclusive<T> {}
impl<T> RangeBounds<T> for RangeFull {}
impl<T> RangeBounds<T> for (Bound<T>, Bound<T>) {}
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub enum Bound<T> { Included(T), Excluded(T), Unbounded }
impl<T> Bound<T> {
    pub fn as_ref(&self) -> Bound<&T>;
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Bound<U>;
}
impl<T> Bound<&T> { pub fn cloned(self) -> Bound<T> where T: Clone; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum ControlFlow<B, C = ()> { Continue(C), Break(B) }
impl<B, C> ControlFlow<B, C> {
    pub fn is_break(&self) -> bool { match self { ControlFlow::Break(_) => true, ControlFlow::Continue(_) => false } }
    pub fn is_continue(&self) -> bool { match self { ControlFlow::Break(_) => false, ControlFlow::Continue(_) => true } }
    pub fn break_value(self) -> Option<B> { match self { ControlFlow::Break(b) => Some(b), ControlFlow::Continue(_) => None } }
    pub fn continue_value(self) -> Option<C> { match self { ControlFlow::Break(_) => None, ControlFlow::Continue(c) => Some(c) } }
    pub fn map_break<T, F: FnOnce(B) -> T>(self, f: F) -> ControlFlow<T, C> { match self { ControlFlow::Break(b) => ControlFlow::Break(f(b)), ControlFlow::Continue(c) => ControlFlow::Continue(c) } }
    pub fn map_continue<T, F: FnOnce(C) -> T>(self, f: F) -> ControlFlow<B, T> { match self { ControlFlow::Break(b) => ControlFlow::Break(b), ControlFlow::Continue(c) => ControlFlow::Continue(f(c)) } }
}
impl<Idx> RangeFrom<Idx> { pub fn contains<U>(&self, item: &U) -> bool where Idx: PartialOrd; }
impl<Idx> RangeTo<Idx> { pub fn contains<U>(&self, item: &U) -> bool where Idx: PartialOrd; }
impl<Idx> RangeToInclusive<Idx> { pub fn contains<U>(&self, item: &U) -> bool where Idx: PartialOrd; }
