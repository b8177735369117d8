//! The faults, as `catalogue/` describes them.

use anyhow::Result;
use serde::Deserialize;
use std::path::PathBuf;

/// The model comes last, because an edit to it rebuilds everything else.
const FILES: [&str; 3] = [
    "service-source.toml",
    "service-behaviour.toml",
    "model.toml",
];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Fault {
    pub id: String,
    pub about: String,
    /// The id of the rule that must fail.
    pub caught_by: String,
    /// What its finding must mention, so that it does not fail for some other reason.
    pub says: String,
    pub only: Option<Only>,
    #[serde(rename = "edit")]
    pub edits: Vec<Edit>,
}

/// A claim that the other kind of check misses the fault. It is tested too.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Only {
    Behaviour,
    Source,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub file: PathBuf,
    /// Must occur exactly once.
    pub find: String,
    pub replace: String,
}

pub fn catalogue() -> Result<Vec<Fault>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        fault: Vec<Fault>,
    }
    let mut faults = Vec::new();
    for name in FILES {
        let file: File = crate::read_toml(&format!("tests/faults/catalogue/{name}"))?;
        faults.extend(file.fault);
    }
    Ok(faults)
}
