//! Command lines.
use std::fmt::Display;
pub use self::{builder::{Arg, Command}, error::Error, parser::ArgMatches};
pub trait Parser {
    #[arch::source(environment)] fn parse() -> Self;
    #[arch::source(environment)] fn try_parse() -> Result<Self, Error>;
    fn parse_from<I: IntoIterator<Item = T>, T>(args: I) -> Self;
    fn try_parse_from<I: IntoIterator<Item = T>, T>(args: I) -> Result<Self, Error>;
}
pub trait Args {}
pub trait Subcommand {}
pub trait CommandFactory {
    #[arch::required] fn command() -> Command;
}
impl<T: Parser> CommandFactory for T {}
impl<T: Parser> FromArgMatches for T {}
pub trait FromArgMatches {
    #[arch::required] fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error>;
}
pub trait ValueEnum {
    #[arch::required] fn value_variants() -> &[Self];
    fn from_str(input: &str, ignore_case: bool) -> Result<Self, String>;
}
pub mod error {
    use super::*;
    #[derive(Debug)] pub struct Error;
    impl Display for Error {}
    impl std::error::Error for Error {}
    impl Error { pub fn exit(&self) -> !; }
}
pub mod builder {
    use super::*;
    #[derive(Clone, Debug)] pub struct Command;
    #[derive(Clone, Debug)] pub struct Arg;
    impl Command {
        pub fn new<T>(name: T) -> Command;
        pub fn about<T>(self, value: T) -> Command;
        pub fn version<T>(self, value: T) -> Command;
        pub fn author<T>(self, value: T) -> Command;
        pub fn name<T>(self, value: T) -> Command;
        pub fn arg<T>(self, value: T) -> Command;
        pub fn args<T>(self, value: T) -> Command;
        pub fn subcommand<T>(self, value: T) -> Command;
        pub fn subcommand_required<T>(self, value: T) -> Command;
        pub fn arg_required_else_help<T>(self, value: T) -> Command;
        #[arch::source(environment)] pub fn get_matches(self) -> ArgMatches;
        #[arch::source(environment)] pub fn try_get_matches(self) -> Result<ArgMatches, Error>;
        pub fn get_matches_from<I>(self, args: I) -> ArgMatches;
        pub fn after_help<T>(self, value: T) -> Command;
        pub fn long_about<T>(self, value: T) -> Command;
        pub fn alias<T>(self, value: T) -> Command;
        pub fn visible_alias<T>(self, value: T) -> Command;
        pub fn hide<T>(self, value: T) -> Command;
        pub fn override_usage<T>(self, value: T) -> Command;
        pub fn next_display_order<T>(self, value: T) -> Command;
        pub fn group<T>(self, value: T) -> Command;
        pub fn subcommands<T>(self, value: T) -> Command;
        pub fn styles<T>(self, value: T) -> Command;
    }
    impl Arg {
        pub fn new<T>(id: T) -> Arg;
        pub fn short<T>(self, value: T) -> Arg;
        pub fn long<T>(self, value: T) -> Arg;
        pub fn help<T>(self, value: T) -> Arg;
        pub fn required<T>(self, value: T) -> Arg;
        pub fn action<T>(self, value: T) -> Arg;
        pub fn default_value<T>(self, value: T) -> Arg;
        pub fn value_name<T>(self, value: T) -> Arg;
        pub fn value_parser<T>(self, value: T) -> Arg;
        pub fn num_args<T>(self, value: T) -> Arg;
        pub fn env<T>(self, value: T) -> Arg;
        pub fn alias<T>(self, value: T) -> Arg;
        pub fn conflicts_with<T>(self, value: T) -> Arg;
        pub fn requires<T>(self, value: T) -> Arg;
        pub fn global<T>(self, value: T) -> Arg;
        pub fn group<T>(self, value: T) -> Arg;
        pub fn help_heading<T>(self, value: T) -> Arg;
        pub fn hide<T>(self, value: T) -> Arg;
        pub fn long_help<T>(self, value: T) -> Arg;
        pub fn value_hint<T>(self, value: T) -> Arg;
        pub fn value_delimiter<T>(self, value: T) -> Arg;
    }
}
pub mod parser {
    use super::*;
    #[derive(Clone, Debug)] pub struct ArgMatches;
    impl ArgMatches {
        pub fn get_one<T>(&self, id: &str) -> Option<&T>;
        pub fn get_many<T>(&self, id: &str) -> Option<impl Iterator<Item = &T>>;
        pub fn get_flag(&self, id: &str) -> bool;
        pub fn contains_id(&self, id: &str) -> bool;
        pub fn subcommand(&self) -> Option<(&str, &ArgMatches)>;
    }
}
