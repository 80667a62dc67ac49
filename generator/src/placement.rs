//! Turns terrain into a valid maze: the thief, the kennel and the exits all go into one region.

use crate::terrain::{percent, random_bits};
use crate::{Random, edit};
use hounded_maze::{MAX_SIDE, Maze, Rows, Size, Square, SquareSet, ones, region};
use rand::Rng;

/// A maze on `open` with from one to `most_exits` exits, everything placed at random.
pub(crate) fn populate(size: Size, mut open: Rows, most_exits: usize, random: &mut Random) -> Maze {
    let district = district(size, &mut open, random);
    let thief = pick(&district[..size.height], random).expect("a district has two squares");
    let mut others = district;
    others.remove(thief);
    let kennel = pick(&others[..size.height], random).expect("a district has two squares");

    let mut sites = exit_sites(size, &district);
    if sites[..size.height].iter().all(|&row| row == 0) {
        let heading = random.random_range(0..4);
        let mut square = thief;
        while size.is_interior(square) {
            square = square.adjacent()[heading];
            open.insert(square);
        }
    }
    for _ in 0..random.random_range(1..=most_exits) {
        if let Some(exit) = pick(&sites[..size.height], random) {
            sites.remove(exit);
            open.insert(exit);
        }
    }
    Maze::new(size, &open, thief, kennel).expect("everything was placed in one district")
}

/// A region of `open` with two squares or more, which it digs if need be. It covers at least
/// an eighth of the interior.
fn district(size: Size, open: &mut Rows, random: &mut Random) -> Rows {
    let wanted = ((size.width - 2) * (size.height - 2)).div_ceil(8).max(2);
    loop {
        let start = Square::new(
            random.random_range(1..size.height - 1),
            random.random_range(1..size.width - 1),
        );
        open.insert(start);
        let district = region(open, start);
        if count(&district[..size.height]) >= wanted {
            return district;
        }
    }
}

fn count(squares: &[u64]) -> usize {
    squares.iter().map(|row| row.count_ones() as usize).sum()
}

/// Any one of `squares`.
pub(crate) fn pick(squares: &[u64], random: &mut Random) -> Option<Square> {
    let mut index = random.random_range(0..count(squares).max(1));
    for (row, &bits) in squares.iter().enumerate() {
        match index.checked_sub(bits.count_ones() as usize) {
            Some(further) => index = further,
            None => return ones(bits).nth(index).map(|col| Square::new(row, col)),
        }
    }
    None
}

/// `squares` and their neighbours, within `size`.
pub(crate) fn with_neighbours(size: Size, squares: &Rows) -> Rows {
    let mut wider = [0; MAX_SIDE];
    for (row, &bits) in squares[..size.height].iter().enumerate() {
        let vertical = squares[row.saturating_sub(1)] | squares[(row + 1).min(size.height - 1)];
        wider[row] = (bits | bits << 1 | bits >> 1 | vertical) & size.row_mask();
    }
    wider
}

/// The squares of the outer wall that touch `district`.
pub(crate) fn exit_sites(size: Size, district: &Rows) -> Rows {
    let mut sites = with_neighbours(size, district);
    for (row, bits) in sites[..size.height].iter_mut().enumerate() {
        *bits &= size.perimeter_mask(row);
    }
    sites
}

/// Adds exits to `maze`: scattered all round, or in runs that may turn a corner.
pub(crate) fn add_gates(maze: &Maze, random: &mut Random) -> Maze {
    let (size, mut open) = (maze.size(), *maze.open());
    if random.random_ratio(1, 3) {
        let share = random.random_range(percent(5)..percent(100));
        for (row, bits) in open[..size.height].iter_mut().enumerate() {
            *bits |= size.perimeter_mask(row) & random_bits(share, random);
        }
    } else {
        let (right, bottom) = (size.width - 1, size.height - 1);
        let wall: Vec<Square> = (0..right)
            .map(|col| Square::new(0, col))
            .chain((0..bottom).map(|row| Square::new(row, right)))
            .chain((1..=right).rev().map(|col| Square::new(bottom, col)))
            .chain((1..=bottom).rev().map(|row| Square::new(row, 0)))
            .collect();
        for _ in 0..random.random_range(1..=3) {
            let run = wall.iter().cycle().skip(random.random_range(0..wall.len()));
            for &exit in run.take(random.random_range(2..=wall.len() / 4)) {
                open.insert(exit);
            }
        }
    }
    edit::assemble(size, &open, maze.thief(), maze.kennel())
        .expect("opening squares cuts nothing off")
}
