//! Atomics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Ordering { Relaxed, Release, Acquire, AcqRel, SeqCst }
pub fn fence(order: Ordering);
pub fn compiler_fence(order: Ordering);
macro_rules! atomics {
    ($($atomic:ident $t:ident),*) => {$(
    #[arch::shared_state] #[derive(Debug, Default)] pub struct $atomic;
    impl From<$t> for $atomic {}
    impl $atomic {
        pub fn new(value: $t) -> $atomic;
        pub fn load(&self, order: Ordering) -> $t;
        pub fn store(&self, value: $t, order: Ordering);
        pub fn swap(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_add(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_sub(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_and(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_or(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_xor(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_max(&self, value: $t, order: Ordering) -> $t;
        pub fn fetch_min(&self, value: $t, order: Ordering) -> $t;
        pub fn compare_exchange(&self, current: $t, new: $t, success: Ordering, failure: Ordering) -> Result<$t, $t>;
        pub fn compare_exchange_weak(&self, current: $t, new: $t, success: Ordering, failure: Ordering) -> Result<$t, $t>;
        pub fn fetch_update<F: FnMut($t) -> Option<$t>>(&self, set: Ordering, fetch: Ordering, f: F) -> Result<$t, $t>;
        pub fn get_mut(&mut self) -> &mut $t;
        pub fn into_inner(self) -> $t;
    }
    )*};
}
atomics!(AtomicBool bool, AtomicU8 u8, AtomicU16 u16, AtomicU32 u32, AtomicU64 u64, AtomicUsize usize, AtomicI8 i8, AtomicI16 i16, AtomicI32 i32, AtomicI64 i64, AtomicIsize isize);
#[arch::shared_state] pub struct AtomicPtr<T>;
impl<T> AtomicPtr<T> {
    pub fn new(pointer: *mut T) -> Self;
    pub fn load(&self, order: Ordering) -> *mut T;
    pub fn store(&self, pointer: *mut T, order: Ordering);
    pub fn swap(&self, pointer: *mut T, order: Ordering) -> *mut T;
    pub fn compare_exchange(&self, current: *mut T, new: *mut T, success: Ordering, failure: Ordering) -> Result<*mut T, *mut T>;
}
