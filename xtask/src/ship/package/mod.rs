//! A problem package, as problemtools, BAPCtools or DOMjudge wants it.

mod assemble;
mod destination;
mod format;
mod statement;
mod submissions;

pub use assemble::Package;
pub use destination::Destination;
pub use format::Format;
