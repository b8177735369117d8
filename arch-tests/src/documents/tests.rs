//! What is read from Markdown: quantities, their values, records and vendoring declarations.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::diagnostic::TextFile;

fn document(name: &str, text: &str) -> Document {
    Document::parse(TextFile::new(name, text))
}

fn quantities(text: &str) -> Vec<Quantity> {
    let claims = Claims::of(&document("a.md", text), false);
    claims
        .scopes
        .into_iter()
        .flat_map(|scope| scope.quantities)
        .collect()
}

/// Each case is a text and its quantities, joined by `; `.
#[track_caller]
fn check_quantities(cases: &[(&str, &str)]) {
    let found = |text| {
        quantities(text)
            .into_iter()
            .map(|quantity| quantity.text)
            .collect::<Vec<_>>()
            .join("; ")
    };
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(text, expected)| found(text) != *expected)
        .map(|(text, _)| (text, found(text)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_number_with_a_unit_is_a_quantity() {
    check_quantities(&[
        (
            "In 50ms, 64 MiB, 1,500 req/s and 99.9%.",
            "50ms; 64 MiB; 1,500 req/s; 99.9%",
        ),
        (
            "After 2 seconds, 5 mins, 1 hr, 30 days or 6 months.",
            "2 seconds; 5 mins; 1 hr; 30 days; 6 months",
        ),
        (
            "A 30-second wait gives sub-50ms replies.",
            "30-second; 50ms",
        ),
        (
            "At most ~5µs, ≤3 GB, <2s, .5 s, 1e3 Hz and -5 °C.",
            "5µs; 3 GB; 2s; .5 s; 1e3 Hz; -5 °C",
        ),
        (
            "10 exports per day, 3/s, 5 MB/s, 10k req/s, 60 fps.",
            "10 exports per day; 3/s; 5 MB/s; 10k req/s; 60 fps",
        ),
        (
            "10–20 ms, 1 to 2 s, between 3 and 4 GiB, 5%-6%.",
            "10; 20 ms; 1; 2 s; 3; 4 GiB; 5%; 6%",
        ),
        ("1h30m, 2 m 5 s, 5ms/10ms.", "1h30m; 2 m 5 s; 5ms; 10ms"),
        (
            "It costs $5 or 4 €, and is 3× or 2x faster.",
            "$5; 4 €; 3×; 2x",
        ),
        (
            "**50** ms, 2&nbsp;s, 3\u{202f}s, 4\ns, [5 s](x.md), ~~6 s~~.",
            "50 ms; 2 s; 3 s; 4 s; 5 s; 6 s",
        ),
        (
            "50MS, 64 mib, 8kb, 2 Seconds, 99 per cent, 1,500ms.",
            "50MS; 64 mib; 8kb; 2 Seconds; 99 per cent; 1,500ms",
        ),
        (
            "Step 2 takes 5 ms on page 4 KiB, in May 90 days on.",
            "5 ms; 4 KiB; 90 days",
        ),
        (
            "The p99 is 20 ms; timeout=5s; 2 × 5 ms; 0.25 ms + 0.40 ms.",
            "20 ms; 5s; 5 ms; 0.25 ms; 0.40 ms",
        ),
        (
            "# Within 50 ms\n\n> 1 s\n\n- [ ] 2 s\n  - 3 s\n\nText[^n]\n\n[^n]: 4 s",
            "50 ms; 1 s; 2 s; 3 s; 4 s",
        ),
        (
            "<details><summary>5 s</summary>\n<p>6&nbsp;s <code>7 s</code></p></details>",
            "5 s; 6 s",
        ),
        ("| Time (ms) | Item(s) |\n|-|-|\n| 50 | 3 |", "50"),
        ("Intro\n\n---\nLimit: 5 s\n\n---\n", "5 s"),
        ("A `<code>` and <code>open\n\n5 s", "5 s"),
        ("延迟为50ms。", "50ms"),
        ("It waits 2000s, or 1000s.", "2000s; 1000s"),
        ("It took 404s, and the limit is 500s.", "404s; 500s"),
        (
            "May 5 s pass? In March 2.5 ms, on 3 June 10 GB.",
            "5 s; 2.5 ms; 10 GB",
        ),
        ("Within 30 business days.", "30 business days"),
        (
            "10 requests a second, 5 failed logins per hour, 9 exports per account per day, 7 req/user/day.",
            "10 requests a second; 5 failed logins per hour; 9 exports per account per day; 7 req/user/day",
        ),
    ]);
}

#[test]
fn dates_versions_ids_sections_addresses_and_code_are_not() {
    let texts = [
        "Since 2026-08-06, 6 August 2026, 12:30 h and the 1990s or the '90s.",
        "In the 1990s and 2000s.",
        "Version 2 days later, v1.2 s, 1.2.3 min and 1.x.",
        "ADR-104 s, Q-015b, RFC 2119, #12 days, p99, x86, UTF-8 bytes, sha256, 0x10, 3f2a9c1d, 25d1f3, H.264.",
        "§5.2 hours, on port 8080, 3 seats, 1 in 5, the 2nd, 24/7.",
        "## 5.2 Hours of work",
        "[note](notes/50ms.md), <https://x.test/5s>, https://x.test/a%20b?t=5s, notes/50ms.md, ![](5px.png)\n\n[a]: 5s",
        "`50ms`, 5 `ms`\n\n```\n5 s\n```\n\n    6 s\n\n<!-- 7 s -->\n\n<pre>8 s</pre>\n\n<img width=\"50%\">",
        "---\ntimeout: 5 s\n---\n# Title",
        "ISO 8601 week dates, [4d], a 128-bit, 64 bit or 32bit build, a 3D or 2d view, 100s of files, 5G, 3 B-trees, 1920x1080, 3 US states.",
        "1. Start\n2. Stop",
        "We see 404s and 500s. See Appendix 2 B, of May 5.",
        "Step 2 runs every day. It asks 3 peers a second time, and 4 peers a day later.",
    ];
    check_quantities(&texts.map(|text| (text, "")));
}

#[test]
fn a_marked_number_is_a_quantity() {
    check_quantities(&[
        ("⊙256 seats, ⊙ 4 doors, 5⊙, 3 tables.", "256; 4; 5"),
        (
            "*Normative:* a room has 256 seats and 4 doors. It has 3 tables.",
            "256; 4",
        ),
        ("**Invariant.** A room has 256 seats.", "256"),
        ("A room has 256 seats. *Invariant*", "256"),
        ("On 2 floors, a room has 256 seats (Normative).", "256"),
        ("A room has 256 (normative) seats.", "256"),
        ("A room has *Invariant* 256 seats.", "256"),
        ("Normative 8 retries.", "8"),
        (
            "Invariant 3: a room has 256 seats, as §5.2, section 4 and ADR-104 of 2026-08-06 say.",
            "256",
        ),
        (
            "| # | Limit | Kind |\n|-|-|-|\n| 1 | 256 | invariant |\n| 2 | 12 | advice |",
            "256",
        ),
        (
            "This invariant holds for 3 rooms. Invariant checks run on 3 nodes. (Non-normative) 4 more.",
            "",
        ),
    ]);
}

#[test]
fn values_are_equal_across_units() {
    let equal = |pair: &(&str, &str)| {
        quantities(pair.0)[0]
            .amount
            .equals(&quantities(pair.1)[0].amount)
    };
    let same = [
        ("2 s", "2000 ms"),
        ("0.1 s", "100ms"),
        ("2.50 ms", "2500 µs"),
        ("1h30m", "90 minutes"),
        ("1 GiB", "1,024 MiB"),
        ("1 kB", "8000 bits"),
        ("1,500 req/s", "90,000 requests per minute"),
        ("1.5k rps", "1500/s"),
        ("8 Mbps", "1 MB/s"),
        ("2,65 ms", "2.65 ms"),
        ("⊙1,000", "⊙1k"),
        ("1 year", "12 months"),
        ("5 msg/s", "5 messages per second"),
        ("5 qps", "5 queries/s"),
    ];
    let different = [
        ("2 s", "200 ms"),
        ("64 MB", "64 MiB"),
        ("1 Mb", "1 MB"),
        ("2 s", "⊙2"),
        ("2 s", "2 B"),
        ("5 MB", "5 MB/s"),
        ("5 req/s", "5 msg/s"),
        ("5 req/s", "5 req/min"),
        ("99.9%", "99.99%"),
        ("-5 °C", "5 °C"),
        ("1,500 ms", "1.5 ms"),
        ("1 month", "30 days"),
        ("1e99 s", "1e98 s"),
    ];
    assert_eq!(same.iter().find(|pair| !equal(pair)), None);
    assert_eq!(different.iter().find(|pair| equal(pair)), None);
}

#[test]
fn a_quantity_keeps_its_place_through_marks_and_wide_characters() {
    let document = document(
        "a.md",
        "\u{feff}# T\r\n\r\n> é &amp; *a* `b`\r\n> ⊙ waits **2 s**.\r\n",
    );
    let claims = Claims::of(&document, false);
    let place = document
        .file
        .place(claims.scopes[0].quantities[0].source.clone());
    assert_eq!((place.line, place.column, place.end_column), (4, 13, 16));
}

/// One line for each record.
fn records(name: &str, text: &str) -> String {
    let records = Records::of([&document(name, text)]);
    let lines = records.all().iter().map(|record| {
        let links = record
            .links
            .iter()
            .map(|link| format!("; {} {}", link.relation, link.to));
        let enforcement = if record.enforcement.is_some() {
            "; enforced"
        } else {
            ""
        };
        format!(
            "{} {}: {}{}{enforcement}",
            record.id,
            record.title,
            record.status.as_deref().unwrap_or("-"),
            links.collect::<String>()
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}

const PLAIN_RECORDS: &str = "\
Two Rulings — ADR-11…12

ADR-11 — Doors lock

Status: Accepted · Date: 2026-01-05 · Amends 004 · Depends-on 005 (the key, which amends 9) · Depends-on 006 · interacts with 007, 008

Context

ADR-4 left this open. It depends on 3 things.

ADR-5: the key is a separate matter.

Decision

Enforcement

A test.

ADR-12 — Windows open

Status: Superseded-by 14 (2026-02-01 — there are no windows) · Date: 2026-01-05

Context

Index

ADR-11: Doors lock. (Amends ADR-4.)

ADR-12: Windows open.
";

#[test]
fn plain_records_are_read_with_or_without_markdown_marks() {
    let expected = "ADR-011 Doors lock: accepted; amends ADR-004; depends on ADR-005; depends on ADR-006; enforced\n\
                    ADR-012 Windows open: superseded; is superseded by ADR-014";
    let marked = PLAIN_RECORDS
        .replace("\nADR-11 —", "\n## ADR-11 —")
        .replace("\nADR-12 —", "\n## ADR-12 —")
        .replace("Status:", "**Status:**")
        .replace("\nContext", "\n### Context")
        .replace("\nEnforcement", "\n### Enforcement");
    let bold = PLAIN_RECORDS
        .replace("\nContext", "\n**Context**")
        .replace("\nEnforcement\n\n", "\n**Enforcement.** ");
    let tight = PLAIN_RECORDS.replace("\n\n", "\n");
    let wrapped = PLAIN_RECORDS.replace(" · Depends-on 006", "\n· Depends-on\n006");
    let shouted = PLAIN_RECORDS
        .replace("Status: Accepted", "STATUS :  ACCEPTED")
        .replace("Enforcement", "ENFORCEMENT:");
    for text in [
        PLAIN_RECORDS,
        &marked,
        &bold,
        &tight,
        &wrapped,
        &shouted,
        &PLAIN_RECORDS.replace('\n', "\r\n"),
    ] {
        assert_eq!(records("rulings.txt", text), expected, "{text}");
    }
}

#[test]
fn records_are_read_in_the_styles_of_madr_and_adr_tools() {
    let cases = [
        (
            "0004-expire.md",
            "---\nstatus: \"Accepted\"\n---\n# Expire\n\n### Confirmation\n",
            "ADR-004 Expire: accepted; enforced",
        ),
        (
            "0004-expire.md",
            "---\n# status: accepted\nparent: x\n---\n# Expire\n\n## Options\n\n```\nstatus: accepted\n```\n\nStatus: 404\n",
            "ADR-004 Expire: -",
        ),
        (
            "0004-expire.md",
            "---\nstatus: superseded by ADR-0009\n---\n# Expire\n",
            "ADR-004 Expire: superseded; is superseded by ADR-009",
        ),
        (
            "0004-expire.md",
            "---\nstatus: on hold\ndepends-on:\n  - ADR-1\n  - 2\n---\n# Expire\n",
            "ADR-004 Expire: on hold; depends on ADR-001; depends on ADR-002",
        ),
        (
            "0004-x.md",
            "# Expire\n\n* Status: superseded by [Keep](0009-keep.md)\n* Date: 2026-01-01\n",
            "ADR-004 Expire: superseded; is superseded by ADR-009",
        ),
        (
            "0004-x.md",
            "# Status pages\n\n## Context\n\n### Confirmation emails\n\n## Links\n\n* Amends [ADR-0002](0002-a.md)\n* Depends on 3 servers\n",
            "ADR-004 Status pages: -; amends ADR-002",
        ),
        (
            "0004-x.md",
            "# Confirmation\n\nStatus: accepted\n\n## Context\n",
            "ADR-004 Confirmation: accepted",
        ),
        (
            "0002-x.md",
            "# 2. Use Rust\n\nDate: 2026-01-01\n\n## Status\n\nAccepted\n\nAmends [1. Record](0001-record.md)\n\n## Context\n",
            "ADR-002 Use Rust: accepted; amends ADR-001",
        ),
        (
            "rust.md",
            "# 2. Use Rust\n\n## Status\n\nSuperceded by [10. Use C](0010-use-c.md)\n",
            "ADR-002 Use Rust: superseded; is superseded by ADR-010",
        ),
        (
            "0002-x.md",
            "# 2. Use Rust\n\n## Status\n\nAccepted\n\nSuperseded by [3. C](0003-c.md)\n\nAmended by [4. D](0004-d.md)\n",
            "ADR-002 Use Rust: superseded; is superseded by ADR-003",
        ),
        (
            "a.md",
            "# ADR 7: Queues\n\n| Status | ✅ Accepted |\n|-|-|\n| Depends on | ADR-1, ADR-2 and 3 |\n\n## Enforcement and review\n",
            "ADR-007 Queues: accepted; depends on ADR-001; depends on ADR-002; depends on ADR-003; enforced",
        ),
        (
            "a.md",
            "# ADR-7: Queues\n\n| Status | Date |\n|-|-|\n| Proposed | 2026-01-01 |\n",
            "ADR-007 Queues: proposed",
        ),
        (
            "a.md",
            "# ADR-7: Queues\n\n**Status**: Accepted\n\n## Context\n\n### ADR-3: what it left open\n\n## Decision\n",
            "ADR-007 Queues: accepted",
        ),
        (
            "a.md",
            "# ADR-7: Queues\n\nStatus: ~~Proposed~~ Accepted\n\nDepends on:\n- ADR-3\n- ADR-4: Keys\n\nText.\n\n- ADR-5\n",
            "ADR-007 Queues: accepted; depends on ADR-003; depends on ADR-004",
        ),
        (
            "a.md",
            "# ADR-7: Queues\n\n| Status | Amends |\n|-|-|\n| ~~Accepted~~ Deprecated | ADR-3 |\n",
            "ADR-007 Queues: deprecated; amends ADR-003",
        ),
        (
            "a.md",
            "# ADR-7: Queues\n\n## Status\n\n2024-01-01 Proposed\n\n2024-02-01 Accepted\n",
            "ADR-007 Queues: accepted",
        ),
        (
            "index.md",
            "# Decisions\n\n## ADR-1: Doors\n\nSee the file.\n\n- ADR-2: Windows\n\n| ADR-3 | Accepted |\n|-|-|\n",
            "",
        ),
    ];
    for (name, text, expected) in cases {
        assert_eq!(records(name, text), expected, "{text}");
    }
}

#[test]
fn one_id_has_many_spellings() {
    for spelling in [
        "ADR-7",
        "adr 007",
        "7",
        "0007-title.md",
        "docs/adr/ADR-0007-title.md",
    ] {
        assert_eq!(RecordId::parse(spelling).unwrap().to_string(), "ADR-007");
    }
    assert_eq!(RecordId::parse("adr-template.md"), None);
}

#[test]
fn a_local_change_is_offered_forked_or_unsettled() {
    let declared = |cell: &str| {
        let table = document(
            "a.md",
            &format!("| local CHANGES | Module | Revision |\n|-|-|-|\n| {cell} | m | r |"),
        );
        match VendoredModule::all(&table).unwrap().remove(0).declaration {
            Declaration::Unsettled(lack) => lack.to_owned(),
            settled => format!("{settled:?}"),
        }
    };
    let neither = "is neither offered upstream nor declared a fork";
    let cases: [(&[&str], &str); 8] = [
        (&["", "—", "None", "no changes."], "Unchanged"),
        (
            &[
                "Offered upstream: https://x.test/pull/1",
                "[Offered upstream](https://x.test/1), not yet merged",
                "Upstream PR #12",
                "<https://x.test/1>",
                "API change, see [PR](https://x.test/pull/3)",
            ],
            "Offered",
        ),
        (
            &[
                "Fork; owner: Ada; reason: no_std",
                "Declared fork, owned by Ada, because we need no_std",
                "Fork (@ada): needs no_std support",
                "Fork (owner: Ada) — breaking API change, pending an upstream offer",
                "fork. Reason: speed. Owner: Ada",
            ],
            "Fork",
        ),
        (
            &[
                "We will get to it",
                "TODO",
                "Will be offered upstream at https://x.test",
                "Not yet offered upstream, see #12",
                "Patched the parser",
            ],
            neither,
        ),
        (
            &["Offered upstream", "Sent upstream last week"],
            "does not say where it was offered",
        ),
        (
            &[
                "Fork; reason: speed",
                "Fork; owner: TBD; reason: speed",
                "Fork; owner: ; reason: speed",
                "Fork, because upstream is slow, see https://x.test/repo",
            ],
            "is a fork with no owner",
        ),
        (
            &["Fork; owner: Ada Lovelace", "Fork; owner: Ada; reason:"],
            "is a fork with no reason",
        ),
        (
            &["Fork", "Fork of upstream https://x.test/repo"],
            "is a fork with no owner and no reason",
        ),
    ];
    let wrong = cases.iter().flat_map(|(cells, expected)| {
        cells
            .iter()
            .map(|cell| (cell, declared(cell)))
            .filter(move |(_, found)| found != expected)
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

/// Markdown made of the pieces that the readers care about, in any order.
fn scrambled() -> impl Strategy<Value = String> {
    let pieces = [
        "\n",
        "\n\n",
        " ",
        "# ",
        "- ",
        "|",
        "|-|-|\n",
        "| ID | Name | Value | Status |\n|-|-|-|-|\n",
        "| Module | Revision | Local changes |\n|-|-|-|\n",
        "*",
        "`",
        "[",
        "](",
        ")",
        "(",
        "---\n",
        "<!--",
        "-->",
        "<!-- derivation -->",
        "<!-- /derivation -->",
        "<td>",
        "<tr>",
        "</table>",
        "<p>",
        "</h1>",
        "&nbsp;",
        "&#x1F600;",
        "[^a]",
        "\\",
        "\t",
        "\r",
        "\0",
        "ADR-",
        "Q-",
        "Status",
        ":",
        "Superseded-by ",
        "Amends ",
        "Enforcement",
        "Invariant",
        "Normative",
        "fork",
        "owner",
        "@",
        "0",
        "7",
        "99999999999999999999999999999999999999",
        "e9",
        ",",
        ".",
        "。",
        "-",
        "–",
        "−",
        "/",
        "'",
        "ms",
        "s",
        "h",
        "m",
        "k",
        "µs",
        "PiB",
        "%",
        "$",
        "⊙",
        "é",
        " per ",
        " to ",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..60)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(std::env::var("PROPTEST_CASES").map_or(2000, |cases| cases.parse().unwrap())) })]

    #[test]
    fn any_text_is_read_without_a_panic_and_with_places_inside_it(text in scrambled()) {
        let document = document("0001-a.md", &text);
        for quantity in Claims::of(&document, false).scopes.iter().flat_map(|scope| &scope.quantities) {
            prop_assert!(quantity.source.start <= quantity.source.end && quantity.source.end <= document.file.text().len());
            prop_assert!(quantity.text.contains(|c: char| c.is_ascii_digit()));
        }
        prop_assert!(!Records::of([&document]).all().is_empty());
        drop((Registry::of(&document), VendoredModule::all(&document)));
    }
}
