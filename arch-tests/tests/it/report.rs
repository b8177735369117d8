//! The HTML report, used in a real browser.

use serde_json::json;

use crate::browser::Browser;
use crate::fixture::Fixture;

const FILE: &str = "arch-tests-report.html";

fn shop() -> Fixture {
    Fixture::new(
        r#"
--- arch-tests.toml
[[rule]]
id = "no-exit"
adr = "ADR-1"
why = "An exit loses the queue."
kind = "never-reaches"
from = "web::serve"
to = "std::process::exit"

[[rule]]
id = "prices-are-pure"
adr = "ADR-1"
kind = "deterministic"
from = "price::total"

[[rule]]
id = "layers"
kind = "layers"
order = ["web", "store"]

[[rule]]
id = "records"
kind = "decisions"
files = "adr/*.md"

[[rule]]
id = "restore-was-tried"
adr = "ADR-2"
kind = "manual"
ask = "A backup was restored."
--- adr/0001-stay-up.md
# 1. The server stays up

Status: accepted
--- adr/0002-backups.md
# 2. Backups work

Status: accepted
--- src/lib.rs
pub mod price {
    pub fn total() -> u32 { tax() }
    fn tax() -> u32 { 1 }
}
pub mod store;
pub mod web;
--- src/web.rs
pub struct Request;

pub fn serve() {
    /* a comment
       of two lines */
    crate::store::save(crate::price::total());
}
--- src/store.rs
pub fn save(total: u32) {
    if total == 0 {
        std::process::exit(1)
    }
}

pub fn log(_: &crate::web::Request) {}
"#,
    )
}

fn open(project: &Fixture) -> Browser {
    project.run("report").assert(1, &[FILE]);
    Browser::open(&project.root().join(FILE))
}

#[track_caller]
fn assert_no_trouble(browser: &Browser) {
    assert!(browser.troubles().is_empty(), "{:#?}", browser.troubles());
}

#[test]
fn the_keyboard_leads_from_a_record_to_the_path_of_a_finding_and_to_the_modules() {
    let project = shop();
    let mut browser = open(&project);
    assert_eq!(browser.texts("h1"), ["2 of 4 rules need attention"]);
    assert_eq!(
        browser.texts(".record h2 .message"),
        [
            "ADR-001 The server stays up",
            "ADR-002 Backups work",
            "Other rules"
        ]
    );
    assert_eq!(
        browser.texts(".record .badge"),
        ["fail", "pass", "later", "fail", "pass"]
    );

    browser.type_text("jjk").press("Enter");
    assert_eq!(browser.texts("h1"), ["failno-exit"]);
    assert_eq!(browser.texts(".why"), ["An exit loses the queue."]);
    assert_eq!(
        browser.texts(".listing figcaption"),
        ["src/web.rs", "src/store.rs"]
    );
    assert_eq!(browser.texts("mark"), ["save", "exit"]);
    assert_eq!(
        browser.texts(".line.fault"),
        ["        std::process::exit(1)"]
    );
    assert_eq!(browser.texts(".note").len(), 2);
    assert_eq!(
        browser.texts(".line .c"),
        ["/* a comment", "       of two lines */"]
    );
    assert_eq!(
        browser.texts(".line .k"),
        ["crate", "crate", "pub", "fn", "if"]
    );
    assert_eq!(
        browser.texts(".edge.offends title"),
        [
            "app::store::save → std::process::exit: 1 call",
            "app::web::serve → app::store::save: 1 call"
        ]
    );
    browser.press("j").press("Enter");
    assert_eq!(browser.texts("mark"), [""; 0], "the finding is folded");

    // Every rule has a graph, whatever its kind and verdict.
    for (title, arrow) in [
        (
            "passprices-are-pure",
            "app::price::total → app::price::tax: 1 call",
        ),
        ("faillayers", "app::store → app::web: 1 use"),
        ("passrecords", "records → adr/0001-stay-up.md: 1 link"),
    ] {
        assert_eq!(browser.press("]").texts("h1"), [title]);
        let arrows = browser.texts(".edge title");
        assert!(arrows.iter().any(|it| it == arrow), "{arrows:?}");
    }

    assert_eq!(browser.type_text("]]").texts("h1"), ["app"]);
    assert_eq!(
        browser.texts(".edge.offends title"),
        ["app::store → app::web: 1 use", "app::store → std: 1 use"]
    );
    assert_eq!(
        browser.texts(".edge:not(.offends) title"),
        [
            "app::web → app::price: 1 use",
            "app::web → app::store: 1 use"
        ]
    );
    browser.press("Tab").press("Tab");
    assert!(
        !browser.texts(".edge.near").is_empty(),
        "the box in focus shows its arrows"
    );
    browser.press("j").press("Enter").press("j").press("Enter");
    assert_eq!(browser.texts("h1"), ["faillayers"]);
    assert_eq!(
        browser.texts(".line.fault"),
        ["pub fn log(_: &crate::web::Request) {}"]
    );
    assert_no_trouble(&browser);
}

#[test]
fn search_finds_findings_by_their_steps_and_functions_with_their_callers() {
    let project = shop();
    let mut browser = open(&project);
    browser.press("/").type_text("SAVE web.rs");
    assert_eq!(browser.texts("h2:not(nav *)"), ["Findings1"]);
    assert_eq!(browser.press("Enter").texts("h1"), ["failno-exit"]);

    browser
        .press("/")
        .type_text("price::tax")
        .press("ArrowDown")
        .press("Enter");
    assert_eq!(browser.texts("h1"), ["app::price::tax"]);
    assert_eq!(browser.texts(".tree code"), ["app::price::total"]);
    browser.press("j").press("Enter");
    assert_eq!(
        browser.texts(".tree code"),
        ["app::price::total", "app::web::serve"]
    );

    browser.press("/").type_text("backups");
    assert_eq!(browser.texts(".rows a"), ["ADR-002 Backups work"]);
    assert_eq!(
        browser.type_text("?").texts("#search p"),
        ["Nothing matches."]
    );
    assert_eq!(browser.press("Escape").texts("h1"), ["app::price::tax"]);
    assert_no_trouble(&browser);
}

#[test]
fn it_follows_the_theme_of_the_system_and_fits_a_phone() {
    let project = shop();
    let mut browser = open(&project);
    let is_dark = |browser: &mut Browser| {
        let red =
            |property| format!("+getComputedStyle(document.body).{property}.match(/\\d+/)[0]");
        browser.value(&format!("{} < {}", red("backgroundColor"), red("color"))) == true
    };
    for theme in ["light", "dark"] {
        let features = json!({"features": [{"name": "prefers-color-scheme", "value": theme}]});
        browser.call("Emulation.setEmulatedMedia", features);
        assert_eq!(is_dark(&mut browser), theme == "dark");
    }
    assert!(!is_dark(browser.press("t")));
    browser.resize(375);
    for _ in 0..6 {
        let fits = browser
            .press("]")
            .value("document.documentElement.scrollWidth <= innerWidth");
        assert_eq!(fits, true, "{:?}", browser.texts("h1"));
    }
}

#[test]
fn text_that_looks_like_markup_stays_text() {
    const MARKUP: &str = "</script></template></svg><!--<img src=x onerror=alert(1)>&amp;'";
    let project = Fixture::new(&format!(
        r#"
--- arch-tests.toml
[[rule]]
id = "a\"b\n{MARKUP}"
adr = "{MARKUP}"
why = "{MARKUP}"
kind = "never-reaches"
from = "job"
to = "std::process::exit"
--- src/lib.rs
#[path = "<!--<script>.rs"]
pub mod größe;
--- src/<!--<script>.rs
pub struct Img;
pub trait Run {{ fn job(&self); }}
impl Run for Img {{
    fn job(&self) {{ std::process::exit(1) }} // {MARKUP}
}}
"#
    ));
    let mut browser = open(&project);
    browser.press("j").press("Enter");
    assert_eq!(browser.texts("h1"), [format!("faila\"b\n{MARKUP}")]);
    assert_eq!(browser.texts(".why"), [MARKUP]);
    assert_eq!(browser.texts(".line .c"), [format!("// {MARKUP}")]);
    browser.value("document.querySelector('.current .node[href]').focus()");
    assert_eq!(
        browser.press("Enter").texts("header p"),
        ["src/<!--<script>.rs:4"]
    );
    assert_eq!(
        browser.press("/").type_text("<img s").texts("#search h2"),
        ["Rules1", "Findings1", "Records1"]
    );
    assert_eq!(
        browser.value("[document.images.length, document.scripts.length]"),
        json!([0, 2])
    );
    assert_no_trouble(&browser);
}

#[test]
fn of_many_implementations_only_the_one_on_the_path_is_marked() {
    let project = shop();
    let kinds = (0..50).map(|n| {
        format!("pub struct S{n}; impl Job for S{n} {{ fn run(&self) {{ step({n}) }} }}\n")
    });
    project.write(
        "src/web.rs",
        format!(
            "pub struct Request;
            pub trait Job {{ fn run(&self); }}
            impl Job for Request {{ fn run(&self) {{ std::process::exit(1) }} }}
            pub fn serve(job: &dyn Job) {{ job.run() }}
            fn step(n: u32) {{ if n > 0 {{ serve(&Request) }} }}
            {}",
            kinds.collect::<String>()
        ),
    );
    let mut browser = open(&project);
    browser.press("j").press("Enter");
    assert_eq!(browser.texts(".edge.offends").len(), 2);
    assert!(browser.texts(".trimmed")[0].contains("of 54 boxes"));
    assert_no_trouble(&browser);
}

#[test]
fn a_ban_that_holds_is_drawn_as_its_two_sides() {
    let project = shop();
    project.edit("arch-tests.toml", "web::serve", "price::total");
    let page = project.run("report -o - --rule no-exit");
    page.assert(
        0,
        &[
            "app::price::total → app::price::tax",
            "app::store::save → std::process::exit",
        ],
    );
}

#[test]
fn many_findings_are_folded_by_file_and_a_link_unfolds_one() {
    let project = shop();
    let exits: String = (0..30)
        .map(|n| format!("std::process::exit({n});\n"))
        .collect();
    project.edit("src/store.rs", "std::process::exit(1)", &exits);
    let mut browser = open(&project);
    assert_eq!(
        browser.press("j").press("Enter").texts(".file > summary"),
        ["src/store.rs30 findings"]
    );
    assert_eq!(browser.texts(".finding"), [""; 0]);
    browser.press("/").type_text("store.rs:25").press("Enter");
    assert_eq!(browser.texts(".line.fault"), ["std::process::exit(22);"]);
}

#[test]
fn the_file_is_the_same_on_every_run_and_goes_where_it_is_told() {
    let project = shop();
    project
        .run("report --output out/page.html")
        .assert(1, &["wrote `out/page.html`", "2 failed"]);
    let mut on_one_thread = project.command("report -o -");
    let output = on_one_thread
        .env("RAYON_NUM_THREADS", "1")
        .output()
        .unwrap();
    assert!(output.stdout == project.read("out/page.html").as_bytes());
    project
        .run("report --output src")
        .assert(2, &["cannot write `src`"]);
    project.edit("arch-tests.toml", "web::serve", "web::served");
    project.run("report").assert(2, &["web::served"]);
    assert!(!project.root().join(FILE).exists());
}

#[test]
fn a_later_stage_adds_mutants_and_what_is_open() {
    let project = shop();
    let page = |arguments: &str| project.run(&format!("report -o - {arguments}"));
    assert!(!page("").stdout.contains("Mutants"));
    page("--rule prices-are-pure --stage verify").assert(0, &["Mutants", "badge caught"]);
    page("--stage release").assert(1, &["badge open"]);
}

#[test]
fn a_body_that_no_rule_reads_costs_the_graphs_and_not_the_report() {
    let project = shop();
    project.edit(
        "src/lib.rs",
        "pub mod web;",
        "pub mod web;\nfn draft() { let = }",
    );
    let ran = project.run("report -o - --rule prices-are-pure");
    ran.assert(0, &["Some graphs are missing", "src/lib.rs:7"]);
}
