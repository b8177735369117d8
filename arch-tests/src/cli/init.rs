//! The `init` command.

use std::fs::File;
use std::io::Write;

use super::{Session, Status};
use crate::config::FILE_NAME;
use crate::diagnostic::{Error, Problem, count};
use crate::run::{Project, Search};

pub(super) fn init(session: &Session<'_>) -> Result<Status, Error> {
    let project = Project::find_workspace(&Search {
        config: None,
        ..session.search.clone()
    })?;
    let path = session.search.config.as_ref().map_or_else(
        || project.root().join(FILE_NAME),
        |named| session.search.from.join(named),
    );
    let name = project.name_of(&path);
    if path.exists() {
        return Err(Problem::new(format!(
            "`{name}` already exists, and `init` never overwrites"
        ))
        .into());
    }
    session.terminal.progress("finding rules that hold");
    let text = crate::init::rule_file(&project.graph()?)?;
    let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| Problem::new(format!("cannot write `{name}`: {error}")))?;
    let rules = count(
        text.lines().filter(|line| *line == "[[rule]]").count(),
        "passing rule",
    );
    session.answer(&format!(
        "wrote `{name}`, with {rules} and examples of flow rules\nnext, run `arch-tests check`\n"
    ))
}
