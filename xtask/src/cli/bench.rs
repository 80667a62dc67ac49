use super::flags::{fresh_seed, through_cargo};
use super::status::Status;
use crate::bench::Bench;
use crate::cli::print;
use crate::interrupt;
use anyhow::{Result, ensure};
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// Time the solver, the other commands and the library calls
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hounded bench --baseline ./my-solution")]
pub struct Args {
    /// A compiled solution to time in the same run; speeds are then given as multiples of its own
    #[arg(long, value_name = "PROGRAM")]
    baseline: Option<PathBuf>,
    /// The seed of the inputs [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use a hundredth of the mazes: enough to see that it works, not to measure
    #[arg(long)]
    quick: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let hounded = env::current_exe()?;
        let hounded_solver =
            hounded.with_file_name(format!("hounded-solver{}", env::consts::EXE_SUFFIX));
        if let Some(cargo) =
            env::var_os("CARGO").filter(|_| through_cargo() && !cfg!(debug_assertions))
        {
            let build = Command::new(cargo)
                .args(["build", "--release", "--package", "hounded-solver"])
                .status()?;
            ensure!(build.success(), "cannot build hounded-solver");
        }
        let bench = Bench {
            seed: self.seed.map_or_else(fresh_seed, Ok)?,
            reduction: if self.quick { 100 } else { 1 },
            hounded_solver: Some(hounded_solver).filter(|program| program.exists()),
            hounded,
            baseline: self.baseline.map(|program| program.canonicalize().unwrap_or(program)),
        };
        print::note(format_args!("seed {}", bench.seed));
        if bench.hounded_solver.is_none() {
            print::note("hounded-solver is left out: it is not installed beside this program");
        }
        interrupt::catch()?;
        bench.run(|title, group| Ok(print::stream(print::bench::group(title, &group))?))?;
        Ok(Status::Success)
    }
}
