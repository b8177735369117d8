//! Turns paths of possible calls into findings.

use super::{Context, Finding, Matched, Outcome, Step};
use crate::diagnostic::{Error, count};
use crate::graph::{Edge, EdgeKind, Fault, Found, Hop, Node, Root, Selected};
use crate::resolve::CallKind;
use crate::syntax::SyntaxError;

/// How to settle a doubt about a call.
pub(super) const SETTLE_CALL: &str = "write the receiver's type where it is declared, or describe the dependency that it comes from in a file under `[stubs]`";
const SETTLE_UNREAD: &str = "put that code in a source file, define its macro in a file under `[stubs]`, or leave it out of the rule";

impl Context<'_> {
    /// Bodies that the rule needs do not parse.
    pub(super) fn all_unreadable(&self, errors: Vec<SyntaxError>) -> Error {
        errors.iter().map(|error| self.unreadable(error)).collect()
    }

    /// One step for each place in the workspace that `path` goes through.
    pub fn steps(&self, path: &[Hop]) -> Vec<Step> {
        let graph = self.graph;
        let is_visible = |hop: &Hop| match hop.from {
            Node::Function(function) => !graph.defs().is_stub(function.def),
            node => matches!(node, Node::Gap(_)),
        };
        let step = |hops: &[Hop]| {
            let Hop { from, mut edge } = hops[0];
            let end = hops[hops.len() - 1].edge;
            // A reference or a container only hands `fmt` or `clone` on to what it holds.
            let name = |edge: Edge| edge.to.def().map(|def| graph.defs()[def].name);
            let is_handed_on = |hop: &Hop| {
                name(hop.edge) == name(end) && !hop.edge.guessed && !hop.edge.dispatched
            };
            let hops = if name(end).is_some() && hops.iter().all(is_handed_on) {
                edge.to = end.to;
                &hops[..1]
            } else {
                hops
            };
            let mut message = format!("`{}` {}", graph.name_of(from), self.action(&edge));
            if let [_, .., last] = hops {
                let verb = if hops
                    .iter()
                    .any(|hop| hop.edge.guessed || hop.edge.dispatched)
                {
                    "may call"
                } else {
                    "calls"
                };
                message.push_str(&format!(", which {verb} `{}`", graph.name_of(last.edge.to)));
            }
            Step::new(self.place(edge.span), message)
        };
        path.chunk_by(|_, next| !is_visible(next))
            .map(step)
            .collect()
    }

    /// What an edge does, such as "calls `flush`".
    pub(super) fn action(&self, edge: &Edge) -> String {
        let name = self.graph.name_of(edge.to);
        match (edge.to, edge.kind) {
            (Node::Unread, _) => "holds code that could not be read".to_owned(),
            (Node::Gap(_), _) => format!("may run what `{name}` declares"),
            (Node::Select, _) => "waits in a `select!`".to_owned(),
            (Node::Address, _) => "turns an address into a number".to_owned(),
            (Node::Handed { to, .. }, _) => format!("hands `{name}` to `{to}`"),
            (Node::Unresolved(_) | Node::OnOutside { .. }, _) => {
                format!("calls `{name}`, which could not be resolved")
            }
            (Node::Bound(it), _) => {
                format!("uses `{}` as a `{name}`", self.graph.type_name(it.subject))
            }
            (Node::Drop(_), _) => format!("drops `{name}`"),
            (_, EdgeKind::Construct) => format!("constructs `{name}`"),
            (_, EdgeKind::Macro | EdgeKind::Call(CallKind::Initialiser)) => {
                format!("uses `{name}`")
            }
            _ if edge.guessed => {
                format!("makes a call that could not be resolved, and may be of `{name}`")
            }
            _ if edge.dispatched => format!("makes a trait call that may run `{name}`"),
            (_, EdgeKind::Call(CallKind::Named)) => format!("takes `{name}` as a value"),
            (_, EdgeKind::Call(CallKind::Deref)) => format!("dereferences with `{name}`"),
            (_, EdgeKind::Call(CallKind::Format)) => format!("formats with `{name}`"),
            (_, EdgeKind::Call(CallKind::ErrorConversion)) => {
                format!("converts an error with `{name}`")
            }
            _ => format!("calls `{name}`"),
        }
    }

    /// The function at which the path of `fault` starts, or what holds the unread items there.
    pub(super) fn root_path<C>(&self, fault: &Fault<C>) -> String {
        match fault.root() {
            Node::Gap(index) => self.graph.path(self.graph.defs().gaps()[index].within),
            node => self.graph.full_name_of(node),
        }
    }

    /// A sure fault is at its last place in a body; a doubt is where the guessing starts.
    pub(super) fn finding<C>(&self, fault: &Fault<C>, target: String, message: String) -> Finding {
        let (item, trace) = (self.root_path(fault), self.steps(&fault.path));
        if fault.is_sure {
            return Finding::fail(self.place(fault.last_written().span), item, target, message)
                .trace(trace);
        }
        let guessed = fault
            .path
            .iter()
            .position(|hop| hop.edge.guessed)
            .unwrap_or(fault.path.len() - 1);
        let written = fault.path[..=guessed]
            .iter()
            .rfind(|hop| hop.edge.expr.is_some())
            .unwrap_or(&fault.path[0]);
        let is_unread = fault
            .path
            .iter()
            .any(|hop| hop.edge.kind == EdgeKind::Unread);
        let finding = Finding::unproven(self.place(written.edge.span), item, target, message);
        finding.trace(trace).help(settle(is_unread))
    }

    /// Adds what was read, and findings for `found`. A doubt is left out where the same item surely has the same fault,
    /// or has a shorter path from the same place.
    pub(super) fn report<C>(
        &self,
        outcome: &mut Outcome,
        (from, roots): (&Selected, &[Root]),
        found: &Found<C>,
        finding: impl Fn(&Fault<C>) -> Finding,
    ) {
        outcome.checked = format!(
            "every possible call from {}, through {}",
            count(roots.len(), "function"),
            count(found.bodies.len(), "function")
        );
        if self.explain {
            let texts: Vec<&str> = from.entries.iter().map(|entry| &*entry.text).collect();
            outcome.matches.push(Matched {
                key: "read from",
                selector: texts.join(", "),
                items: found
                    .bodies
                    .iter()
                    .map(|&def| self.matched_item(def))
                    .collect(),
            });
        }
        let mut sure = rustc_hash::FxHashSet::default();
        let mut places = rustc_hash::FxHashSet::default();
        for fault in &found.faults {
            let finding = finding(fault);
            let identity = (finding.item.clone(), finding.target.clone());
            if (fault.is_sure || !sure.contains(&identity))
                && places.insert((identity.clone(), finding.place.clone()))
            {
                sure.extend(fault.is_sure.then_some(identity));
                outcome.findings.push(finding);
            }
        }
        if found.is_abridged {
            outcome.notes.push(
            "so many functions are at fault that each fault is shown only for those nearest to it"
                .to_owned(),
        );
        }
    }
}

/// How to settle a doubt about unread code, or about a call.
pub(super) fn settle(is_unread: bool) -> &'static str {
    if is_unread {
        SETTLE_UNREAD
    } else {
        SETTLE_CALL
    }
}
