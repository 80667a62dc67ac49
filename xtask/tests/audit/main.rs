//! `hounded audit`, through the command line.
//!
//! No test here waits for a fixed time or asserts on one, so a busy machine only makes them slower.

#![cfg(unix)]

mod corpus;
mod languages;
mod limits;
mod output;
mod search;
mod workspace;
