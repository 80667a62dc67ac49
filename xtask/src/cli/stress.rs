use super::Status;
use super::disagreement::{Summary, conclude};
use super::flags::{RunFlags, SelectionFlags, selection_flags};
use super::print;
use crate::campaign::Shard;
use crate::interrupt;
use crate::verify::crosscheck::Solver;
use crate::verify::stress::stress;
use anyhow::Result;
use serde_json::{Map, json};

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
        let outcome = print::with_progress(|progress| {
            stress(&selection, &self.run.campaign(self.selection.count), solver, progress)
        })?;

        let summary = if self.run.json {
            let families =
                outcome.tally.seen().map(|(family, tally)| (family.name().into(), json!(tally)));
            let mut report = json!(outcome.tally.total());
            report["families"] = families.collect::<Map<_, _>>().into();
            report["seed"] = json!(selection.seed());
            report["seconds"] = json!(outcome.elapsed.as_secs_f64());
            Summary::Json(report)
        } else {
            Summary::Text(print::verification::stress(&outcome))
        };
        let failure = outcome.failure.as_ref().map(|(index, failure)| {
            let (flags, count) = (selection_flags(&selection), index + 1);
            (
                failure,
                format!("stress {flags} --count {count} --shard {}", Shard::only(*index, count)),
            )
        });
        conclude(summary, failure, &counterexamples, "stress")
    }
}
