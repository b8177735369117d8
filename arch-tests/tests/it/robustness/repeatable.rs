//! Output depends on the source alone.

use super::SERVICE;
use crate::fixture::{Fixture, Ran};

#[test]
fn output_is_the_same_on_any_number_of_threads_and_in_any_folder() {
    let (here, there) = (Fixture::new(SERVICE), Fixture::new(SERVICE));
    for (arguments, status) in [
        ("check", 1),
        ("check --format sarif", 1),
        ("explain no-exit --all --format json", 1),
        ("graph --format json", 0),
        ("graph --format dot", 0),
    ] {
        let output = |project: &Fixture, threads: &str| {
            let ran = Ran::of(project.command(arguments).env("RAYON_NUM_THREADS", threads));
            ran.assert(status, &["app::web"]).output()
        };
        assert_eq!(output(&here, "1"), output(&there, "8"), "{arguments}");
    }
}
