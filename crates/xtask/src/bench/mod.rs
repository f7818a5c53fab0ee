//! `just bench`: the `dist` binaries against their baselines and targets.

mod measure;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use testkit::{Exercise, Lang, root, scratch, shell};
use xshell::cmd;

use self::measure::{Figures, Job, Target, race};
use crate::dist;
use crate::output::say;
use crate::python::python;

/// The rounds of a row, and of one whose runs take under a millisecond.
const ROUNDS: usize = 31;
const MANY_ROUNDS: usize = 3001;

pub(crate) fn run() -> Result<()> {
    let scratch = scratch()?;
    let bench = Bench {
        binaries: dist::build(Lang::Auto)?,
        baselines: root().join("crates/xtask/baselines"),
        scratch: scratch.path().to_owned(),
    };
    say("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")?;
    bench.examples()?;
    bench.a_million_pairs()?;
    bench.growth("prog0417", "10\n20\n30\ncold\nhot\n")?;
    bench.growth("prog0115", "head\ntail\nsecond\n")
}

/// The folders that every row needs.
struct Bench {
    binaries: PathBuf,
    baselines: PathBuf,
    scratch: PathBuf,
}

impl Bench {
    fn examples(&self) -> Result<()> {
        let sh = shell();
        let source = self.baselines.join("empty.c");
        let empty = self.scratch.join("empty");
        cmd!(sh, "cc -O2 -static -s -o {empty} {source}").read()?;
        for exercise in Exercise::all()? {
            let input = root().join(exercise.example(Lang::En));
            let ours = Job::new(&exercise.binary_in(&self.binaries), &input);
            let baseline = Job::new(&empty, &input);
            let work = format!("{}, its example, against empty C", exercise.name);
            race(&ours, &baseline, MANY_ROUNDS)?.show(&work, Target::AtMost(1.25))?;
        }
        Ok(())
    }

    fn a_million_pairs(&self) -> Result<()> {
        let binary = self.binaries.join("prog0180");
        let lists = long_list("color") + &long_list("fruit");
        let input = self.file("full-call", lists.clone() + "combine(colors, fruits)\n")?;
        let answering = Job::new(&binary, &input);

        let in_python = Job::new(&python()?.path, &input).with(self.baselines.join("fruits.py"));
        let work = "prog0180, 1,000,000 pairs, against Python";
        race(&answering, &in_python, ROUNDS)?.show(work, Target::TimesAsFast(7.0))?;

        let answer = self.scratch.join("answer");
        let memory = Figures {
            ours: answering.peak_memory_in_bytes(&answer)? / 1e6,
            baseline: input.metadata()?.len() as f64 / 1e6,
            unit: "MB",
        };
        let work = "prog0180, its peak memory, against the input";
        memory.show(work, Target::AtMost(4.0))?;

        let calls = "combine(colors, fruits, number=1)\n".repeat(100_000);
        let short_calls = Job::new(&binary, &self.file("short-calls", lists + &calls)?);
        let work = "prog0180, 100,000 calls for one pair, against the full call";
        race(&short_calls, &answering, ROUNDS)?.show(work, Target::AtMost(1.0))?;

        let check = Job::new(&binary, &input).with("check");
        let checking = check.with(&input).with(&answer);
        let work = "prog0180, checking 1,000,000 pairs, against answering";
        race(&checking, &answering, ROUNDS)?.show(work, Target::AtMost(8.0))
    }

    /// Whether ten times as many cases take about ten times as long.
    fn growth(&self, exercise: &str, case: &str) -> Result<()> {
        let binary = self.binaries.join(exercise);
        let many = Job::new(&binary, &self.file("many", case.repeat(1_000_000))?);
        let few = Job::new(&binary, &self.file("few", case.repeat(100_000))?);
        let work = format!("{exercise}, 1,000,000 cases, against 100,000");
        race(&many, &few, ROUNDS)?.show(&work, Target::AtMost(12.0))
    }

    fn file(&self, name: &str, text: String) -> Result<PathBuf> {
        let path = self.scratch.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }
}

fn long_list(stem: &str) -> String {
    let words: Vec<_> = (0..1_000_000).map(|n| format!("'{stem}{n:06}'")).collect();
    format!("{stem}s = [{}]\n", words.join(", "))
}
