//! Our own parts against each other: the solver, the reference, the oracle and the generator.

pub mod crosscheck;
pub mod dispute;
pub mod enumerate;
pub mod stress;
pub mod tally;
pub mod variant;

#[cfg(test)]
mod tests;
