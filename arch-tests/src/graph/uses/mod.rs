//! What each item names: in imports, signatures, fields, bounds, derives and bodies.

mod bodies;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Entry, Graph, Match, Node};
use crate::lists::staggered;
use crate::resolve::{DefId, DefKind, Head, ItemGap, Namespace, Res};
use crate::syntax::{Anchor, Cfg, Fields, GenericArg, Name, Path, SyntaxError, TypeRef};
use crate::workspace::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Used {
    Item(Res),
    /// What is left of a name or a call that could not be resolved.
    Unknown(Node),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    /// The item that it is written in.
    pub owner: DefId,
    pub target: Used,
    /// The alias by which the target is named.
    pub through: Option<DefId>,
    pub span: Span,
    pub cfg: Cfg,
    pub guessed: bool,
}

pub(super) type Uses = Result<Arc<[Use]>, SyntaxError>;
/// Indices into [`crate::resolve::Defs::imports`], by owner.
pub(super) type ImportIndex = FxHashMap<DefId, Vec<usize>>;

struct Collector<'a, 'p> {
    graph: &'a Graph<'p>,
    owner: DefId,
    scope: DefId,
    cfg: Cfg,
    params: Vec<Name>,
    uses: Vec<Use>,
}

impl Graph<'_> {
    /// What `judge` makes of each use that `owners` write themselves under `cfg`, in their order.
    pub fn judge_uses<T: Send>(
        &self,
        owners: &[DefId],
        cfg: Cfg,
        judge: impl Fn(&Use) -> Option<T> + Sync,
    ) -> Result<Vec<(Use, T)>, Vec<SyntaxError>> {
        let judged = |&owner: &DefId| -> Result<Vec<_>, SyntaxError> {
            let uses = self.known.uses.get(owner, || self.collect_uses(owner))?;
            let judged = uses.iter().filter_map(|used| Some((*used, judge(used)?)));
            Ok(judged
                .filter(|(used, _)| cfg.is_compatible_with(used.cfg))
                .collect())
        };
        let is_built = |owner: &&DefId| {
            !self.defs().is_stub(**owner)
                && !self.is_left_out(**owner)
                && cfg.is_compatible_with(self.defs()[**owner].cfg)
        };
        let owners = Vec::from_iter(owners.iter().filter(is_built).copied());
        let each = staggered(&owners, judged);
        let errors: Vec<SyntaxError> = each
            .iter()
            .filter_map(|result| result.as_ref().err().cloned())
            .collect();
        if errors.is_empty() {
            Ok(each.into_iter().flatten().flatten().collect())
        } else {
            Err(errors)
        }
    }

    /// Whether `used` is of something in `entry`.
    pub fn is_use_of(&self, entry: &Entry, used: &Use) -> Match {
        let may_declare = |name: Name, gap: &ItemGap| {
            entry.contains(gap.within)
                && gap
                    .mentions
                    .as_ref()
                    .is_none_or(|names| names.contains(&name))
        };
        let answer = match used.target {
            Used::Item(res) => entry.covers(res),
            Used::Unknown(Node::Unresolved(name))
                if self.defs().gaps().iter().any(|gap| may_declare(name, gap)) =>
            {
                Match::Maybe
            }
            Used::Unknown(node) => self.matches_entry(entry, node),
        };
        if used.guessed {
            answer.min(Match::Maybe)
        } else {
            answer
        }
    }

    /// Whether code in the crate of `def` could name anything in `entry`.
    pub fn may_see(&self, def: DefId, entry: &Entry) -> bool {
        let (defs, from) = (self.defs(), self.defs()[def].krate);
        entry.is_outside()
            || entry
                .crates()
                .iter()
                .any(|&to| to == from || defs.depends_on(from, to))
    }

    fn collect_uses(&self, def: DefId) -> Uses {
        let defs = self.defs();
        let item = &defs[def];
        let outer = defs
            .ancestors(def)
            .filter_map(|def| defs[def].kind.generics());
        let params = outer
            .flat_map(|generics| &generics.params)
            .map(|param| param.name)
            .collect();
        let mut collector = Collector {
            graph: self,
            owner: def,
            scope: item.scope,
            cfg: item.cfg,
            params,
            uses: Vec::new(),
        };
        collector.signature(&item.kind);
        if let Some(typed) = self.program.typed(def) {
            collector.body(typed.map_err(SyntaxError::clone)?);
        }
        // A derive names its trait. Of what it writes, only what its attributes name is the user's.
        if self.is_derived(def) && self.holding_impl(def).is_some() {
            collector.uses.retain(|used| match used.target {
                Used::Item(Res::Def(target)) if self.is_named_by_attribute(target) => true,
                Used::Item(_) => used.span != item.span,
                Used::Unknown(_) => false,
            });
        }
        let imports = self.imports.get_or_init(|| {
            let mut index = ImportIndex::default();
            defs.imports()
                .iter()
                .enumerate()
                .for_each(|(at, import)| index.entry(import.owner).or_default().push(at));
            index
        });
        for import in imports
            .get(&def)
            .into_iter()
            .flatten()
            .map(|&at| &defs.imports()[at])
        {
            collector.cfg = item.cfg.and(import.cfg);
            import
                .targets
                .iter()
                .for_each(|&target| collector.item(target, import.span, Cfg::ALWAYS));
        }
        defs.gaps()
            .iter()
            .filter(|gap| gap.within == def)
            .for_each(|gap| collector.gap(gap));
        let mut uses = collector.uses;
        let mut seen = rustc_hash::FxHashSet::default();
        uses.retain(|used| seen.insert((used.target, used.span, used.cfg, used.guessed)));
        Ok(uses.into())
    }
}

impl Collector<'_, '_> {
    fn push(&mut self, target: Used, span: Span, cfg: Cfg, guessed: bool) {
        self.uses.push(Use {
            owner: self.owner,
            target,
            through: None,
            span,
            cfg: self.cfg.and(cfg),
            guessed,
        });
    }

    /// An alias is a use of the type that it renames too.
    fn item(&mut self, res: Res, span: Span, cfg: Cfg) {
        self.push(Used::Item(res), span, cfg, false);
        let defs = self.graph.defs();
        let Some(alias) = res
            .def()
            .filter(|&def| matches!(&defs[def].kind, DefKind::Alias(alias) if alias.ty.is_some()))
        else {
            return;
        };
        for (under, ty) in self.graph.program.type_of(alias).alternatives() {
            let origin = match ty.head() {
                Head::Adt(def) => Res::Def(def),
                Head::Foreign(path) => Res::Foreign(path),
                _ => continue,
            };
            self.uses.push(Use {
                owner: self.owner,
                target: Used::Item(origin),
                through: Some(alias),
                span,
                cfg: self.cfg.and(cfg).and(under),
                guessed: false,
            });
        }
    }

    fn gap(&mut self, gap: &ItemGap) {
        self.cfg = gap.cfg;
        match &gap.mentions {
            Some(words) => self.unread(words, gap.span),
            None => self.push(Used::Unknown(Node::Unread), gap.span, Cfg::ALWAYS, true),
        }
    }

    /// Unread tokens may name what their words mean here, or what two of their words spell together.
    fn unread(&mut self, words: &[Name], span: Span) {
        let defs = self.graph.defs();
        for &word in words {
            let in_scope = [Namespace::Types, Namespace::Values]
                .into_iter()
                .flat_map(|namespace| defs.resolve_name(self.scope, word, namespace));
            let is_spelt = |&def: &DefId| {
                defs[def].parent.is_some_and(|parent| {
                    words.contains(&defs[parent].name)
                        || defs[parent].parent.is_none() && words.iter().any(|word| word == "crate")
                })
            };
            let spelt = self
                .graph
                .named(word)
                .iter()
                .copied()
                .filter(is_spelt)
                .map(Res::Def);
            for res in in_scope
                .map(|meaning| meaning.res)
                .chain(spelt)
                .collect::<Vec<_>>()
            {
                self.push(Used::Item(res), span, Cfg::ALWAYS, true);
            }
        }
    }

    fn signature(&mut self, kind: &DefKind) {
        if let Some(generics) = kind.generics() {
            generics
                .params
                .iter()
                .flat_map(|param| &param.default)
                .for_each(|ty| self.ty(ty));
            for predicate in &generics.predicates {
                self.ty(&predicate.subject);
                self.bounds(&predicate.bounds);
            }
        }
        match kind {
            DefKind::Function(function) => function
                .params
                .iter()
                .chain([&function.result])
                .for_each(|ty| self.ty(ty)),
            DefKind::Struct(item) => self.fields(&item.fields),
            DefKind::Variant(item) => self.fields(&item.fields),
            DefKind::Impl(block) => {
                self.bounds(block.trait_path.as_slice());
                if !block.derived {
                    self.ty(&block.self_ty);
                }
            }
            DefKind::Alias(alias) => {
                self.bounds(&alias.bounds);
                alias.ty.iter().for_each(|ty| self.ty(ty));
            }
            DefKind::Const(constant) => self.ty(&constant.ty),
            _ => {}
        }
    }

    fn fields(&mut self, fields: &Fields) {
        let outer = self.cfg;
        for field in &fields.list {
            self.cfg = outer.and(field.cfg);
            self.ty(&field.ty);
        }
        self.cfg = outer;
    }

    fn bounds(&mut self, bounds: &[Path]) {
        bounds
            .iter()
            .for_each(|bound| self.path(bound, Namespace::Types));
    }

    fn ty(&mut self, ty: &TypeRef) {
        match ty {
            TypeRef::Path(path) => self.path(path, Namespace::Types),
            TypeRef::Reference(_, inner)
            | TypeRef::Pointer(inner)
            | TypeRef::Array(inner)
            | TypeRef::Slice(inner) => self.ty(inner),
            TypeRef::Tuple(all) | TypeRef::FnPointer(all) => all.iter().for_each(|ty| self.ty(ty)),
            TypeRef::Dyn(bounds) | TypeRef::Impl(bounds) => self.bounds(bounds),
            TypeRef::Macro(call) => {
                self.path(&call.path, Namespace::Macros);
                match self.graph.defs().expand_type(self.scope, call) {
                    Some(expansion) if !matches!(expansion, TypeRef::Macro(_)) => {
                        self.ty(&expansion)
                    }
                    _ => self.unread(&call.tokens.identifiers(), call.span),
                }
            }
            TypeRef::Never | TypeRef::Infer => {}
        }
    }

    fn arguments(&mut self, args: &[GenericArg]) {
        for arg in args {
            match arg {
                GenericArg::Type(ty) | GenericArg::Binding(_, ty) => self.ty(ty),
                GenericArg::Constraint(_, bounds) => self.bounds(bounds),
            }
        }
    }

    fn path(&mut self, path: &Path, namespace: Namespace) {
        let defs = self.graph.defs();
        path.segments
            .iter()
            .for_each(|segment| self.arguments(&segment.args));
        let (Some(first), Some(last)) = (path.segments.first(), path.segments.last()) else {
            return;
        };
        match &path.anchor {
            Anchor::Type(ty, bound) => {
                self.ty(ty);
                return bound
                    .iter()
                    .for_each(|bound| self.path(bound, Namespace::Types));
            }
            Anchor::Scope
                if first.ident.name == "Self" || self.params.contains(&first.ident.name) =>
            {
                return;
            }
            // How a stub's macro does its work is not something that its user names.
            Anchor::Crate(krate) if defs.crates()[*krate as usize].is_stub => return,
            _ => {}
        }
        let mut meanings = self.graph.program.resolve(self.scope, path, namespace);
        if meanings.is_empty() {
            // A constant among type arguments, or a type among the tokens of a macro.
            let other = if namespace == Namespace::Types {
                Namespace::Values
            } else {
                Namespace::Types
            };
            meanings = defs.resolve(self.scope, path, other);
        }
        if meanings.is_empty() {
            self.push(
                Used::Unknown(Node::Unresolved(last.ident.name)),
                last.ident.span,
                Cfg::ALWAYS,
                true,
            );
        }
        for meaning in meanings {
            let named = path
                .segments
                .get(meaning.segments.wrapping_sub(1))
                .unwrap_or(last);
            self.item(meaning.res, named.ident.span, meaning.cfg);
        }
    }
}
