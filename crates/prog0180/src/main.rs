//! The `prog0180` command: answers a transcript, or checks an answer to one.

mod check_command;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;

use common::Language;
use common::cli::{Arguments, Program, unexpected};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::check_command::Check;

const PROGRAM: Program = Program {
    name: "prog0180",
    help: include_str!("help.txt"),
    what_to_type: "a Python transcript, as shown by --help",
};

fn main() -> ExitCode {
    PROGRAM.main_with_arguments(&["seed"], &["varied", "no-varied"], dispatch)
}

fn dispatch(arguments: Arguments) -> Result<ExitCode, String> {
    let seed = arguments.options.get("seed").map(parse_seed).transpose()?;
    let last_flag = arguments.flags.last().map(String::as_str);
    match arguments.operands.as_slice() {
        [] => match last_flag {
            Some(flag) => Err(format!("only check takes --{flag}")),
            None => Ok(answer(seed, arguments.language)),
        },
        [command, ..] if command != "check" => Err(unexpected("check or no command", command)),
        _ if seed.is_some() => Err("check takes no --seed".to_owned()),
        [_, input, answer, expected @ ..] if expected.len() <= 1 => {
            let check = Check {
                input: input.as_ref(),
                answer: answer.as_ref(),
                expected: expected.first().map(Path::new),
                language: arguments.language,
                must_be_varied: last_flag != Some("no-varied"),
            };
            Ok(check.run())
        }
        _ => Err("expected INPUT ANSWER [EXPECTED] after check".to_owned()),
    }
}

fn parse_seed(text: &OsString) -> Result<u64, String> {
    let seed = text.to_str().and_then(|text| text.parse().ok());
    seed.ok_or_else(|| unexpected("an integer from 0 to 2^64 - 1 after --seed", text))
}

fn answer(seed: Option<u64>, language: Option<Language>) -> ExitCode {
    let mut chacha = chacha(seed);
    PROGRAM.answer(|input, out| prog0180::answer_with(input, language, || chacha.next_u64(), out))
}

/// A seed is the start of the key as it is, so that ChaCha20's definition
/// alone fixes the stream, whatever `rand` may change. Without one the key
/// comes from `std`, which finds random bits in more sandboxes than `rand` does.
fn chacha(seed: Option<u64>) -> ChaCha20Rng {
    let parts = match seed {
        Some(seed) => [seed, 0, 0, 0],
        None => [0, 1, 2, 3].map(|part| RandomState::new().hash_one(part)),
    };
    let mut key = [0; 32];
    key.copy_from_slice(parts.map(u64::to_le_bytes).as_flattened());
    ChaCha20Rng::from_seed(key)
}
