//! What `audit` prints and saves: one solution's report, a class's table, JSON and CSV.

mod class;
mod csv;
mod entry;
mod failure;
mod fault;
mod json;
mod report;
mod tables;

pub use class::class;
pub use csv::csv;
pub use entry::Entry;
pub use json::json;
pub use report::report;
