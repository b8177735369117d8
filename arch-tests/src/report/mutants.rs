//! What became of each rule's mutants, for a terminal.

use super::text::{BOLD, findings, style_of};
use super::wording::one_line;
use crate::diagnostic::count;
use crate::mutate::{Trial, Trials};
use crate::rules::Verdict;
use crate::run::{Results, RuleResult};

/// Each survivor with its source, then every mutant of every rule, then the totals.
pub fn mutants_text(results: &Results) -> String {
    let mut lines: Vec<String> = results.rules.iter().flat_map(rule_lines).collect();
    let trials = || results.rules.iter().filter_map(|it| it.trials.as_ref());
    let all = trials().map(|it| it.mutants.len()).sum();
    let survived: usize = trials().map(|it| it.survivors().count()).sum();
    let mut totals = format!(
        "{}: {} caught, {survived} survived",
        count(all, "mutant"),
        all - survived
    );
    let untried = results.rules.len() - trials().filter(|it| !it.mutants.is_empty()).count();
    if untried > 0 {
        totals += &format!("; none for {}", count(untried, "rule"));
    }
    let style = style_of(if results.passed() {
        Verdict::Pass
    } else {
        Verdict::Fail
    });
    lines.push(format!("\n{style}{totals}{style:#}\n"));
    findings(results) + &lines.join("\n")
}

/// "2 of 3 mutants caught", and why any others could not be made.
pub(super) fn summary(trials: &Trials) -> Vec<String> {
    let all = trials.mutants.len();
    let first = match all {
        0 => "no mutant could be made, so nothing shows that this rule can fail".to_owned(),
        _ => format!(
            "{} of {} caught",
            all - trials.survivors().count(),
            count(all, "mutant")
        ),
    };
    let unmade = trials
        .unmade
        .iter()
        .map(|it| format!("not tried: {}", one_line(it)));
    [first].into_iter().chain(unmade).collect()
}

fn rule_lines(result: &RuleResult) -> Vec<String> {
    let id = format!("{BOLD}{}{BOLD:#}", one_line(&result.id));
    let Some(trials) = &result.trials else {
        return vec![format!(
            "{id}: not mutated, since its verdict is `{}`",
            result.verdict()
        )];
    };
    let summary = summary(trials);
    let mut lines = vec![format!("{id}: {}", summary[0])];
    lines.extend(trials.mutants.iter().map(trial_line));
    lines.extend(summary[1..].iter().map(|line| format!("  {line}")));
    lines
}

fn trial_line(trial: &Trial) -> String {
    let (word, style) = match trial.caught {
        true => ("caught", style_of(Verdict::Pass)),
        false => ("survived", style_of(Verdict::Fail)),
    };
    let others = match trial.sites {
        0 | 1 => String::new(),
        sites => format!(" and {} more", sites - 1),
    };
    let text = one_line(&format!("{} ({}{others})", trial.description, trial.place));
    format!("  {style}{word:<8}{style:#}  {text}")
}
