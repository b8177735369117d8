//! From a call of a trait's method to the implementations that it may run.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{DefId, Head, Instance, Selection, Target, Ty, Tys};
use crate::syntax::{Cfg, Mark, Name};

/// The heads of the types that implement a trait.
#[derive(Default)]
pub(super) struct Implementors {
    heads: FxHashSet<Head>,
    /// Some impl is for a type parameter, or for a type that is not known.
    blanket: bool,
}

impl Graph<'_> {
    /// Adds a copy of `site` for each thing that a call of `callee` may run.
    pub(super) fn push_call(&self, site: Edge, callee: Instance, edges: &mut Vec<Edge>) {
        let Some(owner) = self.program.declaring_trait(callee.def) else {
            return edges.push(site.to(self.node(callee)));
        };
        let is_outside = self.defs().is_stub(owner);
        let declared = if is_outside {
            self.node(callee)
        } else {
            Node::Declaration(callee.def)
        };
        match self.program.select(callee) {
            Selection::Exact(targets) => {
                let edge = |target: &Target| {
                    site.to(self.node(self.chosen(callee, target)))
                        .under(target.cfg)
                };
                edges.extend(targets.iter().map(edge));
            }
            Selection::Dispatch(targets) => {
                edges.push(site.to(declared));
                let start = edges.len();
                let one_of = Edge {
                    dispatched: true,
                    ..site.guessed_if(is_guess(callee))
                };
                if !is_outside || site.kind != EdgeKind::Callback {
                    let all = self
                        .implementations
                        .get(callee, || self.implementations_of(callee, &targets).into());
                    edges.extend(all.iter().map(|&(node, cfg)| one_of.to(node).under(cfg)));
                } else {
                    edges.extend(
                        self.dispatcher(callee, &targets)
                            .map(|node| one_of.to(node)),
                    );
                }
                if !is_outside && edges.len() == start && self.is_written(callee.def) {
                    edges.push(site.to(self.node(callee)));
                }
                self.push_gaps_naming(site, owner, edges);
            }
            Selection::Outside => {
                // An attribute or a derive that is not understood may have written the impl.
                let runs_default = self.is_written(callee.def);
                edges.push(site.to(if runs_default {
                    self.node(callee)
                } else {
                    declared
                }));
                match callee.arg(0).peeled().head() {
                    Head::Foreign(ty) => {
                        let path = format!("{ty}::{}", self.defs()[callee.def].name);
                        edges.push(site.to(Node::Foreign(Name::from(&path))));
                        // A dependency's container hands the call on to what it contains.
                        for &held in callee.arg(0).peeled().args() {
                            if held.adt().is_some() {
                                self.push_call(
                                    site.guessed_if(true),
                                    for_self(callee, held),
                                    edges,
                                );
                            }
                        }
                    }
                    Head::Adt(def) if !self.defs().is_stub(def) => {
                        self.push_gaps_naming(site, owner, edges)
                    }
                    _ => {}
                }
            }
        }
    }

    /// The [`Node::Dispatch`] for a call, if that has any implementations. Most receivers have the
    /// same ones as some other, and then its node too.
    fn dispatcher(&self, callee: Instance, targets: &[Target]) -> Option<Node> {
        self.dispatchers.get(callee, || {
            let span = self.defs()[callee.def].span;
            let site = Edge {
                dispatched: true,
                ..Edge::new(Node::Unread, EdgeKind::Callback, span)
            };
            let all = self.implementations_of(callee, targets).into_iter();
            let edges: Vec<Edge> = all
                .filter(|&(node, _)| self.is_called_back_for(callee.def, node))
                .map(|(node, cfg)| site.to(node).under(cfg))
                .collect();
            (!edges.is_empty()).then(|| {
                let (node, edges) = (Node::Dispatch(callee), Arc::<[Edge]>::from(edges));
                self.dispatchers_by_edges.get(edges.clone(), || {
                    let network = self.network();
                    network.junction(network.number(node)).edges(|| Ok(edges));
                    node
                })
            })
        })
    }

    /// Outside code calls a stub's provided method only in so far as the workspace overrides it.
    pub(super) fn is_called_back_for(&self, method: DefId, node: Node) -> bool {
        let defs = self.defs();
        !defs.is_stub(method)
            || defs[method].marks.has(Mark::Required)
            || matches!(node, Node::Dispatch(_))
            || node.def().is_some_and(|def| !defs.is_stub(def))
    }

    /// Of a stub's implementations only the blanket ones count, since they lead back to the
    /// workspace: `impl Write` in a signature does not mean that a file is written.
    fn implementations_of(&self, callee: Instance, targets: &[Target]) -> Vec<(Node, Cfg)> {
        let (receiver, mut found) = (callee.arg(0), Vec::new());
        for target in targets {
            let Some(via) = target.via else { continue };
            let self_ty = self.program.impl_header(via.def).self_ty;
            let is_blanket = matches!(self_ty.head(), Head::Param(_));
            let counts = if self.defs().is_stub(via.def) {
                is_blanket
            } else {
                // The declaration's own callbacks cover a stub's inherited method.
                !self.defs().is_stub(target.function.def)
                    && self.may_be(self_ty, receiver)
                    && self.has_bound_items(via.def, receiver)
                    && (self_ty
                        .peeled()
                        .adt()
                        .is_none_or(|def| self.defs().is_stub(def))
                        || may_come_out_of(self_ty, receiver))
            };
            if counts {
                let function = self.for_any_caller(callee, self.chosen(callee, target));
                let function = match self.defs().is_stub(function.def) {
                    true => function,
                    false => function.map_args_if(Ty::has_outside, |arg| self.widened(arg)),
                };
                found.push((self.node(function), target.cfg));
            }
        }
        if self.defs().is_stub(callee.def) {
            self.push_adopted(callee, &mut found);
        }
        found
    }

    /// A derived method uses its own type arguments, such as a serialiser, only through their
    /// bounds, and `callee` answers for those. So one instance serves for them all.
    fn for_any_caller(&self, callee: Instance, function: Instance) -> Instance {
        let block = self.holding_impl(function.def);
        let inherited = block.map_or(usize::MAX, |block| self.program.param_count(block));
        if function.args().len() <= inherited
            || !self.defs().is_stub(callee.def)
            || self.program.has_body(function.def)
            || !self.is_derived(function.def)
        {
            return function;
        }
        let mut args = Tys::from_slice(function.args());
        args[inherited..].fill(self.chosen_outside);
        Instance::new(function.def, &args)
    }

    /// A stub's type that the workspace implements its own trait for may be behind that trait,
    /// and then answers for the supertraits too.
    fn push_adopted(&self, callee: Instance, found: &mut Vec<(Node, Cfg)>) {
        let (defs, receiver) = (self.defs(), callee.arg(0));
        let is_own = |bound: &Ty| matches!(bound.head(), Head::Bound(def) if !defs.is_stub(def));
        if !receiver.args().iter().any(is_own) {
            return;
        }
        let is_adopted = |ty: &Ty| !ty.has_param() && ty.adt().is_some_and(|def| defs.is_stub(def));
        for ty in self.stand_ins(receiver).into_iter().filter(is_adopted) {
            let callee = for_self(callee, ty);
            if let Selection::Exact(targets) = self.program.select(callee) {
                let of_stubs = targets.iter().filter(|it| defs.is_stub(it.function.def));
                found.extend(of_stubs.map(|it| (self.node(self.chosen(callee, it)), it.cfg)));
            }
        }
    }

    /// Whether an iterator's impl may have the `Item` that the bounds of `open` ask for.
    pub(super) fn has_bound_items(&self, block: DefId, open: Ty) -> bool {
        let defs = self.defs();
        let open = match open.peeled().head() {
            Head::Projection(def) if defs[def].name == "IntoIter" => open.peeled().arg(0),
            _ => open.peeled(),
        };
        let is_iterating = |bound: &Ty| matches!(bound.head(), Head::Bound(def) if defs.is_stub(def) && defs[def].name.ends_with("Iterator"));
        let own = self.program.impl_header(block).bound.filter(is_iterating);
        let Some(own) = own.and_then(|_| self.program.members(block, "Item".into()).next()) else {
            return true;
        };
        let own = self.program.type_of(own);
        let is_plain =
            |ty: Ty| matches!(ty.head(), Head::Adt(_) | Head::Tuple | Head::Reference(_));
        let bounds = open.args().iter().filter(|bound| is_iterating(bound));
        let mut bindings = bounds.flat_map(|bound| bound.args());
        !is_plain(own)
            || bindings.all(|binding| match (binding.head(), binding.arg(0)) {
                (Head::Binding(def), wanted) if defs[def].name == "Item" => {
                    match is_plain(wanted) {
                        true => wanted.head() == own.head(),
                        false => self.may_be(own, wanted),
                    }
                }
                _ => true,
            })
    }

    /// The function that `target` is, for a call of `callee`.
    fn chosen(&self, callee: Instance, target: &Target) -> Instance {
        let function = target.function;
        let Some(via) = target
            .via
            .filter(|_| function.args().iter().any(|arg| arg.has_unknown()))
        else {
            return function;
        };
        let via = self.chosen_impl(callee, via);
        let (inherited, declarer) = match self.program.declaring_trait(function.def) {
            None => (Tys::from_slice(via.args()), None),
            declarer => (
                self.header_types(via.def)
                    .map(|ty| self.program.instantiate(ty, via.args()))
                    .collect(),
                declarer,
            ),
        };
        let count = declarer.map_or(inherited.len(), |def| self.program.param_count(def));
        let own = function.args().iter().skip(count).copied();
        Instance::new(
            function.def,
            &inherited
                .into_iter()
                .take(count)
                .chain(own)
                .collect::<Tys>(),
        )
    }

    /// Selection makes unknown what stands for any type, and what the call leaves open. This gives
    /// those arguments of the impl their meaning back.
    pub(super) fn chosen_impl(&self, callee: Instance, via: Instance) -> Instance {
        fn restore(written: Ty, actual: Ty, args: &mut [Ty]) {
            match written.head() {
                Head::Param(index) => args
                    .get_mut(index as usize)
                    .into_iter()
                    .for_each(|arg| *arg = actual),
                head if head == actual.head() => written
                    .args()
                    .iter()
                    .zip(actual.args())
                    .for_each(|(&written, &actual)| restore(written, actual, args)),
                _ => {}
            }
        }
        let is_open = |ty: &Ty| ty.has_param() || ty.peeled().head() == Head::Dyn;
        if !via.args().iter().any(|arg| arg.has_unknown()) || !callee.args().iter().any(is_open) {
            return via;
        }
        let any = self.generic(via.def);
        let open = |(&arg, &any): (&Ty, &Ty)| if arg == Ty::UNKNOWN { any } else { arg };
        let mut args: Tys = via.args().iter().zip(any.args()).map(open).collect();
        for (written, &actual) in self.header_types(via.def).zip(callee.args()) {
            restore(written, actual, &mut args);
        }
        Instance::new(via.def, &args)
    }

    /// An impl's `Self`, then the arguments of its trait.
    pub(super) fn header_types(&self, block: DefId) -> impl Iterator<Item = Ty> + use<> {
        let header = self.program.impl_header(block);
        std::iter::once(header.self_ty)
            .chain(header.bound.map_or(&[][..], Ty::args).iter().copied())
    }

    /// Whether `ty` may meet each bound of `open`, if that is a `dyn` or a type parameter.
    pub(super) fn may_be(&self, ty: Ty, open: Ty) -> bool {
        if !matches!(open.head(), Head::Dyn | Head::Param(_)) {
            return true;
        }
        open.args().iter().all(|bound| match bound.head() {
            // Marker traits such as `Send` and `Eq` need not have an impl that is written.
            Head::Bound(def) if self.methods(def).next().is_some() => self.may_implement(ty, def),
            _ => true,
        })
    }

    /// Whether some impl of the trait is for a type with the head of `ty`.
    pub(super) fn may_implement(&self, ty: Ty, def: DefId) -> bool {
        let implementors = self.implementors.get(def, || {
            let mut found = Implementors::default();
            for &block in self.program.impls_of_trait(def) {
                let head = self.program.impl_header(block).self_ty.head();
                found.blanket |= matches!(head, Head::Param(_) | Head::Unknown);
                found.heads.insert(head);
            }
            Arc::new(found)
        });
        let is_open = matches!(
            ty.head(),
            Head::Param(_) | Head::Unknown | Head::Dyn | Head::Foreign(_)
        );
        is_open || implementors.blanket || implementors.heads.contains(&ty.head())
    }
}

/// Whether a call stands for several implementations only because its types are not known.
fn is_guess(callee: Instance) -> bool {
    let is_open = matches!(
        callee.arg(0).peeled().head(),
        Head::Dyn | Head::Param(_) | Head::Projection(_)
    );
    !is_open && !callee.args().iter().take(2).any(|arg| arg.has_param())
}

/// What a dependency gives is a type of the workspace only if that type went in.
fn may_come_out_of(ty: Ty, given: Ty) -> bool {
    let (ty, given) = (ty.peeled(), given.peeled());
    let mut went_in = false;
    given.walk(&mut |part| went_in |= part.head() == ty.head() || part.is_abstract());
    went_in || given.has_unknown() || !matches!(given.head(), Head::Outside(_))
}

/// The same method of a trait, for another `Self`.
pub(super) fn for_self(method: Instance, ty: Ty) -> Instance {
    let before = method.arg(0);
    method.map_args(|arg| if arg == before { ty } else { arg })
}

/// The same method of a trait, with only `Self` changed.
pub(super) fn with_self(method: Instance, ty: Ty) -> Instance {
    let rest = method.args().iter().skip(1).copied();
    Instance::new(
        method.def,
        &std::iter::once(ty).chain(rest).collect::<Tys>(),
    )
}
