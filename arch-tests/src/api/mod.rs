//! The library API: the same rules, run from a `#[test]`.

mod rule;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub use self::rule::{Names, Rule};
use crate::config::RuleFile;
use crate::diagnostic::{Error, Problem, TextFile};
use crate::report::{self, Format};
use crate::run::{Project, Results, Run, Search, Stage, in_pool};

/// A workspace whose rules can be checked. It is analysed once, for all the tests of a process.
pub struct Architecture {
    /// Checks take turns, since each one already uses every core.
    project: Mutex<Result<Project, Error>>,
}

impl Architecture {
    /// The workspace of the package whose tests are running.
    pub fn current() -> &'static Self {
        Self::at(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| ".".into()))
    }

    /// The workspace that `folder` is in.
    pub fn at(folder: impl AsRef<Path>) -> &'static Self {
        static KNOWN: Mutex<BTreeMap<PathBuf, &'static Architecture>> = Mutex::new(BTreeMap::new());
        let folder = folder.as_ref();
        let found = dunce::canonicalize(folder)
            .map_err(|error| Problem::new(format!("cannot read `{}`: {error}", folder.display())));
        let key = found.clone().unwrap_or_else(|_| folder.to_owned());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(architecture) = known.get(&key) {
            return architecture;
        }
        let project = found.map_err(Error::from).and_then(|from| {
            Project::find(&Search {
                from,
                manifest: None,
                config: None,
            })
        });
        // Folders of one project share its analysis.
        let rule_path = project
            .as_ref()
            .map_or(key.as_path(), Project::rule_path)
            .to_owned();
        let architecture = *known.entry(rule_path).or_insert_with(|| {
            Box::leak(Box::new(Self {
                project: Mutex::new(project),
            }))
        });
        known.insert(key, architecture);
        architecture
    }

    /// Checks the source and document rules of the rule file, as `arch-tests check` does.
    pub fn check_all(&self) -> Result<Results, Error> {
        self.run(|run| run.stage(Stage::Check, &[]))
    }

    /// Checks the rule of the rule file that has this `id`.
    pub fn check_id(&self, id: &str) -> Result<Results, Error> {
        self.run(|run| run.stage(Stage::Check, &[id.to_owned()]))
    }

    /// Checks a rule that is built in code. It needs no rule file, but uses the stubs of one.
    pub fn check(&self, rule: &Rule) -> Result<Results, Error> {
        let file = RuleFile::parse(&TextFile::new("(rule in code)", &rule.to_string()))?;
        self.run(|run| {
            let mut results = run.rules(&file.rules.iter().collect::<Vec<_>>())?;
            run.apply_baseline(&mut results, false)?;
            Ok(results)
        })
    }

    /// Panics with the findings unless every rule of [`Self::check_all`] holds.
    #[track_caller]
    pub fn assert_all(&self) {
        assert_holds(self.check_all());
    }

    /// Panics with the findings unless the rule file's rule with this `id` holds.
    #[track_caller]
    pub fn assert_id(&self, id: &str) {
        assert_holds(self.check_id(id));
    }

    /// Panics with the findings unless `rule` holds.
    #[track_caller]
    pub fn assert(&self, rule: &Rule) {
        assert_holds(self.check(rule));
    }

    fn run(
        &self,
        work: impl FnOnce(&Run<'_>) -> Result<Results, Error> + Send,
    ) -> Result<Results, Error> {
        let project = self.project.lock().unwrap_or_else(PoisonError::into_inner);
        let project = project.as_ref().map_err(Error::clone)?;
        in_pool(|| work(&Run::new(project)))
    }
}

#[track_caller]
fn assert_holds(checked: Result<Results, Error>) {
    match checked {
        Ok(results) if results.passed() => {}
        Ok(results) => panic!("\n{}", results.render(Format::Text)),
        Err(error) => panic!("\n{}", report::plain(&report::problems(&error))),
    }
}

impl Results {
    /// What `arch-tests check --format …` prints, without colour.
    pub fn render(&self, format: Format) -> String {
        let text = report::render(self, format);
        if format == Format::Text {
            report::plain(&text)
        } else {
            text
        }
    }
}
