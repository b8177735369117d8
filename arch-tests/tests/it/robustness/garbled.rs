//! Valid files with random edits get a verdict or a message, never a panic.
//!
//! `FUZZ_SEED` picks other edits, and `FUZZ_SCALE` multiplies their number.

use arch_tests::config::RuleFile;
use arch_tests::diagnostic::TextFile;
use arch_tests::graph::Graph;
use arch_tests::rules::{Context, check_source};
use arch_tests::run::{Project, Run, Search, Stage, in_pool};
use arch_tests::workspace::FileId;
use arch_tests::{Error, Format, Results, report};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{RECORDS, SERVICE};
use crate::fixture::Fixture;

const ODD_TEXT: &[&str] = &[
    "",
    " ",
    "\n",
    "\r\n",
    "\r",
    "\t",
    "\0",
    "\u{feff}",
    "\u{a0}",
    "\u{2028}",
    "é",
    "İ",
    "ß",
    "漢",
    "🦀",
    "e\u{301}",
    "٣",
    "²",
    "0",
    "-1",
    "0.0",
    "1e999",
    "4294967296",
    "18446744073709551615",
    "999999999999999999999999999999999999999999",
    "0.000000000000000000000000000000000000001",
    "\"",
    "'",
    "\\",
    "<",
    ">",
    "*",
    "**",
    "::",
    ":",
    "!",
    "#",
    "r#",
    "|",
    "&",
    ",",
    ".",
    "=",
    "/",
    "()",
    "[]",
    "{}",
];

const ODD_RUST: &[&str] = &[
    "Self",
    "self",
    "super",
    "crate",
    "_",
    "dyn",
    "impl",
    "fn",
    "const",
    "async",
    "move",
    "mut",
    "return",
    "break",
    "$",
    "$crate",
    "$($value)*",
    "?",
    ".await",
    ".0.1",
    "..",
    "=>",
    "->",
    "'a",
    "\"{\"",
    "\"{0}{1:.*}\"",
    "\"\\u{d800}\"",
    "\"{é:é$}\"",
    "<_>",
    "::<>",
    "#[cfg(a)]",
    "#[cfg(test)]",
    "#[derive(Default)]",
];

/// Words, and single characters between them.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut rest = text;
    std::iter::from_fn(|| {
        let first = rest.chars().next()?;
        let end = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len());
        let piece;
        (piece, rest) = rest.split_at(end.max(first.len_utf8()));
        Some(piece)
    })
    .collect()
}

#[derive(Clone, Debug)]
enum Edit {
    Insert(&'static str),
    Replace(&'static str),
    Delete(usize),
    /// Puts another word of the text for the next word, which mostly keeps the syntax valid.
    Rename(Index),
}

fn garbled(text: &str, odd: Vec<&'static str>) -> impl Strategy<Value = String> {
    let edit = prop_oneof![
        2 => select(odd.clone()).prop_map(Edit::Insert),
        2 => select(odd).prop_map(Edit::Replace),
        1 => (1..6usize).prop_map(Edit::Delete),
        4 => any::<Index>().prop_map(Edit::Rename),
    ];
    prop::collection::vec((any::<Index>(), edit), 1..3).prop_map(move |edits| {
        let mut pieces = pieces(text);
        let is_word = |piece: &&str| piece.starts_with(char::is_alphanumeric);
        let words: Vec<&str> = pieces.iter().copied().filter(is_word).collect();
        for (at, edit) in edits {
            let at = at.index(pieces.len());
            match edit {
                Edit::Insert(odd) => pieces.insert(at, odd),
                Edit::Replace(odd) => pieces[at] = odd,
                Edit::Delete(count) => pieces[at..].iter_mut().take(count).for_each(|it| *it = ""),
                Edit::Rename(other) => {
                    if let Some(word) = pieces[at..].iter_mut().find(|piece| is_word(piece)) {
                        *word = words[other.index(words.len())];
                    }
                }
            }
        }
        pieces.concat()
    })
}

/// Runs `check` on garbled copies of `text`. It says whether a copy got a verdict; those are counted.
#[must_use]
fn fuzz(text: &str, odd: &[&'static str], cases: u32, check: impl Fn(&str) -> bool + Sync) -> u32 {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let config = Config {
        cases: cases * setting("FUZZ_SCALE", 1),
        rng_seed: RngSeed::Fixed(setting("FUZZ_SEED", 7).into()),
        max_shrink_iters: 32,
        failure_persistence: None,
        ..Config::default()
    };
    let verdicts = std::cell::Cell::new(0);
    let ran = TestRunner::new(config).run(&garbled(text, [ODD_TEXT, odd].concat()), |text| {
        verdicts.set(verdicts.get() + u32::from(in_pool(|| Ok(check(&text))).unwrap()));
        Ok(())
    });
    ran.unwrap();
    verdicts.get()
}

fn open(folder: &Fixture) -> Project {
    let search = Search {
        from: folder.root().to_owned(),
        manifest: None,
        config: None,
    };
    Project::find(&search).unwrap()
}

/// Prints the results or the error, and says whether they were results.
fn shown(results: Result<Results, Error>) -> bool {
    match &results {
        Ok(results) => {
            for format in [
                Format::Text,
                Format::Github,
                Format::Junit,
                Format::Markdown,
            ] {
                report::render(results, format);
            }
            for format in [Format::Json, Format::Sarif] {
                serde_json::from_str::<serde_json::Value>(&report::render(results, format))
                    .unwrap();
            }
        }
        Err(error) => assert!(report::plain(&report::problems(error)).starts_with("error")),
    }
    results.is_ok()
}

#[test]
fn source() {
    let folder = Fixture::new(SERVICE);
    let project = open(&folder);
    let original = in_pool(|| project.program()).unwrap();
    let rules = &project.rule_file().unwrap().rules;
    let verdicts = ["src/lib.rs", "src/core_types.rs", "src/web.rs"].map(|path| {
        fuzz(&folder.read(path), ODD_RUST, 8, |text| {
            let Ok(program) = &original.edited([(FileId::new(path), text.to_owned())]) else {
                return false;
            };
            let graph = &Graph::new(program);
            for rule in rules {
                let context = Context {
                    program,
                    graph,
                    rule,
                    explain: true,
                    in_a_hurry: false,
                };
                if let Err(error) = check_source(&context) {
                    shown(Err(error));
                }
            }
            graph.whole().is_ok()
        })
    });
    assert_ne!(verdicts, [0; 3], "every copy was refused");
}

#[test]
fn rule_file_and_selectors() {
    let folder = Fixture::new(SERVICE);
    let project = open(&folder);
    let check = |text: &str| {
        let file = RuleFile::parse(&TextFile::new("arch-tests.toml", text));
        shown(file.and_then(|file| Run::new(&project).rules(&Vec::from_iter(&file.rules))))
    };
    let odd = [" as ", "fn:", "new:", "async:", "macro:", "await", "(_, _)"];
    let file = folder.read("arch-tests.toml");
    let of_rules = file.split("\n\n").map(|rule| fuzz(rule, &odd, 30, check));
    assert_ne!(of_rules.sum::<u32>(), 0, "every rule was refused");
    let ban = |to: &str| {
        let to = serde_json::Value::from(to);
        check(&format!(
            "[[rule]]\nid = 'a'\nkind = 'never-reaches'\nfrom = 'web'\nto = {to}"
        ))
    };
    let selectors = [
        "fn:app::**::Reactor<S>::hand*",
        "<&Memory as Store>::r#keep()",
        "std::unreachable!",
    ];
    let of_selectors = selectors.map(|selector| fuzz(selector, &odd, 60, ban));
    assert_ne!(of_selectors, [0; 3], "every selector was refused");
}

#[test]
fn records_quantities_and_baseline() {
    let odd = [
        "ADR-", "Q-", "⊙", "×", "^", "%", "–", " ms", " GiB", "<!--", "-->", "`", "[", "](",
        "&#0;", "<b>", "---", "\n\n", "\n# ", "\n> ",
    ];
    for path in ["records.md", "limits.md", "arch-tests.baseline"] {
        let folder = Fixture::new(RECORDS);
        let verdicts = fuzz(&folder.read(path), &odd, 50, |text| {
            let project = open(folder.write(path, text));
            shown(Run::new(&project).stage(Stage::Check, &[]))
        });
        assert_ne!(verdicts, 0, "every copy of {path} was refused");
    }
}
