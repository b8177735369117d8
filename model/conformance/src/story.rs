//! Histories and failures, in words.

use crate::{Failure, Problem, Reference, Report};
use model::{Command, Fault, Outcome, Refusal};
use serde::Serialize;
use serde_json::Value;
use std::fmt;

/// A command and the model's answer, as one line of a story.
pub struct Told<'a>(pub &'a Command, pub &'a Outcome);

impl fmt::Display for Told<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", action(self.0))?;
        match self.1 {
            Outcome::Done => write!(f, "done"),
            Outcome::Pending => write!(f, "pending"),
            Outcome::Crashed => write!(f, "no answer"),
            Outcome::Content(entries) => write!(f, "{} written so far", entries.len()),
            Outcome::Allowance {
                daily_exports,
                daily_checkouts,
            } => {
                let [exports, checkouts] = [daily_exports, daily_checkouts]
                    .map(|most| most.map_or("any".to_owned(), |most| most.to_string()));
                write!(f, "{exports} exports and {checkouts} checkouts a day")
            }
            Outcome::Refused(refusal) => write!(f, "refused ({})", reason(*refusal)),
        }
    }
}

fn action(command: &Command) -> String {
    match command {
        Command::Open { room, keeper } => format!("{keeper:?} opens {room:?}"),
        Command::Grant { room, by, subject } => format!("{by:?} grants {subject:?} in {room:?}"),
        Command::Revoke {
            room,
            by,
            subject,
            fault,
        } => {
            let meanwhile = match fault {
                None => "",
                Some(Fault::TokenStoreFails) => ", while the token store fails",
                Some(Fault::CrashAfterEvent) => ", and the system crashes once the event is stored",
            };
            if by == subject {
                format!("{by:?} leaves {room:?}{meanwhile}")
            } else {
                format!("{by:?} revokes {subject:?} in {room:?}{meanwhile}")
            }
        }
        Command::Retry {
            token_store_fails: false,
        } => "pending revocations are retried".to_owned(),
        Command::Retry {
            token_store_fails: true,
        } => "pending revocations are retried, while the token store fails".to_owned(),
        Command::IssueToken {
            room,
            subject,
            token,
        } => format!("{subject:?} asks for {token:?} in {room:?}"),
        Command::Write { room, token } => format!("the holder of {token:?} writes in {room:?}"),
        Command::Read { room, subject } => format!("{subject:?} reads {room:?}"),
        Command::RequestExport {
            room,
            subject,
            export,
        } => format!("{subject:?} requests {export:?} of {room:?}"),
        Command::StartExport { export } => format!("the worker starts {export:?}"),
        Command::DeliverExport { export } => format!("the worker delivers {export:?}"),
        Command::Checkout { room, subject } => format!("{subject:?} checks out {room:?}"),
        Command::ReleaseCheckout { room, subject } => {
            format!("{subject:?} releases a checkout of {room:?}")
        }
        Command::Register { subject, name } => format!("{subject:?} registers as {name:?}"),
        Command::Erase { subject } => format!("{subject:?} asks for erasure"),
        Command::SetTier { subject, tier } => format!("{subject:?} moves to tier {}", tier.0),
        Command::Allowance { subject } => format!("{subject:?} asks for their daily allowance"),
        Command::LoadPolicy { allow } => {
            format!(
                "the system restarts, allowing [{}]",
                allow.iter().map(tag).collect::<Vec<_>>().join(", ")
            )
        }
        Command::Crash => "the system crashes and restarts".to_owned(),
    }
}

fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::OverBound(bound) => format!("over {}", tag(bound)),
        _ => tag(refusal),
    }
}

/// The name that a variant has in the protocol.
fn tag(variant: impl Serialize) -> String {
    let name = match serde_json::json!(variant) {
        Value::Object(mut fields) => fields
            .remove("type")
            .or_else(|| fields.keys().next().cloned().map(Value::from)),
        name => Some(name),
    };
    name.as_ref()
        .and_then(Value::as_str)
        .unwrap_or_default()
        .to_owned()
}

pub(crate) fn label(command: &Command, outcome: &Outcome) -> String {
    let answer = match outcome {
        Outcome::Refused(refusal) => reason(*refusal),
        _ => tag(outcome),
    };
    format!("{}: {answer}", tag(command))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: usize = self.outcomes.values().sum();
        let (histories, kinds) = (self.histories, self.outcomes.len());
        write!(
            f,
            "the system agrees with the model: {histories} histories, {steps} steps, {kinds} kinds of outcome"
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::NoAnswer(error) => writeln!(f, "  {error}"),
            Problem::Differs(mismatches) => mismatches.iter().try_for_each(|mismatch| {
                let [model, system] = [&mismatch.model, &mismatch.system].map(|value| {
                    value
                        .as_ref()
                        .map_or("nothing".to_owned(), Value::to_string)
                });
                writeln!(
                    f,
                    "  {}\n     model: {model}\n    system: {system}",
                    mismatch.place
                )
            }),
        }
    }
}

impl Failure {
    /// The steps after the first `told`, each with the model's answer, and then what went wrong.
    pub fn story_after(&self, told: usize) -> String {
        let mut reference = Reference::default();
        let mut lines: Vec<String> = (1..)
            .zip(&self.steps)
            .map(|(number, step)| {
                format!(
                    "{number:>4}. {}",
                    Told(&step.command, &reference.answer(step).0)
                )
            })
            .collect();
        lines.drain(..told.min(lines.len()));
        lines.push(match (&self.problem, self.steps.len()) {
            (Problem::Differs(_), step) => {
                format!("the system differs from the model at step {step}:")
            }
            (Problem::NoAnswer(_), 0) => "the system could not be reset:".to_owned(),
            (Problem::NoAnswer(_), step) => format!("the system gave no answer at step {step}:"),
        });
        lines.push(self.problem.to_string());
        lines.join("\n")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.story_after(0))?;
        match &self.saved {
            None => Ok(()),
            Some(Ok(path)) => writeln!(f, "the trace is saved in {}", path.display()),
            Some(Err(error)) => writeln!(f, "the trace could not be saved: {error}"),
        }
    }
}

/// The story too, so that `unwrap` and `?` in a test print it.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}
