//! `just bench`: the `dist` binaries against their baselines and targets.

mod timer;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use xtask::{Lang, Result, exercises, fixtures, root};

use self::timer::{Job, Timer};
use crate::dist;

/// Runs in a round, for work that takes well under a millisecond.
const MANY_RUNS: u32 = 100;

pub(crate) fn run() -> Result {
    let scratch = root().join("target/bench");
    fs::create_dir_all(&scratch)?;
    let bench = Bench {
        timer: Timer::new(&scratch)?,
        binaries: dist::build(Lang::Auto)?,
        scratch,
    };
    println!("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|");
    bench.start_up()?;
    bench.long_lists()?;
    bench.many_cases("prog0417", "10\n20\n30\ncold\nhot\n")?;
    bench.many_cases("prog0115", "head\ntail\nsecond\n")
}

struct Bench {
    timer: Timer,
    binaries: PathBuf,
    scratch: PathBuf,
}

impl Bench {
    fn start_up(&self) -> Result {
        let empty = self.scratch.join("empty");
        xtask::run(
            Command::new("cc")
                .args(["-O2", "-static", "-s", "-o"])
                .args([&empty, &baseline("empty.c")]),
        )?;
        for exercise in &exercises()? {
            let example = fixtures::example(exercise, "en");
            let jobs = [self.ours(exercise, &example), Job::new(&[&empty], &example)];
            let times = self.timer.compare(&jobs, MANY_RUNS)?;
            row(
                &format!("{exercise}, its example, against empty C"),
                times,
                "ms",
                1.25,
            );
        }
        Ok(())
    }

    fn long_lists(&self) -> Result {
        let list = |stem| {
            let words: Vec<_> = (0..1_000_000).map(|n| format!("'{stem}{n:06}'")).collect();
            format!("{stem}s = [{}]\n", words.join(", "))
        };
        let lists = list("color") + &list("fruit");
        let full = self.input("full", &format!("{lists}combine(colors, fruits)\n"))?;
        let calls = "combine(colors, fruits, number=1)\n".repeat(100_000);
        let short = self.input("short", &(lists + &calls))?;

        // The interpreter itself, not a version manager's wrapper that would slow it.
        let locate = ["-c", "import sys; print(sys.executable, end='')"];
        let python = PathBuf::from(xtask::run(Command::new("python3").args(locate))?);
        let python = Job::new(&[&python, &baseline("fruits.py")], &full);
        let times = self
            .timer
            .compare(&[self.ours("prog0180", &full), python], 1)?;
        row(
            "prog0180, 1,000,000 pairs, against Python",
            times,
            "ms",
            1.0 / 7.0,
        );

        let used = self.ours("prog0180", &full).peak_bytes()?;
        let megabytes = [used, fs::metadata(&full)?.len() as f64].map(|bytes| bytes / 1e6);
        row(
            "prog0180, its peak memory, against the input",
            megabytes,
            "MB",
            4.0,
        );

        let jobs = [&short, &full].map(|input| self.ours("prog0180", input));
        let times = self.timer.compare(&jobs, 1)?;
        row(
            "prog0180, 100,000 calls for one pair, against the full call",
            times,
            "ms",
            1.0,
        );
        self.checker(&full)
    }

    fn checker(&self, input: &Path) -> Result {
        let binary = dist::binary(&self.binaries, "prog0180");
        let answer = self.scratch.join("answer");
        fs::write(
            &answer,
            xtask::run(Command::new(&binary).stdin(File::open(input)?))?,
        )?;
        let check = Job::new(&[&binary, "check".as_ref(), input, &answer], input);
        let times = self
            .timer
            .compare(&[check, self.ours("prog0180", input)], 1)?;
        row(
            "prog0180, checking 1,000,000 pairs, against answering",
            times,
            "ms",
            8.0,
        );
        Ok(())
    }

    fn many_cases(&self, exercise: &str, case: &str) -> Result {
        let more = self.input("more", &case.repeat(1_000_000))?;
        let fewer = self.input("fewer", &case.repeat(100_000))?;
        let jobs = [&more, &fewer].map(|input| self.ours(exercise, input));
        let times = self.timer.compare(&jobs, 1)?;
        row(
            &format!("{exercise}, 1,000,000 cases, against 100,000"),
            times,
            "ms",
            12.0,
        );
        Ok(())
    }

    fn ours(&self, exercise: &str, input: &Path) -> Job {
        Job::new(&[&dist::binary(&self.binaries, exercise)], input)
    }

    fn input(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.scratch.join(name).with_extension("in");
        fs::write(&path, text)?;
        Ok(path)
    }
}

fn baseline(name: &str) -> PathBuf {
    root().join("crates/xtask/baselines").join(name)
}

fn row(work: &str, [ours, baseline]: [f64; 2], unit: &str, target: f64) {
    let ratio = ours / baseline;
    let verdict = if ratio <= target { "met" } else { "MISSED" };
    let [ours, baseline] = [ours, baseline].map(|figure| {
        let decimals = if figure < 10.0 { 2 } else { 0 };
        format!("{figure:.decimals$} {unit}")
    });
    let target = (target * 1000.0).round() / 1000.0;
    println!("| {work} | {ours} | {baseline} | {ratio:.3} | at most {target}: {verdict} |");
}
