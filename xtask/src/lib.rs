//! The commands of `hounded` and `cargo xtask`.
//!
//! The command line is the interface. What is public here serves the tests and the examples, and
//! changes freely.

mod answer_file;
mod atomic_file;
mod audit;
mod bench;
mod campaign;
mod checkout;
mod cli;
mod corpus;
mod counterexamples;
mod generation;
mod input;
mod interrupt;
mod page_file;
mod panics;
mod progress;
pub mod referee;
mod search;
mod ship;
mod tidy;
mod verify;
mod walk;

pub use cli::{main, main_with};
