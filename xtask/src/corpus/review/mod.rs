//! How good a setter's test data is. [`Review`] holds the findings, so start reading there.
//!
//! `data` says whether each file is right, `coverage` which known mistakes the valid ones catch, and
//! `submissions` the same for real programs. `additions` makes the files that close the gaps.

mod additions;
mod coverage;
mod data;
mod findings;
mod kind;
mod submissions;

pub use coverage::Attainment;
pub use data::{CheckedFile, Validity};
pub use findings::{Added, Review};
pub use submissions::{Standing, Submissions, Timing};
