//! Times the commands and the library calls, beside a baseline solution in the same run.

mod auditing;
mod commands;
mod inputs;
mod library;
mod setup;
mod solving;
mod stopwatch;

pub use setup::{Bench, Measurement};

use anyhow::Result;
use inputs::Inputs;

impl Bench {
    /// Hands over each group of measurements, with its title, as soon as it is taken.
    pub fn run(&self, mut report: impl FnMut(&str, Vec<Measurement>) -> Result<()>) -> Result<()> {
        let inputs = Inputs::new(self)?;
        for workload in &inputs.workloads {
            report(&workload.name, solving::every_way(self, workload)?)?;
        }
        report("special inputs", solving::special(self, &inputs)?)?;
        report("other commands", commands::measure(self, &inputs)?)?;
        if self.reduction == 1 {
            report("searches and audits", auditing::measure(self)?)?;
        }
        report("library calls", library::measure(&inputs))
    }
}
