//! Sets up the crates, what each sees of the others, and the prelude.

use std::rc::Rc;
use std::sync::Arc;

use super::files::{Folder, Unread};
use super::{Collector, Origin, Site, start_of, stubs, whole};
use crate::resolve::defs::tables::{Binding, Bindings, CrateNames, Textual};
use crate::resolve::{Crate, CrateId, Def, DefId, DefKind, Res, UserStub};
use crate::syntax::{Cfg, Marks, Name};
use crate::workspace::{
    DependencySource, Edition, FileId, SourceFile, Target, TargetKind, Workspace,
};

const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

impl Collector<'_> {
    /// Collects the items of every crate, as far as that needs no imports.
    pub(super) fn crates(&mut self, workspace: &Workspace, user_stubs: &[UserStub]) {
        self.defs.outside_crates = outside_crates(workspace);
        let mut roots = Vec::new();
        for target in &workspace.crates {
            let name = Name::from(target.name.as_str());
            let root = self.add_crate(name, target.root_file, target.edition, false);
            roots.push((root, target.root_file));
        }
        let stubs = stubs::needed(&self.defs.outside_crates, user_stubs, self.files.sources);
        for (name, files) in stubs {
            let root = self.add_crate(name, files[0], Edition::E2024, true);
            self.defs.tables.stubs.insert(name, root);
            roots.extend(files.into_iter().map(|file| (root, file)));
        }
        let tables = &mut self.defs.tables;
        tables.std = tables.stubs.get(&Name::from("std")).copied();
        let std = tables.std_root();
        (tables.stubs).extend(STANDARD_CRATES.map(|name| (Name::from(name), std)));
        self.defs.tables.crates = (0..self.defs.crates.len())
            .map(|index| self.crate_names(workspace, index))
            .collect();
        self.root_files(&roots);
        self.find_prelude(std);
    }

    fn add_crate(&mut self, name: Name, file: FileId, edition: Edition, is_stub: bool) -> DefId {
        let def = Def {
            name,
            span: start_of(file),
            parent: None,
            scope: DefId(0),
            krate: CrateId(self.defs.crates.len() as u32),
            cfg: Cfg::ALWAYS,
            visible_in: None,
            marks: Marks::default(),
            kind: DefKind::Module,
        };
        let root = DefId(self.defs.count() as u32);
        self.defs.crates.push(Crate {
            name,
            root,
            edition,
            is_stub,
        });
        self.add_scope(def, Textual::default())
    }

    fn crate_names(&self, workspace: &Workspace, index: usize) -> CrateNames {
        let (crates, tables) = (&self.defs.crates, &self.defs.tables);
        let mut names = CrateNames {
            sees: crates.iter().map(|krate| krate.is_stub).collect(),
            ..CrateNames::default()
        };
        let mut bind = |name: Name, res: Res| {
            let binding = Binding::public(res, Cfg::ALWAYS);
            names.local_names.insert(name, res);
            names.externs.insert(name, Bindings::from_elem(binding, 1));
        };
        let Some(target) = workspace.crates.get(index) else {
            for &name in self.defs.outside_crates.iter().chain(tables.stubs.keys()) {
                bind(name, tables.outside_crate(name));
            }
            return names;
        };
        names.is_proc_macro = target.kind == TargetKind::ProcMacro;
        let implicit = STANDARD_CRATES.into_iter();
        for name in implicit.chain(names.is_proc_macro.then_some("proc_macro")) {
            bind(Name::from(name), tables.outside_crate(Name::from(name)));
        }
        for dependency in &target.dependencies {
            let (own_name, res) = match &dependency.source {
                DependencySource::Member(at) => (crates[*at].name, Res::Def(crates[*at].root)),
                DependencySource::Outside(name) => {
                    let name = Name::from(name.as_str());
                    (name, tables.outside_crate(name))
                }
            };
            bind(Name::from(dependency.local_name.as_str()), res);
            names.dependencies.insert(own_name, res);
        }
        let mut stack = vec![index];
        while let Some(at) = stack.pop() {
            if !std::mem::replace(&mut names.sees[at], true) {
                stack.extend(members_used_by(&workspace.crates[at]));
            }
        }
        names
    }

    fn root_files(&mut self, roots: &[(DefId, FileId)]) {
        let mut found = Vec::new();
        for &(root, file) in roots {
            match self.files.read(file) {
                Ok(file) => found.push((root, file)),
                Err(Unread::Missing(why) | Unread::Unreadable(why)) => {
                    let name = self.defs[root].name;
                    self.error(start_of(file), format!("crate `{name}`: {why}"));
                }
            }
        }
        let tree = |(root, file): &(DefId, Arc<SourceFile>)| {
            (
                file.clone(),
                Folder::of(file.id),
                self.defs.crate_of(*root).edition,
            )
        };
        // Other threads start from the last crate, so that they meet this one only once.
        let (files, trees) = (
            Arc::clone(&self.files),
            found.iter().rev().map(tree).collect(),
        );
        files.parsing_ahead(trees, || {
            found
                .into_iter()
                .for_each(|(root, file)| self.root_file(root, &file))
        });
    }

    fn root_file(&mut self, root: DefId, file: &Arc<SourceFile>) {
        let folder = Folder::of(file.id);
        let Some(list) = self.parse(file, root) else {
            return;
        };
        self.names_mut(root).text = Some(whole(file));
        let def = &mut self.defs.defs[root.0 as usize];
        def.cfg = list.cfg;
        def.marks.0.extend(&list.marks.0);
        let site = Site {
            parent: root,
            cfg: Cfg::ALWAYS,
            origin: Rc::new(Origin {
                file: file.id,
                folder,
                outer: None,
            }),
            depth: 0,
            outermost_call: None,
        };
        self.scope_items(&site, &list.items, Textual::default());
    }

    fn find_prelude(&mut self, std: DefId) {
        let defs = &self.defs;
        let child = |parent: DefId, name: &str| {
            let is_it =
                |&it: &DefId| defs[it].name == name && matches!(defs[it].kind, DefKind::Module);
            defs.children(parent).iter().copied().find(is_it)
        };
        let prelude = child(std, "prelude").and_then(|prelude| child(prelude, "v1"));
        let primitives = child(std, "primitive").map_or(&[][..], |it| defs.children(it));
        let primitives = (primitives.iter())
            .filter(|&&it| matches!(defs[it].kind, DefKind::Struct(_)))
            .map(|&it| (defs[it].name, it))
            .collect();
        (self.defs.tables.prelude, self.defs.tables.primitives) = (prelude, primitives);
    }
}

fn outside_crates(workspace: &Workspace) -> Vec<Name> {
    let dependencies = workspace.crates.iter().flat_map(|it| &it.dependencies);
    let outside = dependencies.filter_map(|dependency| match &dependency.source {
        DependencySource::Outside(name) => Some(name.as_str()),
        DependencySource::Member(_) => None,
    });
    let mut names: Vec<Name> = outside.chain(STANDARD_CRATES).map(Name::from).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn members_used_by(target: &Target) -> impl Iterator<Item = usize> {
    (target.dependencies.iter()).filter_map(|dependency| match dependency.source {
        DependencySource::Member(index) => Some(index),
        DependencySource::Outside(_) => None,
    })
}
