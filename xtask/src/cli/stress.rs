use super::disagreement::{Summary, conclude};
use super::flags::{RunFlags, SelectionFlags, selection_flags};
use super::print::{self, verification::StressCounts};
use super::status::Status;
use crate::campaign::Shard;
use crate::interrupt;
use crate::verify::crosscheck::Solver;
use crate::verify::stress::stress;
use anyhow::Result;

/// Check the generator, the solver and the oracle against each other on random mazes
///
/// It runs for ten seconds, unless --count or --time says otherwise, and stops at the first
/// disagreement.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded stress --family detour --size 8..14 --time 60")]
pub struct Args {
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<Status> {
        let (selection, counterexamples) =
            (self.selection.selection()?, self.run.counterexamples()?);
        interrupt::catch()?;
        print::note(format_args!("seed {}", selection.seed()));
        let results = print::with_progress(|progress| {
            stress(&selection, &self.run.campaign(self.selection.count), solver, progress)
        })?;

        let summary = if self.run.json {
            Summary::Json(StressCounts::new(selection.seed(), &results.tally))
        } else {
            Summary::Text(print::verification::stress(&results))
        };
        conclude(summary, results, solver, &counterexamples, "stress", |index| {
            let (flags, count) = (selection_flags(&selection), index + 1);
            format!("{flags} --count {count} --shard {}", Shard::only(index, count))
        })
    }
}
