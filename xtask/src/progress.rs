//! How long work tells the command line how far it has come.

/// Called with a unit such as `mazes`, how many of them are done, and the total if it is known.
pub type Progress<'a> = &'a (dyn Fn(&'static str, u64, Option<u64>) + Sync);

/// For work that nobody watches.
#[cfg(test)]
pub const UNSEEN: Progress = &|_, _, _| {};
