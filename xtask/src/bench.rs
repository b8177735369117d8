//! `cargo xtask bench`: times each command of the release build, beside the peers on the `PATH`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use arch_tests::run::{Project, Search, Stage};
use clap::Parser;
use wait4::Wait4;

use crate::stages;

/// Times each command and each stage on some workspaces.
#[derive(Parser)]
#[command(name = "cargo xtask bench")]
pub struct Bench {
    #[arg(required = true)]
    workspaces: Vec<PathBuf>,
    /// Rule files to time, in place of each workspace's own.
    #[arg(long)]
    config: Vec<PathBuf>,
    /// Times `path` between two selectors.
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"])]
    path: Vec<String>,
    /// Also times `check` with each rule alone.
    #[arg(long)]
    each_rule: bool,
    /// How often each command is run. The median is shown.
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The program to time, in place of a fresh release build.
    #[arg(long)]
    program: Option<PathBuf>,
}

struct Timed {
    label: String,
    command: Command,
    times: Vec<Duration>,
    peak_bytes: u64,
}

impl Timed {
    fn new(
        label: impl Into<String>,
        program: impl AsRef<Path>,
        folder: &Path,
        arguments: &[&str],
    ) -> Self {
        let mut command = Command::new(program.as_ref());
        command
            .args(arguments)
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Self {
            label: label.into(),
            command,
            times: Vec::new(),
            peak_bytes: 0,
        }
    }

    fn run(&mut self) -> Result<()> {
        let start = Instant::now();
        let ended = self.command.spawn()?.wait4()?;
        self.times.push(start.elapsed());
        self.peak_bytes = self.peak_bytes.max(ended.rusage.maxrss);
        // A rule that fails has still been checked.
        ensure!(
            matches!(ended.status.code(), Some(0 | 1)),
            "`{}` ended with {}",
            self.label,
            ended.status
        );
        Ok(())
    }

    fn median(&mut self) -> Duration {
        self.times.sort();
        self.times[self.times.len() / 2]
    }
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let program = match &self.program {
            Some(program) => program.canonicalize()?,
            None => release_build()?,
        };
        let configs: Vec<PathBuf> = self
            .config
            .iter()
            .map(|config| {
                config
                    .canonicalize()
                    .with_context(|| config.display().to_string())
            })
            .collect::<Result<_>>()?;
        let mut out = std::io::stdout();
        for workspace in &self.workspaces {
            let folder = workspace
                .canonicalize()
                .with_context(|| workspace.display().to_string())?;
            let own = Some(folder.join("arch-tests.toml"))
                .filter(|own| own.exists() && configs.is_empty());
            let scratch = tempfile::tempdir()?;
            let mut all = peers(&folder);
            all.push(Timed::new(
                "graph --format json",
                &program,
                &folder,
                &["graph", "--format", "json"],
            ));
            if let [from, to] = self.path.as_slice() {
                all.push(Timed::new("path", &program, &folder, &["path", from, to]));
            }
            for config in configs.iter().chain(&own) {
                all.extend(with_rules(&program, &folder, config, scratch.path())?);
                if self.each_rule {
                    all.extend(each_rule(&program, &folder, config)?);
                }
            }
            // In turns, so that a busy moment costs them all alike.
            for _ in 0..self.runs {
                all.iter_mut().try_for_each(Timed::run)?;
            }
            writeln!(
                out,
                "## {}\n\n| Command | Median | Peak memory |\n|---|--:|--:|",
                workspace.display()
            )?;
            for timed in &mut all {
                writeln!(
                    out,
                    "| {} | {} ms | {} MiB |",
                    timed.label.clone(),
                    timed.median().as_millis(),
                    timed.peak_bytes >> 20
                )?;
            }
            writeln!(out, "\n| Stage | Time |\n|---|--:|")?;
            for (stage, time) in stages::time(&folder)? {
                writeln!(out, "| {stage} | {} ms |", time.as_millis())?;
            }
            for config in configs.iter().chain(&own) {
                let (search, name) = (
                    search(&folder, config),
                    config.file_name().unwrap_or_default(),
                );
                let times = [
                    ("save", stages::time_save(&search)?),
                    ("more mutant", stages::time_mutant(&search)?),
                ];
                for (what, time) in times
                    .into_iter()
                    .filter_map(|(what, time)| Some((what, time?)))
                {
                    writeln!(
                        out,
                        "| one {what}, with {} | {} ms |",
                        name.display(),
                        time.as_millis()
                    )?;
                }
            }
            if own.is_some() {
                let [first, second] = stages::time_library(&folder)?.map(|time| time.as_millis());
                writeln!(
                    out,
                    "| the library's first check, and its second | {first} ms, {second} ms |"
                )?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn release_build() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = root.join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args([
            "build",
            "--release",
            "--package",
            "arch-tests",
            "--target-dir",
        ])
        .arg(&target);
    ensure!(
        cargo.current_dir(&root).status()?.success(),
        "the release build failed"
    );
    Ok(target.join("release/arch-tests"))
}

/// Those that are installed.
fn peers(folder: &Path) -> Vec<Timed> {
    let peers = [
        Timed::new("peer: archunit-rule", "archunit-rule", folder, &["."]),
        Timed::new(
            "peer: rustgraph call-graph --all --json",
            "rustgraph",
            folder,
            &["call-graph", "--all", "--json"],
        ),
    ];
    let warmed = |mut peer: Timed| {
        peer.run().ok()?;
        peer.times.clear();
        Some(peer)
    };
    peers.into_iter().filter_map(warmed).collect()
}

fn search(folder: &Path, config: &Path) -> Search {
    Search {
        from: folder.to_owned(),
        manifest: None,
        config: Some(config.to_owned()),
    }
}

fn each_rule(program: &Path, folder: &Path, config: &Path) -> Result<Vec<Timed>> {
    let (project, path) = (
        Project::find(&search(folder, config))?,
        config.to_string_lossy(),
    );
    let rules = project.rule_file()?.rules.iter();
    let checked = rules
        .filter(|rule| Stage::of(rule) == Stage::Check)
        .map(|rule| {
            let arguments = ["check", "--config", &path, "--rule", &rule.id];
            Timed::new(
                format!("check --rule {}", rule.id),
                program,
                folder,
                &arguments,
            )
        });
    Ok(checked.collect())
}

fn with_rules(program: &Path, folder: &Path, config: &Path, scratch: &Path) -> Result<Vec<Timed>> {
    let project = Project::find(&search(folder, config))?;
    let first = project
        .rule_file()?
        .rules
        .first()
        .context("the rule file has no rule")?
        .id
        .to_string();
    let (name, config, page) = (
        project.name_of(config),
        config.to_string_lossy(),
        scratch.join("report.html"),
    );
    let commands: [&[&str]; 4] = [
        &["check"],
        &["mutate"],
        &["explain", &first],
        &["report", "--output", &page.to_string_lossy()],
    ];
    let timed = |arguments: &[&str]| {
        Timed::new(
            format!("{} with {name}", arguments[0]),
            program,
            folder,
            &[arguments, &["--config", &config]].concat(),
        )
    };
    Ok(commands.map(timed).into())
}
