//! What a place that calls or names a function may run.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::catalog::{Body, BodyId};
use super::machine::Plan;
use super::tags::Tags;
use crate::graph::{Edge, EdgeKind, Graph, Match, Node};
use crate::resolve::{CallKind, DefId, DefKind, Head, Instance, Referent, Ty};
use crate::syntax::{Cfg, Expr, ExprId, ExprKind, Mark, Name, StatementKind};
use crate::workspace::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CalleeId(u32);

pub struct Callee {
    pub id: CalleeId,
    pub place: Place,
    /// Exactly one of them runs.
    pub choices: Vec<Choice>,
    /// What the one that runs may call, where it is outside the workspace.
    pub callbacks: Vec<Edge>,
    /// The type of the call's expression, if it is a call.
    pub written_type: Ty,
    /// The method's name, if it is written as a method call.
    pub method: Option<Name>,
    /// By its name, it takes the next item off a queue or a channel.
    pub takes_item: bool,
    /// It only makes a future, and runs when that is awaited.
    pub is_deferred: bool,
}

/// Where something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub within: DefId,
    pub span: Span,
    pub is_in_stub: bool,
}

impl Place {
    /// The span, if users can look at it.
    pub fn shown(self) -> Option<Span> {
        (!self.is_in_stub).then_some(self.span)
    }
}

/// One thing that a call may run.
#[derive(Clone)]
pub struct Choice {
    pub node: Node,
    pub cfg: Cfg,
    pub is_guess: bool,
    pub is_dispatched: bool,
    /// The watches that it matches, by index, each with the name under which it does.
    pub matches: SmallVec<[(usize, Node, Match); 1]>,
}

impl Choice {
    /// `edge`, which also goes by the names `aliases`.
    pub fn new(graph: &Graph<'_>, plan: &Plan<'_>, edge: &Edge, aliases: &[Node]) -> Self {
        let best = |(index, watch): (usize, &super::machine::Watch<'_>)| {
            let each = std::iter::once(&edge.to)
                .chain(aliases)
                .map(|&node| (index, node, graph.matches(watch.selected, node)));
            each.max_by_key(|found| found.2)
                .filter(|found| found.2 != Match::No)
        };
        let matches = plan.watches.iter().enumerate().filter_map(best).collect();
        Self {
            node: edge.to,
            cfg: edge.cfg,
            is_guess: edge.guessed,
            is_dispatched: edge.dispatched,
            matches,
        }
    }

    pub fn function(&self) -> Option<Instance> {
        match self.node {
            Node::Function(instance) => Some(instance),
            _ => None,
        }
    }
}

pub struct Callees<'a, 'p> {
    graph: &'a Graph<'p>,
    plan: &'a Plan<'a>,
    tags: Tags<'p>,
    all: Vec<Rc<Callee>>,
    ids: FxHashMap<(BodyId, ExprId), CalleeId>,
    results: FxHashMap<(Node, Ty), Ty>,
}

impl<'a, 'p> Callees<'a, 'p> {
    pub fn new(graph: &'a Graph<'p>, plan: &'a Plan<'a>, tags: Tags<'p>) -> Self {
        Self {
            graph,
            plan,
            tags,
            all: Vec::new(),
            ids: FxHashMap::default(),
            results: FxHashMap::default(),
        }
    }

    pub fn get(&self, id: CalleeId) -> Rc<Callee> {
        self.all[id.0 as usize].clone()
    }

    pub fn at(&mut self, body: &Body<'p>, expr: ExprId) -> Rc<Callee> {
        if let Some(&known) = self.ids.get(&(body.id, expr)) {
            return self.get(known);
        }
        let callee = Rc::new(self.read(body, expr, CalleeId(self.all.len() as u32)));
        self.ids.insert((body.id, expr), callee.id);
        self.all.push(callee.clone());
        callee
    }

    fn read(&self, body: &Body<'p>, expr: ExprId, id: CalleeId) -> Callee {
        let (graph, whole) = (self.graph, &body.typed.body[expr]);
        let (mut span, mut choices, mut callbacks) = (whole.span, Vec::new(), Vec::new());
        for call in body
            .typed
            .inference
            .calls_at(expr)
            .iter()
            .filter(|call| matches!(call.kind, CallKind::Written | CallKind::Named))
        {
            let edges = graph.targets(body.instance, call).into_iter();
            let (runs, others): (Vec<Edge>, Vec<Edge>) =
                edges.partition(|edge| matches!(edge.kind, EdgeKind::Call(_)));
            span = call.span;
            choices.extend(self.choices(&runs));
            callbacks.extend(others);
        }
        if choices.is_empty() {
            let node = Node::Unresolved(Name::from("_"));
            choices.push(Choice {
                node,
                cfg: Cfg::ALWAYS,
                is_guess: false,
                is_dispatched: false,
                matches: SmallVec::new(),
            });
        }
        let written_type = match whole.kind {
            ExprKind::Path(_) => Ty::UNKNOWN,
            _ => graph
                .program()
                .instantiate(body.typed.inference.expr_type(expr), body.instance.args()),
        };
        let method = match &whole.kind {
            ExprKind::MethodCall { method, .. } => Some(method.name),
            _ => None,
        };
        let is_foreign =
            |choice: &Choice| !choice.matches.is_empty() && matches!(choice.node, Node::Foreign(_));
        let is_deferred = choices.iter().any(|choice| {
            !choice.is_guess && self.makes_future(choice)
                || is_foreign(choice) && self.is_used_as_future(body, expr)
        });
        let place = Place {
            within: body.instance.def,
            span,
            is_in_stub: body.is_stub,
        };
        Callee {
            id,
            place,
            choices,
            callbacks,
            written_type,
            method,
            takes_item: method.is_some_and(takes_item),
            is_deferred,
        }
    }

    fn choices(&self, edges: &[Edge]) -> Vec<Choice> {
        let choice =
            |edge: &Edge, aliases: &[Node]| Choice::new(self.graph, self.plan, edge, aliases);
        let (own, others): (Vec<&Edge>, Vec<&Edge>) = edges.iter().partition(|edge| {
            !edge.dispatched && (!edge.guessed || matches!(edge.to, Node::Unresolved(_)))
        });
        let mut choices = Vec::new();
        // Edges that stand under one condition are names of one callee.
        for names in own.chunk_by(|one, other| one.cfg == other.cfg) {
            let (first, aliases) = (
                names[0],
                names.iter().map(|edge| edge.to).collect::<Vec<_>>(),
            );
            let implemented = others
                .iter()
                .filter(|edge| edge.dispatched && !edge.guessed)
                .fold(Cfg::NEVER, |all, edge| all.or(edge.cfg));
            // Types outside the workspace may implement a trait from outside it.
            let cfg = if matches!(first.to, Node::Declaration(_)) {
                first.cfg.and(implemented.negated())
            } else {
                first.cfg
            };
            choices.push(choice(
                &Edge {
                    cfg,
                    guessed: false,
                    ..*first
                },
                &aliases,
            ));
        }
        let declared: Vec<Node> = own.iter().map(|edge| edge.to).collect();
        choices.extend(
            others
                .iter()
                .map(|edge| choice(edge, if edge.dispatched { &declared } else { &[] })),
        );
        choices.retain(|choice| !choice.cfg.is_never());
        choices
    }

    /// A function that is watched does its work when the future that it returns is awaited, however it is written.
    fn makes_future(&self, choice: &Choice) -> bool {
        let Some(def) = choice.node.def().filter(|&def| self.graph.is_function(def)) else {
            return false;
        };
        let is_spawn = self.graph.defs()[def].marks.has(Mark::Spawns);
        let written = || self.tags.program.signature(def).result;
        let is_handle = |ty: Ty| {
            ty.adt()
                .is_some_and(|handle| self.graph.defs()[handle].name.ends_with("Handle"))
        };
        is_async(self.graph, def)
            || !choice.matches.is_empty()
                && !is_spawn
                && self.tags.output(written()).is_some()
                && !is_handle(written())
    }

    /// Whether the code around `expr` shows that it is a future, where its type does not.
    fn is_used_as_future(&self, body: &Body<'p>, expr: ExprId) -> bool {
        let (typed, program) = (body.typed, self.tags.program);
        let layout = self.graph.layout(body.instance.def, typed.body);
        let Some(parent) = layout.parent(expr) else {
            return false;
        };
        let takes_future = |index: usize, callee: &Instance| {
            let param = program.signature(callee.def).params.get(index);
            let is_future = |bound: Ty| matches!(bound.head(), Head::Bound(def) if self.graph.defs()[def].name.ends_with("Future"));
            program
                .predicates(callee.def)
                .iter()
                .any(|predicate| Some(&predicate.subject) == param && is_future(predicate.bound))
        };
        match &typed.body[parent].kind {
            ExprKind::Select { arms, .. } => arms.iter().any(|arm| arm.future == expr),
            ExprKind::Call { args, .. } => {
                let (index, calls) = (args.iter().position(|&arg| arg == expr), typed.inference.calls_at(parent));
                calls.iter().any(|call| matches!((&call.callee, index), (crate::resolve::Callee::Known(known), Some(index)) if known.iter().any(|known| takes_future(index, &known.1))))
            }
            ExprKind::Block(block) => block.statements.iter().any(|statement| {
                let StatementKind::Let { pattern, value, .. } = statement.kind else { return false };
                let awaits_it = |other: &Expr| matches!(other.kind, ExprKind::Await(future) if typed.inference.expr_referent(future) == Referent::Local(pattern));
                value == Some(expr) && typed.body.exprs.iter().any(awaits_it)
            }),
            _ => false,
        }
    }

    /// What `node` gives when it has run, in a call whose expression has the type `written`.
    pub fn result_type(&mut self, node: Node, written: Ty) -> Ty {
        if let Some(&known) = self.results.get(&(node, written)) {
            return known;
        }
        let result = self.work_out_result(node, written);
        *self.results.entry((node, written)).or_insert(result)
    }

    fn work_out_result(&self, node: Node, written: Ty) -> Ty {
        let program = self.tags.program;
        let declared = match node {
            Node::Construct(_) | Node::Macro(_) => return Ty::UNIT,
            Node::Function(function) if self.graph.is_function(function.def) => {
                program.instantiate(self.tags.result_of(function.def), function.args())
            }
            Node::Declaration(def) => self.tags.result_of(def),
            _ => Ty::UNKNOWN,
        };
        match self.tags.output(written).unwrap_or(written) {
            ty if ty.is_vague() || ty.is_abstract() && !declared.is_vague() => declared,
            ty => ty,
        }
    }
}

pub fn is_async(graph: &Graph<'_>, def: DefId) -> bool {
    matches!(&graph.defs()[def].kind, DefKind::Function(function) if function.is_async)
}

pub fn takes_item(name: Name) -> bool {
    const TAKING: [&str; 7] = [
        "remove", "recv", "receive", "pop", "accept", "dequeue", "claim",
    ];
    name.split('_').any(|word| TAKING.contains(&word))
}
