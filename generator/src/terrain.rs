//! Patterns of floor inside the outer wall, before anyone is placed on them.

use crate::Random;
use hounded_maze::{MAX_SIDE, Rows, Size, Square, SquareSet};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngCore};
use std::ops::Range;

/// Shares of squares are given in 128ths, so that seven random words decide a whole row.
pub(crate) const fn percent(percent: u32) -> u32 {
    (percent * 128 + 50) / 100
}

/// A word in which each bit is set with probability `share` in 128.
pub(crate) fn random_bits(share: u32, random: &mut Random) -> u64 {
    (0..7).fold(0, |bits, digit| {
        let coin = random.next_u64();
        if share >> digit & 1 == 1 { bits | coin } else { bits & coin }
    })
}

fn columns(range: Range<usize>) -> u64 {
    (1 << range.end) - (1 << range.start)
}

/// The interior, with each square walled with probability `walls` in 128.
pub(crate) fn scatter(size: Size, walls: u32, random: &mut Random) -> Rows {
    let mut open = [0; MAX_SIDE];
    for row in &mut open[1..size.height - 1] {
        *row = size.interior_mask() & !random_bits(walls, random);
    }
    open
}

/// Opens each interior wall with probability `share` in 128, which makes loops.
pub(crate) fn knock_through(mut open: Rows, size: Size, share: u32, random: &mut Random) -> Rows {
    for row in &mut open[1..size.height - 1] {
        *row |= size.interior_mask() & random_bits(share, random);
    }
    open
}

/// How a corridor chooses its next cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Winding {
    Freely,
    /// Into the tightest corner, which leaves few branches and one very long way.
    Tightly,
}

/// A depth-first tree of corridors between cells two squares apart.
pub(crate) fn corridors(size: Size, winding: Winding, random: &mut Random) -> Rows {
    let mut open = [0; MAX_SIDE];
    // An even side leaves one line over, at either end.
    let mut start = |side: usize| {
        let first = if side.is_multiple_of(2) { random.random_range(1..=2) } else { 1 };
        let cells = if winding == Winding::Freely { (side - 1) / 2 } else { 1 };
        first + 2 * random.random_range(0..cells)
    };
    let mut cell = Square::new(start(size.height), start(size.width));
    // The squares not yet dug, two rows down and two columns along, so that all cells have four neighbours.
    let mut undug = [0; MAX_SIDE + 4];
    undug[3..=size.height].fill(size.interior_mask() << 2);
    let mut way = Vec::with_capacity(size.area() / 4);
    loop {
        open.insert(cell);
        undug[cell.row + 2] &= !(4 << cell.col);
        // A bit for each heading of `Square::adjacent` in which the next cell is not yet dug.
        let fresh = |Square { row, col }: Square| {
            let [above, level, below] = [row, row + 2, row + 4].map(|row| undug[row] >> col);
            above >> 2 & 1 | (level & 1) << 1 | level >> 2 & 4 | (below & 4) << 1
        };
        let (fresh_here, mut headings, mut count) = (fresh(cell), [0; 4], 0);
        if fresh_here == 0 {
            let Some(before) = way.pop() else { break };
            cell = before;
            continue;
        }
        for heading in 0..4 {
            headings[count] = heading;
            count += (fresh_here >> heading & 1) as usize;
        }
        let (headings, gaps) = (&mut headings[..count], cell.adjacent());
        let beyond = |heading: usize| {
            Square::new(2 * gaps[heading].row - cell.row, 2 * gaps[heading].col - cell.col)
        };
        let heading = match winding {
            Winding::Freely => headings.choose(random),
            Winding::Tightly => {
                headings.shuffle(random);
                headings.iter().min_by_key(|&&heading| fresh(beyond(heading)).count_ones())
            }
        };
        let heading = *heading.expect("some heading is fresh");
        open.insert(gaps[heading]);
        way.push(cell);
        cell = beyond(heading);
    }
    open
}

/// Rooms made by dividing the interior again and again, each wall with a door or two.
pub(crate) fn rooms(size: Size, random: &mut Random) -> Rows {
    let mut open = scatter(size, 0, random);
    let longest = random.random_range(2..=12);
    let mut doors = Vec::new();
    let mut undivided = vec![[1..size.height - 1, 1..size.width - 1]];
    while let Some(room) = undivided.pop() {
        // The wall stands at one position along the room's longer axis, and runs along the other.
        let axis = usize::from(room[1].len() > room[0].len());
        let (across, along) = (room[axis].clone(), room[1 - axis].clone());
        if across.len() <= longest {
            continue;
        }
        let at = random.random_range(across.start + 1..across.end - 1);
        let square =
            |at, along| if axis == 0 { Square::new(at, along) } else { Square::new(along, at) };
        for wall in along.clone().map(|along| square(at, along)) {
            open.remove(wall);
        }
        for _ in 0..random.random_range(1..=2) {
            // A door is three squares deep, so that a later wall cannot end against it.
            let along = random.random_range(along.clone());
            doors.extend([at - 1, at, at + 1].map(|at| square(at, along)));
        }
        for part in [across.start..at, at + 1..across.end] {
            let mut smaller = room.clone();
            smaller[axis] = part;
            undivided.push(smaller);
        }
    }
    for door in doors {
        open.insert(door);
    }
    open
}

/// One corridor that winds inwards from a corner.
pub(crate) fn spiral(size: Size, random: &mut Random) -> Rows {
    // Rows down and columns to the right.
    const CLOCKWISE: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let corner = random.random_range(0..4);
    let (top, left, bottom, right) = (1, 1, size.height - 2, size.width - 2);
    let (row, col) = [(top, left), (top, right), (bottom, right), (bottom, left)][corner];
    let (mut open, mut here) = ([0; MAX_SIDE], Square::new(row, col));
    open[row] = 1 << col;
    let gap = random.random_range(1..=2);
    for turn in 0.. {
        let ((down, right), start) = (CLOCKWISE[(corner + turn) % 4], here);
        loop {
            let ahead = |steps: isize| {
                let Square { row, col } = here;
                Square::new(
                    row.wrapping_add_signed(down * steps),
                    col.wrapping_add_signed(right * steps),
                )
            };
            let (next, dug) = (ahead(1), |steps| open.contains(ahead(steps)));
            if !size.is_interior(next) || dug(1) || dug(2) || (gap == 2 && dug(3)) {
                break;
            }
            open.insert(next);
            here = next;
        }
        // A town one square deep has no room for the first leg.
        if turn > 0 && here.row.abs_diff(start.row) + here.col.abs_diff(start.col) <= gap {
            break;
        }
    }
    open
}

/// Open ground with a few rectangular buildings, or none.
pub(crate) fn square_with_buildings(size: Size, random: &mut Random) -> Rows {
    let mut open = scatter(size, 0, random);
    for _ in 0..random.random_range(0..=(size.width + size.height) / 10) {
        let mut span = |side: usize| {
            let start = random.random_range(1..side - 1);
            start..(start + random.random_range(1..=side / 3)).min(side - 1)
        };
        let (rows, walls) = (span(size.height), columns(span(size.width)));
        open[rows].iter_mut().for_each(|row| *row &= !walls);
    }
    open
}

/// Any of the patterns, as a backdrop for something else.
pub(crate) fn any(size: Size, random: &mut Random) -> Rows {
    match random.random_range(0..4) {
        0 | 1 => scatter(size, random.random_range(percent(10)..=percent(40)), random),
        2 => knock_through(
            corridors(size, Winding::Freely, random),
            size,
            random.random_range(0..=percent(15)),
            random,
        ),
        _ => rooms(size, random),
    }
}
