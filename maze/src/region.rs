//! Connected regions, found a row at a time.

use crate::{Rows, Square, MAX_SIDE};

/// The squares of `open` that a path joins to `start`; none if `start` is not open.
///
/// A row is visited again only when a neighbouring row has gained a square that opens into it.
pub fn region(open: &Rows, start: Square) -> Rows {
    region_until(open, start, |_, _| false)
}

/// [`region`], cut short once `enough`, which is shown each row as it grows, says so.
#[inline]
pub(crate) fn region_until(
    open: &Rows,
    start: Square,
    mut enough: impl FnMut(usize, u64) -> bool,
) -> Rows {
    let mut reached = [0; MAX_SIDE];
    reached[start.row] = open[start.row] & (1 << start.col);
    let mut pending: u64 = 1 << start.row;
    while pending != 0 {
        let row = pending.trailing_zeros() as usize;
        pending &= pending - 1;
        let filled = fill_runs(open[row], reached[row]);
        reached[row] = filled;
        if enough(row, filled) {
            break;
        }
        for next in [row.wrapping_sub(1), row + 1] {
            if let Some(known) = reached.get_mut(next) {
                let gained = filled & open[next] & !*known;
                *known |= gained;
                pending |= u64::from(gained != 0) << next;
            }
        }
    }
    reached
}

/// Widens `seeds` to the whole runs of `open` that they lie in.
#[inline]
fn fill_runs(open: u64, seeds: u64) -> u64 {
    // Adding a seed carries up to the end of its run. Downwards, the stride doubles instead.
    let upwards = open & !open.wrapping_add(seeds);
    let (mut filled, mut passable) = (seeds, open);
    for stride in [1, 2, 4, 8, 16, 32] {
        filled |= passable & (filled >> stride);
        passable &= passable >> stride;
    }
    upwards | filled
}
