//! A project written as one string, in a temporary folder.
//!
//! Each file follows a `--- path` line. If there is Rust source and no `Cargo.toml`, the project
//! is the package `app`, with the features `extra` and `other` and some common dependencies.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const MANIFEST: &str = r#"[package]
name = "app"
version = "0.0.0"
edition = "2024"

[features]
extra = []
other = []

[dependencies]
anyhow = "1"
async-trait = "0.1"
axum = "0.8"
chrono = "0.4"
futures = "0.3"
indexmap = "2"
log = "0.4"
parking_lot = "0.12"
rand = "0.9"
serde = "1"
serde_json = "1"
sqlx = "0.8"
thiserror = "2"
tokio = "1"
tracing = "0.1"
uuid = "1"

[workspace]
"#;

pub struct Fixture {
    folder: TempDir,
}

/// How a run of the program ended.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Fixture {
    pub fn new(files: &str) -> Self {
        let fixture = Self {
            folder: TempDir::new().unwrap(),
        };
        for file in format!("\n{files}").split("\n--- ").skip(1) {
            let (path, text) = file.split_once('\n').unwrap_or((file, ""));
            fixture.write(path.trim(), format!("{}\n", text.trim_end()));
        }
        fixture
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let file = self.root().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
        if path.starts_with("src/") && !self.root().join("Cargo.toml").exists() {
            self.write("Cargo.toml", MANIFEST);
        }
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root().join(path)).unwrap()
    }

    /// Replaces the first `old` in a file, which must have one.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) -> &Self {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no `{old}`");
        self.write(path, text.replacen(old, new, 1))
    }

    /// Runs git at the root, with none of this machine's settings, and gives what it prints.
    #[track_caller]
    pub fn git(&self, arguments: &str) -> String {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
        ])
        .args(arguments.split_whitespace());
        let ran = Ran::of(
            git.current_dir(self.root())
                .env("GIT_CONFIG_GLOBAL", "/dev/null"),
        );
        ran.assert(0, &[]).stdout.trim().to_owned()
    }

    /// Commits every file, in a repository made on first use, and gives the commit's id.
    pub fn commit(&self) -> String {
        self.git("init --quiet --initial-branch=main");
        self.git("add --all");
        self.git("commit --quiet --allow-empty --message=change");
        self.git("rev-parse HEAD")
    }

    /// The program, ready to run at the root with these arguments, which spaces separate.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arch-tests"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.root())
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The worst verdict of `check`: `pass`, `fail` or `unproven`, or `error` if it could not run.
    #[track_caller]
    pub fn verdict(&self) -> &'static str {
        self.run("check --format json").verdict()
    }

    /// The message of each finding of `check`.
    #[track_caller]
    pub fn messages(&self) -> Vec<String> {
        let json = self.run("check --format json").json();
        let findings = json["rules"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|rule| rule["findings"].as_array().unwrap());
        findings
            .map(|finding| finding["message"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Asserts the verdict of `check`, and shows its output if that is another.
    #[track_caller]
    pub fn assert(&self, verdict: &str) -> &Self {
        let found = self.verdict();
        assert!(
            found == verdict,
            "expected {verdict}, got {found}:\n{}",
            self.run("check").output()
        );
        self
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output, then standard error.
    pub fn output(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON:\n{}", self.output()))
    }

    /// The worst verdict in JSON output, which must agree with the exit status.
    #[track_caller]
    pub fn verdict(&self) -> &'static str {
        if self.status == 2 {
            return "error";
        }
        let json = self.json();
        let has = |verdict: &&str| {
            json["rules"]
                .as_array()
                .unwrap()
                .iter()
                .any(|rule| rule["verdict"] == *verdict)
        };
        let worst = ["fail", "unproven", "pass"].into_iter().find(has).unwrap();
        assert_eq!(self.status, i32::from(worst != "pass"), "{}", self.output());
        worst
    }

    /// Asserts the exit status, and that the output holds each of `mentions`.
    #[track_caller]
    pub fn assert(&self, status: i32, mentions: &[&str]) -> &Self {
        let output = self.output();
        assert!(
            self.status == status,
            "exit status {}, not {status}:\n{output}",
            self.status
        );
        for mention in mentions {
            assert!(output.contains(mention), "no `{mention}` in:\n{output}");
        }
        self
    }
}
