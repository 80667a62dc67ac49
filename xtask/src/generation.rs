//! A selection as an input file.

use crate::referee;
use hounded_generator::Selection;
use hounded_maze::TERMINATOR;
use rayon::prelude::*;
use std::io::{self, Write};

/// Mazes are made in parallel a few runs at a time, which keeps both the order and the memory.
const RUN: u64 = 64;
const RUNS_AT_A_TIME: usize = 16;

/// Writes the first `count` mazes of `selection` and the terminator, and flushes `out`.
pub fn write_input(selection: &Selection, count: u64, out: &mut impl Write) -> io::Result<()> {
    let mut texts = vec![Vec::new(); RUNS_AT_A_TIME];
    for first in (0..count).step_by(RUN as usize * RUNS_AT_A_TIME) {
        texts.par_iter_mut().enumerate().for_each(|(run, text)| {
            text.clear();
            for index in (first + run as u64 * RUN..count).take(RUN as usize) {
                selection.maze(index, &referee::has).1.write_to(text);
            }
        });
        texts.iter().try_for_each(|text| out.write_all(text))?;
    }
    out.write_all(TERMINATOR.as_bytes())?;
    out.flush()
}
