//! The `vendoring` rule, on real git repositories.

use crate::fixture::Fixture;

/// A project whose history holds upstream's commit, tagged `v1`, with a copy of it in `vendor/dice`.
fn vendored(revision: &str, declaration: &str) -> Fixture {
    let project = Fixture::new("--- roll.c\nint roll;\n--- lib/seed.c\nint seed;");
    let upstream = project.commit();
    project.git("tag v1");
    project
        .write("vendor/dice/.keep", "")
        .git("mv roll.c lib vendor/dice");
    std::fs::remove_file(project.root().join("vendor/dice/.keep")).unwrap();
    let revision = revision.replace("UPSTREAM", &upstream[..10]);
    project.write(
        "arch-tests.toml",
        "[[rule]]\nid = \"vendored\"\nkind = \"vendoring\"\ntable = \"README.md\"",
    );
    project.write("README.md", format!("| Module | Revision | Local changes |\n|-|-|-|\n| `vendor/dice/` | {revision} | {declaration} |"));
    project.write(".gitignore", "*.o").commit();
    project
}

#[test]
fn an_identical_module_holds() {
    for revision in ["v1", "`UPSTREAM`", "1.0 (UPSTREAM)"] {
        let project = vendored(revision, "None");
        project
            .write("vendor/dice/roll.o", "")
            .run("release")
            .assert(0, &["1 compared by git", "is identical to"]);
    }
}

#[test]
fn a_revision_of_our_own_is_compared_in_place() {
    let project = vendored("imported", "");
    project.git("tag imported");
    project.run("release").assert(0, &["is identical to"]);
    project.write("vendor/dice/roll.c", "long roll;").commit();
    project
        .run("release")
        .assert(1, &["differs from `imported` in `roll.c`, and"]);
}

#[test]
fn any_undeclared_difference_fails() {
    let changed = |change: fn(&Fixture), file: &str| {
        let project = vendored("v1", "—");
        change(&project);
        project.run("release").assert(
            1,
            &[&format!(
                "differs from `v1` in `{file}`, and declares no change"
            )],
        );
    };
    changed(
        |project| _ = project.write("vendor/dice/lib/seed.c", "int SEED;\n"),
        "lib/seed.c",
    );
    changed(
        |project| _ = project.write("vendor/dice/new.c", ""),
        "new.c",
    );
    changed(
        |project| drop(project.git("rm --quiet vendor/dice/roll.c")),
        "roll.c",
    );
    changed(
        |project| {
            drop(
                project
                    .write("vendor/dice/blob.o", "")
                    .git("add --force vendor"),
            )
        },
        "blob.o",
    );
}

#[test]
fn a_difference_is_offered_or_a_fork_with_no_third_state() {
    for (declaration, status) in [
        ("Offered upstream: https://x.test/1", 0),
        ("Fork; owner: Ada; reason: speed", 0),
        ("Fork; owner: Ada", 1),
        ("We will get to it", 1),
    ] {
        let project = vendored("v1", declaration);
        project
            .write("vendor/dice/roll.c", "long roll;")
            .run("release")
            .assert(status, &["`roll.c`"]);
    }
}

#[test]
fn a_revision_that_git_lacks_is_a_question_for_a_person() {
    for revision in ["0123abcd", "main", "HEAD", "--all"] {
        let project = vendored(revision, "None");
        project
            .run("release")
            .assert(1, &["was not compared", "0 compared by git", "1 open"]);
        project.run("sign-off vendored --by Ada").assert(0, &[]);
        project.run("release").assert(
            0,
            &[
                "signed off by Ada: `vendor/dice` is identical",
                "0 checked by a machine",
            ],
        );
    }
}

#[test]
fn a_fault_cannot_be_signed_off() {
    let project = vendored("v1", "None");
    project
        .edit("README.md", "vendor/dice/", "vendor/cards")
        .commit();
    project
        .run("release")
        .assert(1, &["there is no folder `vendor/cards`"]);
    project
        .run("sign-off vendored --by Ada")
        .assert(2, &["no question"]);
}
