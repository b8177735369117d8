//! Small vectors written in place.
#[macro_export] macro_rules! smallvec { ($($t:tt)*) => { $crate::SmallVec::from_vec(__arch::std::vec![$($t)*]) } }
#[macro_export] macro_rules! smallvec_inline { ($($t:tt)*) => { $crate::SmallVec::from_vec(__arch::std::vec![$($t)*]) } }
