//! Regular expressions.
#![arch::audited]
use std::{borrow::Cow, fmt::Display, ops::{Index, Range}};
pub fn escape(text: &str) -> String;
#[derive(Clone, Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
#[derive(Clone, Debug)] pub struct Regex;
#[derive(Clone, Debug)] pub struct RegexBuilder;
#[derive(Clone, Debug)] pub struct RegexSet;
impl Regex {
    pub fn new(pattern: &str) -> Result<Regex, Error>;
    pub fn as_str(&self) -> &str;
    pub fn is_match(&self, haystack: &str) -> bool;
    pub fn find(&self, haystack: &str) -> Option<Match>;
    pub fn find_iter(&self, haystack: &str) -> impl Iterator<Item = Match>;
    pub fn captures(&self, haystack: &str) -> Option<Captures>;
    pub fn captures_iter(&self, haystack: &str) -> impl Iterator<Item = Captures>;
    pub fn capture_names(&self) -> impl Iterator<Item = Option<&str>>;
    pub fn split(&self, haystack: &str) -> impl Iterator<Item = &str>;
    pub fn replace<R>(&self, haystack: &str, replacement: R) -> Cow<str>;
    pub fn replace_all<R>(&self, haystack: &str, replacement: R) -> Cow<str>;
}
impl Display for Regex {}
impl RegexBuilder {
    pub fn new(pattern: &str) -> RegexBuilder;
    pub fn case_insensitive(&mut self, on: bool) -> &mut Self;
    pub fn multi_line(&mut self, on: bool) -> &mut Self;
    pub fn dot_matches_new_line(&mut self, on: bool) -> &mut Self;
    pub fn ignore_whitespace(&mut self, on: bool) -> &mut Self;
    pub fn unicode(&mut self, on: bool) -> &mut Self;
    pub fn build(&self) -> Result<Regex, Error>;
}
impl RegexSet { pub fn new<I>(patterns: I) -> Result<RegexSet, Error>; pub fn is_match(&self, haystack: &str) -> bool; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Match;
impl Match {
    pub fn start(&self) -> usize;
    pub fn end(&self) -> usize;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn range(&self) -> Range<usize>;
    pub fn as_str(&self) -> &str;
}
#[derive(Debug)] pub struct Captures;
impl Captures {
    pub fn get(&self, index: usize) -> Option<Match>;
    pub fn name(&self, name: &str) -> Option<Match>;
    pub fn iter(&self) -> impl Iterator<Item = Option<Match>>;
    pub fn len(&self) -> usize;
}
impl<I> Index<I> for Captures { type Output = str; }
pub mod bytes {
    use super::*;
    #[derive(Clone, Debug)] pub struct Regex;
    #[derive(Clone, Debug)] pub struct RegexBuilder;
    #[derive(Clone, Debug)] pub struct RegexSet;
    impl Regex {
        pub fn new(pattern: &str) -> Result<Regex, Error>;
        pub fn as_str(&self) -> &str;
        pub fn is_match(&self, haystack: &[u8]) -> bool;
        pub fn find(&self, haystack: &[u8]) -> Option<Match>;
        pub fn find_iter(&self, haystack: &[u8]) -> impl Iterator<Item = Match>;
        pub fn captures(&self, haystack: &[u8]) -> Option<Captures>;
        pub fn captures_iter(&self, haystack: &[u8]) -> impl Iterator<Item = Captures>;
        pub fn capture_names(&self) -> impl Iterator<Item = Option<&str>>;
        pub fn split(&self, haystack: &[u8]) -> impl Iterator<Item = &[u8]>;
        pub fn replace<R>(&self, haystack: &[u8], replacement: R) -> Cow<[u8]>;
        pub fn replace_all<R>(&self, haystack: &[u8], replacement: R) -> Cow<[u8]>;
    }
    impl Display for Regex {}
    impl RegexBuilder {
        pub fn new(pattern: &str) -> RegexBuilder;
        pub fn case_insensitive(&mut self, on: bool) -> &mut Self;
        pub fn multi_line(&mut self, on: bool) -> &mut Self;
        pub fn dot_matches_new_line(&mut self, on: bool) -> &mut Self;
        pub fn ignore_whitespace(&mut self, on: bool) -> &mut Self;
        pub fn unicode(&mut self, on: bool) -> &mut Self;
        pub fn build(&self) -> Result<Regex, Error>;
    }
    impl RegexSet { pub fn new<I>(patterns: I) -> Result<RegexSet, Error>; pub fn is_match(&self, haystack: &[u8]) -> bool; }
    #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Match;
    impl Match {
        pub fn start(&self) -> usize;
        pub fn end(&self) -> usize;
        pub fn len(&self) -> usize;
        pub fn is_empty(&self) -> bool;
        pub fn range(&self) -> Range<usize>;
        pub fn as_bytes(&self) -> &[u8];
    }
    #[derive(Debug)] pub struct Captures;
    impl Captures {
        pub fn get(&self, index: usize) -> Option<Match>;
        pub fn name(&self, name: &str) -> Option<Match>;
        pub fn iter(&self) -> impl Iterator<Item = Option<Match>>;
        pub fn len(&self) -> usize;
    }
    impl<I> Index<I> for Captures { type Output = [u8]; }
}
