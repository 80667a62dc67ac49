//! `hounded audit`, through the command line.
//!
//! No test here waits for a fixed time or asserts on one, so a busy machine only makes them slower.

#![cfg(unix)]

mod blame;
mod building;
mod confinement;
mod corpus;
mod diagnosis;
mod folders;
mod interpreters;
mod languages;
mod limits;
mod mutants;
mod output;
mod programs;
mod replay;
mod sanitizers;
mod search;
mod surroundings;
mod workspace;
