//! Generics, signatures, fields and impl headers.

use std::cell::RefCell;
use std::sync::OnceLock;

use super::Lowering;
use crate::resolve::{
    DefId, DefKind, Defs, Head, ImplHeader, Instance, Predicate, Program, Signature, Ty, Tys,
};
use crate::syntax::{Fields, Generics, Name};

/// What has been worked out about one definition. None of it depends on a body.
#[derive(Default)]
pub(in crate::resolve) struct ItemTypes {
    signature: OnceLock<Box<Signature>>,
    ty: OnceLock<Ty>,
    header: OnceLock<ImplHeader>,
    predicates: OnceLock<Box<[Predicate]>>,
    pub(super) implied: OnceLock<Box<[Ty]>>,
}

/// What is asked of a definition most often, packed so that it stays in the cache.
#[derive(Clone, Copy)]
pub(in crate::resolve) struct Shape {
    first_own_param: u32,
    param_count: u32,
    declaring_trait: Option<DefId>,
    has_body: bool,
    has_self: bool,
}

impl Shape {
    pub fn of_all(defs: &Defs) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::with_capacity(defs.count());
        // What holds a definition comes before it.
        for def in defs.ids() {
            let parent = generic_parent(defs, def);
            let first_own_param = match defs[def].kind {
                DefKind::Trait(_) => 1,
                _ => parent.map_or(0, |parent| all[parent.0 as usize].param_count),
            };
            let own = defs[def].kind.generics().map_or(0, |it| it.params.len());
            all.push(Self {
                first_own_param,
                param_count: first_own_param + own as u32,
                declaring_trait: parent.filter(|&it| matches!(defs[it].kind, DefKind::Trait(_))),
                has_body: defs[def].kind.body_source().is_some(),
                has_self: matches!(&defs[def].kind, DefKind::Function(it) if it.has_self),
            });
        }
        all
    }
}

fn generic_parent(defs: &Defs, def: DefId) -> Option<DefId> {
    defs[def].parent.filter(|&parent| {
        matches!(
            defs[parent].kind,
            DefKind::Impl(_) | DefKind::Trait(_) | DefKind::Enum(_)
        )
    })
}

/// Which question about a definition is being answered, to notice one that depends on itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Type,
    Header,
    Implied,
    Default(usize),
    Bound(usize),
}

/// Aliases and bounds that nest deeper than this become unknown.
const MAX_NESTING: usize = 256;

thread_local! {
    static OPEN: RefCell<Vec<(DefId, Question)>> = const { RefCell::new(Vec::new()) };
}

/// None if this thread is already in the middle of the same question.
pub(super) fn unless_circular<T>(
    def: DefId,
    question: Question,
    answer: impl FnOnce() -> T,
) -> Option<T> {
    if OPEN.with_borrow(|open| open.len() >= MAX_NESTING || open.contains(&(def, question))) {
        return None;
    }
    OPEN.with_borrow_mut(|open| open.push((def, question)));
    let answer = answer();
    OPEN.with_borrow_mut(Vec::pop);
    Some(answer)
}

/// Unlike `get_or_init`, holds no lock while it computes, so circular code cannot deadlock it.
pub(super) fn memo<T>(
    cell: &OnceLock<T>,
    def: DefId,
    question: Question,
    compute: impl FnOnce() -> T,
) -> Option<&T> {
    if let Some(known) = cell.get() {
        return Some(known);
    }
    let value = unless_circular(def, question, compute)?;
    Some(cell.get_or_init(|| value))
}

impl Program {
    /// The type parameters that the definition itself declares.
    pub(in crate::resolve) fn generics(&self, def: DefId) -> Option<&Generics> {
        self.defs()[def].kind.generics()
    }

    /// The impl, trait or enum whose type parameters the definition shares.
    pub fn generic_parent(&self, def: DefId) -> Option<DefId> {
        generic_parent(self.defs(), def)
    }

    /// The index of the first type parameter that the definition itself declares.
    pub(in crate::resolve) fn first_own_param(&self, def: DefId) -> usize {
        self.shape(def).first_own_param as usize
    }

    pub fn param_count(&self, def: DefId) -> usize {
        self.shape(def).param_count as usize
    }

    pub fn has_body(&self, def: DefId) -> bool {
        self.shape(def).has_body
    }

    /// Whether it is a function that takes `self`.
    pub fn has_self(&self, def: DefId) -> bool {
        self.shape(def).has_self
    }

    pub(super) fn param_named(&self, def: DefId, name: Name) -> Option<usize> {
        if self.param_count(def) == 0 {
            return None;
        }
        let own = self
            .generics(def)
            .and_then(|generics| generics.params.iter().position(|param| param.name == name));
        match own {
            Some(index) => Some(self.first_own_param(def) + index),
            None => self.param_named(self.generic_parent(def)?, name),
        }
    }

    pub(in crate::resolve) fn own_params(&self, def: DefId) -> Tys {
        (0..self.param_count(def)).map(Ty::param).collect()
    }

    /// The definition with its own type parameters as its arguments.
    pub fn identity(&self, def: DefId) -> Instance {
        Instance::new(def, &self.own_params(def))
    }

    /// The fields of a struct or variant, as written.
    pub fn fields(&self, def: DefId) -> Option<&Fields> {
        match &self.defs()[def].kind {
            DefKind::Struct(item) => Some(&item.fields),
            DefKind::Variant(item) => Some(&item.fields),
            _ => None,
        }
    }

    /// Of a function, or of a struct's or variant's constructor.
    pub fn signature(&self, def: DefId) -> &Signature {
        self.item_types(def).signature.get_or_init(|| {
            let mut lowering = Lowering::of_item(self, def);
            Box::new(match &self.defs()[def].kind {
                DefKind::Function(function) => Signature {
                    params: function
                        .params
                        .iter()
                        .map(|param| lowering.ty(param))
                        .collect(),
                    result: lowering.ty(&function.result),
                },
                _ => Signature {
                    params: (self.fields(def).iter().flat_map(|fields| &fields.list))
                        .map(|field| lowering.ty(&field.ty))
                        .collect(),
                    result: self.type_of(def),
                },
            })
        })
    }

    /// Of a struct or variant, in the order of its fields.
    pub fn field_types(&self, def: DefId) -> &[Ty] {
        &self.signature(def).params
    }

    /// Of a constant, static, alias, struct, enum or variant.
    pub fn type_of(&self, def: DefId) -> Ty {
        let compute = || match &self.defs()[def].kind {
            DefKind::Struct(_) | DefKind::Enum(_) => Ty::new(Head::Adt(def), &self.own_params(def)),
            DefKind::Variant(_) => self.defs()[def]
                .parent
                .map_or(Ty::UNKNOWN, |of| self.type_of(of)),
            DefKind::Const(item) => Lowering::of_item(self, def).ty(&item.ty),
            DefKind::Alias(item) => item
                .ty
                .as_ref()
                .map_or(Ty::UNKNOWN, |ty| Lowering::of_item(self, def).ty(ty)),
            _ => Ty::UNKNOWN,
        };
        memo(&self.item_types(def).ty, def, Question::Type, compute)
            .copied()
            .unwrap_or(Ty::UNKNOWN)
    }

    pub fn impl_header(&self, def: DefId) -> ImplHeader {
        let known = self.item_types(def).header.get();
        known.copied().unwrap_or_else(|| self.lower_header(def))
    }

    #[cold]
    fn lower_header(&self, def: DefId) -> ImplHeader {
        let unknown = ImplHeader {
            self_ty: Ty::UNKNOWN,
            bound: None,
        };
        let DefKind::Impl(item) = &self.defs()[def].kind else {
            return unknown;
        };
        let compute = || {
            let mut lowering = Lowering::of_item(self, def);
            let self_ty = self.impl_self_type(def);
            let bound = item
                .trait_path
                .as_ref()
                .map(|path| lowering.bound(path, self_ty));
            ImplHeader { self_ty, bound }
        };
        memo(&self.item_types(def).header, def, Question::Header, compute)
            .copied()
            .unwrap_or(unknown)
    }

    /// Apart from the header, since the trait's arguments may name `Self`.
    pub(super) fn impl_self_type(&self, def: DefId) -> Ty {
        let DefKind::Impl(item) = &self.defs()[def].kind else {
            return Ty::UNKNOWN;
        };
        let compute = || Lowering::of_item(self, def).ty(&item.self_ty);
        memo(&self.item_types(def).ty, def, Question::Type, compute)
            .copied()
            .unwrap_or(Ty::UNKNOWN)
    }

    /// Its own bounds, after those of its impl or trait. A trait's first is `Self: Trait`.
    pub fn predicates(&self, def: DefId) -> &[Predicate] {
        self.item_types(def).predicates.get_or_init(|| {
            let mut all = self
                .generic_parent(def)
                .map_or(Vec::new(), |parent| self.predicates(parent).to_vec());
            let is_trait = matches!(self.defs()[def].kind, DefKind::Trait(_));
            if is_trait {
                all.push(self.trait_predicate(def, &self.own_params(def)));
            }
            let mut lowering = Lowering::of_item(self, def);
            for written in self
                .generics(def)
                .iter()
                .flat_map(|generics| &generics.predicates)
            {
                let subject = lowering.ty(&written.subject);
                // Supertraits follow from `Self: Trait`.
                if !(is_trait && subject.head() == Head::Param(0)) {
                    let bounds = lowering.bounds(&written.bounds, subject);
                    all.extend(bounds.into_iter().map(|bound| Predicate { subject, bound }));
                }
            }
            all.into()
        })
    }

    /// For a member of an impl of a trait, the trait's declaration of it.
    pub fn declaration_of(&self, def: DefId) -> Option<DefId> {
        self.impls().declaration_of(def)
    }

    /// The trait that declares this method, constant or type.
    pub fn declaring_trait(&self, member: DefId) -> Option<DefId> {
        self.shape(member).declaring_trait
    }
}
