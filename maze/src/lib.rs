//! Mazes of *Hounded by Indecision*: the types, reading, writing and the validity rules.
//!
//! ```
//! use hounded_maze::{Reader, Square};
//!
//! let mut reader = Reader::new("4 3\nXXXX\nETKX\nXXXX\n0 0\n".as_bytes());
//! let maze = reader.next_maze()?.expect("one maze");
//! assert_eq!(maze.thief(), Square::new(1, 1));
//! assert_eq!(maze.exits().collect::<Vec<_>>(), [Square::new(1, 0)]);
//! assert_eq!(maze.to_string(), "4 3\nXXXX\nETKX\nXXXX\n");
//! assert!(reader.next_maze()?.is_none());
//! # Ok::<(), hounded_maze::ReadError>(())
//! ```
//!
//! No rule of the chase lives here: the solver and the oracle both build on this crate, and
//! their agreement is evidence only while they share nothing about the game.

#![forbid(unsafe_code)]

mod flaw;
mod geometry;
mod maze;
mod read;
mod region;
mod rows;
pub mod sources;
mod verdict;
mod walk;
mod write;

pub use flaw::Flaw;
pub use geometry::{ones, Size, Square, MAX_SIDE, MIN_SIDE};
pub use maze::{Maze, Tile};
pub use read::{Cause, Compare, ReadError, Reader, Window, WordCompare};
pub use region::region;
pub use rows::{Rows, SquareSet};
pub use verdict::Verdict;
pub use walk::{Step, Walk};
pub use write::{input_file, TERMINATOR};
