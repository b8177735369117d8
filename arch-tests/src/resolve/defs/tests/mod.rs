//! Name resolution, tested on small workspaces.

mod conditions;
mod edits;
mod foreign;
mod imports;
mod macros;
mod modules;

use crate::resolve::fixture::{self, path_of};
use crate::resolve::{DefId, Defs, Namespace, Res};
use crate::syntax::{Anchor, Hygiene, Ident, Name, Path, Segment};

/// Each line of `expected` is `SCOPE: QUESTION = ANSWER`. A question is `type`, `value` or `macro`
/// with a path, or else `traits` or `exports`. A foreign item is written after a `?`.
#[track_caller]
fn check(workspace: &str, expected: &str) {
    let program = fixture::program(workspace);
    let defs = program.defs();
    let lines = expected.lines().map(str::trim).filter(|it| !it.is_empty());
    let (mut wanted, mut actual) = (String::new(), String::new());
    for line in lines {
        let (asked, _) = line.split_once(" = ").expect("an answer");
        let (scope, question) = asked.split_once(": ").expect("a scope");
        let mut answers = answer(defs, fixture::def(defs, scope), question);
        if answers.is_empty() {
            answers.push("nothing".to_owned());
        }
        wanted += &format!("{line}\n");
        actual += &format!("{asked} = {}\n", answers.join(" | "));
    }
    assert!(actual == wanted, "expected:\n{wanted}\nfound:\n{actual}");
}

#[track_caller]
fn check_error(workspace: &str, expected: &str) {
    let error = fixture::load(workspace).err().expect("an error");
    assert_eq!(fixture::messages(&error), expected);
}

fn answer(defs: &Defs, scope: DefId, question: &str) -> Vec<String> {
    let show = |res| match res {
        Res::Def(def) => path_of(defs, def),
        Res::Foreign(path) => format!("?{path}"),
    };
    let (namespace, text) = match question.split_once(' ').unwrap_or((question, "")) {
        ("type", text) => (Namespace::Types, text),
        ("value", text) => (Namespace::Values, text),
        ("macro", text) => (Namespace::Macros, text),
        ("exports", _) => {
            let all = defs
                .exports(scope, &defs.export_candidates(scope))
                .into_iter();
            return all
                .map(|(name, _, res)| format!("{name}: {}", show(res)))
                .collect();
        }
        _ => {
            let own = defs
                .traits_in_scope(scope)
                .iter()
                .filter(|&&it| !defs.is_stub(it));
            return own.map(|&it| path_of(defs, it)).collect();
        }
    };
    let segment = |name| Segment {
        ident: Ident {
            name: Name::from(name),
            span: defs[scope].span,
            hygiene: Hygiene::default(),
        },
        args: Box::default(),
    };
    let path = Path {
        anchor: if text.starts_with("::") {
            Anchor::Global
        } else {
            Anchor::Scope
        },
        segments: text
            .trim_start_matches("::")
            .split("::")
            .map(segment)
            .collect(),
    };
    let meanings = defs.resolve(scope, &path, namespace).into_iter();
    let describe = |meaning: crate::resolve::Meaning| {
        let mut text = show(meaning.res);
        if meaning.segments < path.segments.len() {
            text += "::…";
        }
        if !meaning.cfg.is_always() {
            text += &format!(" if {}", meaning.cfg);
        }
        text
    };
    meanings.map(describe).collect()
}
