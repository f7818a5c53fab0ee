//! The judge on a disk that is nearly full. A file is blamed only if it had space.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::machine::rustc_without_a_launcher;
use super::real::{
    machine, python, report_on_case, report_on_file, shell_case, stand_in_for_python,
};
use crate::judge::case::Case;
use crate::judge::run::Machine;
use crate::stand_in::StandIn;

const NO_SPACE: &str = "not judged: there is too little free space in TMPDIR, which is ";

const RIGHT: &str = "echo te koud";

struct SmallDisk {
    free_bytes: usize,
}

impl Write for SmallDisk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let left = self.free_bytes.checked_sub(bytes.len());
        self.free_bytes = left.ok_or(ErrorKind::StorageFull)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// This machine, on which a room may take so many `KIB` when we check for space.
fn machine_with<const KIB: usize>() -> Machine {
    Machine {
        temporary_file: |folder| {
            let room = folder.parent().unwrap();
            let free_bytes = (KIB << 10).saturating_sub(bytes_in(room));
            Ok(Box::new(SmallDisk { free_bytes }))
        },
        ..machine()
    }
}

fn bytes_in(path: &Path) -> usize {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| bytes_in(&entry.unwrap().path())).sum(),
        Err(_) => fs::read(path).unwrap().len(),
    }
}

#[test]
fn a_failed_run_counts_only_with_1_mib_free() {
    for script in ["exit 120", "true", "echo te"] {
        let report = report_on_case(machine_with::<1023>(), shell_case(script));
        assert!(report.starts_with(NO_SPACE), "{report}");

        let report = report_on_case(machine_with::<1025>(), shell_case(script));
        assert!(report.contains("\nrejected: "), "{report}");
    }
}

#[test]
fn a_run_that_passes_needs_no_more_space() {
    let report = report_on_case(machine_with::<0>(), shell_case(RIGHT));
    assert!(report.starts_with("accepted: "), "{report}");
}

#[test]
fn what_a_solution_writes_by_itself_is_no_excuse() {
    let filling = r#"dd if=/dev/zero of="$TMPDIR/log" bs=1024 count=2048"#;
    let report = report_on_case(machine_with::<2048>(), shell_case(filling));
    assert!(report.contains("\nrejected: "), "{report}");
}

#[test]
fn the_answer_must_fit_too() {
    let case = Case {
        answer: "te koud\n".repeat(200_000),
        ..shell_case("exit 120")
    };
    let report = report_on_case(machine_with::<2048>(), case);
    assert!(report.starts_with(NO_SPACE), "{report}");
}

/// In the second trial, a failure would be a false note.
#[test]
fn each_step_of_a_python_file_needs_space_beside_our_copy() {
    let refuses_the_file = r#"[ ! -s "$2" ]; exit"#;
    for [dry_run, with_help, without_help] in [
        [refuses_the_file, RIGHT, RIGHT],
        ["exit 0", "exit 120", RIGHT],
        ["exit 0", RIGHT, "exit 120"],
    ] {
        let stand_in = stand_in_for_python(dry_run, with_help, without_help);
        let machine = Machine {
            python: python(&stand_in.path, 11),
            ..machine_with::<1100>()
        };
        let report = report_on_file(machine, "mine.py", &"#".repeat(100 << 10));
        assert!(report.starts_with(NO_SPACE), "{report}");
    }
}

/// It refuses `mine.rs`, and leaves an object file that `dd` writes with these `operands`.
fn rustc_that_fails_after(operands: &str) -> StandIn {
    rustc_without_a_launcher(&format!(
        r#"case "$*" in *mine.rs) dd if=/dev/zero of="$TMPDIR/main.o" {operands}; exit 1 ;; esac"#
    ))
}

#[test]
fn a_linker_needs_space_for_as_much_as_it_has_left_behind() {
    let rustc = rustc_that_fails_after("bs=1024 count=3072");
    let report_of = |machine| {
        let rustc = rustc.path.clone();
        report_on_file(Machine { rustc, ..machine }, "mine.rs", "")
    };
    // The object file, an executable of that size and 1 MiB to spare make 7,168 KiB.
    let report = report_of(machine_with::<7100>());
    assert!(report.starts_with(NO_SPACE), "{report}");
    let report = report_of(machine_with::<7200>());
    assert!(report.contains("\nrejected: "), "{report}");
}

#[test]
fn we_ask_for_no_more_than_a_file_may_hold() {
    // A hole takes no room, so this writes only the last byte.
    let rustc = rustc_that_fails_after("bs=1 count=1 seek=268435455");
    let machine = Machine {
        rustc: rustc.path.clone(),
        temporary_file: |_| {
            Ok(Box::new(SmallDisk {
                free_bytes: 256 << 20,
            }))
        },
        ..machine()
    };
    let report = report_on_file(machine, "mine.rs", "");
    assert!(report.contains("\nrejected: "), "{report}");
}
