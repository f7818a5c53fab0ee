//! Looking for the [`DUTCH_RUNS`] in a word.
//!
//! A run has at most eight bytes, so it fits in a number: its first byte is the
//! highest, and zeros follow its last. Such numbers are in the order of their runs.
//! The compiler makes them, so the program has nothing to build when it starts.

use common::wording::prog0417::{DUTCH_RUN_COUNT, DUTCH_RUNS};

const TEXT: &[u8] = DUTCH_RUNS.as_bytes();

static RUNS: [u64; DUTCH_RUN_COUNT] = unpack();

/// `word` must be spelled like the runs, and so in lower case.
pub(crate) fn has_dutch_run(word: &str) -> bool {
    // It slides back over the word, and holds the eight bytes from there on.
    let mut window = 0;
    for byte in "^".bytes().chain(word.bytes()).chain("$".bytes()).rev() {
        window = (u64::from(byte) << 56) | (window >> 8);
        if starts_with_a_run(window) {
            return true;
        }
    }
    false
}

/// No run starts with another, so only the last one that is not after `window` can fit.
fn starts_with_a_run(window: u64) -> bool {
    let not_after = RUNS.partition_point(|&run| run <= window);
    match RUNS[..not_after].last() {
        Some(run) => {
            let padding = run.trailing_zeros() / 8 * 8;
            window >> padding == run >> padding
        }
        None => false,
    }
}

const fn unpack() -> [u64; DUTCH_RUN_COUNT] {
    let mut runs = [0; DUTCH_RUN_COUNT];
    let mut count = 0;
    let mut run = 0;
    let mut length = 0;
    let mut at = 0;
    while at < TEXT.len() {
        let byte = TEXT[at];
        if byte.is_ascii_digit() {
            // The next run starts with so many bytes of the one before.
            count += 1;
            length = byte - b'0';
            run &= !(u64::MAX >> (8 * length));
        } else {
            length += 1;
            run |= (byte as u64) << (64 - 8 * length);
            runs[count - 1] = run;
        }
        at += 1;
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The table, read in the plainest way.
    fn runs() -> Vec<String> {
        let digits = DUTCH_RUNS.matches(|c: char| c.is_ascii_digit());
        let endings = DUTCH_RUNS.split(|c: char| c.is_ascii_digit()).skip(1);
        let mut run = String::new();
        let mut runs = Vec::new();
        for (digit, ending) in digits.zip(endings) {
            run.truncate(digit.parse().unwrap());
            run += ending;
            runs.push(run.clone());
        }
        runs
    }

    #[test]
    fn the_runs_are_in_order_and_none_starts_with_another() {
        let runs = runs();
        assert_eq!(runs.len(), RUNS.len());
        for pair in runs.windows(2) {
            assert!(pair[0] < pair[1], "{pair:?}");
            assert!(!pair[1].starts_with(&pair[0]), "{pair:?}");
        }
    }

    /// No run holds another, so one that has lost a letter holds none.
    #[test]
    fn a_run_is_found_only_whole_and_in_its_place() {
        for run in runs() {
            // No run has an underscore, so it stands for the rest of a word.
            let word_around = |run: &str| format!("_{run}_").replace("_^", "").replace("$_", "");
            assert!(has_dutch_run(&word_around(&run)), "{run}");

            let (last, _) = run.char_indices().next_back().unwrap();
            let (second, _) = run.char_indices().nth(1).unwrap();
            for part in [&run[..last], &run[second..]] {
                assert!(!has_dutch_run(&word_around(part)), "{run}");
            }
        }
    }
}
