//! What `review` prints.

mod json;
mod report;

pub use json::json;
pub use report::report;
