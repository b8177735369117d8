//! The pages of dependencies: one for the crates, and one for each module that holds others.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::diagram::{Arrows, Label, diagram};
use super::words::{address, badge, finding_address, link, prose, word};
use crate::run::{FindingIndex, Level, ModuleMap, Results};

/// The level to start at: the workspace, unless one crate is all there is to see.
pub(super) fn top(map: &ModuleMap) -> Option<&str> {
    let crates = &map.get("")?.members;
    let only = crates
        .first()
        .filter(|it| crates.len() == 1 && map.contains_key(*it));
    Some(only.map_or("", String::as_str))
}

pub(super) fn picture(path: &str, map: &ModuleMap) -> Markup {
    let level = &map[path];
    diagram(&level.picture, Arrows::Uses, |name| {
        let inner = name.strip_prefix(path).and_then(|it| it.strip_prefix("::"));
        let has_page = name != path && map.contains_key(name);
        let label = match inner {
            Some(inner) => Label::of_path(inner),
            None if name == path => Label {
                name: "its own items".to_owned(),
                context: path.to_owned(),
                ..Label::default()
            },
            None => Label {
                is_outside: !level.members.contains(name),
                ..Label::of_path(name)
            },
        };
        Label {
            link: has_page.then(|| link("module", name)),
            ..label
        }
    })
}

pub(super) fn page(path: &str, map: &ModuleMap, results: &Results) -> Markup {
    let level = &map[path];
    let holders = path.match_indices("::").map(|(end, _)| &path[..end]);
    html! {
        article.page.module id=(address("module", path)) {
            header {
                @if !path.is_empty() {
                    p.facts {
                        a href=(link("module", "")) { "Crates" }
                        @for holder in holders.filter(|it| map.contains_key(*it)) {
                            span { "›" } (name("", holder, map))
                        }
                    }
                }
                h1 tabindex="-1" { @if path.is_empty() { "Crates" } @else { (path) } }
                p.quiet { "An arrow leads from what uses to what is used. A box with an underlined name opens." }
            }
            (picture(path, map))
            @if !level.findings.is_empty() {
                h2 { "Dependencies in findings" span.count { (level.findings.len()) } }
                @for ((from, to), findings) in &level.findings {
                    details {
                        summary {
                            span.message { code { (short(path, from)) } " → " code { (short(path, to)) } }
                            span.place { (crate::diagnostic::count(findings.len(), "finding")) }
                        }
                        (finding_links(findings, results))
                    }
                }
            }
            h2 { "Every dependency" span.count { (level.picture.arrows.len()) } }
            (table(path, level, map))
        }
    }
}

fn finding_links(findings: &BTreeSet<FindingIndex>, results: &Results) -> Markup {
    html! {
        ul.rows {
            @for index in findings {
                @let result = &results.rules[index.rule];
                @let finding = &result.outcome.findings[index.finding];
                li { a href={ "#" (finding_address(&result.id, index.finding)) } {
                    (badge(word(finding.verdict)))
                    span.message { (prose(&finding.message)) }
                    span.place { (result.id) }
                } }
            }
        }
    }
}

fn table(path: &str, level: &Level, map: &ModuleMap) -> Markup {
    let arrows = &level.picture.arrows;
    html! {
        table.card {
            @for from in level.picture.boxes.keys() {
                @let own = arrows.range((from.clone(), String::new())..).take_while(|(ends, _)| ends.0 == *from);
                tr {
                    th scope="row" { (name(path, from, map)) }
                    td {
                        @for ((_, to), arrow) in own {
                            span.chip.fail[arrow.offends] { (short(path, to)) " " small { (arrow.count) } }
                        }
                    }
                }
            }
        }
    }
}

fn short<'a>(holder: &str, path: &'a str) -> &'a str {
    let inner = path
        .strip_prefix(holder)
        .and_then(|it| it.strip_prefix("::"));
    inner.unwrap_or(path)
}

fn name(holder: &str, path: &str, map: &ModuleMap) -> Markup {
    html! {
        @if path != holder && map.contains_key(path) {
            a href=(link("module", path)) { (short(holder, path)) }
        } @else { (short(holder, path)) }
    }
}
