//! Standard output for results, and standard error for progress and problems.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::diagnostic::{Error, Problem};
use crate::report;

pub struct Terminal {
    progress: ProgressBar,
    is_closed: AtomicBool,
}

impl Terminal {
    pub fn new(color: clap::ColorChoice) -> Self {
        match color {
            clap::ColorChoice::Auto => {}
            clap::ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        // It is hidden unless standard error is a terminal.
        let progress = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr());
        let style = ProgressStyle::with_template("{spinner} {wide_msg}");
        Self {
            progress: progress.with_style(style.expect("the template is a valid constant")),
            is_closed: AtomicBool::new(false),
        }
    }

    /// Says what is being done, until the next thing is printed.
    pub fn progress(&self, doing: &str) {
        if !self.progress.is_hidden() {
            if self.progress.message().is_empty() {
                self.progress.reset();
                self.progress.enable_steady_tick(Duration::from_millis(100));
            }
            self.progress
                .set_message(doing.replace(char::is_control, " "));
        }
    }

    fn clear_progress(&self) {
        if !self.progress.message().is_empty() {
            self.progress.disable_steady_tick();
            self.progress.set_message("");
            self.progress.finish_and_clear();
        }
    }

    /// Prints text that may have styles, which are dropped where colour is not wanted.
    pub fn print(&self, styled: &str) -> Result<(), Error> {
        if styled.contains('\x1b') {
            let mut stream =
                anstream::AutoStream::new(Vec::new(), anstream::AutoStream::choice(&io::stdout()));
            return self.write(|out| {
                stream.write_all(styled.as_bytes())?;
                out.write_all(&stream.into_inner())
            });
        }
        self.write(|out| out.write_all(styled.as_bytes()))
    }

    /// Lets `write` fill standard output. A reader that has stopped reading is no error.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        self.clear_progress();
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.is_closed.store(true, Ordering::Relaxed)
            }
            written => written
                .map_err(|error| Problem::new(format!("cannot write the output: {error}")))?,
        }
        Ok(())
    }

    /// Whether the reader of standard output has gone.
    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    /// Does nothing to a file or a pipe.
    pub fn clear_screen(&self) -> Result<(), Error> {
        let clear = if io::stdout().is_terminal() {
            "\x1b[2J\x1b[H"
        } else {
            ""
        };
        self.write(|out| out.write_all(clear.as_bytes()))
    }

    pub fn report(&self, error: &Error) {
        self.remark(&report::problems(error));
    }

    /// Writes to standard error.
    pub fn remark(&self, styled: &str) {
        self.clear_progress();
        // If standard error is gone too, the exit status still tells.
        let _ = anstream::stderr().write_all(styled.as_bytes());
    }
}
