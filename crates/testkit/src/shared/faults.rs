//! A wrong fixture, input that is too long, and output that has nowhere to go.

use std::io::{self, Write};

use crate::program::{INPUT_LIMIT, feed};
use crate::under_test::{binary, both_forms, example, exercise};
use crate::{Lang, Pair};

pub fn a_wrong_fixture_fails() {
    let mut pair = Pair::read(&exercise(), Lang::En, &exercise().example(Lang::En)).unwrap();
    pair.answer = "wrong\n".to_owned();
    let difference = pair.replay(binary()).unwrap_err().to_string();
    assert!(difference.contains("line 1: expected"), "{difference}");
    assert!(difference.contains("\"wrong"), "{difference}");
}

pub fn the_limit_is_64_mib_to_the_byte() {
    let mut input = example();
    input.resize(INPUT_LIMIT + 1, b' ');
    for program in both_forms() {
        assert_ne!(program.run(&input[..INPUT_LIMIT]).answer().unwrap(), "");
        let message = program.run(&input).refusal(1).unwrap();
        assert!(message.contains("at most 64 MiB"), "{message}");
    }
}

pub fn an_endless_stream_is_refused_within_200_mb() {
    let expected = exercise().name + ": line 1: expected at most 64 MiB of input, found more";
    for program in both_forms() {
        let mut command = program.within_mib(190).command();
        let outcome = feed(&mut command, io::repeat(b'1'));
        assert_eq!(outcome.refusal(1).unwrap(), expected);
    }
}

pub fn a_closed_pipe_ends_the_program_quietly() {
    // The longer answer overflows every buffer on the way.
    for copies in [1, 20_000] {
        for program in both_forms() {
            let mut child = program.command().spawn().unwrap();
            drop(child.stdout.take());
            let input = example().repeat(copies);
            child.stdin.take().unwrap().write_all(&input).unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
        }
    }
}

#[cfg(target_os = "linux")]
pub fn a_full_disk_is_a_failure() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for program in both_forms() {
        let mut command = program.command();
        let outcome = feed(command.stdout(full()), &example()[..]);
        let message = outcome.refusal(1).unwrap();
        assert!(message.contains("cannot write the output"), "{message}");

        let outcome = feed(command.stderr(full()), &example()[..]);
        assert_eq!(outcome.code, Some(1), "with no room for the message either");
    }
}
