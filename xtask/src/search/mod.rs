//! Random walks over mazes.

mod anneal;
pub mod climb;
pub mod shrink;
#[cfg(test)]
mod tests;
mod variant;
pub mod wander;
