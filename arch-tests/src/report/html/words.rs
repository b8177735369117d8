//! The small pieces that every page uses: sentences, badges and addresses.

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::rules::Verdict;
use crate::run::{RuleResult, Standing};

/// `text`, with what stands between backticks as code.
pub(super) fn prose(text: &str) -> Markup {
    if text.matches('`').count() % 2 == 1 {
        return html! { (text) };
    }
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// The id of a page, which stays the same from one report to the next.
pub(super) fn address(kind: &str, name: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b':');
    format!("{kind}/{}", utf8_percent_encode(name, RESERVED))
}

pub(super) fn link(kind: &str, name: &str) -> String {
    format!("#{}", address(kind, name))
}

/// `index` counts from 0, and the address from 1.
pub(super) fn finding_address(rule: &str, index: usize) -> String {
    format!("{}/{}", address("rule", rule), index + 1)
}

/// The word for how a rule stands, which is also its class in the style sheet.
pub(super) fn standing(result: &RuleResult) -> &'static str {
    match Standing::of(result) {
        Standing::SignedOff => "signed",
        Standing::Open => "open",
        Standing::Checked | Standing::Failing => word(result.verdict()),
    }
}

pub(super) fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::Unproven => "unproven",
        Verdict::Fail => "fail",
    }
}

pub(super) fn badge(word: &str) -> Markup {
    html! { span class={ "badge " (word) } { (word) } }
}
