//! The fast solver for *Hounded by Indecision*: breadth-first search on whole boards at once.
//!
//! ```
//! use hounded_maze::{Maze, Verdict};
//! use hounded_solver::Backend;
//!
//! let maze: Maze = "6 4\nXXXXXX\nX TXXX\nE   KX\nXXXXXX\n".parse()?;
//! let solution = Backend::fastest().solve(&maze);
//! assert_eq!(solution.verdict(), Verdict::Keep);
//! assert_eq!(solution.escape_turn, Some(3));
//! # Ok::<(), hounded_maze::ReadError>(())
//! ```

mod backend;
mod board;
mod chase;
mod judge;
mod lanes;
pub mod sources;

pub use backend::{Backend, BackendError};
pub use chase::Solution;
pub use judge::{judge_main, StreamError};

/// The earliest turn on which the thief can safely reach an exit, by the fastest back end.
pub fn earliest_escape(maze: &hounded_maze::Maze) -> Option<usize> {
    Backend::fastest().solve(maze).escape_turn
}
