//! Saving, loading and replaying traces.

use crate::shrinking::keeps_tokens;
use conformance::{Options, Reference, Trace, check, history, replay};
use std::fs;

#[test]
fn a_saved_failure_fails_again_on_the_system_and_not_on_the_model() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/trace.json");
    let failure = check(
        &mut keeps_tokens(),
        &Options {
            save: Some(path.clone()),
            ..Options::default()
        },
    )
    .unwrap_err();
    let trace = Trace::load(&path).unwrap();
    let again = replay(&mut keeps_tokens(), &trace.steps, |_, _, _| {}).unwrap_err();
    assert_eq!(again.story_after(0), failure.story_after(0));
    replay(&mut Reference::default(), &trace.steps, |_, _, _| {}).unwrap();
}

#[test]
fn a_trace_saved_on_windows_reads_the_same() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let trace = Trace::new(history(1, 300));
    trace.save(file.path()).unwrap();
    fs::write(
        &file,
        format!(
            "\u{feff}{}",
            fs::read_to_string(&file).unwrap().replace('\n', "\r\n")
        ),
    )
    .unwrap();
    assert_eq!(Trace::load(file.path()).unwrap(), trace);
}

#[test]
fn a_bad_trace_is_refused_with_its_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, cause) in [
        (
            r#"{"version": 2, "moves": []}"#,
            "version 2, and this program reads version 1",
        ),
        (r#"{"steps": []}"#, "missing field `version`"),
        (
            r#"{"version": 1, "steps": [{"at": 0, "command": {"type": "eject"}}]}"#,
            "unknown variant `eject`",
        ),
        (
            r#"{"version": 1, "steps": [{"at": 0, "command": {"type": "erase", "subjet": 1}}]}"#,
            "unknown field `subjet`",
        ),
        ("", "is not a trace"),
    ] {
        fs::write(&file, text).unwrap();
        let error = Trace::load(file.path()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
