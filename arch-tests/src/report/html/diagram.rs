//! A picture, laid out in layers and drawn as SVG.

use dugong::graphlib::{Graph, GraphOptions};
use dugong::{EdgeLabel, GraphLabel, NodeLabel, Point, RankDir};
use maud::{Markup, html};

use super::trim::{Trimmed, trim};
use crate::diagnostic::count;
use crate::graph::{Arrow, Picture, Resolution};

/// Of one character of a box's name, and of the smaller line above it. The font is monospaced.
const NAME_WIDTH: f64 = 7.6;
const CONTEXT_WIDTH: f64 = 6.1;
const MAX_NAME: usize = 38;
const MARGIN: f64 = 12.0;
/// A drawing that is wider than this has to shrink or scroll.
const PAGE_WIDTH: f64 = 980.0;

type Layout = Graph<NodeLabel, EdgeLabel, GraphLabel>;

/// What a box says, and where it leads.
#[derive(Default)]
pub(super) struct Label {
    pub name: String,
    /// In small type above the name.
    pub context: String,
    pub link: Option<String>,
    /// It is not a part of what the picture is of.
    pub is_outside: bool,
}

impl Label {
    /// The last segment of a path, with its type if it has one, under the segments before.
    pub fn of_path(path: &str) -> Self {
        let mut depth = 0;
        let separators = path.char_indices().filter(|&(at, c)| {
            depth += i32::from(c == '<') - i32::from(c == '>' && !path[..at].ends_with('-'));
            depth == 0 && path[at..].starts_with("::")
        });
        let starts: Vec<usize> = separators.map(|(at, _)| at + 2).collect();
        let is_type = |at: usize| path[at..].starts_with(|c: char| c == '<' || c.is_uppercase());
        let start = match starts[..] {
            [.., owner, _] if is_type(owner) => owner,
            [_] if is_type(0) => 0,
            [.., last] => last,
            [] => 0,
        };
        Self {
            name: path[start..].to_owned(),
            context: path[..start.saturating_sub(2)].to_owned(),
            ..Self::default()
        }
    }

    fn lines(&self) -> (String, String) {
        (shortened(&self.name), shortened(&self.context))
    }

    fn node(&self) -> NodeLabel {
        let (name, context) = self.lines();
        // Scripts other than Latin often take two cells.
        let cells = |text: &str| {
            text.chars()
                .map(|c| if c.len_utf8() > 2 { 1.7 } else { 1.0 })
                .sum::<f64>()
        };
        NodeLabel {
            width: (cells(&name) * NAME_WIDTH)
                .max(cells(&context) * CONTEXT_WIDTH)
                .ceil()
                + 22.0,
            height: if context.is_empty() { 30.0 } else { 42.0 },
            ..NodeLabel::default()
        }
    }
}

fn shortened(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= MAX_NAME {
        return text.to_owned();
    }
    let (head, tail) = (
        &characters[..12],
        &characters[characters.len() - (MAX_NAME - 13)..],
    );
    head.iter().chain(&['…']).chain(tail).collect()
}

/// What the arrows of a picture stand for.
#[derive(Clone, Copy)]
pub(super) enum Arrows {
    Calls,
    Uses,
    Links,
}

impl Arrows {
    fn noun(self) -> &'static str {
        match self {
            Self::Calls => "call",
            Self::Uses => "use",
            Self::Links => "link",
        }
    }
}

pub(super) fn diagram(picture: &Picture, arrows: Arrows, label: impl Fn(&str) -> Label) -> Markup {
    let trimmed = trim(picture);
    let mut labels: Vec<(&str, Label)> = trimmed.boxes.iter().map(|&it| (it, label(it))).collect();
    if labels.len() > 1
        && labels
            .iter()
            .all(|(_, it)| it.context == labels[0].1.context)
    {
        labels.iter_mut().for_each(|(_, it)| it.context.clear());
    }
    let Some(layout) = narrow_layout(&trimmed, &labels) else {
        return html! { p.quiet { "There is nothing to draw." } };
    };
    let [left, top, width, height] = bounds(&layout, &trimmed);
    let number = |name: &str| labels.partition_point(|(other, _)| *other < name);
    let mut edges = trimmed.arrows.clone();
    edges.sort_by_key(|(.., arrow)| arrow.offends);
    let any = |test: fn(&Arrow) -> bool| edges.iter().any(|(.., arrow)| test(arrow));
    html! {
        figure.diagram {
            div.canvas {
                svg viewBox={ (left) " " (top) " " (width) " " (height) } role="group" aria-label="Graph"
                    style={ "max-width:" (width) "px;min-width:" ((width * 0.62).floor()) "px" } {
                    @for &(from, to, arrow) in &edges {
                        g.edge.offends[arrow.offends].unsure[is_unsure(arrow)]
                            data-from=(number(from)) data-to=(number(to)) {
                            title { (from) " → " (to) ": " (count(arrow.count, arrows.noun())) }
                            @if let Some(edge) = layout.edge(from, to, None) { (line(&edge.points)) }
                        }
                    }
                    @for (index, (path, label)) in labels.iter().enumerate() {
                        @let offends = edges.iter().any(|it| it.2.offends && (it.0 == *path || it.1 == *path));
                        a.node.focus[picture.boxes[*path]].offends[offends].outside[label.is_outside]
                            href=[&label.link] tabindex="0" data-node=(index) {
                            title { (path) }
                            @if let Some(node) = layout.node(path) { (shape(node, label)) }
                        }
                    }
                }
            }
            figcaption {
                @if any(|it| !it.offends) { span.key { (arrows.noun()) } }
                @if any(is_unsure) { span.key.unsure { "dynamic or guessed" } }
                @if any(|it| it.offends) { span.key.offends { "in a finding" } }
                @if labels.len() < picture.boxes.len() || edges.len() < picture.arrows.len() {
                    span.trimmed {
                        "Drawn: " (labels.len()) " of " (picture.boxes.len()) " boxes, "
                        (edges.len()) " of " (picture.arrows.len()) " arrows"
                    }
                }
            }
        }
    }
}

/// Left, top, width and height. The layout's own size leaves out arrows that go around the boxes.
fn bounds(layout: &Layout, trimmed: &Trimmed<'_>) -> [f64; 4] {
    let edges = trimmed
        .arrows
        .iter()
        .filter_map(|(from, to, _)| layout.edge(from, to, None));
    let whole = [0.0, 0.0, layout.graph().width, layout.graph().height];
    let [left, top, right, bottom] = edges.flat_map(|edge| &edge.points).fold(
        whole,
        |[left, top, right, bottom], Point { x, y }| {
            [
                left.min(x - MARGIN),
                top.min(y - MARGIN),
                right.max(x + MARGIN),
                bottom.max(y + MARGIN),
            ]
        },
    );
    [left, top, right - left, bottom - top].map(f64::round)
}

fn is_unsure(arrow: &Arrow) -> bool {
    matches!(arrow.resolution, Resolution::Dispatch | Resolution::Guess)
}

/// From left to right if that fits the page, and otherwise whichever way is narrower.
fn narrow_layout(trimmed: &Trimmed<'_>, labels: &[(&str, Label)]) -> Option<Layout> {
    let across = lay_out(trimmed, labels, RankDir::LR).filter(|_| !labels.is_empty())?;
    if across.graph().width <= PAGE_WIDTH {
        return Some(across);
    }
    let down = lay_out(trimmed, labels, RankDir::TB);
    Some(
        down.filter(|it| it.graph().width < across.graph().width)
            .unwrap_or(across),
    )
}

fn lay_out(trimmed: &Trimmed<'_>, labels: &[(&str, Label)], rankdir: RankDir) -> Option<Layout> {
    let mut layout = Layout::new(GraphOptions::default());
    layout.set_graph(GraphLabel {
        rankdir,
        nodesep: 14.0,
        ranksep: 44.0,
        edgesep: 8.0,
        marginx: MARGIN,
        marginy: MARGIN,
        acyclicer: Some("greedy".to_owned()),
        ..GraphLabel::default()
    });
    for (path, label) in labels {
        layout.set_node(*path, label.node());
    }
    for &(from, to, arrow) in &trimmed.arrows {
        // A heavier edge is kept straighter.
        let edge = EdgeLabel {
            weight: if arrow.offends { 4.0 } else { 1.0 },
            ..EdgeLabel::default()
        };
        layout.set_edge_with_label(from, to, edge);
    }
    dugong::layout(&mut layout).ok().map(|()| layout)
}

fn shape(node: &NodeLabel, label: &Label) -> Markup {
    let (name, context) = label.lines();
    let (x, y) = (
        node.x.unwrap_or_default().round(),
        node.y.unwrap_or_default().round(),
    );
    html! {
        rect x=(x - node.width / 2.0) y=(y - node.height / 2.0)
            width=(node.width) height=(node.height) rx="7" {}
        @if context.is_empty() {
            text x=(x) y=(y + 4.0) { (name) }
        } @else {
            text.context x=(x) y=(y - 6.0) { (context) }
            text x=(x) y=(y + 11.0) { (name) }
        }
    }
}

/// A curve that rounds each corner of `points`, and an arrowhead at its end.
fn line(points: &[Point]) -> Markup {
    let [first, .., last] = points else {
        return html! {};
    };
    let mut curve = format!("M{:.0} {:.0}", first.x, first.y);
    for (index, pair) in points[1..].windows(2).enumerate() {
        let (corner, next) = (pair[0], pair[1]);
        let share = if index + 3 == points.len() { 1.0 } else { 0.5 };
        let (x, y) = (
            corner.x + (next.x - corner.x) * share,
            corner.y + (next.y - corner.y) * share,
        );
        curve += &format!("Q{:.0} {:.0} {x:.0} {y:.0}", corner.x, corner.y);
    }
    curve += &format!("L{:.0} {:.0}", last.x, last.y);
    let before = points[points.len() - 2];
    let angle = (last.y - before.y).atan2(last.x - before.x).to_degrees();
    let turn = format!("translate({:.0} {:.0})rotate({angle:.0})", last.x, last.y);
    html! {
        path d=(curve) {}
        path.head d="M1 0l-9 4v-8z" transform=(turn) {}
    }
}

#[cfg(test)]
mod tests {
    use super::Label;

    #[test]
    fn a_path_parts_before_its_type_or_its_last_segment() {
        for (path, context, name) in [
            ("app", "", "app"),
            ("app::jobs::run", "app::jobs", "run"),
            ("app::jobs::Queue::push", "app::jobs", "Queue::push"),
            (
                "app::<Queue as a::Push>::push",
                "app",
                "<Queue as a::Push>::push",
            ),
            (
                "<fn() -> a::B as Run>::run",
                "",
                "<fn() -> a::B as Run>::run",
            ),
        ] {
            let label = Label::of_path(path);
            assert_eq!((&*label.context, &*label.name), (context, name));
        }
    }
}
