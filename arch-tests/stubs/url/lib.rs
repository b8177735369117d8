//! URLs.
#![arch::audited]
use std::{borrow::Cow, fmt::Display, net::SocketAddr, path::{Path, PathBuf}, str::FromStr};
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Url;
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct ParseError;
impl Display for ParseError {}
impl std::error::Error for ParseError {}
impl Url {
    pub fn parse(input: &str) -> Result<Url, ParseError>;
    pub fn join(&self, input: &str) -> Result<Url, ParseError>;
    pub fn as_str(&self) -> &str;
    pub fn scheme(&self) -> &str;
    pub fn path(&self) -> &str;
    pub fn username(&self) -> &str;
    pub fn host_str(&self) -> Option<&str>;
    pub fn domain(&self) -> Option<&str>;
    pub fn query(&self) -> Option<&str>;
    pub fn fragment(&self) -> Option<&str>;
    pub fn password(&self) -> Option<&str>;
    pub fn port(&self) -> Option<u16>;
    pub fn port_or_known_default(&self) -> Option<u16>;
    pub fn path_segments(&self) -> Option<std::str::Split<char>>;
    pub fn query_pairs(&self) -> impl Iterator<Item = (Cow<str>, Cow<str>)>;
    pub fn set_path(&mut self, path: &str);
    pub fn set_query(&mut self, part: Option<&str>);
    pub fn set_fragment(&mut self, part: Option<&str>);
    pub fn to_file_path(&self) -> Result<PathBuf, ()>;
    pub fn from_file_path<P: AsRef<Path>>(path: P) -> Result<Url, ()>;
    #[arch::source(network)] pub fn socket_addrs<F: Fn() -> Option<u16>>(&self, default_port: F) -> std::io::Result<Vec<SocketAddr>>;
    pub fn parse_with_params<I: IntoIterator>(input: &str, params: I) -> Result<Url, ParseError>;
}
impl Display for Url {}
impl AsRef<str> for Url {}
impl From<Url> for String {}
impl FromStr for Url { type Err = ParseError; }
