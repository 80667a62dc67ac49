//! Builds and runs other people's programs under limits. Nothing here knows of mazes.

#![allow(missing_docs)]

mod language;
mod process;
mod sanitizer;
mod source;

pub use language::{Built, Executable, Language, Languages, Toolchain};
pub use process::{Ending, Interrupted, Limits, MIB, Program, Run, Runner, Usage, serve_as_warden};
pub use sanitizer::{Finding, Sanitized, Sanitizer};
pub use source::Source;
