//! The flags of the commands that build and run solutions.

use super::flags::seconds;
use crate::audit::Roster;
use crate::interrupt;
use anyhow::{Result, ensure};
use clap::value_parser;
use hounded_judge::{Languages, Limits, MIB, Runner, Toolchain};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Judge")]
pub struct JudgeFlags {
    /// CPU time for one input file; slower languages get a multiple of it [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Resident memory; languages with a runtime get a little more [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
    /// Compile with this instead, such as 'clang++ -O2 -o {binary} {source}'
    #[arg(long, value_name = "COMMAND")]
    compile: Option<String>,
    /// A TOML file that changes or adds languages
    #[arg(long, value_name = "FILE")]
    languages: Option<PathBuf>,
    /// Let sources write anywhere, open connections and signal other processes
    #[arg(long)]
    unconfined: bool,
}

impl JudgeFlags {
    pub fn toolchain(&self) -> Result<Toolchain> {
        Ok(Toolchain {
            runner: Runner::new(interrupt::requested)?,
            languages: Languages::load(self.languages.as_deref(), self.compile.as_deref())?,
            limits: Limits {
                time: self.time_limit.unwrap_or(Duration::from_secs(1)),
                memory: self.memory_limit.unwrap_or(256) * MIB,
                output: 8 << 20,
            },
            confined: !self.unconfined,
        })
    }

    pub fn check_suits(&self, roster: &Roster, toolchain: &Toolchain) -> Result<()> {
        ensure!(
            self.compile.is_none() || roster.is_in_one_language(&toolchain.languages),
            "--compile is for sources in one language; use --languages for several"
        );
        Ok(())
    }

    /// The flags as they were given, for a command that we suggest.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let values = [
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|memory| memory.to_string())),
            ("--compile", self.compile.clone()),
            ("--languages", self.languages.as_ref().map(|path| path.display().to_string())),
        ];
        let values = values.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        values.flatten().chain(self.unconfined.then(|| "--unconfined".into()))
    }
}
