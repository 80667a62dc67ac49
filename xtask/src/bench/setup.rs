//! What is timed, and what comes of it.

use std::path::PathBuf;
use std::time::Duration;

/// What to time.
pub struct Bench {
    pub seed: u64,
    /// The full number of mazes is divided by this.
    pub reduction: usize,
    pub hounded: PathBuf,
    pub hounded_solver: Option<PathBuf>,
    pub baseline: Option<PathBuf>,
}

pub struct Measurement {
    pub name: String,
    /// How many mazes were handled, where that means anything.
    pub mazes: Option<usize>,
    pub time: Duration,
    /// How long the baseline takes to solve the same mazes, or as many of the same kind.
    pub baseline: Option<Duration>,
}
