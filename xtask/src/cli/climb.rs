use super::flags::{RunFlags, SelectionFlags};
use super::print;
use super::status::Status;
use crate::search::climb::{Climb, score};
use crate::{input, interrupt};
use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use hounded_maze::Maze;
use hounded_pitfalls::Measure;
use std::path::{Path, PathBuf};

/// Search for a maze that is more extreme in one respect, and save the best that is found
///
/// It makes walks of random edits for ten seconds, unless --count (of walks) or --time says
/// otherwise. Most start from the record, and the rest from generated mazes. With --size or
/// --family, all start from generated mazes.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded climb labels --time 600")]
#[command(mut_arg("count", |count| count.help("How many walks, over all shards")))]
#[command(mut_arg("out", |out| out.help("Where to save the best maze")))]
pub struct Args {
    /// What to make as great as possible
    #[arg(value_parser = measure_parser())]
    measure: Measure,
    /// Start from the best maze of this file instead of the record
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many edits a walk tries
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    steps: u32,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
}

fn measure_parser() -> impl TypedValueParser<Value = Measure> {
    let names = Measure::ALL.map(|it| PossibleValue::new(it.name()).help(it.meaning()));
    PossibleValuesParser::new(names).try_map(|name| Measure::named(&name).ok_or("no such measure"))
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let Args { measure, steps, .. } = self;
        let (selection, folder) = (self.selection.selection()?, self.run.counterexamples()?);
        let start = match &self.from {
            Some(path) => Some(best_of(path, measure)?),
            None if selection.sizes().is_some() || selection.family().is_some() => None,
            None => Some(measure.record_maze()),
        };
        interrupt::catch()?;
        print::note(format_args!("seed {}", selection.seed()));
        let climb = Climb { measure, selection, start, steps };
        let campaign = self.run.campaign(self.selection.count);
        let results = print::with_progress(|progress| climb.run(&campaign, progress))?;

        let answer = [measure.record_verdict()];
        let best = results.tally.best.as_ref();
        let saved = best.map(|peak| folder.save(measure.name(), vec![peak.maze.clone()], &answer));
        let report = print::climb::ClimbReport::new(&climb, &results, saved.transpose()?);
        if self.run.json {
            print::json(&report)?;
        } else {
            print::say(report.text())?;
        }
        Ok(if interrupt::requested() { Status::Interrupted } else { Status::Success })
    }
}

fn best_of(path: &Path, measure: Measure) -> Result<Maze> {
    let mut best = (0, None);
    for (number, maze) in (1u64..).zip(input::mazes(path)?) {
        let maze = maze?;
        maze.check_connected().with_context(|| format!("{}: maze {number}", input::name(path)))?;
        let value = score(measure, &maze);
        if value > best.0 {
            best = (value, Some(maze));
        }
    }
    let Some(maze) = best.1 else {
        bail!(
            "{}: no maze to start from; it takes a {} on which the {} is over 0",
            input::name(path),
            measure.record_verdict(),
            measure.meaning(),
        )
    };
    Ok(maze)
}
