//! The game as the statement tells it. `rules` holds the chase; the rest is bookkeeping.
//!
//! Nothing here may use [`crate::reference`], a distance or the inequality: this module exists
//! to check that reasoning.

mod play;
mod race;
mod rules;
mod search;
mod streets;
mod trail;

pub use play::{Outcome, play_out};
pub use rules::{Moves, Pursuer};
pub use search::{DEFAULT_BUDGET, Decision, decide, search};
