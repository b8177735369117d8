//! The calls that satisfy a rule, and how to rewrite them all together.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::edit::{ANY, Change, Edit, SOMETIMES};
use super::plan::Plan;
use crate::graph::{Edge, EdgeKind, Match, Node, Root, Selected};
use crate::resolve::{CallKind, DefId, Head, Ty, Typed};
use crate::syntax::{ExprId, ExprKind, MacroTarget};
use crate::workspace::Span;

#[derive(Clone, Copy)]
pub struct Site {
    pub caller: DefId,
    pub span: Span,
    pub form: Form,
}

impl Site {
    pub fn holds(&self, other: &Self) -> bool {
        self.span.file == other.span.file && self.span.to(other.span) == self.span
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A call, with its `.await` if one follows, and the type that this gives.
    Call(Ty),
    /// A call of an `async fn` that is awaited elsewhere, and the type of its output.
    Future(Ty),
    /// The function is named as a value.
    Value,
    /// The call of a macro whose definition holds the call.
    Macro,
}

#[derive(Default)]
pub struct Sites {
    pub all: Vec<Site>,
    /// Why rewriting them may not be enough.
    pub doubt: Option<String>,
}

impl Sites {
    /// Keeps each call in dead code, so that the types around it stay known.
    pub fn deleted(&self) -> Result<Change, String> {
        self.rewritten(|form| {
            Some(match form {
                Form::Value => "('mutant: { break 'mutant || (); …; loop {} })".to_owned(),
                _ => format!("('mutant: {{ break 'mutant {ANY}; … }})"),
            })
        })
    }

    pub fn made_conditional(&self) -> Result<Change, String> {
        self.rewritten(|form| {
            let otherwise = if form == Form::Value { "|| ()" } else { ANY };
            Some(format!("(if {SOMETIMES} {{ … }} else {{ {otherwise} }})"))
        })
    }

    /// Runs `statements` on each call's result, which they know as `answer`.
    pub fn with_answers(
        &self,
        statements: impl Fn(Ty) -> Option<String>,
    ) -> Result<Change, String> {
        self.rewritten(|form| match form {
            Form::Call(ty) => Some(format!(
                "({{ let mut answer = …; {} answer }})",
                statements(ty)?
            )),
            Form::Future(ty) => Some(format!(
                "(async {{ let mut answer = ….await; {} answer }})",
                statements(ty)?
            )),
            Form::Value | Form::Macro => None,
        })
    }

    /// Wraps each site in the template for its form, if there is one.
    pub fn rewritten(&self, template: impl Fn(Form) -> Option<String>) -> Result<Change, String> {
        let edit = |site: &Site| Some(Edit::wrap(site.span, &template(site.form)?));
        let edits: Vec<Edit> = self.all.iter().filter_map(edit).collect();
        let is_partial = edits.len() < self.all.len();
        let partial = is_partial.then(|| "not every call can be changed in this way".to_owned());
        let doubt = self.doubt.clone().or(partial);
        if edits.is_empty() {
            return Err(doubt.unwrap_or_else(|| "there is no such call".to_owned()));
        }
        Ok(Change {
            edits,
            doubt,
            ..Change::default()
        })
    }
}

impl Plan<'_> {
    /// The calls of `selected` that `roots` may reach, but none within what is selected.
    pub fn sites_below(&self, roots: &[Root], selected: &Selected) -> Sites {
        let mut frontier: Vec<Node> = roots
            .iter()
            .map(|it| self.graph.node(it.function))
            .collect();
        let mut seen: FxHashSet<Node> = frontier.iter().copied().collect();
        let mut calls = Vec::new();
        while !frontier.is_empty() {
            for (caller, edge) in self.edges_of(&std::mem::take(&mut frontier)) {
                let found = self.graph.matches(selected, edge.to);
                if found != Match::No {
                    calls.push((caller, edge));
                }
                if found != Match::Yes && seen.insert(edge.to) {
                    frontier.push(edge.to);
                }
            }
        }
        self.sites(&calls, selected)
    }

    /// The calls of `selected` in the whole workspace.
    pub fn sites_anywhere(&self, selected: &Selected) -> Sites {
        let bodies = self.defs.ids().filter(|&def| self.graph.is_written(def));
        let callers: Vec<Node> = bodies
            .map(|def| self.graph.node(self.graph.generic(def)))
            .collect();
        let mut calls = self.edges_of(&callers);
        calls.retain(|(_, edge)| self.graph.matches(selected, edge.to) == Match::Yes);
        self.sites(&calls, selected)
    }

    fn edges_of(&self, callers: &[Node]) -> Vec<(Node, Edge)> {
        let (graph, cfg) = (self.graph, self.cfg);
        let of_one = |&caller: &Node| {
            let edges = graph.edges(caller).unwrap_or_default();
            let counted = edges.iter().filter(|edge| edge.cfg.is_compatible_with(cfg));
            counted.map(|&edge| (caller, edge)).collect::<Vec<_>>()
        };
        callers.par_iter().flat_map_iter(of_one).collect()
    }

    fn sites(&self, calls: &[(Node, Edge)], selected: &Selected) -> Sites {
        let mut sites = Sites::default();
        for (caller, edge) in calls {
            let site = caller.def().and_then(|def| self.site(def, edge));
            let is_sure = !edge.guessed && self.graph.matches(selected, edge.to) == Match::Yes;
            if is_sure && site.is_none_or(|(_, is_in_macro)| is_in_macro) && sites.doubt.is_none() {
                let at = self.program.sources().locate(edge.span);
                let why = format!(
                    "the call at {}:{} is implicit, or is part of a macro",
                    at.file, at.line
                );
                sites.doubt = Some(why);
            }
            sites.all.extend(site.map(|(site, _)| site));
        }
        sites.all.sort_by_key(|site| site.span);
        sites.all.dedup_by_key(|site| site.span);
        sites
    }

    /// Where the source makes this call, and whether a workspace macro stands around it.
    fn site(&self, caller: DefId, edge: &Edge) -> Option<(Site, bool)> {
        let is_explicit = matches!(
            edge.kind,
            EdgeKind::Call(CallKind::Written | CallKind::Named | CallKind::Operator)
                | EdgeKind::Construct
                | EdgeKind::Macro
        );
        let expr = edge
            .expr
            .filter(|_| is_explicit && self.graph.is_written(caller))?;
        let Typed { body, inference } = self.program.typed(caller)?.ok()?;
        let layout = self.graph.layout(caller, body);
        let macro_at = |at: ExprId| match body[at].kind {
            ExprKind::Macro { used, .. } => Some(used),
            _ => None,
        };
        let is_own_macro = |at: ExprId| match macro_at(at).map(|used| used.target) {
            Some(MacroTarget::Known(id)) => !self.defs.is_stub(DefId(id)),
            Some(MacroTarget::Local) => true,
            _ => false,
        };
        let is_in_macro = layout.ancestors(expr).skip(1).any(is_own_macro);
        let is_written = |at: ExprId| !self.is_macro_name(body[at].span);
        if !is_written(expr) || (edge.kind != EdgeKind::Macro && self.is_macro_name(edge.span)) {
            let mut around = layout.ancestors(expr).skip(1);
            let span = body[around.find(|&at| macro_at(at).is_some() && is_written(at))?].span;
            return Some((
                Site {
                    caller,
                    span,
                    form: Form::Macro,
                },
                true,
            ));
        }
        let is_await = |&at: &ExprId| {
            matches!(body[at].kind, ExprKind::Await(_))
                && self.read(body[at].span, |text, _| text.ends_with("await")) == Some(true)
        };
        let whole = layout.parent(expr).filter(is_await).unwrap_or(expr);
        let ty = inference.expr_type(whole);
        let form = match ty.head() {
            _ if edge.kind == EdgeKind::Call(CallKind::Named) => Form::Value,
            Head::Future => Form::Future(ty.arg(0)),
            _ => Form::Call(ty),
        };
        let span = body[whole].span;
        Some((Site { caller, span, form }, is_in_macro))
    }

    /// Whether `ty` is this type of `std`, such as `result::Result`.
    pub fn is_std(&self, ty: Ty, path: &str) -> bool {
        ty.adt().is_some() && ty.adt() == self.program.std_item(path)
    }
}
