//! Random walks over mazes.

pub mod shrink;
#[cfg(test)]
mod tests;
mod variant;
pub mod wander;
