//! Runs the program of a rule over the input of a call. It backtracks, but never tries one step
//! twice at one place.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::fragments::fragment_len;
use super::rules::{Rule, Step};
use crate::syntax::bridge::Bridge;
use crate::syntax::tokens::{Fragment, Token, TokenKind, Tokens, tree_len};

pub(super) enum Binding {
    One(Capture),
    Many(Vec<Binding>),
}

pub(super) struct Capture {
    pub fragment: Fragment,
    list: Tokens,
    range: Range<usize>,
}

impl Capture {
    pub fn tokens(&self) -> &[Token] {
        &self.list[self.range.clone()]
    }
}

/// A binding that joins the latest repetition of its variable, at `depth`.
struct Event {
    variable: usize,
    depth: usize,
    binding: Binding,
}

/// What each variable of the rule stands for, if the rule matches.
pub(super) fn bind(rule: &Rule, input: &Tokens, bridge: &mut Bridge) -> Option<Vec<Binding>> {
    let mut events = Vec::new();
    run(&rule.program, input, &mut events, bridge)?;
    let mut bindings: Vec<_> = (0..rule.variables)
        .map(|_| Binding::Many(Vec::new()))
        .collect();
    for Event {
        variable,
        depth,
        binding,
    } in events
    {
        let mut slot = &mut bindings[variable];
        for _ in 1..depth {
            let Binding::Many(list) = slot else {
                return None;
            };
            slot = list.last_mut()?;
        }
        match slot {
            Binding::Many(list) if depth > 0 => list.push(binding),
            _ => *slot = binding,
        }
    }
    Some(bindings)
}

fn run(
    program: &[Step],
    input: &Tokens,
    events: &mut Vec<Event>,
    bridge: &mut Bridge,
) -> Option<()> {
    let mut choices = Vec::new();
    let mut tried = FxHashSet::default();
    let (mut step, mut at) = (0, 0);
    loop {
        let rest = &input[at..];
        let mut next = step + 1;
        let taken = match program.get(step) {
            None if rest.is_empty() => return Some(()),
            None => None,
            Some(Step::Exact(wanted)) => {
                let same = tree_len(rest) == wanted.len()
                    && wanted.iter().zip(rest).all(|(a, b)| is_same(a, b));
                same.then_some(wanted.len())
            }
            Some(Step::Group(delimiter, inner)) => {
                let content = rest.first().and_then(|token| token.inside(*delimiter));
                content
                    .and_then(|content| run(inner, &content, events, bridge))
                    .map(|()| 1)
            }
            Some(&Step::Bind {
                variable,
                fragment,
                depth,
            }) => fragment_len(fragment, rest, bridge).inspect(|len| {
                let binding = Binding::One(Capture {
                    fragment,
                    list: input.clone(),
                    range: at..at + len,
                });
                events.push(Event {
                    variable,
                    depth,
                    binding,
                });
            }),
            Some(&Step::Begin {
                ref variables,
                depth,
            }) => {
                let start = |variable| Event {
                    variable,
                    depth,
                    binding: Binding::Many(Vec::new()),
                };
                events.extend(variables.clone().map(start));
                Some(0)
            }
            Some(&Step::OrElse(other)) => tried.insert((step as u32, at as u32)).then(|| {
                choices.push((other, at, events.len()));
                0
            }),
            Some(&Step::Jump(target)) => {
                next = target;
                Some(0)
            }
        };
        (step, at) = match taken {
            Some(len) => (next, at + len),
            None => {
                let (step, at, kept) = choices.pop()?;
                let undone = events.len() - kept;
                events.truncate(kept);
                if rest
                    .first()
                    .is_some_and(|token| !bridge.spend(undone + 1, token.span))
                {
                    return None;
                }
                (step, at)
            }
        };
    }
}

fn is_same(a: &Token, b: &Token) -> bool {
    use TokenKind::{Crate, Ident, Lifetime, Literal, Punct};
    match (&a.kind, &b.kind) {
        (Ident { name: a, .. }, Ident { name: b, .. }) | (Lifetime(a, _), Lifetime(b, _)) => a == b,
        (Punct { byte: a, .. }, Punct { byte: b, .. }) => a == b,
        (Literal(a), Literal(b)) => a.text == b.text,
        (Crate(_), Crate(_)) => true,
        _ => false,
    }
}
