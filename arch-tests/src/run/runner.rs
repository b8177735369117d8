//! Runs rules: source rules in parallel, and the source loaded only if one of them needs it.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Baseline, Commit, Coverage, Project, Results, RuleResult, waivers};
use crate::config::{Evidence, FILE_NAME, Rule};
use crate::diagnostic::{Error, Problem};
use crate::documents::Documents;
use crate::rules::{self, Context, Outcome, Surroundings};

/// Parsing recurses as deep as the source nests. Only the pages that are touched cost memory.
const STACK_BYTES: usize = 256 << 20;

/// Runs `work` on the library's own threads, which have stacks deep enough for the analysis.
pub fn in_pool<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    static POOL: LazyLock<Result<ThreadPool, Problem>> = LazyLock::new(|| {
        let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
        pool.map_err(|error| Problem::new(format!("cannot start threads: {error}")))
    });
    POOL.as_ref().map_err(Problem::clone)?.install(work)
}

/// Each stage runs the rules of those before it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Stage {
    Check,
    Verify,
    Release,
}

impl Stage {
    /// The first stage that runs `rule`.
    pub fn of(rule: &Rule) -> Self {
        match rule.kind.evidence() {
            Evidence::Source | Evidence::Documents => Self::Check,
            Evidence::Command => Self::Verify,
            Evidence::Release => Self::Release,
        }
    }

    pub fn command(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Verify => "verify",
            Self::Release => "release",
        }
    }
}

/// One run over a project.
pub struct Run<'a> {
    pub project: &'a Project,
    pub documents: Documents,
    /// Ignore the baseline.
    pub strict: bool,
    /// Gather the evidence for passes too.
    pub explain: bool,
    /// Told what is being done now.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

impl<'a> Run<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self {
            project,
            documents: Documents::new(project.root()),
            strict: false,
            explain: false,
            progress: &|_| {},
        }
    }

    /// The rules with these `ids`, or all if there are none, that `stage` runs.
    pub fn select(&self, stage: Stage, ids: &[String]) -> Result<Vec<&'a Rule>, Error> {
        let all = &self.project.rule_file()?.rules;
        let too_early = |rule: &Rule, message: String| {
            rule.id.problem(message).help(format!(
                "`arch-tests {}` runs it",
                Stage::of(rule).command()
            ))
        };
        Error::gather(ids.iter().map(|id| {
            match all.iter().find(|rule| rule.id.value == *id) {
                None => Err(Problem::new(format!("no rule has the id `{id}`"))
                    .suggest(id, all.iter().map(|rule| &*rule.id))),
                Some(rule) if Stage::of(rule) > stage => Err(too_early(
                    rule,
                    format!(
                        "`{}` does not run the `{}` rule `{id}`",
                        stage.command(),
                        rule.kind.name()
                    ),
                )),
                Some(_) => Ok(()),
            }
        }))?;
        let rules: Vec<&Rule> = all
            .iter()
            .filter(|rule| {
                Stage::of(rule) <= stage && (ids.is_empty() || ids.contains(&rule.id.value))
            })
            .collect();
        match all.first() {
            Some(first) if rules.is_empty() => Err(too_early(
                first,
                format!(
                    "there is nothing to check: `{}` runs none of these rules",
                    stage.command()
                ),
            )
            .into()),
            _ => Ok(rules),
        }
    }

    /// Runs the rules that [`Self::select`] gives.
    pub fn stage(&self, stage: Stage, ids: &[String]) -> Result<Results, Error> {
        let rules = self.select(stage, ids)?;
        let mut results = self.rules(&rules)?;
        if ids.is_empty() {
            results.left_for_later = self.all_rules().len() - rules.len();
            // Waivers for the rules of another rule file are not mistakes.
            if self.project.rule_path().ends_with(FILE_NAME) {
                results.rules.extend(waivers::strays(
                    &waivers::find(self.project, &self.documents),
                    self.all_rules(),
                ));
            }
        }
        self.apply_baseline(&mut results, ids.is_empty())?;
        Ok(results)
    }

    /// All that the command of `stage` does: its rules, then mutants, then the sign-offs of `commit`.
    pub fn gate(
        &self,
        stage: Stage,
        ids: &[String],
        commit: Option<&Commit>,
    ) -> Result<Results, Error> {
        let mut results = self.stage(stage, ids)?;
        let program = self.project.loaded_program();
        results.coverage = program.map(|program| Coverage::of(program, false, false));
        if stage >= Stage::Verify {
            self.mutate(&mut results)?;
        }
        if let Some(commit) = commit.filter(|_| stage == Stage::Release) {
            commit.apply_sign_offs(self.project.root(), &mut results)?;
        }
        Ok(results)
    }

    /// Lets the baseline excuse old findings, unless the run is strict.
    pub fn apply_baseline(&self, results: &mut Results, is_whole: bool) -> Result<(), Error> {
        if !self.strict
            && let Some(baseline) = Baseline::read(self.project)?
        {
            baseline.apply(results, |id| {
                is_whole && !self.all_rules().iter().any(|rule| rule.id.value == id)
            });
        }
        Ok(())
    }

    fn all_rules(&self) -> &'a [Rule] {
        self.project.rule_file().map_or(&[], |file| &file.rules)
    }

    /// Runs `rules`, which need not be the rule file's, and applies the waivers.
    pub fn rules(&self, rules: &[&Rule]) -> Result<Results, Error> {
        let mut outcomes: Vec<Option<Outcome>> = vec![None; rules.len()];
        let mut mistakes = Error::default();
        for evidence in [
            Evidence::Source,
            Evidence::Documents,
            Evidence::Release,
            Evidence::Command,
        ] {
            // Commands take long, so every mistake in the other rules is reported before they start.
            if evidence == Evidence::Command {
                std::mem::take(&mut mistakes).into_result()?;
            }
            let (indices, group): (Vec<usize>, Vec<&Rule>) = rules
                .iter()
                .enumerate()
                .filter(|(_, rule)| rule.kind.evidence() == evidence)
                .unzip();
            let checked = match evidence {
                _ if group.is_empty() => continue,
                Evidence::Source => mistakes.keep(self.source_rules(&group)).unwrap_or_default(),
                _ => group.iter().map(|rule| self.other_rule(rule)).collect(),
            };
            for (index, outcome) in indices.into_iter().zip(checked) {
                outcomes[index] = mistakes.keep(outcome);
            }
        }
        mistakes.into_result()?;
        let waivers = waivers::find(self.project, &self.documents);
        let results = rules
            .iter()
            .zip(outcomes.into_iter().flatten())
            .map(|(rule, outcome)| waivers::apply(&waivers, RuleResult::new(rule, outcome)));
        Ok(Results {
            rules: results.collect(),
            ..Results::default()
        })
    }

    fn source_rules(&self, rules: &[&Rule]) -> Result<Vec<Result<Outcome, Error>>, Error> {
        (self.progress)("reading the source");
        let (program, graph) = (self.project.program()?, &self.project.graph()?);
        let outcomes = rules.par_iter().map(|rule| {
            (self.progress)(&format!("checking {}", rule.id));
            rules::check_source(&Context {
                program,
                graph,
                rule,
                explain: self.explain,
                in_a_hurry: false,
            })
        });
        Ok(outcomes.collect())
    }

    fn other_rule(&self, rule: &Rule) -> Result<Outcome, Error> {
        (self.progress)(&format!("checking {}", rule.id));
        let surroundings = Surroundings {
            documents: &self.documents,
            rules: self.all_rules(),
            program: &|| self.project.program(),
            explain: self.explain,
        };
        rules::check_other(&surroundings, rule)
    }
}
