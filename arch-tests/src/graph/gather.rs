//! What is found in all that something leads to, worked out once for each thing on the way.

use std::hash::Hash;
use std::sync::Arc;

use indexmap::IndexSet;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::FxBuildHasher;

use crate::memo::Memo;

/// All that is found in `start` and in what it leads to, sorted. `visit` adds where one key leads
/// to its first list, and what is found in it to its second. Keys in a circle share one answer.
pub(super) fn gather<K: Copy + Eq + Hash, T: Copy + Ord>(
    memo: &Memo<K, Arc<[T]>>,
    start: K,
    visit: impl Fn(K, &mut Vec<K>, &mut Vec<T>),
) -> Arc<[T]> {
    if let Some(known) = memo.known(&start) {
        return known;
    }
    let (mut next, mut found) = (Vec::new(), Vec::new());
    visit(start, &mut next, &mut found);
    // Most lead only to what is known.
    if let Some(lists) = next
        .iter()
        .map(|key| memo.known(key))
        .collect::<Option<Vec<_>>>()
    {
        return memo.remember(start, union(found, &lists));
    }
    let mut keys = IndexSet::<K, FxBuildHasher>::from_iter([start]);
    let (mut answers, mut own, mut links) = (vec![None], Vec::new(), Vec::new());
    loop {
        let from = own.len() as u32;
        links.extend(
            next.drain(..)
                .map(|key| (from, keys.insert_full(key).0 as u32)),
        );
        own.push(std::mem::take(&mut found));
        let Some(&key) = keys.get_index(own.len()) else {
            break;
        };
        let known = memo.known(&key);
        if known.is_none() {
            visit(key, &mut next, &mut found);
        }
        answers.push(known);
    }
    let graph = DiGraph::<(), ()>::from_edges(links);
    // A circle comes after those that it leads to.
    for circle in kosaraju_scc(&graph) {
        if answers[circle[0].index()].is_some() {
            continue;
        }
        let found = circle.iter().flat_map(|member| &own[member.index()]);
        let further = circle.iter().flat_map(|&member| graph.neighbors(member));
        let answer = union(
            found.copied().collect(),
            further.filter_map(|key| answers[key.index()].as_ref()),
        );
        for member in circle {
            answers[member.index()] = Some(memo.remember(keys[member.index()], answer.clone()));
        }
    }
    answers.swap_remove(0).unwrap_or_default()
}

/// Sorted, and shared with one of `lists` if that has them all.
pub(super) fn union<'a, T: Copy + Ord + 'a>(
    mut own: Vec<T>,
    lists: impl IntoIterator<Item = &'a Arc<[T]>>,
) -> Arc<[T]> {
    let mut lists: Vec<&Arc<[T]>> = lists.into_iter().filter(|it| !it.is_empty()).collect();
    lists.sort_unstable_by_key(|list| (list.len(), list.as_ptr()));
    lists.dedup_by_key(|list| list.as_ptr());
    let longest = lists.pop();
    own.extend(lists.iter().flat_map(|list| list.iter()));
    own.sort();
    own.dedup();
    if let Some(longest) = longest {
        if own.iter().all(|item| longest.binary_search(item).is_ok()) {
            return Arc::clone(longest);
        }
        own.extend_from_slice(longest);
        own.sort();
        own.dedup();
    }
    super::shared(own)
}
