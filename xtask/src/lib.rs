//! The runner behind `hounded` and `cargo xtask`.
//!
//! The command line is the interface. These modules are public only for the tests and the
//! benchmarks, and change freely.

#![allow(missing_docs)]

pub mod commands;
pub mod console;
pub mod input;
pub mod interrupt;
