//! The grammar of the generated programs.
//!
//! A form is a weight, what it needs of its [`Scope`](super::scope::Scope), and Rust with these
//! words in it:
//!
//! | Word | Becomes |
//! |---|---|
//! | the name of a [`Sort`], or `INNER` for the form's own | a form of that sort; words in `[…]` after it change its scope |
//! | `ITEMS { … }` | nothing, and the items go to the module |
//! | a name that ends in `_` | a name that no other form has |
//! | `KEY` | the item of the loop around it, or `0` |
//! | `PARAMS`, `ARGS` | the event as a parameter or an argument, if there is one |
//!
//! A form need not do what its sort suggests: many are near misses. Only running a program says
//! whether it behaves.

macro_rules! forms {
    ($($weight:literal [$($need:tt)*] { $($code:tt)* })*) => {
        &[$(super::Form { weight: $weight, needs: stringify!($($need)*), code: stringify!($($code)*) }),*]
    };
}

mod answers;
mod decisions;
mod entries;
mod statements;

pub use self::entries::{EVENT_HANDLERS, FUNCTIONS};

pub struct Form {
    pub weight: u32,
    pub needs: &'static str,
    pub code: &'static str,
}

/// A form with no room left to nest has holes only of earlier sorts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    /// A statement that does not go on to the next.
    Leave,
    /// A `bool` that is beside the point.
    Cond,
    /// Statements that are beside the point.
    Noise,
    /// A `Result` that carries the answer of `ask`.
    Try,
    /// An `Option` that carries it.
    Maybe,
    /// A `bool` that carries it.
    Test,
    /// Statements that call `act`.
    Do,
    /// Statements that act on a yes.
    OnYes,
    /// Statements that act on a no, or pass it up.
    OnNo,
    /// Statements that act on `Event::Revoked`.
    OnEvent,
    /// Statements that take a lock, and act once it is released.
    Unlocked,
}

impl Sort {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "LEAVE" => Self::Leave,
            "COND" => Self::Cond,
            "NOISE" => Self::Noise,
            "TRY" => Self::Try,
            "MAYBE" => Self::Maybe,
            "TEST" => Self::Test,
            "DO" => Self::Do,
            "ON_YES" => Self::OnYes,
            "ON_NO" => Self::OnNo,
            "ON_EVENT" => Self::OnEvent,
            "UNLOCKED" => Self::Unlocked,
            _ => return None,
        })
    }

    /// The first is the plainest, and fits every scope that the sort is asked for in.
    pub fn forms(self) -> impl Iterator<Item = &'static Form> {
        let (own, shared): (&[Form], &[Form]) = match self {
            Self::Leave => (statements::LEAVE, &[]),
            Self::Cond => (answers::COND, &[]),
            Self::Noise => (statements::NOISE, statements::AROUND),
            Self::Try => (answers::TRY, &[]),
            Self::Maybe => (answers::MAYBE, &[]),
            Self::Test => (answers::TEST, &[]),
            Self::Do => (statements::DO, statements::AROUND),
            Self::OnYes => (decisions::ON_YES, statements::AROUND),
            Self::OnNo => (decisions::ON_NO, statements::AROUND),
            Self::OnEvent => (decisions::ON_EVENT, statements::AROUND),
            Self::Unlocked => (decisions::UNLOCKED, statements::AROUND),
        };
        own.iter().chain(shared)
    }
}
