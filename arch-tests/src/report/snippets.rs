//! Findings, paths and problems with their source lines, in the style of rustc.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::wording;
use crate::diagnostic::{Error, Place, count};
use crate::rules::{Finding, Step, Verdict};
use crate::run::RuleResult;

fn render(groups: &[Group<'_>]) -> String {
    Renderer::styled().render(groups) + "\n\n"
}

fn snippet(place: &Place) -> Snippet<'_, Annotation<'_>> {
    let snippet = Snippet::source(&*place.source)
        .path(&*place.file)
        .line_start(place.line as usize);
    snippet.annotation(AnnotationKind::Primary.span(place.byte_range()))
}

/// `text` as a remark. The renderer leaves remarks as they are, control characters included.
fn remark<'a>(label: &'a str, text: &str) -> annotate_snippets::Message<'a> {
    let text: String = text
        .chars()
        .filter(|c| !c.is_control() || "\n\t".contains(*c))
        .collect();
    Level::NOTE.with_name(label).message(text)
}

/// Of a very long path, this many steps are shown at each end. JSON and SARIF have them all.
const STEPS_AT_EACH_END: usize = 250;

/// The renderer shortens a longer line around its marks, so each step on it needs a snippet.
const LONG_LINE: usize = 1_000;

/// The steps, numbered, with any at the `fault` standing out. Those that go down one file share a snippet.
fn path<'a>(steps: &'a [Step], fault: Option<&Place>) -> Vec<Snippet<'a, Annotation<'a>>> {
    let left_out = STEPS_AT_EACH_END..steps.len().saturating_sub(STEPS_AT_EACH_END);
    let label = |at: usize, message: &str| match at + 1 {
        _ if steps.len() == 1 => message.to_owned(),
        number if at == left_out.end && !left_out.is_empty() => {
            let gap = count(left_out.len(), "step");
            format!("{number}. (after {gap} left out) {message}")
        }
        number => format!("{number}. {message}"),
    };
    let shown = steps.iter().enumerate();
    let shown: Vec<(&Place, String)> = shown
        .filter(|(at, step)| !left_out.contains(at) || fault == Some(&step.place))
        .map(|(at, step)| (&step.place, label(at, &step.message)))
        .collect();
    // The renderer would print the one line between two steps, and a place has only its own.
    let runs = shown.chunk_by(|(a, _), (b, _)| {
        a.file == b.file && b.line >= a.line && b.line != a.line + 2 && b.source.len() < LONG_LINE
    });
    let snippets = runs.map(|run| {
        let first = run[0].0;
        let (mut source, mut line, mut line_start) = (first.source.to_string(), first.line, 0);
        let mut annotations = Vec::new();
        for (place, label) in run {
            if place.line > line {
                source += &"\n".repeat((place.line - line) as usize);
                (line, line_start) = (place.line, source.len());
                source += &place.source;
            }
            let range = place.byte_range();
            let kind = if fault == Some(*place) {
                AnnotationKind::Primary
            } else {
                AnnotationKind::Context
            };
            annotations.push(
                kind.span(line_start + range.start..line_start + range.end)
                    .label(wording::one_line(label)),
            );
        }
        Snippet::source(source)
            .path(&*first.file)
            .line_start(first.line as usize)
            .annotations(annotations)
    });
    snippets.collect()
}

pub(super) fn finding(result: &RuleResult, finding: &Finding) -> String {
    let level = match finding.verdict {
        _ if result.is_for_a_person(finding) => Level::WARNING.with_name("open"),
        Verdict::Unproven => Level::WARNING.with_name("unproven"),
        _ => Level::ERROR,
    };
    excused_or_not(level, result, finding)
}

/// A finding that does not count, under a `label` that says why.
pub(super) fn excused(label: &str, result: &RuleResult, finding: &Finding) -> String {
    excused_or_not(Level::NOTE.with_name(label), result, finding)
}

fn excused_or_not(level: Level<'_>, result: &RuleResult, finding: &Finding) -> String {
    let title = level
        .primary_title(&finding.message)
        .id(wording::one_line(&result.id));
    let steps = path(&finding.trace, Some(&finding.place));
    let shows_the_fault = finding.trace.iter().any(|step| step.place == finding.place);
    let mut groups = Vec::new();
    let last = match steps.len() {
        0 => title.element(snippet(&finding.place)),
        1 if shows_the_fault => title.elements(steps),
        _ => {
            groups.push(title.element(snippet(&finding.place)));
            let name = if finding.trace.len() == 1 {
                "see also"
            } else {
                "the path"
            };
            Level::NOTE.secondary_title(name).elements(steps)
        }
    };
    groups.push(
        last.elements(
            wording::remarks(result, finding)
                .iter()
                .map(|(label, text)| remark(label, text)),
        ),
    );
    render(&groups)
}

/// A path under a title of its own.
pub(super) fn titled_path(label: &str, title: &str, steps: &[Step]) -> String {
    render(&[Level::NOTE
        .with_name(label)
        .primary_title(title)
        .elements(path(steps, None))])
}

/// Why a check could not run.
pub fn problems(error: &Error) -> String {
    let rendered = error.problems().into_iter().map(|problem| {
        let group = Level::ERROR
            .primary_title(&problem.message)
            .elements(problem.place.as_ref().map(snippet));
        render(&[group.elements(problem.help.as_ref().map(|help| remark("help", help)))])
    });
    rendered.collect::<String>().trim_end().to_owned() + "\n"
}
