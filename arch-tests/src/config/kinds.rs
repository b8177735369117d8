//! Every kind of rule and its keys, declared once for the types, the reader and the JSON Schema.

use std::time::Duration;

use super::schema::{KeyDescription, KindDescription};
use super::table::Table;
use super::value::{CommandLine, Shape, Text};

/// One selector or a list. Empty only where an optional key is absent.
pub type Selectors = Vec<Text>;

/// What a kind of rule looks at, which settles the commands that run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Rust source. Runs in `check`.
    Source,
    /// Written records. Runs in `check`.
    Documents,
    /// A program's result. Runs in `verify`.
    Command,
    /// Git history or a person's word. Runs in `release`.
    Release,
}

macro_rules! kinds {
    ($(
        #[doc = $about:literal]
        $kind:ident $name:literal on $evidence:ident {$(
            #[doc = $key_about:literal]
            $need:ident $field:ident $key:literal: $shape:ty,
        )*}
    )*) => {
        $(
            #[doc = $about]
            #[derive(Clone, Debug)]
            pub struct $kind {$(
                #[doc = $key_about]
                pub $field: $shape,
            )*}
        )*

        /// What a rule demands.
        #[derive(Clone, Debug)]
        pub enum Kind {$(
            #[doc = $about]
            $kind($kind),
        )*}

        impl Kind {
            /// The value of `kind` in the rule file.
            pub fn name(&self) -> &'static str {
                match self {$(Self::$kind(_) => $name,)*}
            }

            pub fn evidence(&self) -> Evidence {
                match self {$(Self::$kind(_) => Evidence::$evidence,)*}
            }
        }

        pub(super) const KINDS: &[KindDescription] = &[$(
            KindDescription {
                name: $name,
                about: $about,
                keys: &[$(KeyDescription {
                    name: $key,
                    about: $key_about,
                    required: kinds!(@$need),
                    schema: <$shape as Shape>::schema,
                },)*],
                read: |table: &mut Table<'_>| {
                    $(let $field = table.$need::<$shape>($key);)*
                    Some(Kind::$kind($kind {$($field: $field?,)*}))
                },
            },
        )*];
    };
    (@required) => { true };
    (@optional) => { false };
}

kinds! {
    /// Each function in `from` certainly calls each entry of `to`, on every path that ends in success.
    AlwaysReaches "always-reaches" on Source {
        /// The functions that have the duty.
        required from "from": Selectors,
        /// What must be called. Each entry is a duty; any one selector of an inner list meets it.
        required to "to": Vec<Selectors>,
        /// An enum variant or event struct: only the handling of that event has the duty.
        optional on "on": Selectors,
        /// The duty starts each time one of these calls or constructions has said yes.
        optional after "after": Selectors,
        /// A path on which one of these calls said no is excused.
        optional unless "unless": Selectors,
        /// Variants or patterns that are a yes from `after` or `unless`.
        optional yes "yes": Vec<Text>,
        /// A path that returns `Err` has the duty too.
        optional even_on_error "even-on-error": bool,
    }

    /// Each entry of `to` is called from each function in `from` on at least one path.
    Reaches "reaches" on Source {
        /// Where the paths start.
        required from "from": Selectors,
        /// What must be called. Each entry is a duty; any one selector of an inner list meets it.
        required to "to": Vec<Selectors>,
        /// An enum variant or event struct: only the handling of that event counts.
        optional on "on": Selectors,
    }

    /// No possible call leads from `from` to `to`.
    NeverReaches "never-reaches" on Source {
        /// Where the paths start.
        required from "from": Selectors,
        /// What must not be reached. With `while-holding`, it may be `await`.
        required to "to": Selectors,
        /// An enum variant or event struct: only the handling of that event counts.
        optional on "on": Selectors,
        /// Functions that are neither reported nor entered.
        optional except "except": Selectors,
        /// Only calls made while a value of one of these types is alive count.
        optional while_holding "while-holding": Selectors,
    }

    /// On every path from `from` to a call of `target`, a `guard` has said yes.
    GuardedBy "guarded-by" on Source {
        /// Where the paths start.
        required from "from": Selectors,
        /// The calls that need permission.
        required target "target": Selectors,
        /// The functions that give permission, or types whose values prove it.
        required guard "guard": Selectors,
        /// Calls after which an earlier yes no longer counts.
        optional stale_after "stale-after": Selectors,
        /// Functions that need no permission, such as a login: neither started from nor entered.
        optional except "except": Selectors,
        /// Variants or patterns that are a yes.
        optional yes "yes": Vec<Text>,
    }

    /// After a call of `target` fails, no path succeeds without a retry or a call of `by`.
    FailureHandled "failure-handled" on Source {
        /// The calls whose failure matters.
        required target "target": Selectors,
        /// Calls that take the failure over, such as a durable queue.
        optional by "by": Selectors,
        /// Passing the error up is not enough: some path must retry, or call `by`.
        optional retry "retry": bool,
    }

    /// No possible call from `from` reaches a clock, randomness, I/O, shared state or hash order.
    Deterministic "deterministic" on Source {
        /// The functions that must be repeatable.
        required from "from": Selectors,
        /// Functions that are neither reported nor entered.
        optional except "except": Selectors,
        /// Items of dependencies that are taken to be deterministic.
        optional trust "trust": Selectors,
    }

    /// `target` is called, named as a value or constructed only inside `by`.
    OnlyCalledBy "only-called-by" on Source {
        /// The functions, structs or variants to protect.
        required target "target": Selectors,
        /// The code that may use them.
        required by "by": Selectors,
    }

    /// Nothing in `from` names anything in `to`, or calls its methods.
    NeverUses "never-uses" on Source {
        /// The code to restrict.
        required from "from": Selectors,
        /// What it must not use.
        required to "to": Selectors,
        /// Items that are left out, on either side.
        optional except "except": Selectors,
    }

    /// No type in `from` holds a type in `to`, at any depth.
    NeverHolds "never-holds" on Source {
        /// The types to restrict.
        required from "from": Selectors,
        /// What they must not hold.
        required to "to": Selectors,
    }

    /// No layer uses a layer above it.
    Layers "layers" on Source {
        /// The layers, top first. An inner list is one layer.
        required order "order": Vec<Selectors>,
    }

    /// The modules or crates in `among` do not use each other in a circle.
    NoCycles "no-cycles" on Source {
        /// The modules or crates, each taken with all that is inside it.
        required among "among": Selectors,
    }

    /// Decision records are consistent, and those that promise enforcement have a rule.
    Decisions "decisions" on Documents {
        /// Globs for the files that hold the records.
        required files "files": Vec<Text>,
        /// Ids of records that are kept somewhere else.
        optional elsewhere "elsewhere": Vec<Text>,
    }

    /// The registry of quantities is complete, and agrees with the constants in the code.
    Quantities "quantities" on Documents {
        /// The Markdown file that holds the registry's table.
        required registry "registry": Text,
    }

    /// Each quantity in the documents cites a registry entry with the same value.
    CitedNumbers "cited-numbers" on Documents {
        /// Globs for the documents.
        required files "files": Vec<Text>,
        /// The Markdown file that holds the registry's table.
        required registry "registry": Text,
    }

    /// Each change to a vendored module was offered upstream or is a declared fork.
    Vendoring "vendoring" on Release {
        /// The Markdown file that holds the table of vendored modules.
        required table "table": Text,
    }

    /// A program exits with status 0.
    Command "command" on Command {
        /// The program and its arguments. No shell is involved.
        required run "run": CommandLine,
        /// How long it may take: seconds, or a time such as "5m".
        optional timeout "timeout": Option<Duration>,
        /// Show the end of what it printed on a pass too.
        optional show_output "show-output": bool,
    }

    /// A person has signed this off for the commit being released.
    Manual "manual" on Release {
        /// What the person confirms.
        required ask "ask": Text,
    }
}
