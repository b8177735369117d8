//! One generated program, and the rule that it is held to.

use arch_tests::Rule;
use proc_macro2::TokenStream;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quote::quote;

use super::forms::{EVENT_HANDLERS, FUNCTIONS, Sort};
use super::judge::Promise::{self, *};
use super::scope::Scope;
use super::tree::{Tree, trees};

/// Each promise, the sort of statement that is meant to keep it, and the scope to start in.
const PROMISES: [(Promise, Sort, &str); 12] = [
    (AlwaysActs, Sort::Do, "tasks shapes"),
    (ActsEvenOnError, Sort::Do, "tasks shapes"),
    (AlwaysAsks, Sort::OnYes, "tasks shapes"),
    (ActsAfterYes, Sort::OnYes, "shapes"),
    (ActsUnlessNo, Sort::OnYes, "tasks shapes"),
    (ActsOnRevoked, Sort::OnEvent, "tasks shapes"),
    (Guarded, Sort::OnYes, "tasks shapes"),
    (GuardedSincePause, Sort::OnYes, "tasks shapes"),
    (FailureHandled, Sort::OnNo, "tasks"),
    (FailureHandledByActing, Sort::OnNo, "tasks"),
    (NeverActsOnJoined, Sort::OnEvent, "shapes"),
    (NeverActsWhileLocked, Sort::Unlocked, "shapes"),
];

/// The questions, one for each shape of answer. A program has its own copy of those that it asks.
fn questions() -> [(&'static str, TokenStream); 7] {
    [
        (
            "ask",
            quote!(
                fn ask(key: Key) -> Outcome {
                    if answer(key) { Ok(()) } else { Err(Fault) }
                }
            ),
        ),
        (
            "ask_later",
            quote!(
                async fn ask_later(key: Key) -> Outcome {
                    if answer(key) { Ok(()) } else { Err(Fault) }
                }
            ),
        ),
        (
            "allowed",
            quote!(
                fn allowed() -> bool {
                    answer(0)
                }
            ),
        ),
        (
            "look_up",
            quote!(
                fn look_up() -> Option<()> {
                    answer(0).then_some(())
                }
            ),
        ),
        (
            "require",
            quote!(
                fn require() {
                    assert!(answer(0));
                }
            ),
        ),
        (
            "check",
            quote!(
                fn check() -> Result<bool, Fault> {
                    if answer(0) {
                        Ok(true)
                    } else {
                        attempt().map(|_| false)
                    }
                }
            ),
        ),
        (
            "decide",
            quote!(
                fn decide() -> Decision {
                    if answer(0) {
                        Decision::Allow
                    } else if flip() {
                        Decision::Deny
                    } else {
                        Decision::Defer
                    }
                }
            ),
        ),
    ]
}

#[derive(Clone)]
pub struct Program {
    /// Draws this program again.
    pub seed: u64,
    pub promise: Promise,
    scope: Scope,
    tree: Tree,
    /// What the tree is written out as.
    pub code: String,
}

impl Program {
    pub fn drawn(seed: u64) -> Self {
        let (promise, sort, words) = PROMISES[seed as usize % PROMISES.len()];
        let entries = if sort == Sort::OnEvent {
            EVENT_HANDLERS
        } else {
            FUNCTIONS
        };
        let scope = Scope::default().with(words);
        let strategy =
            (2..=5u32).prop_flat_map(|depth| trees(entries.iter(), sort, scope.clone(), depth));
        let mut runner = TestRunner::new(Config {
            rng_seed: RngSeed::Fixed(seed),
            ..Config::default()
        });
        let tree = strategy.new_tree(&mut runner).unwrap().current();
        let code = tree.written(&scope).unwrap().to_string();
        Self {
            seed,
            promise,
            scope,
            tree,
            code,
        }
    }

    /// The programs that are one step smaller, smallest first.
    pub fn smaller(&self) -> Vec<Self> {
        let mut trees = self.tree.smaller();
        trees.sort_by_key(Tree::size);
        let program = |tree: Tree| {
            let code = tree.written(&self.scope)?.to_string();
            Some(Self {
                tree,
                code,
                ..self.clone()
            })
        };
        trees.into_iter().filter_map(program).collect()
    }

    pub fn module(&self) -> String {
        let questions = self.questions().map(|(_, item)| item);
        let common = quote! {
            use crate::world::*;
            fn act() { record_act(); }
            #(#questions)*
        };
        format!("{common}\n{}\n", self.code)
    }

    /// The rule for this program as the module `name`.
    pub fn rule(&self, name: &str) -> Rule {
        let path = |item: &str| format!("::programs::{name}::{item}");
        let questions: Vec<String> = self.questions().map(|(item, _)| path(item)).collect();
        let (entry, act) = (path("entry"), path("act"));
        let always = Rule::always_reaches(name).from(&*entry);
        let never = Rule::never_reaches(name).from(&*entry).to(&*act);
        let guarded = Rule::guarded_by(name).from(entry).target(&*act);
        let with_yes = |rule: Rule| match self.mentions("decide") {
            true => rule.yes("Decision::Allow"),
            false => rule,
        };
        match self.promise {
            AlwaysActs => always.to(act),
            ActsEvenOnError => always.to(act).even_on_error(),
            AlwaysAsks => always.to_any_of(questions),
            ActsAfterYes => with_yes(always.to(act).after(questions)),
            ActsUnlessNo => with_yes(always.to(act).unless(questions)),
            ActsOnRevoked => always.to(act).on("::programs::world::Event::Revoked"),
            Guarded => with_yes(guarded.guard(questions)),
            GuardedSincePause => with_yes(
                guarded
                    .guard(questions)
                    .stale_after("::programs::world::pause"),
            ),
            FailureHandled => Rule::failure_handled(name).target(questions),
            FailureHandledByActing => Rule::failure_handled(name).target(questions).by(act),
            NeverActsOnJoined => never.on("::programs::world::Event::Joined"),
            NeverActsWhileLocked => never.while_holding("::programs::world::Held"),
        }
    }

    fn questions(&self) -> impl Iterator<Item = (&'static str, TokenStream)> {
        questions()
            .into_iter()
            .filter(|(name, _)| self.mentions(name))
    }

    fn mentions(&self, name: &str) -> bool {
        let mut words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| word == name)
    }
}
