//! The `never-reaches` rule.

use super::{Context, Outcome};
use crate::config::NeverReaches;
use crate::diagnostic::Error;
use crate::graph::{Forbidden, Node, Search};

pub(super) fn check(context: &Context<'_>, rule: &NeverReaches) -> Result<Outcome, Error> {
    if !rule.on.is_empty() || !rule.while_holding.is_empty() {
        return super::never_reaches_along::check(context, rule);
    }
    let graph = context.graph;
    let [from, to, except] = context.select_all([
        ("from", &rule.from),
        ("to", &rule.to),
        ("except", &rule.except),
    ])?;
    let roots = context.roots(&from)?;
    context.require(
        &to,
        "nothing that can be called (`new:` before a type picks its construction)",
        |entry| graph.is_reachable(entry),
    )?;
    let search = Search {
        graph,
        cfg: context.cfg()?,
        except: &except,
    };
    let found = search.run(
        &from,
        &roots,
        &Forbidden {
            graph,
            targets: &to,
        },
    );
    let found = found.map_err(|errors| context.all_unreadable(errors))?;
    let is_used = |entry: &crate::graph::Entry| {
        found
            .faults
            .iter()
            .any(|fault| to.entries[fault.cause].text == entry.text)
    };
    let mut outcome = Outcome {
        notes: context.unused(&to, is_used),
        matches: context.matches([&from, &to, &except]),
        ..Outcome::default()
    };
    context.report(&mut outcome, (&from, &roots), &found, |fault| {
        let (target, name) = match fault.end() {
            Node::Unresolved(_) | Node::OnOutside { .. } | Node::Unread => {
                let selector = &to.entries[fault.cause].text;
                (selector.to_string(), selector.to_string())
            }
            end => (graph.full_name_of(end), graph.name_of(end)),
        };
        let verb = if fault.is_sure {
            "reaches"
        } else {
            "may reach"
        };
        context.finding(
            fault,
            target,
            format!("`{}` {verb} `{name}`", graph.name_of(fault.root())),
        )
    });
    Ok(outcome)
}
