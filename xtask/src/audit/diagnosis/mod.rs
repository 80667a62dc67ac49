//! The third stage: from failed runs to the distinct faults behind them.
//!
//! `inquiry` leads. It keeps every answer seen as `evidence`, and asks for an explanation in this
//! order: a mistake of the catalogue (`naming`), a bound on some measure (`bound` for
//! crashes and time-outs, `threshold` for wrong verdicts), and what a few
//! more runs show (`experiments`). `reduce` shrinks a failure that none of them has made small.

mod bound;
mod evidence;
mod experiments;
mod fault;
mod hint;
mod inquiry;
mod naming;
mod reduce;
mod suspect;
mod terminator;
mod threshold;

pub use evidence::Observation;
pub use fault::Fault;
pub use inquiry::{MOST_FAULTS, diagnose};
pub use terminator::terminator_fault;
