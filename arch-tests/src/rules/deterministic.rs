//! The `deterministic` rule.

use super::{Context, Finding, Outcome, Step};
use crate::config::Deterministic;
use crate::diagnostic::Error;
use crate::graph::{Determinism, Fault, Nondeterminism, Search};
use crate::syntax::Source;

pub(super) fn check(context: &Context<'_>, rule: &Deterministic) -> Result<Outcome, Error> {
    let graph = context.graph;
    let [from, except, trust] = context.select_all([
        ("from", &rule.from),
        ("except", &rule.except),
        ("trust", &rule.trust),
    ])?;
    let roots = context.roots(&from)?;
    let search = Search {
        graph,
        cfg: context.cfg()?,
        except: &except,
    };
    let found = search.run(&from, &roots, &Determinism::new(graph, &trust));
    let found = found.map_err(|errors| context.all_unreadable(errors))?;
    let mut outcome = Outcome {
        matches: context.matches([&from, &except, &trust]),
        ..Outcome::default()
    };
    context.report(&mut outcome, (&from, &roots), &found, |fault| {
        finding(context, fault)
    });
    Ok(outcome)
}

fn finding(context: &Context<'_>, fault: &Fault<Nondeterminism>) -> Finding {
    let graph = context.graph;
    let (root, end) = (graph.name_of(fault.root()), graph.name_of(fault.end()));
    let (what, mend) = match fault.cause {
        Nondeterminism::Source(source) => {
            let (what, mend) = describe(source);
            (format!("{what}, through `{end}`"), mend)
        }
        Nondeterminism::Select => (
            "which branch of a `select!` is ready first".to_owned(),
            "await the futures in a fixed order",
        ),
        Nondeterminism::SharedState => (
            format!("the mutable global `{end}`"),
            "keep that state in a value that is passed in",
        ),
        Nondeterminism::HashOrder(_) => (
            "the order of a hashed collection".to_owned(),
            "use a `BTreeMap`, `BTreeSet` or `IndexMap`, or collect into a `Vec` and `sort` it next",
        ),
        Nondeterminism::Dependency(_) => (format!("`{end}`, of which nothing is known"), ""),
        Nondeterminism::Unknown => (format!("`{end}`, which could be anything"), ""),
    };
    let target = match fault.cause {
        Nondeterminism::HashOrder(_) => "hash order".to_owned(),
        _ => graph.full_name_of(fault.end()),
    };
    let verb = if fault.is_sure {
        "depends on"
    } else {
        "may depend on"
    };
    let finding = context.finding(fault, target, format!("`{root}` {verb} {what}"));
    match fault.cause {
        Nondeterminism::Dependency(name) => finding.help(format!("if it is deterministic, add `trust = \"{name}\"` to the rule; or describe `{name}` in a file under `[stubs]`")),
        _ if !fault.is_sure => finding,
        Nondeterminism::HashOrder(Some(span)) if span != fault.last_written().span => finding.trace([Step::new(context.place(span), "the order matters here")]).help(mend),
        _ => finding.help(mend),
    }
}

/// What a source is, and what to do instead.
fn describe(source: Source) -> (&'static str, &'static str) {
    const PASS_IN: &str = "read it outside, and pass the value in";
    match source {
        Source::Clock => ("the clock", "pass the time in"),
        Source::Random => (
            "unseeded randomness",
            "pass in a seeded generator, or the value itself",
        ),
        Source::Environment => ("the environment", PASS_IN),
        Source::File => ("the file system", PASS_IN),
        Source::Network => ("the network", PASS_IN),
        Source::Process => ("a process", PASS_IN),
        Source::Input => ("standard input", PASS_IN),
        Source::Spawn => ("how threads or tasks are scheduled", "do the work in place"),
        Source::Address => ("the address of a value", "give the value an id of its own"),
    }
}
