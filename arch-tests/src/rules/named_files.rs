//! What the document rules share: finding the files that a rule names.

use std::sync::Arc;

use super::{Matched, MatchedItem, Outcome};
use crate::config::Text;
use crate::diagnostic::{Error, Problem};
use crate::documents::{Document, Documents};

/// `problem`, pointing at `text` unless it has a place of its own.
pub(super) fn blame(text: &Text, problem: Problem) -> Problem {
    Problem {
        place: problem.place.clone().or_else(|| Some(text.place.clone())),
        ..problem
    }
}

fn matched(key: &'static str, text: &Text, paths: &[String]) -> Matched {
    let items = paths.iter().map(|path| MatchedItem {
        path: path.clone(),
        place: None,
    });
    Matched {
        key,
        selector: text.value.clone(),
        items: items.collect(),
    }
}

/// The documents that the `files` key matches, each once.
pub(super) fn files(
    documents: &Documents,
    globs: &[Text],
    outcome: &mut Outcome,
) -> Result<Vec<Arc<Document>>, Error> {
    let found = Error::gather(
        globs
            .iter()
            .map(|glob| documents.find(glob).map_err(|problem| blame(glob, problem))),
    )?;
    outcome.matches.extend(
        globs
            .iter()
            .zip(&found)
            .map(|(glob, paths)| matched("files", glob, paths)),
    );
    let mut paths = found.concat();
    paths.sort();
    paths.dedup();
    documents.get_all(&paths)
}

/// The one document that `key` names.
pub(super) fn file(
    documents: &Documents,
    key: &'static str,
    path: &Text,
    outcome: &mut Outcome,
) -> Result<Arc<Document>, Problem> {
    let document = documents
        .get(path)
        .map_err(|problem| blame(path, problem))?;
    outcome
        .matches
        .push(matched(key, path, &[document.file.name().to_owned()]));
    Ok(document)
}
