//! The `no-cycles` rule.

use rustc_hash::FxHashSet;

use super::paths::settle;
use super::{Context, Finding, Outcome};
use crate::config::NoCycles;
use crate::diagnostic::{Error, count};
use crate::graph::{Circle, Dependency, Node, Used};
use crate::resolve::DefId;

pub(super) fn check(context: &Context<'_>, rule: &NoCycles) -> Result<Outcome, Error> {
    let graph = context.graph;
    let among = context.select("among", &rule.among)?;
    context.require(&among, "no module or crate of the workspace", |entry| {
        !graph.modules_of(entry).is_empty()
    })?;
    let modules: FxHashSet<DefId> = among
        .entries
        .iter()
        .flat_map(|it| graph.modules_of(it))
        .collect();
    if let (1, [entry, ..]) = (modules.len(), rule.among.as_slice()) {
        let problem = entry.problem("`among` selects one module, so there is nothing to check");
        return Err(problem
            .help(format!("`{entry}::*` selects the modules inside it"))
            .into());
    }
    let circles = graph
        .circles(&modules, context.cfg()?)
        .map_err(|errors| context.all_unreadable(errors))?;
    let findings = Vec::from_iter(circles.iter().map(|circle| finding(context, circle)));
    Ok(Outcome {
        witnesses: context.allowed_uses(&modules, &findings)?,
        findings,
        checked: format!("the uses between {}", count(modules.len(), "module")),
        matches: context.matches([&among]),
        ..Outcome::default()
    })
}

fn finding(context: &Context<'_>, circle: &Circle) -> Finding {
    let graph = context.graph;
    let Dependency { from, to, used } = circle[0];
    let names: Vec<&str> = circle
        .iter()
        .map(|link| link.from)
        .chain([from])
        .map(|def| graph.defs()[def].name.as_str())
        .collect();
    let (place, item, target, names) = (
        context.place(used.span),
        graph.path(from),
        graph.path(to),
        names.join("` → `"),
    );
    let finding = match used.guessed {
        false => Finding::fail(
            place,
            item,
            target,
            format!("this use is part of the circle `{names}`"),
        ),
        true => Finding::unproven(
            place,
            item,
            target,
            format!("this may close the circle `{names}`"),
        )
        .help(settle(used.target == Used::Unknown(Node::Unread))),
    };
    finding.trace(circle.iter().map(|link| context.dependency_step(link)))
}
