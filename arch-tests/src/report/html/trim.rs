//! Cuts a picture down to what one can take in. The paths of findings are the last to go.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use petgraph::algo::has_path_connecting;
use petgraph::graphmap::DiGraphMap;

use crate::graph::{Arrow, Picture};

const MAX_BOXES: usize = 32;
const MAX_ARROWS: usize = 64;

type Arrows<'a> = DiGraphMap<&'a str, &'a Arrow>;

/// The part of a picture that is drawn.
pub(super) struct Trimmed<'a> {
    pub boxes: BTreeSet<&'a str>,
    pub arrows: Vec<(&'a str, &'a str, &'a Arrow)>,
}

pub(super) fn trim(picture: &Picture) -> Trimmed<'_> {
    let arrows = picture.arrows.iter();
    let all: Arrows<'_> = arrows
        .map(|((from, to), it)| (&**from, &**to, it))
        .collect();
    let boxes = choose_boxes(picture, &all);
    let inside = all.all_edges();
    let inside = inside.filter(|(from, to, _)| boxes.contains(from) && boxes.contains(to));
    let arrows = choose_arrows(inside.map(|(from, to, it)| (from, to, *it)).collect());
    Trimmed { boxes, arrows }
}

fn choose_boxes<'a>(picture: &'a Picture, all: &Arrows<'a>) -> BTreeSet<&'a str> {
    let mut ranked: Vec<&str> = picture.boxes.keys().map(String::as_str).collect();
    if ranked.len() <= MAX_BOXES {
        return ranked.into_iter().collect();
    }
    let is_in_focus = |name: &str| picture.boxes[name];
    let offending = all.all_edges().filter(|(.., arrow)| arrow.offends);
    let offending: Arrows<'a> = offending.map(|(from, to, it)| (from, to, *it)).collect();
    let degree = |name| all.neighbors(name).count();
    ranked.sort_by_cached_key(|&name| (!is_in_focus(name), Reverse(degree(name))));
    let mut kept = BTreeSet::new();
    let mut keep = |chain: Vec<&'a str>| {
        if kept.len() + chain.iter().filter(|it| !kept.contains(*it)).count() <= MAX_BOXES {
            kept.extend(chain);
        }
    };
    let at_fault = ranked.iter().filter(|name| offending.contains_node(name));
    for &start in at_fault.take(MAX_BOXES) {
        let is_end = |name| is_in_focus(name) || offending.neighbors(name).next().is_none();
        chains(&offending, start, is_end).for_each(&mut keep);
    }
    for &start in ranked.iter().take(MAX_BOXES) {
        if is_in_focus(start) {
            chains(all, start, is_in_focus).for_each(&mut keep);
        }
    }
    let has_focus = ranked.first().is_some_and(|name| is_in_focus(name));
    // A long chain of calls says enough. Otherwise, what is nearest fills the room.
    let room = if has_focus { MAX_BOXES / 2 } else { MAX_BOXES };
    let starts = ranked
        .iter()
        .take(room)
        .filter(|it| !has_focus || is_in_focus(it));
    let mut queue: VecDeque<&str> = starts.copied().collect();
    let mut seen = BTreeSet::new();
    while let Some(name) = queue.pop_front().filter(|_| kept.len() < room) {
        if seen.insert(name) {
            kept.insert(name);
            queue.extend(all.neighbors(name));
            queue.extend(all.neighbors_directed(name, petgraph::Incoming));
        }
    }
    kept
}

/// A shortest chain from `start` to each box that `is_end`, the nearest first.
fn chains<'a>(
    arrows: &Arrows<'a>,
    start: &'a str,
    is_end: impl Fn(&'a str) -> bool,
) -> impl Iterator<Item = Vec<&'a str>> {
    let mut before = BTreeMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    let mut ends = Vec::new();
    while let Some(name) = queue.pop_front().filter(|_| ends.len() < MAX_BOXES) {
        for next in arrows.neighbors(name) {
            if !before.contains_key(next) {
                before.insert(next, Some(name));
                queue.push_back(next);
                ends.extend(is_end(next).then_some(next));
            }
        }
    }
    let chain = move |end| std::iter::successors(Some(end), |name| before[name]).collect();
    ends.into_iter().map(chain)
}

/// In a crowded picture, an innocent arrow goes if others lead the same way. Then the lightest go.
fn choose_arrows<'a>(
    mut arrows: Vec<(&'a str, &'a str, &'a Arrow)>,
) -> Vec<(&'a str, &'a str, &'a Arrow)> {
    arrows.sort_by_key(|&(from, to, arrow)| (arrow.offends, arrow.count, from, to));
    let mut left: Arrows<'a> = arrows.iter().copied().collect();
    if arrows.len() > 2 * left.node_count() {
        arrows.retain(|&(from, to, arrow)| {
            left.remove_edge(from, to);
            let is_implied = !arrow.offends && has_path_connecting(&left, from, to, None);
            if !is_implied {
                left.add_edge(from, to, arrow);
            }
            !is_implied
        });
    }
    // Each box keeps its heaviest arrow, so that none seems to stand alone.
    let mut joined = BTreeSet::new();
    let heaviest_first = arrows.into_iter().rev();
    let (mut chosen, rest): (Vec<_>, Vec<_>) =
        heaviest_first.partition(|&(from, to, _)| joined.insert(from) | joined.insert(to));
    chosen.extend(
        rest.into_iter()
            .take(MAX_ARROWS.saturating_sub(chosen.len())),
    );
    chosen.sort_by_key(|&(from, to, _)| (from, to));
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Resolution;

    fn picture(arrows: impl IntoIterator<Item = (String, String, bool)>) -> Picture {
        let mut picture = Picture::default();
        for (from, to, offends) in arrows {
            for name in [&from, &to] {
                let is_in_focus = name == "start" || name == "end";
                picture.boxes.insert(name.clone(), is_in_focus);
            }
            let arrow = Arrow {
                count: 1,
                resolution: Resolution::Exact,
                offends,
            };
            picture.arrows.insert((from, to), arrow);
        }
        picture
    }

    #[test]
    fn the_path_of_a_finding_stays_whole_among_a_thousand_shorter_ones() {
        let path = ["start", "x", "y", "z", "end"];
        let detours = (0..1000).flat_map(|n| {
            [
                ("start".into(), format!("f{n}"), false),
                (format!("f{n}"), "end".into(), false),
            ]
        });
        let offending = path.windows(2).map(|it| (it[0].into(), it[1].into(), true));
        let picture = picture(detours.chain(offending));
        let trimmed = trim(&picture);
        assert!(trimmed.boxes.len() <= MAX_BOXES);
        assert_eq!(trimmed.arrows.iter().filter(|it| it.2.offends).count(), 4);
    }

    #[test]
    fn a_crowded_picture_loses_the_arrows_that_others_imply_but_no_offending_one() {
        let pairs = (0..9).flat_map(|a| (a + 1..9).map(move |b| (a, b)));
        let picture = picture(pairs.map(|(a, b)| (a.to_string(), b.to_string(), b - a == 8)));
        let drawn = trim(&picture)
            .arrows
            .into_iter()
            .map(|it| format!("{}{}", it.0, it.1));
        assert_eq!(
            drawn.collect::<Vec<_>>().join(" "),
            "01 08 12 23 34 45 56 67 78"
        );
    }
}
