//! Both ways of installing, tried outside the checkout.

use std::path::Path;

use testkit::{Exercise, Lang, Pair, Program, root};
use xshell::cmd;

use crate::names::{assert_has_no_owner_names, assert_names_no_one, use_a_rust_with_its_sources};
use crate::{assert_ends, built, copy_with, copy_with_tool};

fn assert_answers_the_examples(folder: &Path) {
    for exercise in Exercise::all().unwrap() {
        for lang in Lang::STATED {
            let pair = Pair::read(&exercise, lang, &exercise.example(lang)).unwrap();
            let program = Program::new(exercise.binary_in(folder));
            pair.replay(program).unwrap();
        }
    }
}

#[test]
fn each_archive_holds_static_binaries_and_sources_in_its_own_language_and_names_no_one() {
    let (sh, copy) = copy_with(&[]);
    let _rust = use_a_rust_with_its_sources(&sh);
    let input = "1 2 3 xyzzy plugh 1 2 3 koud warm";
    for (lang, expected) in [
        ("nl", "te xyzzy\nte koud\n"),
        ("en", "too xyzzy\ntoo koud\n"),
        ("auto", "too xyzzy\nte koud\n"),
    ] {
        assert_ends(cmd!(sh, "just dist {lang}"), 0, &["-linux-"]);
        assert_ends(cmd!(sh, "tar -xf target/dist/{lang}.tar.gz"), 0, &[]);
        assert_has_no_owner_names(&sh, &format!("target/dist/{lang}.tar.gz"));
        assert_names_no_one(&sh, lang);
        assert_answers_the_examples(&copy.path().join(lang));
        assert_ends(cmd!(sh, "rustc {lang}/prog0417.rs -o compiled"), 0, &[]);
        for program in [cmd!(sh, "./compiled"), cmd!(sh, "{lang}/prog0417")] {
            assert_eq!(assert_ends(program.stdin(input), 0, &[]), expected);
        }
        let overridden = cmd!(sh, "{lang}/prog0417 --lang en").stdin(input);
        assert_ends(overridden, 0, &["too xyzzy\ntoo koud\n"]);
        for Exercise { name } in Exercise::all().unwrap() {
            assert_ends(cmd!(sh, "ldd {lang}/{name}"), 1, &["not a dynamic"]);
            assert_help_is_true(Program::new(copy.path().join(lang).join(name)), lang);
        }
    }
}

fn assert_help_is_true(program: Program, lang: &str) {
    let [help, version] = ["--help", "-V"].map(|flag| program.clone().with([flag]).run("").stdout);
    for (code, language) in [("en", "English"), ("nl", "Dutch")] {
        for text in [&help, &version] {
            let has_claim = text.contains(&format!("answers in {language}"));
            assert_eq!(has_claim, lang == code, "{text}");
        }
        let has_example = help.contains(&format!("Example in {language}"));
        assert_eq!(has_example, [code, "auto"].contains(&lang), "{help}");
    }
    assert!(lang == "auto" || !help.contains("looks Dutch"), "{help}");
}

/// A judge's sandbox may refuse that system call.
#[test]
fn the_static_binary_answers_without_getrandom() {
    let sh = built();
    let call = "combine(['red'], ['fig'])";
    sh.change_dir("target/package/prog0180en/output_validators/check");
    for error in ["EPERM", "ENOSYS"] {
        let strace = cmd!(sh, "strace --inject=getrandom:error={error} ./prog0180");
        assert_ends(strace.stdin(call), 0, &["(INJECTED)", "['a red fig']"]);
    }
}

#[test]
fn without_a_static_libc_there_are_sources_and_no_archive() {
    let linker = r#"#!/bin/sh
        case " $* " in *" -static "*) exit 1 ;; esac; exec gcc "$@""#;
    let (sh, _copy) = copy_with_tool("cc", linker);
    sh.write_file("target/dist/en.tar.gz", "stale").unwrap();
    assert_ends(cmd!(sh, "just dist en"), 1, &["glibc-static"]);
    assert!(sh.path_exists("target/dist/en/prog0417.rs"));
    assert!(!sh.path_exists("target/dist/en.tar.gz"));
}

#[test]
fn a_tool_that_fails_gives_its_own_reason() {
    let script = "#!/bin/sh\necho this tool is broken >&2; exit 1";
    for (tool, recipe) in [("gzip", "dist"), ("oj", "judge")] {
        let (sh, _copy) = copy_with_tool(tool, script);
        assert_ends(cmd!(sh, "just {recipe}"), 1, &["this tool is broken", tool]);
        assert!(!sh.path_exists("target/dist/auto.tar.gz"));
    }
}

/// These stop xtask itself, the last single file, and a binary.
#[test]
fn code_that_does_not_compile_leaves_no_submissions() {
    for file in [
        "common/src/lib.rs",
        "prog0417/src/lib.rs",
        "prog0180/src/main.rs",
    ] {
        let (sh, _copy) = copy_with(&[
            (&format!("crates/{file}"), "not Rust"),
            ("target/dist/nl/prog0115.rs", "stale"),
            ("target/dist/nl.tar.gz", "stale"),
        ]);
        let output = cmd!(sh, "just dist NL").ignore_status().output().unwrap();
        assert!(!output.status.success(), "{file}");
        assert_eq!(cmd!(sh, "find target/dist -type f").read().unwrap(), "");
    }
}

#[test]
fn cargo_installs_each_exercise_from_git() {
    let sh = built();
    let folder = tempfile::tempdir().unwrap();
    let root = root();
    sh.change_dir(&folder);
    let install = cmd!(sh, "cargo install --locked --root . --git file://{root}");
    let names = Exercise::all().unwrap().into_iter().map(|e| e.name);
    assert_ends(install.args(names), 0, &[]);
    assert_answers_the_examples(&folder.path().join("bin"));
}
