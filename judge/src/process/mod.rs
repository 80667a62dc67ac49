//! Running a program under limits on time, memory and output. Nothing here knows of mazes.
//!
//! ```text
//! harness ── job, report ── warden ── program ── whatever that starts
//!    ^                                   │
//!    └────────── stdout, stderr ─────────┘
//! ```
//!
//! Every run has its own *warden*, a fresh copy of this executable. A process inherits the peak
//! memory of its parent, so only a small parent can measure it. The warden also adopts the
//! program's orphans, which lets it count their time and end them, even if the harness is killed.

#[cfg(unix)]
mod harness;
#[cfg(unix)]
mod tree;
#[cfg(unix)]
mod warden;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// The first argument of a warden.
const WARDEN_FLAG: &str = "--internal-warden";

pub const MIB: u64 = 1 << 20;

/// A command line, with the folder and the extra environment that it runs in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub words: Vec<OsString>,
    pub folder: OsString,
    pub environment: Vec<(String, OsString)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, summed over the program's threads and processes.
    pub time: Duration,
    /// Resident bytes of the largest process. The stack may take all of them.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: usize,
}

impl Limits {
    /// How long a program may spend asleep. Waiting for a free core does not count.
    pub fn idle(&self) -> Duration {
        self.time * 2 + Duration::from_secs(1).min(self.time * 10)
    }

    /// The last resort, far enough off that no busy machine reaches it.
    pub fn wall(&self) -> Duration {
        self.time * 30 + Duration::from_secs(30)
    }
}

/// How a run ended. Passing a limit takes precedence over the program's own status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    OutOfWallClock,
    OutOfMemory,
    OutOfOutput,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ending::Exited(status) => write!(f, "exited with status {status}"),
            Ending::Signalled(signal) => {
                write!(f, "killed by signal {signal}")?;
                #[cfg(unix)]
                if let Ok(name) = nix::sys::signal::Signal::try_from(signal) {
                    write!(f, " ({name})")?;
                }
                Ok(())
            }
            Ending::OutOfTime => f.write_str("over the limit on CPU time"),
            Ending::OutOfWallClock => f.write_str("over the wall-clock limit, asleep or blocked"),
            Ending::OutOfMemory => f.write_str("over the limit on memory"),
            Ending::OutOfOutput => f.write_str("over the limit on output"),
        }
    }
}

/// What a run consumed.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
    /// The time for which it was seen asleep.
    pub asleep: Duration,
}

#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// All of it if it is short; otherwise its start and its end.
    pub stderr: Vec<u8>,
}

/// The error of a run that Ctrl-C cut short.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Starts programs, each under a warden.
pub struct Runner {
    /// An executable whose `main` begins with [`serve_as_warden`].
    pub warden: PathBuf,
    /// Once this is true, every run ends with the error [`Interrupted`].
    pub interrupted: fn() -> bool,
}

impl Runner {
    pub fn new(interrupted: fn() -> bool) -> Result<Self> {
        anyhow::ensure!(cfg!(unix), "running solutions needs Unix; on Windows, use WSL");
        Ok(Runner {
            warden: std::env::current_exe().context("cannot find this executable")?,
            interrupted,
        })
    }

    /// Runs `program` on `input`. On return, nothing that it started is still running.
    pub fn run(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        #[cfg(unix)]
        return harness::run(self, program, input, limits);
        #[cfg(not(unix))]
        anyhow::bail!("cannot run {program:?} on {} bytes under {limits:?} here", input.len());
    }
}

/// Does a warden's work, if that is what this process was started for.
pub fn serve_as_warden() -> Option<ExitCode> {
    std::env::args_os().nth(1).filter(|first| first == WARDEN_FLAG)?;
    #[cfg(unix)]
    if warden::serve().is_ok() {
        return Some(ExitCode::SUCCESS);
    }
    Some(ExitCode::FAILURE)
}
