//! Judging other people's solutions: run the corpus, then fuzz, then diagnose what failed.
//! [`Plan`] puts the stages together, so start reading there.
//!
//! Two invariants. A solution is rejected only for what it did on a valid file, against answers on
//! which solver and reference agree. A failure that was seen is excused only by `blame`, on proof
//! that the length of the file caused it.

mod blame;
mod cases;
mod diagnosis;
mod entrant;
mod failure;
mod fuzz;
mod grade;
mod plan;
mod record;
mod roster;
mod sanitize;
mod stems;
mod subject;
mod submission;
mod test_file;
#[cfg(test)]
mod tests;

pub use cases::CaseResult;
pub use diagnosis::Fault;
pub use entrant::Entrant;
pub use failure::{Failure, Symptom};
pub use grade::Grade;
pub use plan::Plan;
pub use record::{Audit, Sanitizing};
pub use roster::{Roster, Skipped};
pub use submission::{Form, Submission};
pub use test_file::TestFile;
