//! Finds the numbers in prose, with their units, and leaves out dates, versions, ids and addresses.

use std::ops::Range;

use num_traits::CheckedMul;

use super::amount::{Amount, Exact};
use super::prose::{Prose, pattern};
use super::units::{Dimension, Unit};

#[derive(Clone, Debug)]
pub(super) struct Number {
    /// The number and its unit, in the prose's text.
    pub range: Range<usize>,
    pub amount: Amount,
    /// Whether `⊙` stands beside it.
    pub dotted: bool,
}

/// Words after which a bare number names something and measures nothing.
const LABELS: &[&str] = &[
    "section",
    "sections",
    "clause",
    "clauses",
    "chapter",
    "table",
    "figure",
    "fig",
    "step",
    "steps",
    "phase",
    "phases",
    "part",
    "item",
    "rule",
    "appendix",
    "page",
    "line",
    "lines",
    "issue",
    "pr",
    "port",
    "rfc",
    "iso",
    "adr",
    "no",
    "release",
    "edition",
    "rust",
    "http",
    "tls",
    "level",
    "tier",
    "stage",
    "option",
    "note",
    "revision",
    "paragraph",
    "since",
    "face",
];

/// Every number that could be a quantity, in order.
pub(super) fn numbers(prose: &Prose) -> Vec<Number> {
    let text = &prose.text;
    let mut found: Vec<Number> = Vec::new();
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return found;
    }
    let mut others = not_numbers(text).peekable();
    let digits = pattern!(
        r"(?:[0-9]{1,3}(?:[,_'’\u{a0}\u{202f}\u{2009}][0-9]{3})+(?-u:\b)|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+,[0-9]{1,2}(?-u:\b)|[0-9][0-9_]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+(?-u:\b))?|\.[0-9]+"
    );
    let mut next = 0;
    while let Some(digits) = digits.find_at(text, next) {
        next = digits.end();
        while others
            .next_if(|other| other.end <= digits.start())
            .is_some()
        {}
        if prose.is_verbatim(digits.start())
            || others
                .peek()
                .is_some_and(|other| other.start < digits.end())
        {
            continue;
        }
        let continues = found
            .last()
            .is_some_and(|last| last.range.end == digits.start());
        if let Some(number) = read(prose, digits.range(), continues) {
            next = number.range.end;
            add(&mut found, number, text);
        }
    }
    found
}

/// Addresses, dates, times of day, versions, section numbers and HTTP statuses in the plural.
fn not_numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let others = pattern!(
        r"(?x)
          (?:[a-z]+://|www\.)[^\s<>]+
        | (?-u:\b)(?:
            [0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}(?:T[0-9:.+Z-]+)?
          | [0-9]{1,2}/[0-9]{1,2}/[0-9]{4}
          | (?:19|20)[0-9]{2}-(?:0[1-9]|1[0-2])(?-u:\b)
          | [0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?-u:\b)
          | [0-9]+(?:\.[0-9]+){2,}(?:-[0-9A-Za-z.]+)?
          | [0-9]+(?:\.[0-9]+)*\.[xX*]
          | 0[xXbo][0-9a-fA-F_]+
          | (?:[0-9]{1,2}\ )?
            (?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)
            (?-u:\b)(?:\ (?:[0-2]?[0-9]|3[01])(?-u:\b))?(?:,?\ [0-9]{4}(?-u:\b))?
          | (?:[vV]|[vV]ersion\s)[0-9]+(?:\.[0-9]+)*
          | (?:[Tt]he|early|late|mid)[\ -](?:1[0-9]|20)[0-9]0s(?:,?\ (?:and|or|to)\ (?:1[0-9]|20)[0-9]0s)?(?-u:\b)
          | (?:[Tt]he|[Mm]any|[Ss]ome|[Nn]o|sees?|saw|gets?|got|returns?|serves?|logs?|counts?)
            \ (?:30[1247]|40[13459]|410|42[29]|50[234])s(?:(?:,|,?\ and|,?\ or)\ [345][0-9]{2}s)*(?-u:\b)
          | 10+s\ of(?-u:\b)
          | (?:8|16|32|64|128)[-\ ]?bit(?-u:\b)
          | (?:ISO|RFC|IEEE|[Qq]-)\ ?[0-9]+
          | [23][dD](?-u:\b)
        )
        | \[[0-9]+[a-h]\]
        | (?:§+\s?|\#|['’])[0-9]+(?:\.[0-9]+)*"
    );
    // An apostrophe starts a number only in a year such as '90s.
    others
        .find_iter(text)
        .filter(|found| {
            !found.as_str().starts_with(['\'', '’']) || is_short_year(&text[found.start()..])
        })
        .map(|found| found.start()..found.end() - measuring_tail(text, found.range()))
}

/// How much of the end of a date is a quantity after all, as in `in March 20 ms`.
fn measuring_tail(text: &str, date: Range<usize>) -> usize {
    let Some((month, digits)) = text[date.clone()].rsplit_once(' ') else {
        return 0;
    };
    let is_month = pattern!(r"\A(?:[0-9]+ )?[JFMASOND][a-z]+\z").is_match(month);
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit()) && !is_year(digits);
    let more_digits = pattern!(r"\A(?:[.,][0-9]+)*").find(&text[date.end..]);
    let rest = &text[date.end + more_digits.map_or(0, |more| more.end())..];
    match is_month && is_number && unit_at(rest).is_some() {
        true => digits.len(),
        false => 0,
    }
}

fn is_year(digits: &str) -> bool {
    digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20"))
}

fn is_short_year(text: &str) -> bool {
    pattern!(r"\A['’][0-9]0s(?:[^'’]|\z)").is_match(text)
}

/// The number whose digits are at `digits`, unless they are part of a name.
fn read(prose: &Prose, digits: Range<usize>, continues: bool) -> Option<Number> {
    let text = &prose.text;
    let mut before = &text[..digits.start];
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if before.ends_with(is_word) && !continues
        || before.ends_with('.') && before[..before.len() - 1].ends_with(is_word)
    {
        return None;
    }
    let mut value = value(&text[digits.clone()]);
    let mut rest = &text[digits.end..];
    if let Some((factor, after)) = multiplier(rest) {
        value = value.and_then(|value| value.checked_mul(&factor));
        rest = after;
    }
    let mut unit = Unit::count("");
    if let Some(sign) = before
        .chars()
        .next_back()
        .filter(|sign| "$€£¥".contains(*sign))
    {
        before = &before[..before.len() - sign.len_utf8()];
        unit = Unit::named(sign.encode_utf8(&mut [0; 4]))?;
    } else if let Some((named, after)) =
        unit_at(rest).filter(|(_, after)| !prose.is_verbatim(text.len() - after.len() - 1))
    {
        (unit, rest) = (named, after);
    }
    // `Step 2 runs every day` has no rate in it.
    let is_step = || {
        pattern!(r"\A\s[a-z]+s\s(?:an?|each|every)\s").is_match(rest)
            && is_label(before, &text[digits.clone()])
    };
    if let Some((rate, after)) = rate(&unit, rest).filter(|_| !is_step()) {
        (unit, rest) = (rate, after);
    }
    let is_file_name = rest
        .strip_prefix('.')
        .is_some_and(|extension| extension.starts_with(|c: char| c.is_ascii_lowercase()));
    let runs_on = rest.starts_with(is_word)
        && !(unit.is(Dimension::Time)
            && rest.starts_with(|c: char| c.is_ascii_digit())
            && pattern!(r"\A[0-9.]+(?:m|min|s|ms|h)(?:[^a-z]|\z)").is_match(rest));
    if runs_on || is_file_name {
        return None;
    }
    if let Some(stem) = before.strip_suffix(['-', '‑', '−']) {
        let word = last_word(stem);
        if word.is_empty() && !stem.ends_with(['%', ')', '-']) {
            before = stem;
            value = value.map(|value| -value);
        } else if word.starts_with(char::is_alphabetic)
            && (unit.is_plain() || word.starts_with(char::is_uppercase) && word != "Sub")
        {
            return None;
        }
    }
    let dotted = before
        .trim_end_matches([' ', '\u{a0}', '~', '≈', '≤', '≥', '<', '>'])
        .ends_with('⊙')
        || rest
            .trim_start_matches([' ', '('])
            .strip_prefix('⊙')
            .is_some_and(|after| !after.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    // `Appendix 2 B` is no number of bytes.
    let is_lettered = text[digits.end..text.len() - rest.len()].trim_start() == "B";
    if (unit.is_plain() || is_lettered) && !dotted && is_label(before, &text[digits]) {
        return None;
    }
    Some(Number {
        range: before.len()..text.len() - rest.len(),
        amount: Amount {
            number: value,
            unit,
        },
        dotted,
    })
}

fn last_word(text: &str) -> &str {
    text.rsplit(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or_default()
}

fn is_label(before: &str, digits: &str) -> bool {
    let word = last_word(before.trim_end().trim_end_matches(['.', '/'])).to_lowercase();
    LABELS.contains(&&*word) || is_year(digits) && ["in", "from", "until", "by"].contains(&&*word)
}

fn value(digits: &str) -> Option<Exact> {
    // A comma that does not set off three digits can only be a decimal one.
    let is_decimal = digits
        .rsplit_once(',')
        .is_some_and(|(whole, tail)| tail.len() < 3 || whole == "0");
    let plain = digits.chars().filter_map(|c| match c {
        ',' if is_decimal => Some('.'),
        '0'..='9' | '.' | 'e' | 'E' | '+' | '-' => Some(c),
        _ => None,
    });
    Amount::parse_number(&plain.collect::<String>())
}

/// A factor such as the `k` of `10k`, and what follows it.
fn multiplier(rest: &str) -> Option<(Exact, &str)> {
    let found = pattern!(r"\A(?:[kKM]|bn|\s(?:thousand|million|billion))(?-u:\b)").find(rest)?;
    let factor = match found.as_str().trim() {
        "k" | "K" | "thousand" => 1000,
        "M" | "million" => 1_000_000,
        _ => 1_000_000_000,
    };
    Some((Exact::from(factor), &rest[found.end()..]))
}

/// The word or symbol that `text` starts with, and what follows it.
fn word_at(text: &str) -> (&str, &str) {
    let end = match text.chars().next() {
        Some(symbol @ ('%' | '‰' | '×' | '€' | '£' | '℃')) => symbol.len_utf8(),
        _ => text
            .find(|c: char| !c.is_ascii_alphabetic() && !"°µμ".contains(c))
            .unwrap_or(text.len()),
    };
    text.split_at(end)
}

/// The unit that follows a number, and what follows that.
fn unit_at(rest: &str) -> Option<(Unit, &str)> {
    let spaced = rest.strip_prefix('+').unwrap_or(rest);
    let spaced = spaced
        .strip_prefix(['-', '‑'])
        .unwrap_or_else(|| spaced.trim_start());
    let touches = spaced.len() == rest.len();
    if let Some(after) = spaced
        .strip_prefix("per cent")
        .filter(|after| word_at(after).0.is_empty())
    {
        return Some((Unit::named("%")?, after));
    }
    let kind_of_period = pattern!(r"\A(?:business|working|calendar|consecutive)[\s-]").find(spaced);
    let (word, after) = word_at(&spaced[kind_of_period.map_or(0, |kind| kind.end())..]);
    let multiplies = || {
        after
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || c == '(')
    };
    let unit = match word {
        "x" | "×" if !touches || multiplies() && !after.trim_start().starts_with("(Q") => None,
        "m" if touches || pattern!(r"\A [0-9]+ ?s(?-u:\b)").is_match(after) => Unit::named("min"),
        "d" | "g" | "V" | "W" | "B" if after.starts_with(['-', '\'', '’']) => None,
        _ => Unit::named(word),
    };
    Some((unit?, after))
}

/// `unit` as a rate, if `rest` goes on with `/s`, ` req/s`, ` exports per account per day` or ` requests a second`.
fn rate<'a>(unit: &Unit, rest: &'a str) -> Option<(Unit, &'a str)> {
    let short = pattern!(r"\A(?:\s?(?<noun>[A-Za-z]+))??(?:\s?/\s?|\sper\s)(?<time>[A-Za-zµμ]+)");
    let long = pattern!(
        r"(?x)\A(?:\s(?:[a-z]+ed|[A-Z]{2,}|new))?\s(?<noun>[a-z]+s|req)
          (?:(?:/|\sper\s)[A-Za-z]+)?
          (?:/|\s(?:per|an?|each|every)\s)(?<time>[A-Za-z]+)
          (?<no_rate>\s(?:time|later|earlier|ago|before|after)(?-u:\b))?"
    );
    [short, long].into_iter().find_map(|form| {
        let found = form
            .captures(rest)
            .filter(|it| it.name("no_rate").is_none())?;
        let time = match &found["time"] {
            "m" => Unit::named("min")?,
            time => Unit::named(time)?,
        };
        let counted = match found.name("noun") {
            Some(noun) if unit.is_plain() => Unit::count(noun.as_str().trim_start_matches("times")),
            Some(_) => return None,
            None => unit.clone(),
        };
        Some((counted.per(&time)?, &rest[found.get_match().end()..]))
    })
}

/// Adds `number`, joining `1 h 30 min` into one, and giving the start of `10–20 ms` its unit.
fn add(found: &mut Vec<Number>, number: Number, text: &str) {
    if let Some(last) = found.last_mut() {
        let gap = text
            .get(last.range.end..number.range.start)
            .unwrap_or_default();
        if let Some(total) = last
            .amount
            .followed_by(&number.amount)
            .filter(|_| gap.is_empty() || gap == " ")
        {
            last.amount = total;
            last.range.end = number.range.end;
            return;
        }
        let between =
            || last_word(text[..last.range.start].trim_end()).eq_ignore_ascii_case("between");
        let is_range =
            ["-", "–", " – ", " to ", "..", "…"].contains(&gap) || gap == " and " && between();
        if is_range && !last.amount.has_unit() {
            last.amount.unit = number.amount.unit.clone();
        }
    }
    found.push(number);
}

/// The unit that a column's title gives its bare numbers, as in `Latency (ms)`.
pub(super) fn unit_of_column(title: &str) -> Option<Unit> {
    let found = pattern!(r"(?:[(\[]|, | in )([^()\[\], ]+)[)\]]?\s*\z").captures(title)?;
    let written = found.get(1)?.as_str();
    let (unit, rest) = unit_at(written).unwrap_or((Unit::count(""), written));
    let (unit, rest) = rate(&unit, rest).unwrap_or((unit, rest));
    // `Item(s)` is a plural.
    let is_plural = found.get_match().as_str().starts_with("(s)")
        && !title[..found.get_match().start()].ends_with(' ');
    (rest.is_empty() && !is_plural && !unit.is_plain()).then_some(unit)
}
