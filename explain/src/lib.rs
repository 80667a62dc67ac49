//! Why a maze gets its verdict: a few routes, each with the pursuit that does best against it.
//!
//! The verdict is the reference's. `routes` chooses the routes, `pursuit` answers each, and
//! `attempt` has the oracle confirm the pair. `story` puts them into words, and `page` and
//! `report` into HTML and JSON.

#![allow(missing_docs)]

mod attempt;
mod explanation;
pub mod page;
mod pursuit;
pub mod report;
mod routes;
pub mod story;

pub use attempt::{Attempt, Kind};
pub use explanation::{Explanation, Numbered};
pub use pursuit::{Arrival, Pursuit, Scent};
