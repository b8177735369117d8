//! A system in a child process.

use crate::protocol::{Reply, Request, VERSION};
use crate::{Step, System, SystemError, View};
use model::Outcome;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use wait_timeout::ChildExt;

const LONGEST_REPLY_MIB: u64 = 16;
/// How long a child has to exit by itself, once its input or output is closed.
const GRACE: Duration = Duration::from_secs(1);

/// A program that speaks the protocol. Its standard error is passed through.
pub struct Process {
    child: Child,
    /// To and from the thread that does the blocking I/O, so that a hang can time out.
    requests: Option<Sender<String>>,
    replies: Receiver<Result<String, Broken>>,
    timeout: Duration,
}

#[derive(Debug, thiserror::Error)]
enum Broken {
    #[error("could not start `{0}`: {1}")]
    Start(String, io::Error),
    #[error("no reply within {0:?}; does the system end each reply with a newline, and flush it?")]
    Hangs(Duration),
    #[error("the system ended without a reply ({0})")]
    Died(ExitStatus),
    #[error("the system closed its input or output without a reply")]
    Closed,
    #[error("a reply is longer than {LONGEST_REPLY_MIB} MiB")]
    TooLong,
    #[error("the system printed {0:?}, which is not a reply: {1}; logs belong on standard error")]
    Garbage(String, serde_json::Error),
    #[error("expected a `{0}` reply")]
    OutOfTurn(&'static str),
    #[error("the system speaks version {0} of the protocol, and the driver version {VERSION}")]
    Version(u32),
    #[error("the system reports an error: {0:?}")]
    Reported(String),
}

impl Process {
    /// Starts `command`. Each reply must come within `timeout`.
    pub fn spawn(command: &mut Command, timeout: Duration) -> Result<Process, SystemError> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned
            .map_err(|error| Broken::Start(command.get_program().display().to_string(), error))?;
        let mut input = child.stdin.take().expect("piped above");
        let mut output = BufReader::new(child.stdout.take().expect("piped above"));
        let (requests, inbox) = mpsc::channel::<String>();
        let (outbox, replies) = mpsc::channel();
        std::thread::spawn(move || {
            for request in inbox {
                // A child that has stopped reading may still have printed why.
                let _ = input.write_all(request.as_bytes());
                if outbox.send(read_reply(&mut output)).is_err() {
                    break;
                }
            }
        });
        Ok(Process {
            child,
            requests: Some(requests),
            replies,
            timeout,
        })
    }

    fn ask(&mut self, request: &Request) -> Result<Reply, SystemError> {
        self.requests
            .as_ref()
            .ok_or(Broken::Closed)?
            .send(serde_json::to_string(request)? + "\n")?;
        let line = match self.replies.recv_timeout(self.timeout) {
            Ok(Err(Broken::Closed)) => Err(self
                .child
                .wait_timeout(GRACE)?
                .map_or(Broken::Closed, Broken::Died)),
            Ok(line) => line,
            Err(_) => {
                // A late reply must never be taken for the answer to a later request.
                self.requests = None;
                Err(Broken::Hangs(self.timeout))
            }
        }?;
        match serde_json::from_str(&line) {
            Ok(Reply::Error(message)) => Err(Broken::Reported(message).into()),
            Ok(reply) => Ok(reply),
            Err(error) => Err(Broken::Garbage(line.chars().take(200).collect(), error).into()),
        }
    }
}

/// The next line that is not blank.
fn read_reply(output: &mut impl BufRead) -> Result<String, Broken> {
    let mut limited = output.take(LONGEST_REPLY_MIB << 20);
    loop {
        let mut bytes = Vec::new();
        let read = limited
            .read_until(b'\n', &mut bytes)
            .or(Err(Broken::Closed))?;
        let text = String::from_utf8_lossy(&bytes);
        match text.trim_start_matches('\u{feff}').trim() {
            _ if limited.limit() == 0 => return Err(Broken::TooLong),
            _ if read == 0 => return Err(Broken::Closed),
            "" => {}
            line => return Ok(line.to_owned()),
        }
    }
}

impl System for Process {
    fn reset(&mut self) -> Result<(), SystemError> {
        match self.ask(&Request::Reset { version: VERSION })? {
            Reply::Ready { version: VERSION } => Ok(()),
            Reply::Ready { version } => Err(Broken::Version(version).into()),
            _ => Err(Broken::OutOfTurn("ready").into()),
        }
    }

    fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError> {
        match self.ask(&Request::Step(step.clone()))? {
            Reply::Stepped { outcome, view } => Ok((outcome, *view)),
            _ => Err(Broken::OutOfTurn("stepped").into()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This ends the I/O thread, which closes the child's input.
        self.requests = None;
        if !matches!(self.child.wait_timeout(GRACE), Ok(Some(_))) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
