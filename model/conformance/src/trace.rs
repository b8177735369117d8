//! A history, saved as a versioned JSON file.

use crate::Step;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{fs, io};

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trace {
    version: u32,
    pub steps: Vec<Step>,
}

#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    #[error("{0}: {1}")]
    Io(PathBuf, io::Error),
    #[error("{0} is not a trace: {1}")]
    Malformed(PathBuf, serde_json::Error),
    #[error("{0} is a trace of version {1}, and this program reads version {VERSION}")]
    Version(PathBuf, u32),
}

impl Trace {
    pub fn new(steps: Vec<Step>) -> Trace {
        Trace {
            version: VERSION,
            steps,
        }
    }

    /// Writes one step to a line, for editing by hand.
    pub fn save(&self, path: &Path) -> Result<(), TraceError> {
        let write = || {
            let steps: Vec<String> = self
                .steps
                .iter()
                .map(serde_json::to_string)
                .collect::<Result<_, _>>()?;
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(
                path,
                format!(
                    "{{\"version\": {}, \"steps\": [\n  {}\n]}}\n",
                    self.version,
                    steps.join(",\n  ")
                ),
            )
        };
        write().map_err(|error| TraceError::Io(path.to_owned(), error))
    }

    pub fn load(path: &Path) -> Result<Trace, TraceError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text =
            fs::read_to_string(path).map_err(|error| TraceError::Io(path.to_owned(), error))?;
        let text = text.trim_start_matches('\u{feff}');
        let malformed = |error| TraceError::Malformed(path.to_owned(), error);
        match serde_json::from_str::<Header>(text)
            .map_err(malformed)?
            .version
        {
            VERSION => serde_json::from_str(text).map_err(malformed),
            other => Err(TraceError::Version(path.to_owned(), other)),
        }
    }
}
