//! The files that everything is timed on, each with the baseline's time.

use super::setup::{Bench, Measurement};
use super::stopwatch::{self, Feed};
use crate::verify::crosscheck::agreed_verdict;
use anyhow::{Context, Result, ensure};
use hounded_generator::{Random, Workload};
use hounded_maze::{Maze, Reader, input_file};
use hounded_pitfalls::Measure;
use rand::SeedableRng;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

const COPIES: usize = 2_000;

pub struct Inputs {
    /// The inputs of [`Workload::ALL`].
    pub workloads: Vec<Input>,
    /// The sample, and [`COPIES`] of each of the solver's worst cases.
    pub special: Vec<Input>,
    pub folder: TempDir,
}

pub struct Input {
    pub name: String,
    pub path: PathBuf,
    pub mazes: Vec<Maze>,
    answers: String,
    pub baseline: Option<Duration>,
}

impl Inputs {
    pub fn new(bench: &Bench) -> Result<Self> {
        let folder = TempDir::new()?;
        let random = &mut Random::seed_from_u64(bench.seed);
        let workloads = Workload::ALL.into_iter().map(|(workload, name, count)| {
            let mazes = (0..count / bench.reduction).map(|_| workload.maze(random)).collect();
            Input::new(bench, &folder, name, mazes)
        });
        let workloads = workloads.collect::<Result<_>>()?;
        let case = |name: &str| -> Result<Vec<Maze>> {
            let case =
                hounded_cases::cases().find(|case| case.name.split('/').next_back() == Some(name));
            Ok(Reader::new(case.context(name.to_owned())?.input).collect::<Result<_, _>>()?)
        };
        let copies = COPIES.div_ceil(bench.reduction);
        let special = [
            ("sample", case("sample")?),
            ("many-labels", vec![case("many-labels")?; copies].concat()),
            ("many-rounds", vec![case("many-rounds")?; copies].concat()),
            ("most-rounds", vec![Measure::Rounds.record_maze(); copies]),
            ("latest-escape", vec![Measure::EscapeTurn.record_maze(); copies]),
            ("latest-detour", vec![Measure::Detour.record_maze(); copies]),
        ];
        let special =
            special.into_iter().map(|(name, mazes)| Input::new(bench, &folder, name, mazes));
        Ok(Inputs { workloads, special: special.collect::<Result<_>>()?, folder })
    }
}

impl Input {
    pub fn new(bench: &Bench, folder: &TempDir, name: &str, mazes: Vec<Maze>) -> Result<Self> {
        let path = folder.path().join(format!("{name}.in"));
        fs::write(&path, input_file(&mazes))?;
        let answers =
            mazes.iter().map(|maze| Ok(agreed_verdict(maze)?.line())).collect::<Result<_>>()?;
        let mut input = Input { name: name.into(), path, mazes, answers, baseline: None };
        if let Some(baseline) = &bench.baseline {
            let mut command = Command::new(baseline);
            input.check(&mut command)?;
            input.baseline = Some(bench.time(&mut command, Feed::File(&input.path))?);
        }
        Ok(input)
    }

    /// Makes sure that `command` answers rightly, since a wrong program's speed means nothing.
    pub fn check(&self, command: &mut Command) -> Result<()> {
        let program = command.get_program().to_string_lossy().into_owned();
        let output = stopwatch::output(command, &self.path)?;
        let verdicts = String::from_utf8_lossy(&output);
        let right = verdicts.split_whitespace().eq(self.answers.split_whitespace());
        ensure!(
            right,
            "{program} gives wrong verdicts on the {} input; try `audit` on it",
            self.name
        );
        Ok(())
    }

    /// A measurement of `time` spent on all of these mazes.
    pub fn measurement(&self, name: impl Into<String>, time: Duration) -> Measurement {
        Measurement {
            name: name.into(),
            mazes: Some(self.mazes.len()),
            time,
            baseline: self.baseline,
        }
    }
}

impl Bench {
    pub(super) fn patience(&self) -> Duration {
        Duration::from_millis(250) / self.reduction as u32
    }

    pub(super) fn time(&self, command: &mut Command, feed: Feed) -> Result<Duration> {
        stopwatch::best(self.patience(), || stopwatch::run(command, feed))
    }

    /// `hounded` with the given words as its arguments.
    pub(super) fn hounded(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.hounded);
        command.args(arguments.split(' '));
        command
    }
}
