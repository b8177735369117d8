//! The `never-holds` rule.

use rayon::prelude::*;

use super::{Context, Finding, Outcome, Step};
use crate::config::NeverHolds;
use crate::diagnostic::{Error, count};
use crate::graph::{Entry, Held, Link, Match};
use crate::resolve::{DefId, DefKind, Head, Res, Ty};

pub(super) fn check(context: &Context<'_>, rule: &NeverHolds) -> Result<Outcome, Error> {
    let (graph, defs, cfg) = (context.graph, context.program.defs(), context.cfg()?);
    let [from, to] = context.select_all([("from", &rule.from), ("to", &rule.to)])?;
    let holders = |entry: &Entry| {
        let is_holder = |&def: &DefId| match defs[def].kind {
            DefKind::Struct(_) | DefKind::Enum(_) => true,
            DefKind::Alias(_) => defs[def]
                .parent
                .is_some_and(|parent| matches!(defs[parent].kind, DefKind::Module)),
            DefKind::Variant(_) => entry.items().contains(&def),
            _ => false,
        };
        entry
            .contents()
            .into_iter()
            .filter(|&def| !defs.is_stub(def))
            .filter(is_holder)
            .collect::<Vec<_>>()
    };
    context.require(&from, "no type of the workspace", |entry| {
        !holders(entry).is_empty()
    })?;
    let is_trait = |def: &DefId| matches!(defs[*def].kind, DefKind::Trait(_));
    context.require(&to, "no type", |entry| {
        entry.is_outside() || !holders(entry).is_empty() || entry.contents().iter().any(is_trait)
    })?;
    let mut types: Vec<DefId> = from.entries.iter().flat_map(holders).collect();
    types.sort_unstable();
    types.dedup();
    let judge = |ty: Ty| {
        let answers = to
            .entries
            .iter()
            .map(|entry| (is_in(context, entry, ty), entry));
        answers
            .filter(|&(answer, _)| answer != Match::No)
            .max_by_key(|&(answer, _)| answer)
    };
    let held: Vec<_> = types
        .par_iter()
        .flat_map_iter(|&def| graph.held_by(def, cfg, judge))
        .collect();
    Ok(Outcome {
        findings: held.iter().map(|held| finding(context, held)).collect(),
        checked: format!("all that {} can hold", count(types.len(), "type")),
        notes: context.unused(&to, |entry| {
            held.iter().any(|held| held.cause.1.text == entry.text)
        }),
        matches: context.matches([&from, &to]),
        ..Outcome::default()
    })
}

fn named(ty: Ty) -> Option<Res> {
    match ty.head() {
        Head::Adt(def) | Head::Bound(def) => Some(Res::Def(def)),
        Head::Foreign(path) | Head::ForeignBound(path) => Some(Res::Foreign(path)),
        _ => None,
    }
}

fn is_in(context: &Context<'_>, entry: &Entry, ty: Ty) -> Match {
    let is_aliased = |&def: &DefId| {
        let is_alias = matches!(&context.program.defs()[def].kind, DefKind::Alias(alias) if alias.ty.is_some());
        is_alias && !entry.has_wildcard() && is_instance(context.program.type_of(def), ty)
    };
    match named(ty) {
        _ if ty == Ty::UNKNOWN => Match::Maybe,
        _ if entry.items().iter().any(is_aliased) => Match::Yes,
        res => res.map_or(Match::No, |res| entry.covers(res)),
    }
}

/// Whether `ty` is what an alias stands for, under some arguments.
fn is_instance(aliased: Ty, ty: Ty) -> bool {
    matches!(aliased.head(), Head::Param(_))
        || aliased.head() == ty.head()
            && aliased
                .args()
                .iter()
                .zip(ty.args())
                .all(|(&aliased, &ty)| is_instance(aliased, ty))
}

fn finding(context: &Context<'_>, held: &Held<(Match, &Entry)>) -> Finding {
    let (graph, (answer, entry), first) = (context.graph, held.cause, held.chain[0]);
    let step = |link: &Link| {
        Step::new(
            context.place(link.span),
            format!(
                "`{}` holds `{}`",
                graph.short_name(link.owner),
                graph.type_name(link.ty)
            ),
        )
    };
    let (place, item, holder) = (
        context.place(first.span),
        graph.path(first.owner),
        graph.short_name(first.owner),
    );
    let target = named(held.ty).map_or(entry.text.to_string(), |res| graph.path_of(res));
    let finding = match answer {
        Match::Yes => Finding::fail(place, item, &target, format!("`{holder}` holds `{target}`")),
        _ => Finding::unproven(place, item, &target, format!("`{holder}` holds a type that could not be resolved, and may be `{}`", entry.text))
            .help("declare the type in a source file, or describe its dependency in a file under `[stubs]`"),
    };
    finding.trace(held.chain.iter().map(step))
}
