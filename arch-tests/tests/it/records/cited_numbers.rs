//! The `cited-numbers` rule, in a repository with no `Cargo.toml`.

use crate::fixture::Fixture;

const PROJECT: &str = r#"
--- arch-tests.toml
[[rule]]
id = "numbers"
kind = "cited-numbers"
files = ["docs/*.md", "docs/design.md"]
registry = "./docs/quantities.md"
--- docs/quantities.md
| Status | VALUE | name | Id |
|---|---|---|---|
| Normative | 2 s | Link lifetime at 100 users | Q-002 |
| Invariant | 64 MiB (was 32 MiB) | Snapshot | `Q-003` |
| Invariant | 256 | Seats | Q-004 |
| Normative | 3 ms | Tick | Q-015b |
| Pending | | Allowance | Q-020 |
"#;

/// Each case is a document and its findings' messages, joined by `; `.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let project = Fixture::new(PROJECT);
    for (document, expected) in cases {
        assert_eq!(
            project
                .write("docs/design.md", document)
                .messages()
                .join("; "),
            *expected,
            "in {document:?}"
        );
    }
}

#[test]
fn a_citation_counts_within_its_sentence_or_row() {
    let uncited = "`2 s` cites no registry entry";
    check(&[
        ("A link lives 2000ms (Q-002).", ""),
        ("Q-002 gives a link,\ne.g. an export's, 2 s.", ""),
        (
            "It takes 2 s and 64 MiB (Q-002, Q-003); a tick is 3 ms [q-15B].",
            "",
        ),
        ("It takes 2 s. (Q-002) So be it.", ""),
        ("It takes 2 s ([`Q-002`](quantities.md)).", ""),
        ("| a | b |\n|-|-|\n| 2 s. Really. | Q-002 |", ""),
        ("<table><tr><td>2 s</td><td>Q-002</td></tr></table>", ""),
        ("It takes 2 s. See Q-002.", uncited),
        ("Is it \"2 s?\" Q-002 says.", uncited),
        ("- 2 s\n- Q-002", uncited),
        ("# Q-002\n2 s", uncited),
        ("| a |\n|-|\n| 2 s |\n| Q-002 |", uncited),
        (
            "<table><tr><td>2 s</td></tr><tr><td>Q-002</td></tr></table>",
            uncited,
        ),
        ("It takes 2 s <!-- Q-002 --> and 64 MiB (Q-003).", uncited),
    ]);
}

#[test]
fn a_citation_that_looks_checked_is_a_finding_of_its_own_kind() {
    check(&[
        (
            "It takes 3 s (Q-002).",
            "wrong citation: `3 s` cites Q-002, which is `2 s`",
        ),
        (
            "Q-003 allows 32 MiB.",
            "wrong citation: `32 MiB` cites Q-003, which is `64 MiB (was 32 MiB)`",
        ),
        (
            "It takes 2 s (Q-020).",
            "wrong citation: `2 s` cites Q-020, which has no value yet",
        ),
        (
            "It takes 3 ms (Q-015).",
            "unknown citation: `3 ms` cites Q-015, which is not in the registry",
        ),
        (
            "It takes 2 s (Q-002, Q-999).",
            "unknown citation: Q-999 is not in the registry",
        ),
        (
            "It takes 2 s (Q-015b), then 3 ms (Q-002).",
            "wrong citation: `2 s` cites Q-015b, which is `3 ms`; wrong citation: `3 ms` cites Q-002, which is `2 s`",
        ),
        (
            "It has 300 seats (Q-004).",
            "wrong citation: `300` cites Q-004, which is `256`",
        ),
        (
            "It has 256 seats (Q-004) at 3 tables, and Q-020 is open. Ids look like `Q-999`.",
            "",
        ),
    ]);
}

#[test]
fn only_declared_working_with_a_cited_result_is_exempt() {
    check(&[
        (
            "<!-- derivation -->\n1 ms + 2 ms = 3 ms (Q-015b)\n<!-- /derivation -->",
            "",
        ),
        (
            "<!--Derivation--> 1 ms + 2 ms = 3 ms (Q-015b) <!--/ derivation-->",
            "",
        ),
        (
            "So <!-- derivation -->1 ms + 2 ms = 3 ms (Q-015b)<!-- /derivation -->. Then 9 ms.",
            "`9 ms` cites no registry entry",
        ),
        (
            "<!-- derivation -->\n| a |\n|-|\n| 1 ms |\n| 3 ms (Q-015b) |\n<!-- /derivation -->",
            "",
        ),
        ("1 ms and 3 ms (Q-015b)", "`1 ms` cites no registry entry"),
        (
            "<!-- derivation -->\n⊙1 ms + 2 ms = 3 ms (Q-015b)\n<!-- /derivation -->",
            "`1 ms` cites no registry entry",
        ),
        (
            "<!-- derivation -->\n3 ms (Q-015b) less 1 ms\n<!-- /derivation -->",
            "`1 ms` cites no registry entry",
        ),
        (
            "<!-- derivation -->\n1 ms twice is 2 ms\n<!-- /derivation -->",
            "`1 ms` cites no registry entry; `2 ms` cites no registry entry",
        ),
        (
            "<!-- derivation -->\n1 s (Q-002) less a lot is 3 ms (Q-015b)\n<!-- /derivation -->",
            "wrong citation: `1 s` cites Q-002, which is `2 s`",
        ),
        (
            "<!-- derivation -->\n1 ms to 3 ms (Q-015b)",
            "this derivation block is never closed; `1 ms` cites no registry entry",
        ),
        (
            "<!-- derivation -->\n<!-- derivation -->\n<!-- /derivation -->",
            "this derivation block is never closed",
        ),
        (
            "<!-- /derivation -->",
            "this closes a derivation block that was never opened",
        ),
        (
            "`<!-- derivation -->` 1 ms, 3 ms (Q-015b) `<!-- /derivation -->`",
            "`1 ms` cites no registry entry",
        ),
    ]);
}

#[test]
fn it_publishes_its_counts() {
    let project = Fixture::new(PROJECT);
    project.write(
        "docs/design.md",
        "9 s.\n\n<!-- derivation -->\n1 ms + 2 ms = 3 ms (Q-015b)\n<!-- /derivation -->",
    );
    project
        .run("check")
        .assert(1, &["4 quantities: 1 cited, 2 exempt, 1 uncited"]);
    assert_eq!(
        project.run("check --format json").json()["rules"][0]["counts"]["exempt"],
        2
    );
}

#[test]
fn what_it_cannot_read_is_an_error() {
    let project = Fixture::new(PROJECT);
    project.run("check").assert(
        2,
        &["`docs/design.md` matches no file", "arch-tests.toml:4:23"],
    );
    project
        .write("docs/design.md", b"2 \xb5s")
        .run("check")
        .assert(2, &["docs/design.md", "UTF-8"]);
    project
        .write("docs/design.md", "")
        .edit("docs/quantities.md", "VALUE", "Amount")
        .run("check")
        .assert(2, &["no column `Value`"]);
}
