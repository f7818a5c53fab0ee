//! `just bench`: the `dist` binaries against their baselines and targets.

use std::ffi::OsStr;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use testkit::{Exercise, Lang, root, scratch, shell};
use xshell::cmd;

use crate::dist;
use crate::tools::{python, say};

/// A command, and the file on its standard input.
type Job<'a> = (&'a [&'a dyn AsRef<OsStr>], &'a dyn AsRef<Path>);

/// The rounds of a row, and of one whose runs take under a millisecond.
const ROUNDS: usize = 31;
const MANY_ROUNDS: usize = 3001;

pub(crate) fn run() -> Result<()> {
    let sh = shell();
    let scratch = scratch()?;
    let binaries = dist::build(Lang::Auto)?;
    let files = ["empty", "full", "short", "answer"];
    let [empty, full, short, answer] = files.map(|name| scratch.path().join(name));
    let baselines = root().join("crates/xtask/baselines");
    say("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|");

    cmd!(sh, "cc -O2 -static -s -o {empty} {baselines}/empty.c").read()?;
    for exercise in Exercise::all()? {
        let ours = exercise.binary_in(&binaries);
        let input = root().join(exercise.example(Lang::En));
        let work = format!("{}, its example, against empty C", exercise.name);
        let jobs: [Job; 2] = [(&[&ours], &input), (&[&empty], &input)];
        race(&work, jobs, MANY_ROUNDS, 1.25)?;
    }

    let ours = binaries.join("prog0180");
    let lists = long_list("color") + &long_list("fruit");
    let input = lists.clone() + "combine(colors, fruits)\n";
    let short_calls = "combine(colors, fruits, number=1)\n".repeat(100_000);
    sh.write_file(&full, &input)?;
    sh.write_file(&short, lists + &short_calls)?;
    let timed = cmd!(sh, "time --format=%M {ours}").stdin(&input).output();
    let timed = timed.context("this recipe needs GNU time")?;
    sh.write_file(&answer, timed.stdout)?;
    let kibibytes: f64 = String::from_utf8(timed.stderr)?.trim().parse()?;

    let answering: Job = (&[&ours], &full);
    let python: Job = (&[&python()?, &baselines.join("fruits.py")], &full);
    let work = "prog0180, 1,000,000 pairs, against Python";
    race(work, [answering, python], ROUNDS, 1.0 / 7.0)?;
    let work = "prog0180, its peak memory, against the input";
    let bytes = [kibibytes * 1024.0, input.len() as f64];
    row(work, bytes.map(|bytes| bytes / 1e6), "MB", 4.0);
    let work = "prog0180, 100,000 calls for one pair, against the full call";
    race(work, [(&[&ours], &short), answering], ROUNDS, 1.0)?;
    let work = "prog0180, checking 1,000,000 pairs, against answering";
    let checking: Job = (&[&ours, &"check", &full, &answer], &full);
    race(work, [checking, answering], ROUNDS, 8.0)?;

    for (name, case) in [
        ("prog0417", "10\n20\n30\ncold\nhot\n"),
        ("prog0115", "head\ntail\nsecond\n"),
    ] {
        sh.write_file(&full, case.repeat(1_000_000))?;
        sh.write_file(&short, case.repeat(100_000))?;
        let ours = binaries.join(name);
        let work = format!("{name}, 1,000,000 cases, against 100,000");
        race(&work, [(&[&ours], &full), (&[&ours], &short)], ROUNDS, 12.0)?;
    }
    Ok(())
}

fn long_list(stem: &str) -> String {
    let words: Vec<_> = (0..1_000_000).map(|n| format!("'{stem}{n:06}'")).collect();
    format!("{stem}s = [{}]\n", words.join(", "))
}

/// The two take turns, so that a busy spell slows both alike. The row shows the
/// round with the median ratio.
fn race(work: &str, [ours, baseline]: [Job; 2], rounds: usize, target: f64) -> Result<()> {
    let round = |_| Ok([milliseconds(ours)?, milliseconds(baseline)?]);
    let mut times = (0..rounds).map(round).collect::<Result<Vec<_>>>()?;
    times.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    row(work, times[rounds / 2], "ms", target);
    Ok(())
}

fn milliseconds((words, input): Job) -> Result<f64> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    command.stdin(File::open(input)?).stdout(Stdio::null());
    let start = Instant::now();
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn row(work: &str, [ours, baseline]: [f64; 2], unit: &str, target: f64) {
    let ratio = ours / baseline;
    let verdict = if ratio <= target { "met" } else { "MISSED" };
    let [ours, baseline] = [ours, baseline].map(|figure| {
        let decimals = if figure < 10.0 { 2 } else { 0 };
        format!("{figure:.decimals$} {unit}")
    });
    let target = (target * 1000.0).round() / 1000.0;
    let figures = format!("{ours} | {baseline} | {ratio:.3} | at most {target}");
    say(format!("| {work} | {figures}: {verdict} |"));
}
