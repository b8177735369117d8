//! The `never-uses` rule.

use super::{Context, Outcome};
use crate::config::NeverUses;
use crate::diagnostic::{Error, count};
use crate::graph::{Graph, Match, Selected, Use, Used};
use crate::resolve::{DefId, Res};

pub(super) fn check(context: &Context<'_>, rule: &NeverUses) -> Result<Outcome, Error> {
    let (graph, defs) = (context.graph, context.program.defs());
    let [from, to, except] = context.select_all([
        ("from", &rule.from),
        ("to", &rule.to),
        ("except", &rule.except),
    ])?;
    context.require_own(&from)?;
    let mut owners = from.contents();
    owners.retain(|&def| !defs.is_stub(def) && !except.contains(def));
    let checked = format!("what {} name and call", count(owners.len(), "item"));
    owners.retain(|&def| to.entries.iter().any(|entry| graph.may_see(def, entry)));
    let judge = |used: &Use| {
        let answers = to
            .entries
            .iter()
            .map(|entry| (graph.is_use_of(entry, used), entry));
        let (answer, entry) = answers
            .rev()
            .max_by_key(|&(answer, _)| answer)
            .filter(|&(answer, _)| answer != Match::No)?;
        let is_excepted = used.through.is_some_and(|alias| except.contains(alias))
            || matches!(used.target, Used::Item(res) if except.entries.iter().any(|entry| entry.covers(res) == Match::Yes));
        (!is_excepted && !is_own_business(graph, [&from, &to], used)).then_some((answer, entry))
    };
    let uses = graph
        .judge_uses(&owners, context.cfg()?, judge)
        .map_err(|errors| context.all_unreadable(errors))?;
    Ok(Outcome {
        findings: uses
            .iter()
            .map(|(used, (answer, entry))| context.use_finding(used, entry, *answer, ""))
            .collect(),
        checked,
        notes: context.unused(&to, |entry| {
            uses.iter()
                .any(|(used, _)| graph.is_use_of(entry, used) == Match::Yes)
        }),
        matches: context.matches([&from, &to, &except]),
        ..Outcome::default()
    })
}

/// Where `from` and `to` overlap, an item may still use what is inside itself.
fn is_own_business(graph: &Graph<'_>, sides: [&Selected; 2], used: &Use) -> bool {
    let Used::Item(Res::Def(target)) = used.target else {
        return false;
    };
    let holders = |def: DefId| sides.map(|side| graph.item_holding(side, def));
    let of_owner = holders(used.owner);
    of_owner.iter().all(Option::is_some) && of_owner == holders(target)
}
