//! Holds only a derive.
#![arch::audited]

