//! The JSON-lines protocol: one request to a line, and one reply to each.

use crate::{Step, System, SystemError, View};
use model::Outcome;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, Write};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Reset { version: u32 },
    Step(Step),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Reply {
    Ready { version: u32 },
    Stepped { outcome: Outcome, view: Box<View> },
    Error(String),
}

/// Offers a Rust system over the protocol, on standard input and output, until the input ends.
pub fn serve(system: &mut dyn System) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        let line = line?;
        if !line.trim().is_empty() {
            let reply =
                answer(system, &line).unwrap_or_else(|error| Reply::Error(error.to_string()));
            writeln!(output, "{}", serde_json::to_string(&reply)?)?;
            output.flush()?;
        }
    }
    Ok(())
}

fn answer(system: &mut dyn System, line: &str) -> Result<Reply, SystemError> {
    Ok(match serde_json::from_str(line)? {
        Request::Reset { .. } => {
            system.reset()?;
            Reply::Ready { version: VERSION }
        }
        Request::Step(step) => {
            let (outcome, view) = system.step(&step)?;
            Reply::Stepped {
                outcome,
                view: Box::new(view),
            }
        }
    })
}
