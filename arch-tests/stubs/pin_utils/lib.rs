//! Pinning on the stack.
#![arch::audited]
#[macro_export] macro_rules! pin_mut { ($($name:ident),* $(,)?) => { $(let mut $name = __arch::std::pin::Pin::new_unchecked(&mut { $name });)* } }
