//! The report: one HTML file that needs no network. `maud` escapes all that is put into it.

mod diagram;
mod listing;
mod modules;
mod overview;
mod rule;
mod trim;
mod words;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rayon::prelude::*;
use serde_json::json;

use self::listing::Listings;
use crate::graph::Resolution;
use crate::run::{Checklist, Function, Survey};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const KEYS: [(&str, &str); 4] = [
    ("/", "search"),
    ("j k", "move"),
    ("[ ]", "turn the page"),
    ("t", "theme"),
];

pub fn html(checklist: &Checklist<'_>, survey: &Survey<'_>) -> String {
    let results = checklist.results;
    let mut listings = Listings::new(&survey.files);
    let graphs: Vec<Markup> = results
        .rules
        .par_iter()
        .map(|it| rule::graph(it, survey))
        .collect();
    let levels = survey.modules.par_iter();
    let levels: Vec<Markup> = levels
        .map(|(path, _)| modules::page(path, &survey.modules, results))
        .collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (survey.name) " · arch-tests" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                aside {
                    p.brand { b { (survey.name) } small { "arch-tests" } }
                    input #query type="search" placeholder="Search" autocomplete="off" spellcheck="false"
                        aria-label="Search rules, findings, records, modules and functions";
                    (overview::navigation(checklist, survey))
                    footer {
                        @for (keys, action) in KEYS {
                            span { @for key in keys.split(' ') { kbd { (key) } } (action) }
                        }
                        button #theme type="button" { "Light or dark" }
                    }
                }
                main {
                    noscript { p.remark { "Source listings and search need JavaScript." } }
                    (overview::overview(checklist, survey))
                    @for (result, graph) in results.rules.iter().zip(&graphs) {
                        (rule::rule(result, graph, &mut listings))
                    }
                    @for level in &levels { (level) }
                    article.page #function {}
                    article.page #search aria-live="polite" {}
                }
                (listings.templates())
                script #functions type="application/json" { (functions(&survey.functions)) }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}

/// The call graph, for the page's script: each function's path, file, line, and its callees by
/// how sure they are.
fn functions(functions: &[Function]) -> Markup {
    let mut files: Vec<&str> = functions.iter().map(|it| it.file).collect();
    files.sort_unstable();
    files.dedup();
    let row = |it: &Function| {
        let callees = [Resolution::Exact, Resolution::Dispatch, Resolution::Guess].map(|wanted| {
            let callees = it.callees.iter().filter(|(_, found)| **found == wanted);
            callees.map(|(callee, _)| *callee).collect::<Vec<_>>()
        });
        (
            it.path.clone(),
            files.partition_point(|file| *file < it.file),
            it.line,
            callees,
        )
    };
    let rows: Vec<_> = functions.iter().map(row).collect();
    // Inside a script, only `<` can begin the end of it.
    PreEscaped(
        json!({"files": files, "rows": rows})
            .to_string()
            .replace('<', "\\u003c"),
    )
}
