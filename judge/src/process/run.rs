//! The limits on a run, and what comes of it.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

/// The bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

/// What a run may consume.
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

    /// The stack that it gets. Each new thread reserves as much, and more than 1 GiB may be refused.
    pub(crate) fn stack(&self) -> u64 {
        self.memory.min(1024 * MIB)
    }

    /// The last resort, far enough off that no busy machine reaches it.
    pub fn wall(&self) -> Duration {
        self.time * 30 + Duration::from_secs(30)
    }
}

/// How a run ended. Passing a limit takes precedence over the program's own status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It exited with this status.
    Exited(i32),
    /// This signal, which we did not send, killed it.
    Signalled(i32),
    /// It passed [`Limits::time`].
    OutOfTime,
    /// It passed [`Limits::idle`] or [`Limits::wall`].
    OutOfWallClock,
    /// It passed [`Limits::memory`], or its runtime said that the heap ran out.
    OutOfMemory,
    /// It passed [`Limits::output`].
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
    /// CPU time, summed over the program's threads and processes.
    pub time: Duration,
    /// The peak resident bytes of the largest process.
    pub memory: u64,
    /// The time for which it was seen asleep.
    pub asleep: Duration,
}

impl Usage {
    /// The time of the run, whether it was spent working or asleep.
    pub fn duration(self) -> Duration {
        self.time + self.asleep
    }
}

/// One finished run of a program.
#[derive(Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it consumed.
    pub usage: Usage,
    /// All of it, up to a little past the limit.
    pub stdout: Vec<u8>,
    /// All of it if it is short; otherwise its start and its end.
    pub stderr: Vec<u8>,
}

impl Run {
    /// Whether the program, or one of its threads, died within the limits.
    pub(crate) fn crashed(&self) -> bool {
        match self.ending {
            // Java and Python exit with 0 when a thread other than the main one has died.
            Ending::Exited(0) => self.mentions("Exception in thread"),
            Ending::Exited(_) | Ending::Signalled(_) => true,
            _ => false,
        }
    }

    /// Whether stderr holds `phrase`.
    pub(crate) fn mentions(&self, phrase: &str) -> bool {
        String::from_utf8_lossy(&self.stderr).contains(phrase)
    }

    /// How it ended and the first of what it printed, for an error message.
    pub(crate) fn describe(&self) -> String {
        let printed = [&self.stderr, &self.stdout].map(|text| String::from_utf8_lossy(text));
        let lines = printed.iter().flat_map(|text| text.lines()).take(8);
        let shown = lines.map(|line| line.chars().take(300).filter(|it| !it.is_control()));
        shown.fold(self.ending.to_string(), |text, line| text + "\n  " + &String::from_iter(line))
    }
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

/// Cuts the middle out of `text`, leaving `end` bytes at each end.
pub fn abridge(text: &mut Vec<u8>, end: usize) {
    if text.len() > 2 * end {
        text.splice(end..text.len() - end, *b"\n...\n");
    }
}
