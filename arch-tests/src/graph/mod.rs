//! What may call what, what names what, and what selectors match. Knows nothing of control flow
//! or of rules. Everything is worked out on demand and once, for all the rules of a run.

mod beyond;
mod callbacks;
mod callers;
mod calls;
mod circles;
mod determinism;
mod dispatch;
mod drops;
mod explore;
mod followed;
mod gather;
mod handed;
mod holds;
mod implied;
mod instances;
mod knowledge;
mod layout;
mod naming;
mod network;
mod node;
mod ownership;
mod picture;
mod reach;
mod search;
mod select;
mod uses;
mod whole;

use std::sync::{Arc, OnceLock};

pub use self::beyond::Beyond;
pub use self::callers::Callers;
pub use self::circles::{Circle, Dependency};
pub use self::determinism::{Determinism, Nondeterminism};
pub use self::holds::{Held, Link};
pub use self::knowledge::Knowledge;
pub use self::layout::Layout;
pub use self::node::{Edge, EdgeKind, Node};
pub use self::picture::{Arrow, Grain, Picture, Region};
pub use self::reach::Reach;
pub use self::search::{Fault, Forbidden, Found, Hop, Judge, Search};
pub use self::select::{Entry, Match, Root, Selected};
pub use self::uses::{Use, Used};
pub use self::whole::{CallGraph, CallSite, Resolution};
use crate::memo::Memo;
use crate::resolve::{DefId, DefKind, Defs, Instance, Program, Ty};
use crate::syntax::{Cfg, SyntaxError};
use crate::workspace::FileId;

/// The edges of a node, or the error in the body that should have given them.
pub type Edges = Result<Arc<[Edge]>, SyntaxError>;

pub struct Graph<'p> {
    program: &'p Program,
    /// See [`Self::of_files`].
    only_files: Option<Vec<FileId>>,
    known: Arc<Knowledge>,
    destructors: Memo<Ty, Arc<[Ty]>>,
    destructor_edges: Memo<Arc<[Ty]>, Arc<[Edge]>>,
    gaps_naming: Memo<DefId, Arc<[usize]>>,
    implementors: Memo<DefId, Arc<dispatch::Implementors>>,
    generics: Memo<DefId, Instance>,
    implementations: Memo<Instance, Arc<[(Node, Cfg)]>>,
    dispatchers: Memo<Instance, Option<Node>>,
    dispatchers_by_edges: Memo<Arc<[Edge]>, Node>,
    called_back: Memo<DefId, Arc<[DefId]>>,
    behind: Memo<(Node, Resolution), Arc<[whole::Behind]>>,

    imports: OnceLock<uses::ImportIndex>,
    names: OnceLock<select::NameIndex>,
    exporters: OnceLock<select::NameIndex>,
    own_impls: OnceLock<select::ImplIndex>,
    drop_trait: Option<DefId>,
    /// A type that code outside the workspace chooses.
    chosen_outside: Ty,
}

impl<'p> Graph<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self::knowing(program, Arc::default())
    }

    /// Starts from what is `known` of `program`, and adds to that.
    pub fn knowing(program: &'p Program, known: Arc<Knowledge>) -> Self {
        Self {
            program,
            only_files: None,
            known,
            destructors: Memo::default(),
            destructor_edges: Memo::default(),
            gaps_naming: Memo::default(),
            implementors: Memo::default(),
            generics: Memo::default(),
            implementations: Memo::default(),
            dispatchers: Memo::default(),
            dispatchers_by_edges: Memo::default(),
            called_back: Memo::default(),
            behind: Memo::default(),
            imports: OnceLock::new(),
            names: OnceLock::new(),
            exporters: OnceLock::new(),
            own_impls: OnceLock::new(),
            drop_trait: program.std_item("ops::Drop"),
            chosen_outside: Ty::new(crate::resolve::Head::Outside("std".into()), &[]),
        }
    }

    /// The part of the graph in which only what is written in `files` calls or names anything.
    pub fn of_files(program: &'p Program, files: Vec<FileId>) -> Self {
        Self {
            only_files: Some(files),
            ..Self::new(program)
        }
    }

    fn is_left_out(&self, def: DefId) -> bool {
        let defs = self.defs();
        let is_elsewhere = |files: &Vec<FileId>| !files.contains(&defs[def].span.file);
        !defs.is_stub(def) && self.only_files.as_ref().is_some_and(is_elsewhere)
    }

    pub fn program(&self) -> &'p Program {
        self.program
    }

    pub fn defs(&self) -> &'p Defs {
        self.program.defs()
    }

    /// Everything that `node` may run directly, in the same order on every run.
    pub fn edges(&self, node: Node) -> Edges {
        let network = self.network();
        self.edges_at(network.junction(network.number(node)))
            .clone()
    }

    fn network(&self) -> &network::Network {
        &self.known.network
    }

    fn edges_at<'j>(&self, junction: &'j network::Junction) -> &'j Edges {
        let node = junction.node;
        junction.edges(|| {
            let edges = match node {
                Node::Function(instance) if self.is_left_out(instance.def) => Vec::new(),
                Node::Function(instance) if self.is_written(instance.def) => {
                    self.body_edges(instance)?
                }
                Node::Function(instance) => self.callbacks(instance),
                Node::Bound(predicate) => self.bound_edges(predicate),
                Node::Drop(ty) => return Ok(self.destructor_edges(ty)),
                Node::Handed { ty, to } => self.handed_edges(ty, to),
                Node::Gap(index) => self.gap_edges(index),
                _ => Vec::new(),
            };
            Ok(shared(edges))
        })
    }

    /// Whether it is a function, constant or static of the workspace that has a body.
    pub fn is_written(&self, def: DefId) -> bool {
        self.program.has_body(def) && !self.defs().is_stub(def)
    }

    /// Whether `node` is one that [`Self::is_written`].
    pub fn has_body(&self, node: Node) -> bool {
        matches!(node, Node::Function(function) if self.is_written(function.def))
    }

    /// `Fn`, `FnMut`, `FnOnce` or their async kin.
    fn is_function_trait(&self, def: DefId) -> bool {
        self.defs().is_stub(def)
            && self.defs()[def]
                .name
                .trim_start_matches("Async")
                .starts_with("Fn")
    }

    /// Whether it is an `impl` that a `derive` wrote, or a member of one.
    pub fn is_derived(&self, def: DefId) -> bool {
        let defs = self.defs();
        let mut own = defs.ancestors(def).take(2);
        own.any(|def| matches!(&defs[def].kind, DefKind::Impl(block) if block.derived))
    }

    /// Whether a derive's code can name it only because an attribute such as `#[serde(with)]` does.
    pub fn is_named_by_attribute(&self, def: DefId) -> bool {
        self.is_written(def)
            && self.program.declaration_of(def).is_none()
            && self.program.declaring_trait(def).is_none()
    }

    /// Whether code that has no body in the workspace could call it.
    pub fn may_be_called_back(&self, def: DefId) -> bool {
        let name = self.defs()[def].name;
        let mut mentions = self.defs().gaps().iter().flat_map(|gap| &gap.mentions);
        self.program.declaring_trait(def).is_some()
            || (self.holding_impl(def))
                .is_some_and(|it| self.program.impl_header(it).bound.is_some())
            || mentions.any(|names| names.contains(&name))
    }

    /// The `impl` that holds `def`.
    fn holding_impl(&self, def: DefId) -> Option<DefId> {
        let parent = self.defs()[def].parent?;
        matches!(self.defs()[parent].kind, DefKind::Impl(_)).then_some(parent)
    }

    /// Whether it is a module or a crate.
    pub fn is_module(&self, def: DefId) -> bool {
        matches!(self.defs()[def].kind, DefKind::Module)
    }

    pub fn is_function(&self, def: DefId) -> bool {
        matches!(self.defs()[def].kind, DefKind::Function(_))
    }

    /// The functions among the members of a trait or an `impl`.
    fn methods(&self, owner: DefId) -> impl Iterator<Item = DefId> {
        let members = self.defs().children(owner).iter().copied();
        members.filter(|&member| self.is_function(member))
    }
}

/// Most lists are empty, and those need no memory of their own.
fn shared<T>(list: Vec<T>) -> Arc<[T]> {
    if list.is_empty() {
        Arc::default()
    } else {
        list.into()
    }
}
