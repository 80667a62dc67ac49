//! Exit statuses.

/// How a command ended, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// A disagreement, a rejected solution, or an invalid or stale file.
    Finding = 1,
    /// Bad usage, unreadable input or a failure of the harness.
    Failure = 2,
    Interrupted = 130,
}
