//! Runs the examples in the manual. A page is one project, which grows as the page goes on:
//!
//! - A `toml` block is `arch-tests.toml`, and a `rust` block is `src/lib.rs`. A path after the
//!   language names another file, and `ignore` there leaves the block out.
//! - A `diff` block edits `src/lib.rs`, or the file that it names.
//! - `<!-- expect: fail -->` checks the project. The verdict may be `pass`, `fail`, `unproven` or
//!   `error`, and `with verify` after it runs that command in place of `check`.
//! - In a `console` block, `$ arch-tests …` is run and must print what follows, where a line of
//!   `...` stands for any lines. `UPDATE_DOCS=1` rewrites the blocks that are wrong.
//! - `<!-- commit -->` commits every file to git, and `<!-- new project -->` starts afresh.
//!
//! Only pages with an `expect` comment are run.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use rayon::prelude::*;

use crate::fixture::Fixture;

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

/// `DOCS=word` runs only the pages whose path has that word.
#[test]
fn the_examples_do_what_the_manual_says() {
    let only = std::env::var("DOCS").unwrap_or_default();
    let files = walkdir::WalkDir::new(docs())
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let pages: Vec<PathBuf> = files
        .filter(|path| {
            path.extension().is_some_and(|extension| extension == "md")
                && path.to_string_lossy().contains(&only)
        })
        .filter(|path| {
            fs::read_to_string(path)
                .unwrap()
                .contains("\n<!-- expect: ")
        })
        .collect();
    assert!(!pages.is_empty(), "no page has an example");
    let faults: Vec<String> = pages.par_iter().flat_map(|page| run_page(page)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn run_page(path: &Path) -> Vec<String> {
    let page = fs::read_to_string(path).unwrap();
    let mut project = Fixture::new("");
    let mut faults = Vec::new();
    let mut updates: Vec<(Range<usize>, String)> = Vec::new();
    for (event, range) in Parser::new(&page).into_offset_iter() {
        let at = format!(
            "{}:{}",
            path.display(),
            page[..range.start].lines().count() + 1
        );
        match event {
            Event::Html(html) if html.trim() == "<!-- new project -->" => {
                project = Fixture::new("")
            }
            Event::Html(html) if html.trim() == "<!-- commit -->" => drop(project.commit()),
            Event::Html(html) if html.starts_with("<!-- expect: ") => {
                let expected = html
                    .trim()
                    .trim_start_matches("<!-- expect: ")
                    .trim_end_matches(" -->");
                let (verdict, command) =
                    expected.split_once(" with ").unwrap_or((expected, "check"));
                let found = project.run(&format!("{command} --format json")).verdict();
                if found != verdict {
                    faults.push(format!(
                        "{at}: expected {verdict}, got {found}:\n{}",
                        project.run(command).output()
                    ));
                }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let block = &page[range.clone()];
                let body = range.start + block.find('\n').unwrap() + 1
                    ..range.start + block.rfind('\n').unwrap() + 1;
                let text = &page[body.clone()];
                match info.split_whitespace().collect::<Vec<_>>()[..] {
                    [_, "ignore"] => {}
                    ["console"] => {
                        let actual = transcript(&project, text);
                        if !matches(
                            &text.lines().collect::<Vec<_>>(),
                            &actual.lines().collect::<Vec<_>>(),
                        ) {
                            faults.push(format!("{at}: the output is now\n{actual}"));
                            updates.push((body, actual));
                        }
                    }
                    ["diff"] => patch(&project, "src/lib.rs", text),
                    ["diff", file] => patch(&project, file, text),
                    ["toml"] => drop(project.write("arch-tests.toml", text)),
                    ["rust"] => drop(project.write("src/lib.rs", text)),
                    [_, file] => drop(project.write(file, text)),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() && !updates.is_empty() {
        let mut page = page.clone();
        updates
            .into_iter()
            .rev()
            .for_each(|(range, actual)| page.replace_range(range, &actual));
        fs::write(path, page).unwrap();
    }
    faults
}

fn patch(project: &Fixture, file: &str, diff: &str) {
    let side = |other: char| -> String {
        let lines = diff.lines().filter(|line| !line.starts_with(other));
        lines
            .map(|line| format!("{}\n", line.get(1..).unwrap_or_default()))
            .collect()
    };
    project.edit(file, &side('+'), &side('-'));
}

/// Each command of a `console` block, followed by what it prints. A commit's id is cut to `…`.
fn transcript(project: &Fixture, block: &str) -> String {
    let commit = regex::Regex::new("[0-9a-f]{40}").unwrap();
    let commands = block
        .lines()
        .filter_map(|line| line.strip_prefix("$ arch-tests "));
    let lines = commands.flat_map(|arguments| {
        let output = commit
            .replace_all(&project.run(arguments).output(), "…")
            .into_owned();
        std::iter::once(format!("$ arch-tests {arguments}\n")).chain(
            output
                .lines()
                .map(|line| format!("{}\n", line.trim_end()))
                .collect::<Vec<_>>(),
        )
    });
    lines.collect()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((line, rest)) if actual.first() == Some(line) && matches(rest, &actual[1..]) => true,
        Some((&"...", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some(_) => false,
    }
}
