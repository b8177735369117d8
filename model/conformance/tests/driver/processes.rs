//! The `conformance` program, and systems in child processes.

use conformance::{Trace, history};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_conformance");
const READY: &str = r#"read line; echo '{"ready":{"version":1}}'; read line"#;

/// The exit status, and all that was printed.
fn run(folder: &Path, arguments: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn check_script(script: &str, timeout: &str) -> (i32, String) {
    let arguments = [
        "check",
        "--histories",
        "2",
        "--timeout",
        timeout,
        "--",
        "sh",
        "-c",
        script,
        PROGRAM,
    ];
    run(tempfile::tempdir().unwrap().path(), &arguments, "")
}

#[track_caller]
fn assert_broken(script: &str, cause: &str) {
    let (status, printed) = check_script(script, "60");
    assert!(
        status == 2 && printed.contains(cause),
        "status {status}: {printed}"
    );
}

#[test]
fn the_model_in_another_process_agrees() {
    let (status, printed) = check_script(r#"exec "$0" serve"#, "60");
    assert!(
        status == 0 && printed.contains("2 histories, 120 steps"),
        "{printed}"
    );
}

#[test]
fn crlf_blank_lines_and_a_byte_order_mark_are_accepted() {
    let script = r#"printf '\357\273\277'; "$0" serve | while IFS= read -r line; do printf '%s\r\n\r\n' "$line"; done"#;
    let (status, printed) = check_script(script, "60");
    assert_eq!(status, 0, "{printed}");
}

#[test]
fn a_system_that_hangs_times_out() {
    let (status, printed) = check_script("exec sleep 600", "0.2");
    assert!(
        status == 2 && printed.contains("no reply within 200ms"),
        "{printed}"
    );
}

#[test]
fn a_system_that_dies_is_reported_with_its_status_and_the_step() {
    assert_broken(
        &format!("{READY}; exit 7"),
        "no answer at step 1:\n  the system ended without a reply (exit status: 7)",
    );
    assert_broken("exec sleep 600 >&-", "closed its input or output");
}

#[test]
fn garbage_is_quoted() {
    assert_broken(
        "echo listening on 8080",
        r#"printed "listening on 8080", which is not a reply"#,
    );
    assert_broken(r"printf '\033[31m\377\n'", r#"printed "\u{1b}[31m"#);
    assert_broken(
        &format!(r#"{READY}; echo '{{"stepped":{{"outcome":"ok","view":{{}}}}}}'"#),
        "unknown variant `ok`",
    );
    assert_broken("exec cat /dev/zero", "longer than 16 MiB");
}

#[test]
fn a_reply_of_the_wrong_kind_or_version_is_an_error() {
    assert_broken(
        r#"echo '{"ready":{"version":2}}'"#,
        "speaks version 2 of the protocol",
    );
    assert_broken(
        &format!(r#"{READY}; echo '{{"ready":{{"version":1}}}}'"#),
        "expected a `stepped` reply",
    );
    assert_broken(
        r#"echo '{"error":"no database"}'"#,
        r#"reports an error: "no database""#,
    );
}

#[test]
fn a_missing_program_is_named_and_none_is_no_pass() {
    let folder = tempfile::tempdir().unwrap();
    let (status, printed) = run(folder.path(), &["check", "--", "./not-built"], "");
    assert!(
        status == 2 && printed.contains("could not start `./not-built`"),
        "{printed}"
    );
    assert_eq!(run(folder.path(), &["check"], "").0, 2);
}

#[test]
fn a_difference_is_saved_and_replays_step_by_step() {
    let folder = tempfile::tempdir().unwrap();
    let hides_pending = r#""$0" serve | while IFS= read -r line; do case $line in
        *'"outcome":"pending"'*) printf '%s\n' "$line" | sed 's/"outcome":"pending"/"outcome":"done"/';;
        *) printf '%s\n' "$line";; esac; done"#;
    let system = ["--", "sh", "-c", hides_pending, PROGRAM];
    let (status, printed) = run(folder.path(), &[&["check"][..], &system].concat(), "");
    assert!(
        status == 1
            && printed.contains("at step 2:")
            && printed.contains("saved in conformance-trace.json"),
        "{printed}"
    );

    let (status, printed) = run(
        folder.path(),
        &[&["replay", "conformance-trace.json", "--step"][..], &system].concat(),
        "\n",
    );
    let lines: Vec<_> = printed.lines().collect();
    assert_eq!(status, 1);
    assert!(
        lines[0].contains("opens room") && lines[1].contains(r#""keeper""#),
        "{printed}"
    );
    assert!(
        lines[2].ends_with("while the token store fails: pending")
            && lines[6] == r#"    system: "done""#,
        "{printed}"
    );
}

#[test]
fn replay_is_the_same_in_separate_processes() {
    let folder = tempfile::tempdir().unwrap();
    Trace::new(history(7, 200))
        .save(&folder.path().join("trace.json"))
        .unwrap();
    let replay = || run(folder.path(), &["replay", "trace.json", "--step"], "");
    let first = replay();
    assert!(
        first.1.contains("crashes and restarts")
            && first.1.ends_with("no difference in 200 steps\n")
    );
    assert_eq!([replay(), replay()], [first.clone(), first]);
}

#[test]
fn the_session_in_the_manual_is_what_the_model_says() {
    let manual = include_str!("../../../../docs/conformance-protocol.md");
    let side = |mark| {
        manual
            .lines()
            .filter_map(|line| line.strip_prefix(mark))
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    assert!(!side("→ ").is_empty());
    assert_eq!(
        run(Path::new("."), &["serve"], &side("→ ")),
        (0, side("← "))
    );
}
