//! The library crates' calls, on mazes that are already in memory.

use super::inputs::Inputs;
use super::setup::Measurement;
use hounded_maze::Maze;
use hounded_oracle::{decide, play_out, reference};
use std::hint::black_box;
use std::time::Instant;

/// Enough for a steady average, and few enough for the oracle.
const MAZES: usize = 2_000;

pub fn measure(inputs: &Inputs) -> Vec<Measurement> {
    let mut measurements = Vec::new();
    for input in &inputs.workloads {
        let mazes = &input.mazes[..input.mazes.len().min(MAZES)];
        let texts: Vec<String> = mazes.iter().map(Maze::to_string).collect();
        let routes: Vec<_> = mazes.iter().map(reference::earliest_escape).collect();
        let calls: [(&str, &dyn Fn(usize) -> bool); 7] = [
            ("Maze::parse", &|at| Maze::parse(texts[at].as_bytes()).is_ok()),
            ("Maze::to_string", &|at| black_box(mazes[at].to_string()).is_empty()),
            ("Maze::check_connected", &|at| mazes[at].check_connected().is_ok()),
            ("solver::earliest_escape", &|at| {
                hounded_solver::earliest_escape(&mazes[at]).is_some()
            }),
            ("reference::earliest_escape", &|at| reference::earliest_escape(&mazes[at]).is_some()),
            ("oracle::play_out", &|at| {
                black_box(routes[at].as_ref().map(|route| play_out(&mazes[at], route))).is_some()
            }),
            ("oracle::decide, 1,000 nodes", &|at| decide(&mazes[at], 1_000).verdict().is_some()),
        ];
        for (name, call) in calls {
            let started = Instant::now();
            black_box((0..mazes.len()).filter(|&at| call(at)).count());
            measurements.push(Measurement {
                name: format!("{name}, {}", input.name),
                mazes: Some(mazes.len()),
                time: started.elapsed(),
                baseline: input
                    .baseline
                    .map(|all| all.mul_f64(mazes.len() as f64 / input.mazes.len() as f64)),
            });
        }
    }
    measurements
}
