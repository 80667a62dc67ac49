//! Our own parts against each other: the solver, the reference, the oracle and the generator.

pub mod crosscheck;
pub mod stress;
