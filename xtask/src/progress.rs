//! How long work tells the command line how far it has come.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Called with a unit such as `mazes`, how many of them are done, and the total if it is known.
pub type Progress<'a> = &'a (dyn Fn(&'static str, u64, Option<u64>) + Sync);

/// For work that nobody watches.
#[cfg(test)]
pub const UNSEEN: Progress = &|_, _, _| {};

/// A function that counts one more `unit` as done each time that it is called.
pub fn counter(progress: Progress, unit: &'static str, total: usize) -> impl Fn() + Sync {
    let done = AtomicU64::new(0);
    move || progress(unit, done.fetch_add(1, Relaxed) + 1, Some(total as u64))
}
