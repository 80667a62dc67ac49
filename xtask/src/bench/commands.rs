//! Every command but `solve`, as a whole process.

use super::inputs::{Input, Inputs};
use super::setup::{Bench, Measurement};
use super::stopwatch::{self, Feed};
use crate::corpus::SolvedInput;
use crate::{checkout, referee};
use anyhow::{Context, Result, ensure};
use hounded_generator::{Family, Selection};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub fn measure(bench: &Bench, inputs: &Inputs) -> Result<Vec<Measurement>> {
    let mut measurements = Vec::new();
    for input in &inputs.workloads {
        let time = bench.time(&mut bench.hounded("validate"), Feed::File(&input.path))?;
        measurements.push(input.measurement(format!("validate, {}", input.name), time));
    }

    // Commands that make their own mazes, beside the baseline on a file of the same ones.
    let generated = [
        (Family::Scatter, "50x50", 20_000, &["gen"][..]),
        (Family::Scatter, "4..6", 400_000, &["gen", "stress --jobs 1", "stress --jobs 2"]),
        (Family::Detour, "20x20", 2_000, &["gen"]),
        (Family::Lure, "20x20", 2_000, &["gen"]),
    ];
    for (family, size, count, commands) in generated {
        let (selection, count) = (
            Selection::new(bench.seed, Some(size.parse()?), Some(family))?,
            count / bench.reduction,
        );
        let mazes = (0..count as u64).map(|index| selection.maze(index, &referee::has).1).collect();
        let input = Input::new(bench, &inputs.folder, family.name(), mazes)?;
        for words in commands {
            let name = format!("{words} --family {} --size {size}", family.name());
            let mut command =
                bench.hounded(&format!("{name} --seed {} --count {count}", bench.seed));
            // `gen` has no --jobs, and is timed on one thread.
            command.env("RAYON_NUM_THREADS", "1");
            measurements.push(input.measurement(name, bench.time(&mut command, Feed::Nothing)?));
        }
    }

    // The oracle and the explanations are for mazes that a person might look at.
    let small = inputs.workloads.last().context("no workloads")?;
    let few =
        Input::new(bench, &inputs.folder, "few", small.mazes[..small.mazes.len() / 100].to_vec())?;
    for input in [&few, &inputs.special[0]] {
        for words in ["oracle", "explain", "explain --json"] {
            let time = bench.time(&mut bench.hounded(words), Feed::File(&input.path))?;
            measurements.push(input.measurement(format!("{words}, {}", input.name), time));
        }
    }

    let (seed, count) = (bench.seed, 10_000 / bench.reduction);
    let mut time = |name: &str, mazes, command: &mut Command| -> Result<()> {
        let time = bench.time(command, Feed::Nothing)?;
        measurements.push(Measurement { name: name.into(), mazes, time, baseline: None });
        Ok(())
    };
    for words in ["gen", "stress --jobs 1", "stress --jobs 2"] {
        time(
            words,
            Some(count),
            &mut bench.hounded(&format!("{words} --seed {seed} --count {count}")),
        )?;
    }
    if cfg!(unix) {
        let solve = shell_words::join([&*bench.hounded.to_string_lossy(), "solve"]);
        let mut audit = bench.hounded(&format!("audit --seed {seed} --count {count} --cmd"));
        time("audit of hounded solve, with the corpus", Some(count), audit.arg(solve))?;
    }
    for words in ["enumerate 6x5 --exits one", "completions bash"] {
        time(words, None, &mut bench.hounded(words))?;
    }
    time("bundle", None, &mut bench.hounded("bundle"))?;
    if checkout::cases().is_some() {
        time("regen --check", None, &mut bench.hounded("regen --check"))?;
    }
    let time = stopwatch::best(bench.patience(), || {
        let package = TempDir::new_in(&inputs.folder)?;
        stopwatch::run(bench.hounded("export").arg(package.path()), Feed::Nothing)
    })?;
    measurements.push(Measurement { name: "export".into(), mazes: None, time, baseline: None });
    for (name, files) in [("small", 20), ("large", 200)] {
        measurements.push(review(bench, inputs, name, usize::div_ceil(files, bench.reduction))?);
    }
    Ok(measurements)
}

/// `review` on a folder of random mazes, as a setter's first data often is.
fn review(bench: &Bench, inputs: &Inputs, name: &str, files: usize) -> Result<Measurement> {
    const MAZES_A_FILE: usize = 25;
    let data = TempDir::new_in(&inputs.folder)?;
    let selection = Selection::new(bench.seed, Some("3..50".parse()?), Some(Family::Scatter))?;
    let mut mazes = (0..).map(|index| selection.maze(index, &referee::has).1);
    for number in 0..files {
        let case = SolvedInput::of(&Vec::from_iter(mazes.by_ref().take(MAZES_A_FILE)), (0, 0))?;
        fs::write(data.path().join(format!("{number}.ans")), case.answer_file())?;
        fs::write(data.path().join(format!("{number}.in")), case.input)?;
    }
    let time = stopwatch::best(bench.patience(), || {
        // Such data lets mistakes pass, and that finding has the exit status 1.
        let status = bench.hounded("review").arg(data.path()).output()?.status;
        ensure!(status.code() == Some(1), "`review` failed: {status}");
        Ok(())
    })?;
    let (name, mazes) = (format!("review, a {name} folder"), Some(files * MAZES_A_FILE));
    Ok(Measurement { name, mazes, time, baseline: None })
}
