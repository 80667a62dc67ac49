//! How solutions of *Hounded by Indecision* go wrong.
//!
//! - A [`Measure`] says how extreme a maze is in one respect, and has a record.
//! - A [`Mistake`] is an entry of the catalogue: a name, a sentence and perhaps a constant.
//! - A [`Model`] answers mazes as a solution with some mistakes would.
//! - A [`Survey`] tells the hard kinds of maze by the short cuts that fail on them.
//!
//! ```
//! use hounded_maze::{Maze, Verdict};
//! use hounded_pitfalls::{Measure, Mistake, Model, Reply};
//!
//! // The hound overtakes the thief on the exit, where the constable alone would be too late.
//! let maze: Maze = "5 3\nXXXXX\nE TKX\nXXXXX\n".parse()?;
//! assert_eq!(Model::of(Mistake::NoHound).reply(&maze), Reply::Says(Verdict::Keep));
//! assert_eq!(Measure::FarthestSquare.of(&maze), 3);
//! # Ok::<(), hounded_maze::ReadError>(())
//! ```

#![forbid(unsafe_code)]

mod cap;
mod catalogue;
mod forms;
mod ground;
mod measure;
mod model;
mod order;
mod record;
mod search;
mod stamps;
mod survey;

pub use cap::Cap;
pub use catalogue::Mistake;
pub use measure::Measure;
pub use model::{Model, Reply};
pub use order::Order;
pub use search::first_come::Claim;
pub use survey::Survey;
