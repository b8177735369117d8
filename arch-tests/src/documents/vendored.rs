//! The table of vendored modules, and what its `Local changes` column declares.

use super::markdown::Document;
use super::prose::{normalise, pattern};
use super::table::{Cell, Row};
use crate::diagnostic::{Place, Problem};

#[derive(Debug)]
pub struct VendoredModule {
    /// Its folder.
    pub module: Cell,
    pub revision: Option<Cell>,
    pub declaration: Declaration,
    /// Where the declaration is, or should be.
    pub declared_at: Place,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Declaration {
    Unchanged,
    /// Offered upstream, and it says where.
    Offered,
    /// A fork, with an owner and a reason.
    Fork,
    /// It admits to a change and settles nothing. Holds what is lacking.
    Unsettled(&'static str),
}

impl VendoredModule {
    pub fn all(document: &Document) -> Result<Vec<Self>, Problem> {
        let rows = document.rows(&["Module", "Revision", "Local changes"], &[])?;
        let modules = rows.iter().map(|row| {
            let module = row
                .cell("Module")
                .ok_or_else(|| Problem::at(&row.place(), "this row names no module"))?;
            Ok(Self {
                revision: row.cell("Revision"),
                declaration: declaration(row),
                declared_at: row
                    .cell("Local changes")
                    .map_or_else(|| module.place.clone(), |cell| cell.place),
                module,
            })
        });
        modules.collect()
    }
}

fn declaration(row: &Row<'_>) -> Declaration {
    let Some(cell) = row.cell("Local changes") else {
        return Declaration::Unchanged;
    };
    let text = normalise(&cell.text);
    if pattern!(r"\A(?:none|no|nil|no (?:local )?(?:changes?|modifications?)|unchanged|unmodified|pristine|identical)[.!]?\z").is_match(&text) {
        return Declaration::Unchanged;
    }
    let has_link = row
        .prose("Local changes")
        .is_some_and(|prose| prose.links.iter().any(|(_, target)| target.contains("://")));
    let has_address = has_link || text.contains("://");
    let words = pattern!(r"[a-z]+://\S+").replace_all(&text, "");
    let is_promise = pattern!(
        r"(?-u:\b)(?:will|to be|todo|tbd|not|never|plan(?:s|ned|ning)?|later|soon|should|intend(?:s|ed)?|going to|to (?:offer|submit|send|upstream))(?-u:\b)"
    );
    let offer = pattern!(
        r"(?-u:\b)(?:offered|submitted|sent|proposed|merged|upstream(?:ed)?|pr|mr|pull request)(?-u:\b)"
    );
    // Only the clause that speaks of the offer can put it off.
    let is_put_off = words.split([';', '.', ':']).any(|clause| {
        offer.find(clause).is_some_and(|offer| {
            is_promise
                .find(clause)
                .is_some_and(|promise| promise.start() < offer.start())
        })
    });
    let says_where = has_address
        || pattern!(
            r"[#!][0-9]+|(?:pr|mr|request|issue|patch) [0-9]+|[a-z0-9]@[a-z]|[a-z]\.[a-z]{2,}/"
        )
        .is_match(&text);
    let is_bare_address = has_address && !words.contains(char::is_alphabetic)
        || pattern!(r"/(?:pull|pulls|merge_requests)/[0-9]").is_match(&text)
            && !is_promise.is_match(&words);
    let is_offered = offer.is_match(&words) && !is_put_off || is_bare_address;
    let is_fork = pattern!(r"(?-u:\b)fork(?:ed)?(?-u:\b)").is_match(&words)
        && !pattern!(r"(?:not a|no|will|may|might) fork").is_match(&words);
    // "A fork of upstream" mentions upstream without offering it anything.
    let only_mentions = is_fork
        && offer
            .find_iter(&words)
            .all(|word| word.as_str() == "upstream");
    match () {
        () if is_offered && says_where && !only_mentions => Declaration::Offered,
        () if is_fork => fork(row, &text),
        () if is_offered => Declaration::Unsettled("does not say where it was offered"),
        () => Declaration::Unsettled("is neither offered upstream nor declared a fork"),
    }
}

/// Reads `Fork; owner: Ada; reason: …`, `Fork, owned by Ada, because …` and `Fork (@ada): …`.
fn fork(row: &Row<'_>, text: &str) -> Declaration {
    let says_something = |text: &str| {
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        !["", "tbd", "todo", "none", "nobody", "unknown", "n/a"].contains(&text)
    };
    let in_column = |column| {
        row.cell(column)
            .is_some_and(|cell| says_something(&normalise(&cell.text)))
    };
    let owner = pattern!(r"(?:(?:owner|maintainer)(?: is)?\s*[:=]?|(?:owned|maintained) by|@)(?<name>.*?)(?:[,;:()—–]|\.\s|\s-\s|reason|because|\z)").captures(text);
    let denied = pattern!(r"(?:no|without an?|needs an?) (?:owner|maintainer)").is_match(text);
    let has_owner = in_column("Owner")
        || !denied
            && owner
                .as_ref()
                .is_some_and(|owner| says_something(&owner["name"]));
    let labelled =
        pattern!(r"(?:reason(?: is)?\s*[:=]?|because|why:)(.*?)(?:owner\s*:|\z)").captures(text);
    let after_owner = || {
        owner
            .as_ref()
            .and_then(|owner| owner.name("name"))
            .is_some_and(|name| {
                says_something(&text[name.end()..])
                    && text[name.end()..].split_whitespace().count() > 2
            })
    };
    let has_reason = in_column("Reason")
        || !text.contains("no reason")
            && labelled.map_or_else(after_owner, |reason| says_something(&reason[1]));
    match (has_owner, has_reason) {
        (true, true) => Declaration::Fork,
        (false, true) => Declaration::Unsettled("is a fork with no owner"),
        (true, false) => Declaration::Unsettled("is a fork with no reason"),
        (false, false) => Declaration::Unsettled("is a fork with no owner and no reason"),
    }
}
