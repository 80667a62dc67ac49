//! Every command but `solve`, as a whole process.

use super::inputs::{Input, Inputs};
use super::stopwatch::Feed;
use super::{Bench, Measurement};
use crate::hardness;
use anyhow::Result;
use hounded_generator::{Family, Selection};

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
        let mazes =
            (0..count as u64).map(|index| selection.maze(index, &hardness::has).1).collect();
        let input = Input::new(bench, &inputs.folder, family.name(), mazes)?;
        for words in commands {
            let name = format!("{words} --family {} --size {size}", family.name());
            let mut command =
                bench.hounded(&format!("{name} --seed {} --count {count}", bench.seed));
            // `gen` has no --jobs, and is timed on one thread.
            command.env("RAYON_NUM_THREADS", "1").current_dir(inputs.folder.path());
            measurements.push(input.measurement(name, bench.time(&mut command, Feed::Nothing)?));
        }
    }

    let mixed = 10_000 / bench.reduction;
    for jobs in [1, 2] {
        let name = format!("stress --jobs {jobs}");
        let mut command = bench.hounded(&format!("{name} --seed {} --count {mixed}", bench.seed));
        let time = bench.time(command.current_dir(inputs.folder.path()), Feed::Nothing)?;
        measurements.push(Measurement { name, mazes: Some(mixed), time, baseline: None });
    }
    Ok(measurements)
}
