use super::disagreement::{Summary, conclude};
use super::flags::RunFlags;
use super::print::{self, verification::CensusCounts};
use super::status::Status;
use crate::campaign::Shard;
use crate::interrupt;
use crate::verify::crosscheck::Solver;
use crate::verify::enumerate::enumerate;
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hounded_generator::{Enumeration, Exits, parse_size};
use hounded_maze::Size;

/// Check the solver, the reference and the all-moves oracle on every valid maze of a size
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded enumerate 6x5 --exits one")]
pub struct Args {
    /// The width and the height, outer wall included
    #[arg(value_name = "WxH", value_parser = parse_size)]
    size: Size,
    /// How many exits a maze has
    #[arg(long, default_value = "any", value_parser = exits_parser())]
    exits: Exits,
    #[command(flatten)]
    run: RunFlags,
}

fn exits_parser() -> impl TypedValueParser<Value = Exits> {
    PossibleValuesParser::new(["one", "any"])
        .map(|name| if name == "one" { Exits::One } else { Exits::Any })
}

impl Args {
    pub fn run(self, solver: &Solver) -> Result<Status> {
        let arguments = format!(
            "{} --exits {}",
            self.size,
            if self.exits == Exits::One { "one" } else { "any" }
        );
        let enumeration = Enumeration::new(self.size, self.exits).with_context(|| {
            format!(
                "cannot enumerate {arguments}: it has more than 2^{} layouts, which would take years",
                Enumeration::MOST_BITS
            )
        })?;
        let (counterexamples, layouts) = (self.run.counterexamples()?, enumeration.layouts());
        interrupt::catch()?;
        let results = print::with_progress(|progress| {
            enumerate(&enumeration, &self.run.campaign(Some(layouts)), solver, progress)
        })?;

        let summary = if self.run.json {
            Summary::Json(CensusCounts::new(&results.tally))
        } else {
            Summary::Text(print::verification::census(&results))
        };
        conclude(summary, results, solver, &counterexamples, "enumerate", |layout| {
            format!("{arguments} --shard {}", Shard::only(layout, layouts))
        })
    }
}
