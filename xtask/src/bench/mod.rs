//! Times the commands and the library calls, beside a baseline solution in the same run.

mod commands;
mod inputs;
mod library;
mod solving;
mod stopwatch;

use anyhow::Result;
use inputs::Inputs;
use std::path::PathBuf;
use std::time::Duration;

/// What to time.
pub struct Bench {
    pub seed: u64,
    /// The full number of mazes is divided by this.
    pub reduction: usize,
    pub hounded: PathBuf,
    pub hounded_solver: Option<PathBuf>,
    pub baseline: Option<PathBuf>,
}

pub struct Measurement {
    pub name: String,
    /// How many mazes were handled, where that means anything.
    pub mazes: Option<usize>,
    pub time: Duration,
    /// How long the baseline takes to solve the same mazes, or as many of the same kind.
    pub baseline: Option<Duration>,
}

impl Bench {
    /// Hands over each group of measurements, with its title, as soon as it is taken.
    pub fn run(&self, mut report: impl FnMut(&str, Vec<Measurement>) -> Result<()>) -> Result<()> {
        let inputs = Inputs::new(self)?;
        for workload in &inputs.workloads {
            report(&workload.name, solving::every_way(self, workload)?)?;
        }
        report("special inputs", solving::special(self, &inputs)?)?;
        report("other commands", commands::measure(self, &inputs)?)?;
        report("library calls", library::measure(&inputs))
    }
}
