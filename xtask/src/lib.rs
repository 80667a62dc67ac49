//! The runner behind `hounded` and `cargo xtask`.
//!
//! The command line is the interface. These modules are public only for the tests and the
//! benchmarks, and change freely.

#![allow(missing_docs)]

pub mod audit;
pub mod bench;
pub mod bundle;
pub mod campaign;
pub mod checkout;
pub mod commands;
pub mod console;
pub mod corpus;
pub mod crosscheck;
pub mod explain;
pub mod finds;
pub mod generation;
pub mod hardness;
pub mod input;
pub mod interrupt;
pub mod language;
pub mod package;
pub mod panics;
pub mod process;
pub mod shrink;
pub mod verification;
