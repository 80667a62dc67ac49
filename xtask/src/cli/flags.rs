//! The flags that several commands share.

use crate::campaign::{Campaign, Shard};
use crate::counterexamples::Counterexamples;
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use hounded_generator::{Family, Selection, Sizes};
use rand::TryRngCore;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Selection")]
pub struct SelectionFlags {
    /// The same seed gives the same mazes everywhere [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many mazes, over all shards
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub count: Option<u64>,
    /// One size, or an inclusive range for each side [default: all, favouring small ones]
    #[arg(long, value_name = "WxH|MIN..MAX")]
    size: Option<Sizes>,
    /// One kind of maze [default: all that the size can hold]
    #[arg(long, value_name = "NAME", value_parser = family_parser())]
    family: Option<Family>,
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    let names = Family::ALL.map(|family| PossibleValue::new(family.name()).help(family.summary()));
    PossibleValuesParser::new(names).try_map(|name| Family::named(&name).ok_or("no such family"))
}

impl SelectionFlags {
    pub fn selection(&self) -> Result<Selection> {
        Ok(Selection::new(self.seed.map_or_else(fresh_seed, Ok)?, self.size, self.family)?)
    }
}

/// A seed that is short enough to type, and to survive JSON readers that use floats.
pub fn fresh_seed() -> Result<u64> {
    Ok(rand::rngs::OsRng.try_next_u64()? >> 24)
}

/// The flags that make `selection` again.
pub fn selection_flags(selection: &Selection) -> String {
    let size = selection.sizes().map(|sizes| format!(" --size {sizes}"));
    let family = selection.family().map(|family| format!(" --family {}", family.name()));
    format!("--seed {}{}{}", selection.seed(), size.unwrap_or_default(), family.unwrap_or_default())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Run")]
pub struct RunFlags {
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Do only the Kth of N equal parts, counted from 1
    #[arg(long, value_name = "K/N", default_value_t = Shard::WHOLE)]
    pub shard: Shard,
    /// Where to save counterexamples
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn at_least_one(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("expected a whole number, at least 1")
}

/// A positive time of up to a year.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 365.0 * 86_400.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds, above 0 and up to a year")
}

impl RunFlags {
    /// A campaign of `count` pieces. With no limit on either count or time, it lasts ten seconds.
    pub fn campaign(&self, count: Option<u64>) -> Campaign {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Campaign {
            count,
            time: self.time.or(count.is_none().then_some(Duration::from_secs(10))),
            jobs: self.jobs.map_or_else(cores, usize::from),
            shard: self.shard,
        }
    }

    pub fn counterexamples(&self) -> Result<Counterexamples> {
        Counterexamples::at(&self.out)
    }
}

/// Whether Cargo started this program, which it tells by setting a variable.
pub fn through_cargo() -> bool {
    std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"))
}

/// How the user starts this program, for commands that we suggest.
pub fn program() -> &'static str {
    if through_cargo() { "cargo xtask" } else { "hounded" }
}

/// `path` as an argument of a command that we suggest.
pub fn not_a_flag(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') { format!("./{text}") } else { text }
}
