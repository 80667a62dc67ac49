//! Two second opinions on a maze of *Hounded by Indecision*, neither of which shares a step with
//! the solver.
//!
//! - [`search`], [`decide`] and [`play_out`] play the game by the statement's rules.
//! - [`mod@reference`] is a label-correcting search that is quick at every size.
//!
//! ```
//! use hounded_maze::Reader;
//! use hounded_oracle::{DEFAULT_BUDGET, Decision, Outcome, decide, play_out, reference};
//!
//! let maze = Reader::new("5 3\nXXXXX\nE TKX\nXXXXX\n".as_bytes()).next().unwrap()?;
//! // The hound finds the scent on turn 1 and is at the exit, with the thief, on turn 2.
//! assert_eq!(decide(&maze, DEFAULT_BUDGET), Decision::Caught);
//!
//! let maze = Reader::new("5 3\nXXXXX\nET KX\nXXXXX\n".as_bytes()).next().unwrap()?;
//! let route = reference::earliest_escape(&maze).unwrap();
//! assert_eq!(play_out(&maze, &route), Outcome::Escapes);
//! # Ok::<(), hounded_maze::ReadError>(())
//! ```

#![forbid(unsafe_code)]

mod game;
pub mod reference;

pub use game::{DEFAULT_BUDGET, Decision, Moves, Outcome, Pursuer, decide, play_out, search};
