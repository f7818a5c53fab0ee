//! Flags, help, and the environment.

use crate::program::feed;
use crate::under_test::{binary, example, exercise};

const OPTIONS: &str = "
Options:
      --lang en|nl  Answer in English or Dutch, whatever the input's language
  -h, --help        Show this help
  -V, --version     Show the version
";

pub fn the_help_is_the_exercises_text_and_the_shared_options() {
    let own = crate::text(format!("crates/{}/src/help.txt", exercise().name).as_ref());
    let expected = Ok(own.unwrap() + OPTIONS);
    for flag in ["--help", "-h"] {
        assert_eq!(binary().with([flag]).run("").answer(), expected);
    }
}

pub fn the_examples_in_the_help_are_right() {
    let help = binary().with(["--help"]).run("").answer().unwrap();
    let paragraphs = help.split("\n\n");
    let examples: Vec<_> = paragraphs
        .flat_map(|paragraph| paragraph.split("  $ echo ").skip(1))
        .collect();
    assert!(!examples.is_empty(), "{help}");
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let name = exercise().name;
        let Some((input, flags)) = command.rsplit_once(&format!(" | {name}")) else {
            panic!("expected $ echo INPUT | {name} [FLAGS], found $ echo {command}");
        };
        let program = binary().with(flags.split_whitespace());
        let shown: String = shown.lines().flat_map(|line| [line.trim(), "\n"]).collect();
        assert_eq!(program.run(input.trim_matches('"')).answer(), Ok(shown));
    }
}

pub fn the_version_follows_the_name() {
    for flag in ["--version", "-V"] {
        let expected = format!("{} {}\n", exercise().name, env!("CARGO_PKG_VERSION"));
        assert_eq!(binary().with([flag]).run("").answer(), Ok(expected));
    }
}

pub fn a_bad_command_line_exits_2_and_names_the_cause() {
    let long = format!("--\x1b{}", "x".repeat(5000));
    for (arguments, cause) in [
        (vec!["--language"], r#"found "--language""#),
        (vec!["-x"], r#"found "-x""#),
        (vec!["--lang"], "missing argument for option '--lang'"),
        (vec!["--lang", "fr"], r#"en or nl after --lang, found "fr""#),
        (vec!["input.txt"], r#"found "input.txt""#),
        (vec![&long], r#"found "--\u{1b}xxx"#),
    ] {
        let message = binary().with(arguments).run(example()).refusal(2).unwrap();
        assert!(message.contains(cause), "{message}");
    }
}

pub fn a_language_may_have_any_letter_case() {
    let start_with = |code| start(&binary().with(["--lang", code]).run(example()).stdout);
    assert_ne!(start_with("nl"), start_with("en"));
    assert_eq!(start_with("NL"), start_with("nl"));
    assert_eq!(start_with("En"), start_with("en"));
}

/// The start of an answer shows its language, and is not random.
fn start(answer: &str) -> String {
    answer.chars().take(4).collect()
}

pub fn the_locale_changes_nothing() {
    let mut command = binary().command();
    command.envs(["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "nl_BE.UTF-8")));
    let in_belgium = feed(&mut command, &example()[..]).answer().unwrap();
    assert_eq!(start(&in_belgium), start(&binary().run(example()).stdout));
}

#[cfg(target_os = "linux")]
pub fn a_terminal_is_told_what_to_type() {
    use std::io::{BufRead, BufReader};

    let terminal = std::fs::File::open("/dev/ptmx").unwrap();
    let mut child = binary().command().stdin(terminal).spawn().unwrap();
    let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines();
    let (send, receive) = std::sync::mpsc::channel();
    std::thread::spawn(move || send.send(stderr.next()));
    // With no hint the program waits for ever, and so would this test.
    let hint = receive.recv_timeout(std::time::Duration::from_secs(120));
    child.kill().unwrap();
    child.wait().unwrap();
    let hint = hint.unwrap().unwrap().unwrap();
    let start = exercise().name + ": type ";
    assert!(hint.starts_with(&start), "{hint}");
    assert!(hint.contains("Ctrl-D"), "{hint}");
}
