//! The README's commands for C, Java and Cargo, as they stand there.

use std::path::Path;

use tempfile::TempDir;
use testkit::{shell, text};
use xshell::{Cmd, Shell, cmd};

use crate::other_languages::{IN_C, IN_JAVA};
use crate::solution::dutch_goldilocks_in_rust;
use crate::{assert_ends, copy_with};

const SPEAKER: &str = "class Speaker { static void say(String s) { System.out.println(s); } }";

const LIBRARY: &str = "package course;
public class Screen { public static void println(String s) { System.out.println(s); } }";

/// A `Main` that needs a class beside it, which is [`SPEAKER`].
fn main_that_speaks() -> String {
    IN_JAVA.replace("System.out.println", "Speaker.say")
}

/// A home in which the folder `mine` has `files`.
fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = home.path().join("mine").join(name);
        shell().write_file(path, source).unwrap();
    }
    home
}

/// Those of the commands that mention `word`, typed by someone with that `home`.
fn commands<'a>(sh: &'a Shell, word: &str, home: &Path) -> Cmd<'a> {
    let readme = text("README.md".as_ref()).unwrap();
    let (_, section) = readme.split_once("### C, Java and Cargo\n").unwrap();
    let block = section.split("```").nth(1).unwrap();
    let lines: Vec<_> = block.lines().filter(|line| line.contains(word)).collect();
    // Another `HOME` would hide Rust.
    let script = lines.join("\n").replace('~', "\"$FOLDER\"");
    cmd!(sh, "sh -ec {script}")
        .env("FOLDER", home)
        .env_remove("CARGO_TARGET_DIR")
        // Java sizes its heap by the machine's memory, so we imitate a large one.
        .env("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=512g")
}

#[test]
fn they_judge_c_java_and_cargo() {
    let (sh, _copy) = copy_with(&[]);
    let home = home_with(&[
        ("main.c", IN_C),
        ("Main.java", &main_that_speaks()),
        ("Speaker.java", SPEAKER),
        ("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'"),
        ("src/main.rs", &dutch_goldilocks_in_rust().source),
    ]);
    let all = commands(&sh, "~/mine", home.path()).env_remove("CLASSPATH");
    let report = assert_ends(all, 0, &[]);
    assert_eq!(report.matches("accepted: all").count(), 3, "{report}");
}

#[test]
fn java_is_judged_as_it_is_now_and_without_the_drafts_beside_it() {
    let (sh, _copy) = copy_with(&[]);
    let speaker = SPEAKER.replace("(s)", "(Rule.apply(s))");
    let rule = "class Rule { static String apply(String s) { return s; } }";
    let home = home_with(&[
        ("Main.java", &main_that_speaks()),
        ("Speaker.java", &speaker),
        ("Rule.java", rule),
        ("Draft.java", "not Java"),
    ]);
    let java = || commands(&sh, "~/mine/run", home.path());
    assert_ends(java(), 0, &["accepted: all"]);

    let broken = rule.replace("return s", "return s.toUpperCase()");
    let file = home.path().join("mine/Rule.java");
    sh.write_file(file, broken).unwrap();
    assert_ends(java(), 1, &["rejected: ", "wrong letter case"]);
}

/// Many courses have their students set `CLASSPATH`, and not always with a `.` in it.
#[test]
fn java_may_use_the_library_of_a_course() {
    let (sh, copy) = copy_with(&[("course/Screen.java", LIBRARY)]);
    let jar = copy.path().join("our course.jar");
    cmd!(sh, "javac course/Screen.java").read().unwrap();
    // The jar has the source too, and that is newer than its class.
    let backdate = cmd!(sh, "touch --date=yesterday course/Screen.class");
    backdate.read().unwrap();
    cmd!(sh, "jar --create --file {jar} course").read().unwrap();
    let as_handed_out = sh.read_binary_file(&jar).unwrap();

    let speaker = SPEAKER.replace("System.out", "course.Screen");
    let jar = jar.display();
    for class_path in [
        format!("{jar}"),
        format!(".:{jar}"),
        ".:our course.jar".to_owned(),
    ] {
        let home = home_with(&[
            ("Main.java", &main_that_speaks()),
            ("Speaker.java", &speaker),
        ]);
        sh.copy_file("our course.jar", home.path().join("mine"))
            .unwrap();
        let java = commands(&sh, "~/mine/run", home.path()).env("CLASSPATH", class_path);
        assert_ends(java, 0, &["accepted: all"]);
        for folder in [copy.path(), &home.path().join("mine")] {
            let now = sh.read_binary_file(folder.join("our course.jar")).unwrap();
            assert!(now == as_handed_out, "the jar in {folder:?} has changed");
        }
    }
}
