//! A picture of the graph as text, JSON, Graphviz DOT or Mermaid.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::json;

use crate::graph::{Arrow, Picture, Resolution};

/// Each box's number, by its name.
fn numbers(picture: &Picture) -> BTreeMap<&str, usize> {
    picture.boxes.keys().map(String::as_str).zip(0..).collect()
}

fn is_uncertain(arrow: &Arrow) -> bool {
    matches!(arrow.resolution, Resolution::Dispatch | Resolution::Guess)
}

/// Each box, with what it points to below it.
pub fn text(picture: &Picture) -> String {
    let mut text = String::new();
    let mut arrows = picture.arrows.iter().peekable();
    for name in picture.boxes.keys() {
        let _ = writeln!(text, "{name}");
        while let Some(((_, to), arrow)) = arrows.next_if(|((from, _), _)| from == name) {
            let remarks = [
                (arrow.count > 1).then(|| format!("{} times", arrow.count)),
                (arrow.resolution == Resolution::Dispatch).then(|| "dispatch".to_owned()),
                (arrow.resolution == Resolution::Guess).then(|| "guess".to_owned()),
                arrow.offends.then(|| "in a finding".to_owned()),
            ];
            let _ = match remarks.into_iter().flatten().collect::<Vec<_>>().join(", ") {
                remarks if remarks.is_empty() => writeln!(text, "  → {to}"),
                remarks => writeln!(text, "  → {to} ({remarks})"),
            };
        }
    }
    text
}

pub fn json(picture: &Picture) -> String {
    let numbers = numbers(picture);
    let nodes: Vec<_> = picture
        .boxes
        .iter()
        .zip(0..)
        .map(|((path, focus), id)| json!({"id": id, "path": path, "focus": focus}))
        .collect();
    let edge = |((from, to), arrow): (&(String, String), &Arrow)| json!({"from": numbers[from.as_str()], "to": numbers[to.as_str()], "count": arrow.count, "resolution": arrow.resolution, "offends": arrow.offends});
    let edges: Vec<_> = picture.arrows.iter().map(edge).collect();
    format!(
        "{:#}\n",
        json!({"schema": 1, "nodes": nodes, "edges": edges})
    )
}

pub fn dot(picture: &Picture) -> String {
    let numbers = numbers(picture);
    let mut text = String::from("digraph {\n  rankdir=LR;\n  node [shape=box];\n");
    for ((name, &is_in_focus), number) in picture.boxes.iter().zip(0..) {
        let label = name
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
            .replace(char::is_control, " ");
        let _ = writeln!(
            text,
            "  n{number} [label=\"{label}\"{}];",
            if is_in_focus { ", style=bold" } else { "" }
        );
    }
    for ((from, to), arrow) in &picture.arrows {
        let attributes = [
            (arrow.count > 1).then(|| format!("label={}", arrow.count)),
            is_uncertain(arrow).then(|| "style=dashed".to_owned()),
            arrow.offends.then(|| "color=red, penwidth=2".to_owned()),
        ];
        let _ = write!(
            text,
            "  n{} -> n{}",
            numbers[from.as_str()],
            numbers[to.as_str()]
        );
        let _ = match attributes
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
        {
            attributes if attributes.is_empty() => writeln!(text, ";"),
            attributes => writeln!(text, " [{attributes}];"),
        };
    }
    text + "}\n"
}

pub fn mermaid(picture: &Picture) -> String {
    let numbers = numbers(picture);
    let mut text = String::from("flowchart LR\n");
    for ((name, &is_in_focus), number) in picture.boxes.iter().zip(0..) {
        // A label may hold HTML and Markdown, so all but the characters of a plain path are entities.
        let escape = |c: char| {
            if c.is_alphanumeric() || matches!(c, ':' | '_' | ' ') {
                c.to_string()
            } else {
                format!("#{};", u32::from(c))
            }
        };
        let _ = writeln!(
            text,
            "  n{number}[\"{}\"]",
            name.chars().map(escape).collect::<String>()
        );
        if is_in_focus {
            let _ = writeln!(text, "  style n{number} stroke-width:3px");
        }
    }
    for (((from, to), arrow), number) in picture.arrows.iter().zip(0..) {
        let line = if is_uncertain(arrow) { "-.->" } else { "-->" };
        let label = if arrow.count > 1 {
            format!("|{}|", arrow.count)
        } else {
            String::new()
        };
        let _ = writeln!(
            text,
            "  n{} {line}{label} n{}",
            numbers[from.as_str()],
            numbers[to.as_str()]
        );
        if arrow.offends {
            let _ = writeln!(text, "  linkStyle {number} stroke:red,stroke-width:2px");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        let mut picture = Picture::default();
        picture.boxes.insert("<&a as \"b\\\">\n]".to_owned(), false);
        let line = |text: String, number| text.lines().nth(number).unwrap().trim().to_owned();
        assert_eq!(
            line(dot(&picture), 3),
            r#"n0 [label="<&amp;a as \"b\\\"> ]"];"#
        );
        assert_eq!(
            line(mermaid(&picture), 1),
            r##"n0["#60;#38;a as #34;b#92;#34;#62;#10;#93;"]"##
        );
    }
}
