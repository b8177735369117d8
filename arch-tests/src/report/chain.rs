//! The answer of `path`, as text.

use std::fmt::Write;

use crate::rules::{Certainty, Chain, Step};

pub fn text(chain: &Chain) -> String {
    let mut text = String::new();
    let Chain { from, to, .. } = chain;
    let verb = if chain.guessed {
        "may reach"
    } else {
        "reaches"
    };
    let _ = writeln!(text, "`{from}` {verb} `{to}`:");
    write_steps(&mut text, &chain.steps);
    let _ = match chain.certainty {
        Certainty::Certain => writeln!(
            text,
            "\nThe call is certain: every path that ends in success makes it."
        ),
        Certainty::Possible => writeln!(text, "\nThe call is possible, but not certain:"),
        Certainty::Unproven => writeln!(text, "\nWhether the call is certain could not be told:"),
    };
    write_steps(&mut text, &chain.escape);
    text
}

fn write_steps(text: &mut String, steps: &[Step]) {
    let places: Vec<String> = steps
        .iter()
        .map(|step| step.place.to_string().replace(char::is_control, " "))
        .collect();
    let width = places
        .iter()
        .map(|place| place.chars().count())
        .max()
        .unwrap_or_default();
    for (place, step) in places.iter().zip(steps) {
        let _ = writeln!(text, "  {place:width$}  {}", step.message);
    }
}
