//! The `quantities` rule.

use crate::fixture::Fixture;

const RULE: &str = r#"
--- arch-tests.toml
[[rule]]
id = "limits"
kind = "quantities"
registry = "limits.md"
"#;

const REGISTRY: &str = "
--- limits.md
# Limits

| Job | ID | Name | Value | Status | Resource | Metric |
|---|---|---|---|---|---|---|
| ABUSE | Q-001 | Exports at once | 1 | Normative | Exports | refused |
| | | | | | | |
| cost | Q-001b | Exports a day | — | pending | exports | |

## Others

| ID | Name | Value | Status |
|---|---|---|---|
| **Time** | | | |
| Q-002 | Tick | 3 ms | Normative |
";

#[test]
fn a_complete_registry_holds_without_a_workspace() {
    Fixture::new(&format!("{RULE}{REGISTRY}"))
        .run("check")
        .assert(0, &["3 rows, 1 resource and 0 constants"]);
}

#[test]
fn each_gap_is_a_finding() {
    let cases: [(&str, &str, &[&str]); 9] = [
        ("Q-002", "q-1", &["two rows have the id Q-001"]),
        ("Q-002", "", &["the row `Tick` has no id that can be cited"]),
        ("3 ms", "TBD", &["Q-002 has no value"]),
        ("pending", "Normative", &["Q-001b has no value"]),
        (
            "1 | Normative",
            "1 | Pending",
            &["the abuse bound Q-001 is pending"],
        ),
        ("refused", "", &["the abuse bound Q-001 names no metric"]),
        (
            "| cost",
            "| ",
            &[
                "the resource `exports` has no cost bound",
                "the bound Q-001b has no job",
            ],
        ),
        (
            "ABUSE",
            "abuse, cost",
            &[
                "the bound Q-001 has the job `abuse, cost`",
                "the resource `exports` has no abuse bound",
            ],
        ),
        (
            "| exports |",
            "| imports |",
            &[
                "the resource `exports` has no cost bound",
                "the resource `imports` has no abuse bound",
            ],
        ),
    ];
    for (old, new, expected) in cases {
        assert_eq!(
            Fixture::new(&format!("{RULE}{REGISTRY}"))
                .edit("limits.md", old, new)
                .messages(),
            expected
        );
    }
}

#[test]
fn a_table_that_would_be_read_only_in_part_is_an_error() {
    let cases = [
        ("| | | | | | | |", "", "cut off from its table"),
        ("Resource", "Resources", "`Resources` would not be read"),
        ("Metric", "Job", "two columns called `Job`"),
        (
            "| ID | Name | Value | Status |\n|---|---|---|---|\n| **",
            "| ID | Name | Value | State |\n|---|---|---|---|\n| **",
            "no column `Status`",
        ),
    ];
    for (old, new, mention) in cases {
        Fixture::new(&format!("{RULE}{REGISTRY}"))
            .edit("limits.md", old, new)
            .run("check")
            .assert(2, &[mention]);
    }
}

/// The verdict on a registry whose one entry has `value`, and names the constant that `code` ends with.
fn verdict(value: &str, code: &str) -> &'static str {
    let name = code
        .rsplit("const ")
        .next()
        .unwrap()
        .split(':')
        .next()
        .unwrap();
    let table = format!(
        "| ID | Name | Value | Status | Code |\n|-|-|-|-|-|\n| Q-1 | n | {value} | Normative | `{name}` |"
    );
    Fixture::new(&format!(
        "{RULE}--- limits.md\n{table}\n--- src/lib.rs\nuse std::time::Duration;\n{code}"
    ))
    .verdict()
}

#[test]
fn a_constant_equals_its_entry() {
    let cases = [
        ("1,500 req/s", "const RATE: u32 = 1_500;", "pass"),
        ("255", "const MASK: u8 = 0xff;", "pass"),
        (
            "64 MiB",
            "const KIB: u64 = 1 << 10; const SIZE: usize = (64 * KIB * KIB) as usize;",
            "pass",
        ),
        ("64 MB", "const SIZE: usize = 64 << 20;", "fail"),
        ("64 MiB", "const SIZE_MIB: usize = 64;", "pass"),
        ("64 MiB", "const SIZE_BYTES: usize = 64;", "fail"),
        (
            "64 MiB",
            "const fn mib(n: u64) -> u64 { n * 1024 * 1024 } const SIZE: u64 = mib(64);",
            "pass",
        ),
        (
            "2 s",
            "const WAIT: Duration = Duration::from_millis(2000);",
            "pass",
        ),
        (
            "2 s",
            "const WAIT: Duration = Duration::from_millis(2);",
            "fail",
        ),
        ("2 s", "const WAIT_MS: u64 = 2000;", "pass"),
        ("2 s", "const WAIT_MS: u64 = 2;", "fail"),
        ("2 s", "const MIN_WAIT: u64 = 2;", "pass"),
        ("2.65 ms", "const TICK_MS: f64 = 2.65;", "pass"),
        ("99.9%", "const GOAL: f64 = 0.999;", "pass"),
        ("3", "const HALF: u32 = 7 / 2;", "pass"),
        ("-40", "const COLD: i32 = -40;", "pass"),
        ("65,535", "const PORTS: u32 = u16::MAX as u32;", "pass"),
        (
            "4",
            "const SOME: std::num::NonZeroU32 = std::num::NonZeroU32::new(4).unwrap();",
            "pass",
        ),
        (
            "4",
            "struct Seats(u32); impl Seats { const MOST: Self = Self(4); }",
            "pass",
        ),
        ("eu-west", r#"const HOME: &str = "eu-west";"#, "pass"),
        ("eu-east", r#"const HOME: &str = "eu-west";"#, "fail"),
        ("true", "const ON: bool = false;", "fail"),
        (
            "4",
            "#[cfg(unix)] const N: u32 = 4; #[cfg(not(unix))] const N: u32 = 5;",
            "fail",
        ),
        (
            "4",
            "#[cfg(test)] const N: u32 = 5; #[cfg(not(test))] const N: u32 = 4;",
            "pass",
        ),
        ("8", "const N: usize = size_of::<u64>();", "unproven"),
        ("8", "const M: u32 = N; const N: u32 = M;", "unproven"),
        ("8", "fn seats() {} // const seats:", "fail"),
        ("8", "const SEATS: u32 = 8; // const SEAT:", "error"),
    ];
    let wrong = cases
        .iter()
        .map(|(value, code, expected)| (code, verdict(value, code), expected))
        .filter(|(_, found, expected)| found != *expected);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}
