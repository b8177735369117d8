//! The standard library, which also stands for `core` and `alloc`.
#![arch::audited]
#[macro_use] pub mod macros;
pub mod alloc;
pub mod any;
pub mod array;
pub mod backtrace;
pub mod borrow;
pub mod boxed;
pub mod cell;
pub mod char;
pub mod clone;
pub mod cmp;
pub mod collections;
pub mod convert;
pub mod default;
pub mod error;
pub mod ffi;
pub mod fmt;
pub mod future;
pub mod hash;
pub mod io;
pub mod iter;
pub mod marker;
pub mod mem;
pub mod num;
pub mod ops;
pub mod option;
pub mod os;
pub mod panic;
pub mod path;
pub mod pin;
pub mod primitive;
pub mod ptr;
pub mod rc;
pub mod result;
pub mod slice;
pub mod str;
pub mod string;
pub mod sync;
pub mod task;
pub mod thread;
pub mod time;
pub mod vec;
#[arch::source(environment)] pub mod env;
#[arch::source(file)] pub mod fs;
#[arch::source(network)] pub mod net;
#[arch::source(process)] pub mod process;
pub mod prelude {
    pub use self::v1 as rust_2015;
    pub use self::v1 as rust_2018;
    pub use self::v1 as rust_2021;
    pub use self::v1 as rust_2024;
    pub mod v1 {
        pub use crate::{borrow::ToOwned, boxed::Box, clone::Clone, default::Default, string::{String, ToString}, vec::Vec};
        pub use crate::cmp::{Eq, Ord, PartialEq, PartialOrd};
        pub use crate::convert::{AsMut, AsRef, From, Into, TryFrom, TryInto};
        pub use crate::future::{Future, IntoFuture};
        pub use crate::iter::{DoubleEndedIterator, ExactSizeIterator, Extend, FromIterator, IntoIterator, Iterator};
        pub use crate::marker::{Copy, Send, Sized, Sync, Unpin};
        pub use crate::mem::{align_of, align_of_val, drop, size_of, size_of_val};
        pub use crate::ops::{AsyncFn, AsyncFnMut, AsyncFnOnce, Drop, Fn, FnMut, FnOnce};
        pub use crate::option::Option::{self, None, Some};
        pub use crate::result::Result::{self, Err, Ok};
    }
}
pub mod intrinsics {
    pub fn any<T>() -> T;
    // All that flow rules know of the size of a collection, or of a counter.
    pub enum Count { Zero, Many }
    pub fn kept<T, U>(value: T) -> U;
    #[arch::lazy] pub fn holding<C, T>(collection: C, item: T) -> C;
    // Runs a future part of the way, and drops it.
    pub fn cancel<F>(future: F);
    #[arch::lazy] pub fn reversed<I, R>(items: I) -> R;
    pub fn with_item<C, T>(collection: C, item: T) -> C;
}
pub mod hint {
    pub fn black_box<T>(dummy: T) -> T { dummy }
    pub fn spin_loop();
    pub fn unreachable_unchecked() -> !;
}
pub mod f32 { pub const EPSILON: crate::primitive::f32; pub mod consts { pub const PI: crate::primitive::f32; pub const TAU: crate::primitive::f32; pub const E: crate::primitive::f32; } }
pub mod f64 { pub const EPSILON: crate::primitive::f64; pub mod consts { pub const PI: crate::primitive::f64; pub const TAU: crate::primitive::f64; pub const E: crate::primitive::f64; } }
pub mod u8 { pub const MIN: crate::primitive::u8; pub const MAX: crate::primitive::u8; }
pub mod u16 { pub const MIN: crate::primitive::u16; pub const MAX: crate::primitive::u16; }
pub mod u32 { pub const MIN: crate::primitive::u32; pub const MAX: crate::primitive::u32; }
pub mod u64 { pub const MIN: crate::primitive::u64; pub const MAX: crate::primitive::u64; }
pub mod usize { pub const MIN: crate::primitive::usize; pub const MAX: crate::primitive::usize; }
pub mod i8 { pub const MIN: crate::primitive::i8; pub const MAX: crate::primitive::i8; }
pub mod i16 { pub const MIN: crate::primitive::i16; pub const MAX: crate::primitive::i16; }
pub mod i32 { pub const MIN: crate::primitive::i32; pub const MAX: crate::primitive::i32; }
pub mod i64 { pub const MIN: crate::primitive::i64; pub const MAX: crate::primitive::i64; }
pub mod isize { pub const MIN: crate::primitive::isize; pub const MAX: crate::primitive::isize; }
pub mod arch {
    pub use self::x86_64 as x86;
    pub mod x86_64 {
        #[arch::source(clock)] pub fn _rdtsc() -> u64;
        #[arch::source(random)] pub fn _rdrand32_step(value: &mut u32) -> i32;
        #[arch::source(random)] pub fn _rdrand64_step(value: &mut u64) -> i32;
    }
}
