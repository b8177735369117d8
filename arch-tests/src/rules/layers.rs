//! The `layers` rule.

use rustc_hash::FxHashMap;

use super::{Context, Outcome};
use crate::config::Layers;
use crate::diagnostic::{Error, count};
use crate::graph::{Entry, Match, Selected, Use, Used};
use crate::resolve::{DefId, Res};

pub(super) fn check(context: &Context<'_>, rule: &Layers) -> Result<Outcome, Error> {
    let (graph, defs) = (context.graph, context.program.defs());
    let layers = Error::gather(rule.order.iter().map(|texts| {
        context
            .select("order", texts)
            .map(|layer| graph.preferring_workspace(layer))
    }))?;
    if let [only] = layers.as_slice() {
        return Err(only.entries[0]
            .text
            .problem("one layer has none above it, so there is nothing to check")
            .into());
    }
    let entries: Vec<(usize, &Entry)> = layers
        .iter()
        .enumerate()
        .flat_map(|(depth, layer)| layer.entries.iter().map(move |entry| (depth, entry)))
        .collect();
    let places = places(&entries)?;
    let above = |def: DefId| {
        entries.iter().take_while({
            let own = entries[places[&def]].0;
            move |(depth, _)| *depth < own
        })
    };
    let mut owners: Vec<DefId> = places
        .keys()
        .copied()
        .filter(|&def| !defs.is_stub(def))
        .collect();
    let checked = format!(
        "what {} in {} name and call",
        count(owners.len(), "item"),
        count(layers.len(), "layer")
    );
    owners.retain(|&def| above(def).any(|(_, entry)| graph.may_see(def, entry)));
    owners.sort_unstable();
    let judge = |used: &Use| {
        let is_its_layer = |index: usize| !matches!(used.target, Used::Item(Res::Def(def)) if places.get(&def) != Some(&index));
        let candidates = above(used.owner)
            .enumerate()
            .filter(|&(index, _)| is_its_layer(index));
        let answers = candidates.map(|(_, &(_, entry))| (graph.is_use_of(entry, used), entry));
        answers
            .filter(|&(answer, _)| answer != Match::No)
            .max_by_key(|&(answer, _)| answer)
    };
    let uses = graph
        .judge_uses(&owners, context.cfg()?, judge)
        .map_err(|errors| context.all_unreadable(errors))?;
    let finding = |(used, (answer, entry)): &(Use, (Match, &Entry))| {
        let remark = format!(
            ", but the layer `{}` is above `{}`",
            entry.text, entries[places[&used.owner]].1.text
        );
        context.use_finding(used, entry, *answer, &remark)
    };
    let is_used = |entry: &Entry| uses.iter().any(|(_, (_, other))| other.text == entry.text);
    let unused = |layer: &Selected| context.unused(layer, is_used);
    let findings: Vec<_> = uses.iter().map(finding).collect();
    let parts = layers.iter().flat_map(Selected::items).collect();
    Ok(Outcome {
        witnesses: context.allowed_uses(&parts, &findings)?,
        findings,
        checked,
        notes: layers.iter().flat_map(unused).collect(),
        matches: context.matches(&layers),
        ..Outcome::default()
    })
}

/// The index of the entry that each item belongs to: the narrowest that holds it.
fn places(entries: &[(usize, &Entry)]) -> Result<FxHashMap<DefId, usize>, Error> {
    let mut contents: Vec<(usize, Vec<DefId>)> = entries
        .iter()
        .map(|(_, entry)| entry.contents())
        .enumerate()
        .collect();
    contents.sort_by_key(|(_, all)| std::cmp::Reverse(all.len()));
    for pair in contents.windows(2) {
        let ((first, earlier), (second, later)) = (entries[pair[0].0], entries[pair[1].0]);
        if first != second && !pair[0].1.is_empty() && pair[0].1 == pair[1].1 {
            return Err(later
                .text
                .problem(format!(
                    "`{}` selects the same code as `{}`, in another layer",
                    later.text, earlier.text
                ))
                .into());
        }
    }
    Ok(contents
        .into_iter()
        .flat_map(|(index, all)| all.into_iter().map(move |def| (def, index)))
        .collect())
}
