//! Allocators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Layout;
pub struct System;
pub trait GlobalAlloc {
    #[arch::required] fn alloc(&self, layout: Layout) -> *mut u8;
    #[arch::required] fn dealloc(&self, ptr: *mut u8, layout: Layout);
    fn alloc_zeroed(&self, layout: Layout) -> *mut u8;
    fn realloc(&self, ptr: *mut u8, layout: Layout, new_size: usize) -> *mut u8;
}
impl GlobalAlloc for System {}
pub fn handle_alloc_error(layout: Layout) -> !;
