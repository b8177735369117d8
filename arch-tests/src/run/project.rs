//! Finds the workspace and its rule file from any folder inside it, and loads the source on demand.

use std::mem::replace;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::config::{FILE_NAME, RuleFile};
use crate::diagnostic::{Error, Problem, TextFile};
use crate::graph::{Graph, Knowledge};
use crate::resolve::{LoadError, Program, UserStub, prepare_std};
use crate::rules::syntax_problem;
use crate::workspace::{FileId, Sources, Workspace};

const MANIFEST: &str = "Cargo.toml";

/// Where to look for a project.
#[derive(Clone, Debug)]
pub struct Search {
    /// An absolute path, to which the others are relative.
    pub from: PathBuf,
    pub manifest: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

pub struct Project {
    root: PathBuf,
    /// `None` in a repository of documents alone.
    workspace: Option<Workspace>,
    rule_path: PathBuf,
    rule_file: Result<RuleFile, Error>,
    program: OnceLock<Result<Program, Error>>,
    knowledge: Arc<Knowledge>,
}

impl Project {
    /// The project that the nearest rule file is for.
    pub fn find(search: &Search) -> Result<Self, Error> {
        let start = search.start()?;
        let nearest = nearest(&start, FILE_NAME).filter(|_| search.config.is_none());
        // A workspace that is only a folder of the project, such as a fixture, is not the project.
        let start = nearest
            .as_deref()
            .and_then(Path::parent)
            .filter(|_| search.manifest.is_none())
            .unwrap_or(&start);
        Self::open(search, start)
    }

    /// The nearest Cargo workspace, whether or not it has a rule file.
    pub fn find_workspace(search: &Search) -> Result<Self, Error> {
        Self::open(search, &search.start()?)
    }

    fn open(search: &Search, start: &Path) -> Result<Self, Error> {
        let named = search
            .config
            .as_ref()
            .map(|path| existing(&search.from, path))
            .transpose()?;
        let named_folder = named.as_deref().and_then(Path::parent);
        let manifest = nearest(start, MANIFEST).or_else(|| nearest(named_folder?, MANIFEST));
        let workspace = manifest
            .map(|manifest| {
                // Cargo takes as long to answer as that takes to parse.
                rayon::spawn(prepare_std);
                Workspace::discover(&manifest)
            })
            .transpose();
        let workspace = workspace.map_err(|error| Problem::new(error.to_string()))?;
        let root = match (&workspace, &named) {
            (Some(workspace), _) => workspace.root.clone(),
            (None, Some(named)) => named_folder
                .filter(|folder| {
                    named.ends_with(FILE_NAME)
                        || start.starts_with(folder) && !start.join(".git").exists()
                })
                .unwrap_or(start)
                .to_owned(),
            (None, None) => start.to_owned(),
        };
        let inside_root = || nearest(start, FILE_NAME).filter(|path| path.starts_with(&root));
        let rule_path = named
            .clone()
            .or_else(inside_root)
            .unwrap_or_else(|| root.join(FILE_NAME));
        let rule_file = read_rule_file(&root, &rule_path);
        Ok(Self {
            root,
            workspace,
            rule_path,
            rule_file,
            program: OnceLock::new(),
            knowledge: Arc::default(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where the rule file is, or would be.
    pub fn rule_path(&self) -> &Path {
        &self.rule_path
    }

    pub fn rule_file(&self) -> Result<&RuleFile, Error> {
        self.rule_file.as_ref().map_err(Error::clone)
    }

    /// Beside the rule file, and named after it.
    pub fn baseline_path(&self) -> PathBuf {
        self.rule_path.with_extension("baseline")
    }

    /// What messages call the file at `path`.
    pub fn name_of(&self, path: &Path) -> String {
        name_of(&self.root, path)
    }

    pub fn workspace(&self) -> Result<&Workspace, Problem> {
        self.workspace.as_ref().ok_or_else(|| {
            Problem::new(format!(
                "there is no `{MANIFEST}` in `{}` or above it",
                self.root.display()
            ))
            .help("run this inside a Cargo workspace, or name one with `--manifest-path`")
        })
    }

    /// The workspace's source, read on first use.
    pub fn program(&self) -> Result<&Program, Error> {
        self.program
            .get_or_init(|| self.load())
            .as_ref()
            .map_err(Error::clone)
    }

    /// The graph of the source, with all that earlier ones have worked out.
    pub fn graph(&self) -> Result<Graph<'_>, Error> {
        Ok(Graph::knowing(self.program()?, Arc::clone(&self.knowledge)))
    }

    /// The source, if anything has needed it.
    pub fn loaded_program(&self) -> Option<&Program> {
        self.program.get()?.as_ref().ok()
    }

    fn load(&self) -> Result<Program, Error> {
        let sources = Sources::new(&self.root);
        let stubs = self
            .rule_file
            .iter()
            .flat_map(|file| &file.stubs)
            .map(|stub| {
                let file = FileId::new(stub.file.trim_start_matches("./"));
                let read = sources
                    .read(file)
                    .map_err(|error| stub.file.problem(format!("cannot read `{file}`: {error}")));
                read.map(|_| UserStub {
                    crate_name: stub.dependency.clone(),
                    file,
                })
            });
        let stubs = Error::gather(stubs)?;
        Program::load(self.workspace()?.clone(), sources, &stubs).map_err(unreadable)
    }

    /// Gives source files that were read a new text, keeping the analysis of all else.
    pub fn edit(&mut self, edits: Vec<(FileId, String)>) -> Result<(), Error> {
        let edited = self.program()?.edited(edits).map_err(unreadable)?;
        let knowledge = Arc::new(self.graph()?.knowledge_of(&edited));
        let before = (
            replace(&mut self.program, OnceLock::from(Ok(edited))),
            replace(&mut self.knowledge, knowledge),
        );
        // The next check need not wait for that.
        rayon::spawn(|| drop(before));
        Ok(())
    }
}

fn unreadable(failed: LoadError) -> Error {
    failed
        .errors
        .iter()
        .map(|error| syntax_problem(&failed.sources, error))
        .collect()
}

impl Search {
    fn start(&self) -> Result<PathBuf, Problem> {
        let Some(manifest) = &self.manifest else {
            return Ok(self.from.clone());
        };
        let manifest = existing(&self.from, manifest)?;
        let folder = manifest.parent().filter(|_| manifest.ends_with(MANIFEST));
        folder.map(Path::to_owned).ok_or_else(|| {
            Problem::new(format!(
                "`--manifest-path` must name a `{MANIFEST}`, not `{}`",
                manifest.display()
            ))
        })
    }
}

fn existing(from: &Path, path: &Path) -> Result<PathBuf, Problem> {
    let found = dunce::canonicalize(from.join(path));
    found.map_err(|error| Problem::new(format!("cannot read `{}`: {error}", path.display())))
}

fn nearest(start: &Path, name: &str) -> Option<PathBuf> {
    start
        .ancestors()
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}

/// A file outside the root goes by its name alone, so output is the same in any checkout.
fn name_of(root: &Path, path: &Path) -> String {
    let name = path
        .strip_prefix(root)
        .ok()
        .or(path.file_name().map(Path::new));
    name.unwrap_or(path).to_string_lossy().replace('\\', "/")
}

fn read_rule_file(root: &Path, path: &Path) -> Result<RuleFile, Error> {
    if !path.exists() {
        let problem = Problem::new(format!("there is no `{FILE_NAME}` in `{}`", root.display()));
        return Err(problem
            .help("`arch-tests init` writes one that fits this workspace")
            .into());
    }
    RuleFile::parse(&TextFile::read(path, &name_of(root, path))?)
}
