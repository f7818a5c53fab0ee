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
    let (sh, scratch, binaries) = (shell(), scratch()?, dist::build(Lang::Auto)?);
    let file = |name| scratch.path().join(name);
    let baselines = root().join("crates/xtask/baselines");
    say("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|");

    let empty = file("empty");
    cmd!(sh, "cc -O2 -static -s -o {empty} {baselines}/empty.c").read()?;
    for exercise in Exercise::all()? {
        let (ours, input) = (
            exercise.binary_in(&binaries),
            root().join(exercise.example(Lang::En)),
        );
        let work = format!("{}, its example, against empty C", exercise.name);
        race(
            &work,
            [(&[&ours], &input), (&[&empty], &input)],
            MANY_ROUNDS,
            1.25,
        )?;
    }

    let (ours, [full, short, answer]) = (
        binaries.join("prog0180"),
        ["full", "short", "answer"].map(file),
    );
    let lists = long_list("color") + &long_list("fruit");
    let input = lists.clone() + "combine(colors, fruits)\n";
    sh.write_file(&full, &input)?;
    sh.write_file(
        &short,
        lists + &"combine(colors, fruits, number=1)\n".repeat(100_000),
    )?;
    let timed = cmd!(sh, "time --format=%M {ours}").stdin(&input).output();
    let timed = timed.context("this recipe needs GNU time")?;
    sh.write_file(&answer, timed.stdout)?;
    let kibibytes: f64 = String::from_utf8(timed.stderr)?.trim().parse()?;

    let answering: Job = (&[&ours], &full);
    let python: Job = (&[&python()?, &baselines.join("fruits.py")], &full);
    race(
        "prog0180, 1,000,000 pairs, against Python",
        [answering, python],
        ROUNDS,
        1.0 / 7.0,
    )?;
    let megabytes = [kibibytes * 1024.0 / 1e6, input.len() as f64 / 1e6];
    row(
        "prog0180, its peak memory, against the input",
        megabytes,
        "MB",
        4.0,
    );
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
        let (ours, work) = (
            binaries.join(name),
            format!("{name}, 1,000,000 cases, against 100,000"),
        );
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
    command
        .args(&words[1..])
        .stdin(File::open(input)?)
        .stdout(Stdio::null());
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
    say(format!(
        "| {work} | {ours} | {baseline} | {ratio:.3} | at most {target}: {verdict} |"
    ));
}
