//! Builds and runs other people's programs under limits. Nothing here knows of mazes.
//!
//! Start at [`Toolchain`]. It turns a [`Source`] into an [`Executable`], by the commands that
//! [`Languages`] holds, and a [`Runner`] runs each of those commands under [`Limits`].
//!
//! A fault of the program is a result: [`Built::Rejected`], or the [`Ending`] of a [`Run`]. A fault
//! of the machine is an error.

// Only Unix can run anything. Elsewhere the crate builds, and says so when it is used.
#![cfg_attr(not(unix), allow(dead_code))]

mod language;
mod process;
mod source;
mod toolchain;

pub use language::{Language, Languages};
pub use process::{Ending, Interrupted, Limits, MIB, Run, Runner, Usage, serve_as_warden};
pub use source::Source;
pub use toolchain::{Built, Executable, Finding, Sanitized, Sanitizer, Toolchain};
