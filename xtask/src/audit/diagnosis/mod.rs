//! The third stage: from failed runs to the distinct faults behind them.
//!
//! `diagnose` leads an `inquiry`: first into `breakdowns`, then into wrong `verdicts`. Every answer
//! seen is kept as `evidence`, and an explanation is looked for in this order:
//!
//! 1. a mistake of the catalogue (`naming`);
//! 2. a limit on some measure (`bound` for breakdowns, `threshold` for verdicts);
//! 3. what a few more runs show (`experiments`).
//!
//! A named mistake or a bound is shrunk in this process. `reduce` shrinks the rest on the solution.

mod bound;
mod breakdowns;
mod diagnose;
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
mod verdicts;

pub use diagnose::diagnose;
pub use evidence::Observation;
pub use fault::Fault;
pub use inquiry::MOST_FAULTS;
pub use terminator::terminator_fault;
