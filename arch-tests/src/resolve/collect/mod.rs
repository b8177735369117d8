//! Reads the module trees of a workspace and its stubs into [`Defs`], expanding item macros on the way.

mod blocks;
mod crates;
mod expansion;
mod files;
mod items;
mod modules;
mod reuse;
#[cfg(test)]
mod stub_tests;
mod stubs;
mod uses;

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::expansion::PendingCall;
pub use self::files::prepare_std;
use self::files::{Files, Folder};
pub(super) use self::reuse::{Earlier, Extent};
use super::defs::tables::{Expansions, Links, Names, ParsedFiles, Textual};
use super::{Def, DefId, Defs, UserStub};
use crate::syntax::{Cfg, Name, SyntaxError};
use crate::workspace::{FileId, SourceFile, Sources, Span, Workspace};

impl Defs {
    /// Reads every module of the workspace and the stubs that it needs.
    pub fn collect(
        workspace: &Workspace,
        sources: &Sources,
        stubs: &[UserStub],
    ) -> Result<Self, Vec<SyntaxError>> {
        let mut collector = Collector::new(sources, FxHashMap::default(), FxHashMap::default());
        collector.module_trees(workspace, stubs);
        collector.finish()
    }
}

/// Works on one thread, so that ids are the same on every run; only parsing is parallel.
struct Collector<'a> {
    defs: Defs,
    files: Arc<Files<'a>>,
    earlier_expansions: Expansions,
    /// The macro calls that need imports to be resolved.
    pending: Vec<PendingCall>,
    /// The paths in attributes and constant expressions, until imports are resolved.
    mentions: Vec<uses::Mention>,
    errors: Vec<SyntaxError>,
    /// How often each file has been declared.
    file_uses: FxHashMap<FileId, usize>,
    /// How many expansions each outermost macro call has led to.
    expansions: FxHashMap<(DefId, Span), usize>,
    /// The old and the new name of each `use … as`.
    renamed: Vec<(Name, Name)>,
    /// Nothing more is expanded or loaded.
    is_past_limit: bool,
}

/// Where a list of items stands.
#[derive(Clone)]
struct Site {
    parent: DefId,
    /// Beyond that of `parent`: the condition of the macro calls that wrote the items.
    cfg: Cfg,
    origin: Rc<Origin>,
    /// How many modules and includes hold it.
    depth: usize,
    /// The macro call that the user wrote, if the items come from one.
    outermost_call: Option<(DefId, Span)>,
}

/// The file and inline module that hold some items, with those that led there.
struct Origin {
    file: FileId,
    folder: Folder,
    outer: Option<Rc<Origin>>,
}

impl<'a> Collector<'a> {
    fn new(sources: &'a Sources, files: ParsedFiles, earlier_expansions: Expansions) -> Self {
        Self {
            defs: Defs::default(),
            files: Arc::new(Files::new(sources, files)),
            earlier_expansions,
            pending: Vec::new(),
            mentions: Vec::new(),
            errors: Vec::new(),
            file_uses: FxHashMap::default(),
            expansions: FxHashMap::default(),
            renamed: Vec::new(),
            is_past_limit: false,
        }
    }

    /// Collects all that stands outside bodies.
    fn module_trees(&mut self, workspace: &Workspace, stubs: &[UserStub]) {
        self.defs.user_stubs = stubs.to_vec();
        self.crates(workspace, stubs);
        self.expand_pending();
        self.defs.tables.outside_blocks = self.defs.count();
    }

    /// Resolves the imports, and collects what bodies declare.
    fn finish(mut self) -> Result<Defs, Vec<SyntaxError>> {
        // Each wave is a set of scopes that can't change those before it: first all modules, then
        // the blocks in their bodies, then the blocks in the bodies that those declare.
        let (mut first_def, mut first_import) = (0, 0);
        while first_def < self.defs.count() && self.errors.is_empty() {
            self.defs.finish_imports(first_import);
            self.resolve_mentions();
            let wave = first_def..self.defs.count();
            (first_def, first_import) = (wave.end, self.defs.tables.imports.len());
            self.blocks(wave);
            self.expand_pending();
        }
        if self.errors.is_empty() {
            self.defs.tables.parses.files = self.files.all_parsed();
            return Ok(self.defs);
        }
        (self.errors).sort_by(|a, b| (a.span, &a.message).cmp(&(b.span, &b.message)));
        self.errors.dedup();
        Err(self.errors)
    }

    fn add(&mut self, def: Def, macros: Textual) -> DefId {
        let id = DefId(self.defs.defs.len() as u32);
        if let Some(parent) = def.parent {
            self.defs.links_mut(parent).children.push(id);
        }
        let body = def.kind.body_source().map(|_| Default::default());
        let is_stub = self.defs.crates[def.krate.0 as usize].is_stub;
        self.defs.are_stubs.push(is_stub);
        self.defs.defs.push(def);
        self.defs.tables.links.push(Links {
            macros,
            body,
            ..Links::default()
        });
        id
    }

    /// Adds a module or a block, which is its own scope.
    fn add_scope(&mut self, mut def: Def, macros: Textual) -> DefId {
        def.scope = DefId(self.defs.defs.len() as u32);
        let id = self.add(def, macros);
        self.names_mut(id);
        id
    }

    fn names_mut(&mut self, scope: DefId) -> &mut Names {
        self.defs.links_mut(scope).names.get_or_insert_default()
    }

    fn error(&mut self, span: Span, message: String) {
        self.errors.push(SyntaxError::new(message, span));
    }

    fn refuse(&mut self, span: Span, message: String) {
        if !std::mem::replace(&mut self.is_past_limit, true) {
            self.error(span, message);
        }
    }
}

/// The start of a file.
fn start_of(file: FileId) -> Span {
    Span {
        file,
        start: 0,
        end: 0,
    }
}

fn whole(file: &SourceFile) -> Span {
    let end = file.text.len() as u32;
    Span {
        end,
        ..start_of(file.id)
    }
}
