//! Finds the values of a body that may hold the event: those that are of its type, and those that
//! the code takes it out of, there or in a function that they are passed to.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::tags::{Route, Tag, Tags, position};
use crate::graph::{Graph, Layout, Match, Selected};
use crate::resolve::{CallKind, Callee, DefId, DefKind, Head, Referent, Res, Ty, Typed};
use crate::syntax::{ExprId, ExprKind, Mutability, Name, PatId, PatKind, StatementKind, UnaryOp};

/// How many calls, and how many enums around the event, are looked through.
const MAX_DEPTH: usize = 4;

/// Where in a value the event may be, and which form it has there.
pub type Routes = Vec<(Route, Tag)>;

pub struct Events<'a, 'p> {
    graph: &'a Graph<'p>,
    tags: Tags<'p>,
    on: &'a Selected,
    /// The event's types, each with the form that is followed.
    forms: Vec<(DefId, Tag)>,
    bodies: FxHashMap<DefId, Rc<Uses<'p>>>,
    found: FxHashMap<(DefId, PatId), Routes>,
}

struct Uses<'p> {
    def: DefId,
    typed: Typed<'p>,
    layout: Arc<Layout>,
    of_local: FxHashMap<PatId, Vec<ExprId>>,
}

/// The position of each sub-pattern of a tuple that has `count` fields.
pub fn positions(
    typed: Typed<'_>,
    parts: &[PatId],
    count: Option<usize>,
) -> Vec<(Option<Name>, PatId)> {
    let rest = parts
        .iter()
        .position(|&part| matches!(typed.body[part].kind, PatKind::Rest));
    let place = |index: usize| match rest {
        Some(rest) if rest < index => (index + count?).checked_sub(parts.len()),
        _ => Some(index),
    };
    parts
        .iter()
        .enumerate()
        .map(|(index, &part)| (place(index).map(position), part))
        .collect()
}

/// The form that a pattern asks for, if it is known, and its sub-patterns by field.
pub fn destructure(
    tags: Tags<'_>,
    typed: Typed<'_>,
    pat: PatId,
) -> (Option<Tag>, Vec<(Option<Name>, PatId)>) {
    let referent = typed.inference.pat_referent(pat);
    match &typed.body[pat].kind {
        PatKind::Tuple(parts) => {
            let ty = typed.inference.pat_type(pat);
            (
                Some(Tag::Record),
                positions(
                    typed,
                    parts,
                    (ty.head() == Head::Tuple).then(|| ty.args().len()),
                ),
            )
        }
        PatKind::TupleStruct { fields, .. } => {
            let count = match referent {
                Referent::Constructor(def) => Some(tags.program.field_types(def).len()),
                _ => None,
            };
            (form_of(tags, referent), positions(typed, fields, count))
        }
        PatKind::Struct { fields, .. } => (
            form_of(tags, referent),
            fields
                .iter()
                .map(|&(field, part)| (Some(field.name), part))
                .collect(),
        ),
        _ => (tags.of(referent), Vec::new()),
    }
}

/// A dependency's path that has fields and is no variant is a struct.
fn form_of(tags: Tags<'_>, referent: Referent) -> Option<Tag> {
    let is_struct = |path: Name| {
        path.rsplit("::")
            .nth(1)
            .is_none_or(|owner| owner.starts_with(char::is_lowercase))
    };
    tags.of(referent)
        .or(matches!(referent, Referent::Foreign(path) if is_struct(path)).then_some(Tag::Record))
}

fn within(step: (Tag, Name), routes: Routes) -> impl Iterator<Item = (Route, Tag)> {
    routes
        .into_iter()
        .map(move |(route, form)| ([&[step], route.as_slice()].concat(), form))
}

impl<'a, 'p> Events<'a, 'p> {
    pub fn new(graph: &'a Graph<'p>, tags: Tags<'p>, on: &'a Selected) -> Self {
        let defs = graph.defs();
        let mut forms = Vec::new();
        for def in on.contents() {
            match defs[def].kind {
                DefKind::Variant(_) => {
                    forms.extend(defs[def].parent.map(|owner| (owner, Tag::Variant(def))))
                }
                DefKind::Struct(_) => forms.push((def, Tag::Record)),
                _ => {}
            }
        }
        Self {
            graph,
            tags,
            on,
            forms,
            bodies: FxHashMap::default(),
            found: FxHashMap::default(),
        }
    }

    /// Where the event may be in a value that is matched against `patterns`, in the body of `def`.
    pub fn routes(&mut self, def: DefId, patterns: impl IntoIterator<Item = PatId>) -> Routes {
        let Some(uses) = self.uses(def) else {
            return Routes::new();
        };
        let mut routes: Routes = patterns
            .into_iter()
            .flat_map(|pat| self.of_pattern(&uses, pat, 0))
            .collect();
        routes.sort_unstable();
        routes.dedup();
        routes
    }

    pub fn is_event(&self, ty: Ty) -> bool {
        !self.of_own_type(ty).is_empty()
    }

    fn uses(&mut self, def: DefId) -> Option<Rc<Uses<'p>>> {
        let typed = self.graph.program().typed(def)?.ok()?;
        let uses = self.bodies.entry(def).or_insert_with(|| {
            let mut of_local: FxHashMap<PatId, Vec<ExprId>> = FxHashMap::default();
            for expr in (0..typed.body.exprs.len() as u32).map(ExprId) {
                if let Referent::Local(local) = typed.inference.expr_referent(expr) {
                    of_local.entry(local).or_default().push(expr);
                }
            }
            Rc::new(Uses {
                def,
                typed,
                layout: self.graph.layout(def, typed.body),
                of_local,
            })
        });
        Some(uses.clone())
    }

    pub fn of_own_type(&self, ty: Ty) -> Routes {
        match self.tags.core(ty).head() {
            Head::Adt(def) => self
                .forms
                .iter()
                .filter(|form| form.0 == def)
                .map(|form| (Route::new(), form.1))
                .collect(),
            Head::Foreign(path) => self.of_foreign(&path),
            _ => Routes::new(),
        }
    }

    /// The followed forms of a dependency's type.
    fn of_foreign(&self, path: &str) -> Routes {
        let form = |entry: &crate::graph::Entry| {
            let last = entry.text.rsplit("::").next()?;
            match entry.covers(Res::Foreign(Name::from(path))) {
                Match::No => {
                    let variant = format!("{path}::{last}");
                    super::tags::foreign_variant(&variant)
                        .filter(|_| entry.covers_path(&variant) != Match::No)
                }
                _ => Some(Tag::Record),
            }
        };
        self.on
            .entries
            .iter()
            .filter_map(form)
            .map(|form| (Route::new(), form))
            .collect()
    }

    /// Through the variants of enums and the `Ok` of results, by the type alone.
    fn of_type(&self, ty: Ty, depth: usize) -> Routes {
        let (ty, mut routes) = (self.tags.core(ty), self.of_own_type(ty));
        if routes.is_empty() && depth < MAX_DEPTH {
            for &variant in self.tags.variants(ty).unwrap_or_default() {
                let tag = Tag::Variant(variant);
                if !self.graph.defs().is_stub(variant) || self.tags.polarity(tag) == Some(true) {
                    routes.extend(
                        self.tags.fields(variant, ty).flat_map(|(name, ty)| {
                            within((tag, name), self.of_type(ty, depth + 1))
                        }),
                    );
                }
            }
        }
        routes
    }

    fn of_pattern(&mut self, uses: &Uses<'p>, pat: PatId, depth: usize) -> Routes {
        let typed = uses.typed;
        let (ty, referent) = (
            typed.inference.pat_type(pat),
            typed.inference.pat_referent(pat),
        );
        let mut routes = self.of_own_type(ty);
        if let (true, Referent::Foreign(path)) = (routes.is_empty(), referent) {
            routes = self.of_foreign(if self.tags.of(referent).is_some() {
                path.rsplit_once("::").map_or("", |(owner, _)| owner)
            } else {
                &path
            });
        }
        if !routes.is_empty() {
            return routes;
        }
        match &typed.body[pat].kind {
            PatKind::Or(each) => each
                .iter()
                .flat_map(|&one| self.of_pattern(uses, one, depth))
                .collect(),
            &PatKind::Reference(inner) => self.of_pattern(uses, inner, depth),
            &PatKind::Name { sub, .. } => {
                if let Referent::Local(local) = referent {
                    routes = self.of_local(uses, local, depth);
                }
                routes.extend(
                    sub.into_iter()
                        .flat_map(|sub| self.of_pattern(uses, sub, depth)),
                );
                routes
            }
            _ => {
                let (Some(tag), parts) = destructure(self.tags, typed, pat) else {
                    return routes;
                };
                for (name, part) in parts {
                    if let Some(name) = name {
                        routes.extend(within((tag, name), self.of_pattern(uses, part, depth)));
                    }
                }
                if !routes.is_empty() {
                    // An arm that the code forgot can hold the event too.
                    routes.extend(self.of_type(ty, 0));
                }
                routes
            }
        }
    }

    fn of_local(&mut self, uses: &Uses<'p>, local: PatId, depth: usize) -> Routes {
        if let Some(known) = self.found.get(&(uses.def, local)) {
            return known.clone();
        }
        self.found.insert((uses.def, local), Routes::new());
        // What a long-lived object has in a field is not an event that has just arrived.
        let is_state = matches!(&uses.typed.body[local].kind, PatKind::Name { ident, .. } if ident.name == "self")
            || uses.typed.inference.pat_type(local).head() == Head::Reference(Mutability::Mutable);
        let each = uses.of_local.get(&local).into_iter().flatten();
        let mut routes: Routes = each
            .flat_map(|&expr| self.of_use(uses, expr, !is_state, depth))
            .collect();
        routes.sort_unstable();
        routes.dedup();
        if depth == 0 || !routes.is_empty() {
            self.found.insert((uses.def, local), routes.clone());
        } else {
            self.found.remove(&(uses.def, local));
        }
        routes
    }

    /// What the code around `expr` takes out of its value.
    fn of_use(
        &mut self,
        uses: &Uses<'p>,
        expr: ExprId,
        through_fields: bool,
        depth: usize,
    ) -> Routes {
        let typed = uses.typed;
        let own = self.of_own_type(typed.inference.expr_type(expr));
        let Some(parent) = uses.layout.parent(expr).filter(|_| own.is_empty()) else {
            return own;
        };
        let mut of_patterns = |patterns: &mut dyn Iterator<Item = PatId>| {
            patterns
                .flat_map(|pat| self.of_pattern(uses, pat, depth))
                .collect::<Routes>()
        };
        match &typed.body[parent].kind {
            ExprKind::Match { value, arms } if *value == expr => {
                of_patterns(&mut arms.iter().map(|arm| arm.pattern))
            }
            ExprKind::Let { pattern, .. } => of_patterns(&mut [*pattern].into_iter()),
            ExprKind::Block(block) => of_patterns(&mut block.statements.iter().filter_map(
                |statement| match statement.kind {
                    StatementKind::Let { pattern, value, .. } if value == Some(expr) => {
                        Some(pattern)
                    }
                    _ => None,
                },
            )),
            ExprKind::Borrow(..) | ExprKind::Unary(UnaryOp::Deref, _) => {
                self.of_use(uses, parent, through_fields, depth)
            }
            ExprKind::Field { field, .. } if through_fields => within(
                (Tag::Record, field.name),
                self.of_use(uses, parent, true, depth),
            )
            .collect(),
            ExprKind::Try(_) => match self.tags.sides(typed.inference.expr_type(expr)) {
                Some((yes, _)) => within(
                    (yes, position(0)),
                    self.of_use(uses, parent, through_fields, depth),
                )
                .collect(),
                None => Routes::new(),
            },
            ExprKind::Tuple(items) => {
                let own = items
                    .iter()
                    .position(|&item| item == expr)
                    .map(|index| (Tag::Record, position(index)));
                let whole = self.of_use(uses, parent, through_fields, depth).into_iter();
                whole
                    .filter(|(route, _)| route.first().copied() == own)
                    .map(|(route, form)| (route[1..].to_vec(), form))
                    .collect()
            }
            ExprKind::MethodCall { receiver, args, .. } => {
                let core = |expr| self.tags.core(typed.inference.expr_type(expr)).head();
                if args.is_empty() && core(parent) == core(expr) {
                    return self.of_use(uses, parent, through_fields, depth);
                }
                self.of_argument(
                    typed,
                    parent,
                    std::iter::once(receiver)
                        .chain(args)
                        .position(|&arg| arg == expr),
                    depth,
                )
            }
            ExprKind::Call { args, .. } => self.of_argument(
                typed,
                parent,
                args.iter().position(|&arg| arg == expr),
                depth,
            ),
            _ => Routes::new(),
        }
    }

    fn of_argument(
        &mut self,
        typed: Typed<'p>,
        call: ExprId,
        index: Option<usize>,
        depth: usize,
    ) -> Routes {
        let mut routes = Routes::new();
        let Some(index) = index.filter(|_| depth < MAX_DEPTH) else {
            return routes;
        };
        for call in typed
            .inference
            .calls_at(call)
            .iter()
            .filter(|call| call.kind == CallKind::Written)
        {
            let Callee::Known(known) = &call.callee else {
                continue;
            };
            for &(_, callee) in known
                .iter()
                .filter(|known| !self.graph.defs().is_stub(known.1.def))
            {
                let selection = self.graph.program().select(callee);
                let targets = selection.targets().unwrap_or_default();
                for def in targets.iter().map(|target| target.function.def) {
                    let param = self.graph.program().signature(def).params.get(index);
                    if param.is_some_and(|&ty| self.may_hold(ty, 0))
                        && let Some(uses) = self.uses(def)
                        && let Some(&param) = uses.typed.body.params.get(index)
                    {
                        routes.extend(self.of_pattern(&uses, param, depth + 1));
                    }
                }
            }
        }
        routes
    }

    /// Whether the event can be reached from a `ty` by patterns and fields at all.
    pub fn may_hold(&self, ty: Ty, depth: usize) -> bool {
        let ty = self.tags.core(ty);
        let inside = |ty: Ty| self.may_hold(ty, depth + 1);
        self.is_event(ty)
            || depth < MAX_DEPTH
                && match ty.head() {
                    Head::Tuple => ty.args().iter().copied().any(inside),
                    Head::Adt(def) => self
                        .tags
                        .variants(ty)
                        .unwrap_or(&[def])
                        .iter()
                        .any(|&owner| self.tags.fields(owner, ty).any(|field| inside(field.1))),
                    _ => false,
                }
    }
}
