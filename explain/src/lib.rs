//! Why a maze gets its verdict: a few routes, each with the pursuit that does best against it.
//!
//! The verdict is the reference's. `routes` chooses the routes, or `directions` reads a user's
//! own. `pursuit` answers each, and `attempt` has the oracle confirm the pair. [`story`] puts them
//! into words, and [`page`] and [`report`] into HTML and JSON.

mod attempt;
mod directions;
mod explanation;
pub mod page;
mod pursuit;
pub mod report;
mod routes;
pub mod story;
mod trail;

pub use attempt::{Attempt, Kind};
pub use directions::Directions;
pub use explanation::{Explanation, Numbered};
pub use pursuit::{Arrival, Pursuit, Scent};
