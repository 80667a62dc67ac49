//! What leaves the project: the solver as one file, and problem packages.

pub mod bundle;
pub mod package;
