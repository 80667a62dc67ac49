//! From a source or a command line to something that can be run under the limits.
//!
//! `layout` copies a source into a build folder, `interpreter` chooses what will run it, and
//! `builder` compiles it, through `tools`, into a `launcher`. An `executable` and a `sanitizer`
//! each wrap a launcher, and say what its runs mean. `front` is the way in.

mod builder;
mod citations;
mod executable;
mod finding;
mod front;
mod header;
mod interpreter;
mod launcher;
mod layout;
mod sanitizer;
mod template;
mod tools;

pub use executable::{Built, Executable};
pub use finding::Finding;
pub use front::Toolchain;
pub use sanitizer::{Sanitized, Sanitizer};
