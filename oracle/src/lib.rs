//! Two second opinions on a maze of *Hounded by Indecision*. Neither shares any code with the
//! solver but the maze and its reader.
//!
//! - [`search`], [`decide`] and [`play_out`] play the game by the statement's rules, with no
//!   distances and no inequality.
//! - [`mod@reference`] is a label-correcting search that is quick at every size. It rests on the
//!   same inequality as the solver, so only the game can show that inequality to be wrong.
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
