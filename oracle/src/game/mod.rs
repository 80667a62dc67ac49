//! The game as the statement tells it. `rules` holds the chase; the rest is bookkeeping.
//!
//! Nothing here may use [`crate::reference`], a distance or the inequality: this module exists
//! to check that reasoning.

mod bits;
mod play;
mod race;
mod rules;
mod search;
mod town;

pub use play::{Outcome, play_out};
pub use rules::Pursuer;
pub use search::{DEFAULT_BUDGET, Decision, Moves, decide, search};
