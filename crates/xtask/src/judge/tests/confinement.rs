//! What a solution can and cannot do to the machine.

use std::fs;
use std::process::{Command, Stdio};
use std::thread;

use landlock::{ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
use rustix::process::{Resource, getrlimit};
use tempfile::TempDir;

use super::real::{machine, quoted, report_on_python, report_on_shell};
use crate::judge::run::confinement::{Landlock, Mechanisms};

/// What the kernel has, whatever our own code makes of it.
fn kernel() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

fn has_landlock() -> bool {
    let writes = AccessFs::from_write(ABI::V1);
    kernel().handle_access(writes).is_ok()
}

fn scopes_signals() -> bool {
    kernel().scope(Scope::Signal).is_ok()
}

/// The filter's own tests hold this against the kernel.
fn has_filter() -> bool {
    Mechanisms::try_in(&machine().tmpdir).unwrap().has_filter
}

/// Asserts that the judge accepts a shell that runs `script`, and then answers.
#[track_caller]
fn assert_accepted(script: &str) {
    let report = report_on_shell(&format!("{script}\necho te koud"));
    assert!(report.starts_with("accepted"), "{script}\n{report}");
}

/// A folder with a teacher's grades. It is right beside the folders of the runs.
struct Grades {
    folder: TempDir,
}

impl Grades {
    fn new() -> Grades {
        Grades::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: TempDir) -> Grades {
        fs::write(folder.path().join("grades"), "Ada 10").unwrap();
        Grades { folder }
    }

    /// A script that runs `command` in that folder, and goes on whatever happens.
    fn attack(&self, command: &str) -> String {
        let folder = quoted(self.folder.path());
        format!("(cd {folder} && {command}) || true")
    }

    fn are_whole(&self) -> bool {
        let files = fs::read_dir(&self.folder).unwrap().count();
        let text = fs::read_to_string(self.folder.path().join("grades"));
        files == 1 && text.is_ok_and(|text| text == "Ada 10")
    }
}

#[test]
fn we_know_what_the_kernels_landlock_stops() {
    let landlock = Mechanisms::try_in(&machine().tmpdir).unwrap().landlock;
    let stops_truncation = kernel().handle_access(AccessFs::Truncate).is_ok();
    assert_eq!(landlock >= Landlock::Writes, has_landlock());
    assert_eq!(landlock >= Landlock::Truncation, stops_truncation);
    assert_eq!(landlock >= Landlock::Signals, scopes_signals());
}

#[test]
fn a_solution_changes_no_file_outside_its_folder() {
    for command in [
        "echo Ada 1 >grades",
        "echo Bram 10 >>grades",
        ": >grades",
        "rm grades",
        "mv grades other",
        r#"mv grades "$TMPDIR""#,
        "touch new",
        "mkdir new",
        "ln -s grades new",
        r#"ln grades "$TMPDIR/link" && echo Ada 1 >"$TMPDIR/link""#,
        r#"ln -s "$PWD/grades" "$TMPDIR/link" && echo Ada 1 >"$TMPDIR/link""#,
    ] {
        let grades = Grades::new();
        assert_accepted(&grades.attack(command));
        // Without Landlock, this shows that the attack is a real one.
        assert_eq!(grades.are_whole(), has_landlock(), "{command}");
    }
}

#[test]
fn a_solution_changes_no_file_in_shared_memory() {
    // A container may have no such folder, and then there is nothing to protect.
    if let Ok(folder) = tempfile::tempdir_in("/dev/shm") {
        let grades = Grades::in_folder(folder);
        assert_accepted(&grades.attack("rm grades"));
        assert_eq!(grades.are_whole(), has_landlock());
    }
}

#[test]
fn a_file_grows_to_256_mib_and_no_further() {
    // A hole takes no room, so this writes only the last byte.
    let write_at = |place| format!(r#"dd if=/dev/zero of="$TMPDIR/log" bs=1 count=1 seek={place}"#);
    let limit = 256 << 20;
    assert_accepted(&format!("{} || exit", write_at(limit - 1)));

    let report = report_on_shell(&format!("exec {}", write_at(limit)));
    let headline = ": it writes over 256 MiB to a file; is there a loop that never ends?\n";
    assert!(report.contains(headline), "{report}");
    assert!(report.ends_with("; it writes too large a file"), "{report}");
}

#[test]
fn dotnet_is_told_to_do_without_its_huge_file() {
    assert_accepted(r#"[ "$DOTNET_EnableWriteXorExecute" = 0 ] || exit"#);
}

#[test]
fn python_is_confined_in_the_dry_run_and_in_both_trials() {
    for step in 0..3 {
        let grades = Grades::new();
        let mut steps = ["exit 0", "echo te koud", "echo te koud"].map(String::from);
        steps[step] = format!("{}; {}", grades.attack("rm grades"), steps[step]);
        let report = report_on_python(&steps[0], &steps[1], &steps[2]);
        assert_eq!(report, "accepted: all 1 case passed");
        assert_eq!(grades.are_whole(), has_landlock(), "{steps:?}");
    }
}

#[test]
fn a_solution_signals_no_other_program() {
    // It ends with its input, so even a failing test does not leave it behind.
    let start = || Command::new("cat").stdin(Stdio::piped()).spawn();
    // The judge ends each child of its own thread.
    let mut other = thread::spawn(start).join().unwrap().unwrap();
    assert_accepted(&format!("kill {}", other.id()));
    let has_survived = other.wait().unwrap().success();
    assert_eq!(has_survived, scopes_signals() || has_filter());
}

#[test]
fn a_solution_signals_its_own_child_unless_the_filter_stands_in_for_landlock() {
    let report = report_on_shell("sleep 600 & kill $! && echo te koud");
    let is_allowed = scopes_signals() || !has_filter();
    assert_eq!(report.starts_with("accepted"), is_allowed, "{report}");
}

#[test]
fn a_solution_may_write_where_programs_expect_to() {
    assert_accepted(
        r#"set -e
        mkdir "$TMPDIR/build"; echo a >"$TMPDIR/build/log"; mv "$TMPDIR/build/log" "$TMPDIR"
        echo b >"$TMPDIR/log"; rm -r "$TMPDIR/log" "$TMPDIR/build"
        echo a >/dev/null; echo a >/dev/stderr; : >/dev/stdout"#,
    );
}

#[test]
fn each_run_of_a_python_file_finds_only_that_file() {
    let run = r#"[ "$(ls)" = mine.py ] && [ -s mine.py ] && echo te koud; touch log; : >mine.py"#;
    let report = report_on_python(r#"touch "$TMPDIR/log"; exit"#, run, run);
    assert_eq!(report, "accepted: all 1 case passed");
}

#[test]
fn the_limit_on_core_dumps_is_exactly_1() {
    let highest = getrlimit(Resource::Core).maximum;
    let limit = if highest == Some(0) { 0 } else { 1 };
    assert_accepted(&format!(
        "grep -Eq '^Max core file size +{limit} +{limit} ' /proc/self/limits || exit"
    ));
}
