//! Test data: a corpus with its manifest, and other people's data folders.

mod case;
mod contents;
mod folder;
mod import;
mod manifest;
mod pairing;
mod plan;
pub mod review;

pub use case::SolvedInput;
pub use contents::Contents;
pub use folder::{Corpus, Files, MissingFixedCase};
pub use import::{Import, Imported};
pub use plan::{Change, Update};
