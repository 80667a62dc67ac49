//! Valid mazes for *Hounded by Indecision*: seeded families, every maze of a size, and edits.
//!
//! ```
//! use hounded_generator::{Family, Selection};
//!
//! let selection = Selection::new(7, Some("9x6".parse()?), Some(Family::Rooms))?;
//! // The hard families ask their caller about the chase. `rooms` has no questions.
//! let (_, maze) = selection.maze(0, &|_, _| false);
//! assert_eq!(maze.size().to_string(), "9x6");
//! assert!(maze.check_connected().is_ok());
//! # Ok::<(), hounded_generator::SelectionError>(())
//! ```
//!
//! This crate knows no rule of the chase, so that it cannot share a mistake with the solver or
//! the oracle. It names a [`Quality`], and its caller's [`Referee`] says which mazes have it.

#![forbid(unsafe_code)]

pub mod edit;
mod enumeration;
mod extreme;
mod family;
mod growth;
mod placement;
mod quality;
mod race;
mod selection;
mod symmetry;
mod terrain;
mod workload;

pub use enumeration::{Enumeration, Exits};
pub use family::Family;
pub use quality::{Quality, Referee};
pub use selection::{Selection, SelectionError, Sizes, parse_size};
pub use symmetry::Symmetry;
pub use workload::Workload;

/// The source of all randomness here. It is named, and no draw involves a float, so that a seed
/// gives the same mazes on every platform.
pub type Random = rand_pcg::Pcg64Mcg;
