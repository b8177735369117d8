//! Identifiers.
#![arch::audited]
use std::{fmt::Display, str::FromStr};
pub use timestamp::{context::{Context, ContextV1, ContextV7, NoContext}, Timestamp};
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Uuid;
impl Uuid {
    pub const NAMESPACE_DNS: Uuid;
    pub const NAMESPACE_OID: Uuid;
    pub const NAMESPACE_URL: Uuid;
    #[arch::source(random)] pub fn new_v4() -> Uuid;
    #[arch::source(random)] pub fn new_v7(timestamp: Timestamp) -> Uuid;
    #[arch::source(clock)] pub fn now_v7() -> Uuid;
    #[arch::source(clock)] pub fn now_v1(node: &[u8; 6]) -> Uuid;
    #[arch::source(clock)] pub fn now_v6(node: &[u8; 6]) -> Uuid;
    pub fn new_v1(timestamp: Timestamp, node: &[u8; 6]) -> Uuid;
    pub fn new_v6(timestamp: Timestamp, node: &[u8; 6]) -> Uuid;
    pub fn new_v3(namespace: &Uuid, name: &[u8]) -> Uuid;
    pub fn new_v5(namespace: &Uuid, name: &[u8]) -> Uuid;
    pub fn nil() -> Uuid;
    pub fn max() -> Uuid;
    pub fn from_u128(value: u128) -> Uuid;
    pub fn from_bytes(bytes: [u8; 16]) -> Uuid;
    pub fn from_slice(bytes: &[u8]) -> Result<Uuid, Error>;
    pub fn parse_str(text: &str) -> Result<Uuid, Error>;
    pub fn try_parse(text: &str) -> Result<Uuid, Error>;
    pub fn as_bytes(&self) -> &[u8; 16];
    pub fn into_bytes(self) -> [u8; 16];
    pub fn as_u128(&self) -> u128;
    pub fn is_nil(&self) -> bool;
    pub fn hyphenated(self) -> impl Display;
    pub fn simple(self) -> impl Display;
    pub fn urn(self) -> impl Display;
    pub fn braced(self) -> impl Display;
    pub fn get_timestamp(&self) -> Option<Timestamp>;
    pub fn as_hyphenated(&self) -> &impl Display;
    pub fn as_simple(&self) -> &impl Display;
}
impl Display for Uuid {}
impl AsRef<[u8]> for Uuid {}
impl serde::Serialize for Uuid {}
impl serde::Deserialize for Uuid {}
impl FromStr for Uuid { type Err = Error; }
#[derive(Clone, Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
pub mod timestamp {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Timestamp;
    impl Timestamp {
        #[arch::source(clock)] pub fn now<C>(context: C) -> Timestamp;
        pub fn from_unix<C>(context: C, seconds: u64, nanos: u32) -> Timestamp;
        pub fn to_unix(&self) -> (u64, u32);
    }
    pub mod context {
        pub struct NoContext;
        pub struct Context;
        pub struct ContextV1;
        impl Context { pub fn new(count: u16) -> Self; #[arch::source(random)] pub fn new_random() -> Self; }
        impl ContextV1 { pub fn new(count: u16) -> Self; #[arch::source(random)] pub fn new_random() -> Self; }
        #[arch::source(random)] pub struct ContextV7;
        #[arch::source(random)] impl ContextV7 { pub fn new() -> Self; }
    }
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub struct NonNilUuid;
impl NonNilUuid {
    pub fn new(uuid: Uuid) -> Option<Self>;
    pub fn get(self) -> Uuid;
    #[arch::source(random)] pub fn new_v4() -> Self;
    #[arch::source(random)] pub fn new_v7(timestamp: Timestamp) -> Self;
    #[arch::source(clock)] pub fn now_v1(node: &[u8; 6]) -> Self;
    #[arch::source(clock)] pub fn now_v6(node: &[u8; 6]) -> Self;
    #[arch::source(clock)] pub fn now_v7() -> Self;
}
