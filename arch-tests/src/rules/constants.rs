//! The registry's `Code` column: each entry's constant has the entry's value.

use super::constant_value::{Value, value_of};
use super::{Context, Finding, Outcome, Step, Witness};
use crate::config::Text;
use crate::diagnostic::Error;
use crate::documents::{Cell, Entry};
use crate::resolve::{DefId, DefKind};

pub(super) fn check(
    context: &Context<'_>,
    entries: &[&Entry],
    outcome: &mut Outcome,
) -> Result<(), Error> {
    let mut mistakes = Error::default();
    let cfg = context.cfg()?;
    for (entry, code) in entries
        .iter()
        .filter_map(|entry| Some((entry, entry.code.as_ref()?)))
    {
        for selector in code
            .text
            .split([',', ';', '\n'])
            .map(str::trim)
            .filter(|selector| !selector.is_empty())
        {
            let fail = |message| Finding::fail(code.place.clone(), &entry.label, selector, message);
            let text = Text {
                value: selector.to_owned(),
                place: code.place.clone(),
            };
            let Some(selected) = mistakes.keep(context.select("Code", &[text])) else {
                continue;
            };
            outcome.matches.extend(context.matches([&selected]));
            let defs = context.program.defs();
            let items = selected
                .entries
                .iter()
                .flat_map(|entry| entry.items())
                .copied();
            let constants: Vec<DefId> = items
                .filter(|&def| {
                    matches!(defs[def].kind, DefKind::Const(_))
                        && !defs.is_stub(def)
                        && defs[def].cfg.is_compatible_with(cfg)
                })
                .collect();
            match &entry.value {
                _ if constants.is_empty() => outcome.findings.push(fail(format!(
                    "`{selector}` is not a constant of this workspace"
                ))),
                None => outcome.findings.push(fail(format!(
                    "{} has no value, yet `{selector}` gives it one",
                    entry.label
                ))),
                Some(value) => {
                    for constant in constants {
                        mistakes.keep(compare(context, entry, value, constant, outcome));
                    }
                }
            }
        }
    }
    mistakes.into_result()
}

fn compare(
    context: &Context<'_>,
    entry: &Entry,
    written: &Cell,
    constant: DefId,
    outcome: &mut Outcome,
) -> Result<(), Error> {
    if let Some(Err(error)) = context.program.typed(constant) {
        return Err(context.unreadable(error).into());
    }
    let def = &context.program.defs()[constant];
    let (place, path, name) = (
        context.place(def.span),
        context.graph.path(constant),
        def.name.as_str(),
    );
    let row = Step::new(written.place.clone(), "the registry's entry");
    let (label, expected) = (&entry.label, &written.text);
    let Some(value) = value_of(context.program, constant) else {
        let finding = Finding::unproven(
            place,
            label,
            path,
            format!("the value of `{name}` could not be worked out, so it may not be `{expected}`"),
        );
        outcome.findings.push(finding.trace([row]).help(
            "name a constant that is made of literals, arithmetic, other constants and `Duration`s",
        ));
        return Ok(());
    };
    let agrees = match (value, entry.amounts.first()) {
        (Value::Bool(value), _) => expected.eq_ignore_ascii_case(&value.to_string()),
        (Value::Text(text), _) => expected.trim_matches('"') == text.as_str(),
        (Value::Seconds(seconds), Some(amount)) => amount.is_seconds(seconds),
        (_, amount) => amount
            .zip(value.number())
            .is_some_and(|(amount, number)| amount.is_stated_by(name, number)),
    };
    if agrees {
        outcome.witnesses.push(Witness {
            message: format!("{label} equals `{name}`"),
            trace: vec![row, Step::new(place, format!("its value is {value}"))],
        });
    } else {
        let finding = Finding::fail(
            place,
            label,
            path,
            format!("`{name}` is {value}, but {label} is `{expected}`"),
        );
        outcome.findings.push(finding.trace([row]).help("change whichever is wrong; a constant in another unit says so in its name, as `TIMEOUT_MS` does"));
    }
    Ok(())
}
