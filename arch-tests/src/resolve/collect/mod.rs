//! Reads the module trees of a workspace and its stubs into [`Defs`], expanding item macros on the way.

mod blocks;
mod crates;
mod expansion;
mod files;
mod items;
mod modules;
mod stubs;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::expansion::PendingCall;
use self::files::{Files, Folder};
use super::defs::tables::{Links, Names, Textual};
use super::{Def, DefId, Defs, UserStub};
use crate::syntax::{Cfg, Name, SyntaxError};
use crate::workspace::{FileId, Sources, Span, Workspace};

impl Defs {
    /// Reads every module of the workspace and the stubs that it needs.
    pub fn collect(
        workspace: &Workspace,
        sources: &Sources,
        stubs: &[UserStub],
    ) -> Result<Self, Vec<SyntaxError>> {
        let mut collector = Collector {
            defs: Self::default(),
            files: Files::new(sources),
            pending: Vec::new(),
            errors: Vec::new(),
            file_uses: FxHashMap::default(),
            expansions: FxHashMap::default(),
            renamed: Vec::new(),
            is_past_limit: false,
        };
        collector.crates(workspace, stubs);
        // Each wave is a set of scopes that can't change those before it: first all modules, then
        // the blocks in their bodies, then the blocks in the bodies that those declare.
        let (mut first_def, mut first_import) = (0, 0);
        while first_def < collector.defs.count() && collector.errors.is_empty() {
            collector.expand_pending();
            collector.defs.finish_imports(first_import);
            let wave = first_def..collector.defs.count();
            (first_def, first_import) = (wave.end, collector.defs.tables.imports.len());
            collector.blocks(wave);
        }
        let Collector {
            defs, mut errors, ..
        } = collector;
        errors.sort_by(|a, b| (a.span, &a.message).cmp(&(b.span, &b.message)));
        errors.dedup();
        if errors.is_empty() {
            Ok(defs)
        } else {
            Err(errors)
        }
    }
}

/// Works on one thread, so that ids are the same on every run; only parsing is parallel.
struct Collector<'a> {
    defs: Defs,
    files: Files<'a>,
    /// The macro calls that need imports to be resolved.
    pending: Vec<PendingCall>,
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
    /// How many modules, includes and expansions hold it.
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

impl Collector<'_> {
    fn add(&mut self, def: Def, macros: Textual) -> DefId {
        let id = DefId(self.defs.defs.len() as u32);
        if let Some(parent) = def.parent {
            self.defs.links_mut(parent).children.push(id);
        }
        let body = def.kind.body_source().map(|_| Default::default());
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
