//! `check --watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::fixture::Fixture;

struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(project: &Fixture) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = project
            .command("check --watch")
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .stdin(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Reads on to the end of a check whose output has `mention`. The limit only ends a hang.
    #[track_caller]
    fn expect(&self, mention: &str) {
        let mut seen = String::new();
        while !(seen.contains(mention) && seen.ends_with("Ctrl-C stops\n")) {
            let line = self.lines.recv_timeout(Duration::from_secs(60));
            seen += &format!(
                "{}\n",
                line.unwrap_or_else(|_| panic!("no `{mention}` in:\n{seen}"))
            );
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        drop((self.child.kill(), self.child.wait()));
    }
}

#[test]
fn it_checks_again_after_each_kind_of_change_and_outlives_errors() {
    let project = Fixture::new(
        r#"
--- arch-tests.toml
[[rule]]
id = "no-exit"
kind = "never-reaches"
from = "job"
to = "std::process::exit"

[[rule]]
id = "records"
kind = "decisions"
files = "**/*.md"
--- 0001-a.md
# A
--- src/lib.rs
mod step;
pub fn job() { step::run() }
--- src/step.rs
pub fn run() {}
"#,
    );
    let watching = Watching::start(&project);
    watching.expect("2 passed");
    project.write("src/step.rs", "pub fn run() { std::process::exit(1) }");
    watching.expect("src/step.rs:1");
    project.write("src/step.rs", "pub fn run() {");
    watching.expect("pub fn run() {\n");
    project.write("src/step.rs", "mod more; pub fn run() { more::stop() }");
    watching.expect("mod more");
    project.write(
        "src/step/more.rs",
        "pub fn stop() { std::process::exit(1) }",
    );
    watching.expect("src/step/more.rs:1");
    let (folder, away) = (project.root().join("src/step"), project.root().join("away"));
    std::fs::rename(&folder, &away).unwrap();
    watching.expect("mod more");
    std::fs::rename(&away, &folder).unwrap();
    watching.expect("src/step/more.rs:1");
    project.edit("arch-tests.toml", "::exit", "::abort");
    watching.expect("2 passed");
    project.write("0002-b.md", "# B\nAmends 3");
    watching.expect("ADR-003");
    std::fs::remove_file(project.root().join("src/step.rs")).unwrap();
    watching.expect("mod step;");
}
