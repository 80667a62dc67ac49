//! The two entry points: starting a run, and serving as its warden.

use super::machine;
use super::program::Program;
use super::run::{Limits, Run};
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::process::ExitCode;

/// Starts programs, each under a warden.
pub struct Runner {
    /// An executable whose `main` begins with [`serve_as_warden`].
    pub warden: PathBuf,
    /// Once this is true, every run ends with the error [`Interrupted`](crate::Interrupted).
    pub interrupted: fn() -> bool,
}

impl Runner {
    /// A runner whose warden is this executable. It raises this process's soft resource limits
    /// where they are too low for running solutions.
    pub fn new(interrupted: fn() -> bool) -> Result<Self> {
        machine::prepare()?;
        let warden = std::env::current_exe().context("cannot find this executable")?;
        Ok(Runner { warden, interrupted })
    }

    /// Runs `program` on `input`. On return, nothing that it started is still running.
    pub(crate) fn run(&self, program: Program, input: &[u8], limits: Limits) -> Result<Run> {
        #[cfg(unix)]
        return super::harness::run(&self.warden, self.interrupted, program, input, limits);
        #[cfg(not(unix))]
        anyhow::bail!("cannot run {program:?} on {} bytes under {limits:?} here", input.len());
    }
}

/// Does a warden's work, if that is what this process was started for. It must be called before
/// any thread is started.
pub fn serve_as_warden() -> Option<ExitCode> {
    #[cfg(unix)]
    if std::env::args_os().nth(1).is_some_and(|first| first == super::warden::FLAG) {
        return Some(super::warden::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS));
    }
    None
}
