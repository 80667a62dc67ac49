//! Whole-process solving, on one thread.

use super::inputs::{Input, Inputs};
use super::setup::{Bench, Measurement};
use super::stopwatch::{self, Feed};
use anyhow::Result;
use hounded_solver::Backend;
use std::fs::{self, File};
use std::io::Read;
use std::process::Command;

/// Both programs on every back end, then `hounded solve` on the other forms that input takes.
pub fn every_way(bench: &Bench, input: &Input) -> Result<Vec<Measurement>> {
    let mut measurements =
        Vec::from_iter(input.baseline.map(|time| input.measurement("baseline", time)));
    for backend in Backend::available().map(Backend::name) {
        let judge_style =
            bench.hounded_solver.as_ref().map(|program| ("hounded-solver", Command::new(program)));
        for (name, mut command) in
            [("hounded solve", bench.hounded("solve"))].into_iter().chain(judge_style)
        {
            input.check(command.env(Backend::VARIABLE, backend))?;
            let time = bench.time(&mut command, Feed::File(&input.path))?;
            measurements.push(input.measurement(format!("{name}, {backend}"), time));
        }
    }

    let text = fs::read_to_string(&input.path)?;
    let time = bench.time(&mut bench.hounded("solve"), Feed::Pipe(text.as_bytes()))?;
    measurements.push(input.measurement("hounded solve, from a pipe", time));
    for (form, line_end) in [("CRLF", "\r\n"), ("trailing blanks", " \n")] {
        let path = input.path.with_extension("variant");
        fs::write(&path, text.replace('\n', line_end))?;
        let time = bench.time(&mut bench.hounded("solve"), Feed::File(&path))?;
        measurements.push(input.measurement(format!("hounded solve, {form}"), time));
    }

    let mut buffer = vec![0; 128 << 10];
    let time = stopwatch::best(bench.patience(), || {
        let mut file = File::open(&input.path)?;
        while file.read(&mut buffer)? > 0 {}
        Ok(())
    })?;
    measurements.push(input.measurement("only reading the file", time));
    Ok(measurements)
}

pub fn special(bench: &Bench, inputs: &Inputs) -> Result<Vec<Measurement>> {
    let mut measurements = Vec::new();
    for input in &inputs.special {
        for backend in Backend::available().map(Backend::name) {
            let mut command = bench.hounded("solve");
            input.check(command.env(Backend::VARIABLE, backend))?;
            let time = bench.time(&mut command, Feed::File(&input.path))?;
            measurements.push(input.measurement(format!("{}, {backend}", input.name), time));
        }
    }
    Ok(measurements)
}
