//! Small changes to a maze. Each gives a maze that is valid by the statement, or nothing.
//!
//! Exits that a change cuts off are walled up; a change that cuts off the kennel fails.

use crate::Random;
use hounded_maze::{MAX_SIDE, Maze, Rows, Size, Square, SquareSet, region};
use rand::Rng;

/// A row or a column, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
}

impl Line {
    /// The rows of a maze of `size`, then its columns.
    pub fn all(size: Size) -> impl Iterator<Item = Line> {
        (0..size.height).map(Line::Row).chain((0..size.width).map(Line::Column))
    }

    /// Any row or column of a maze of `size`.
    pub fn random(size: Size, random: &mut Random) -> Line {
        match random.random_range(0..size.height + size.width) {
            row if row < size.height => Line::Row(row),
            past_rows => Line::Column(past_rows - size.height),
        }
    }
}

/// The valid maze nearest to these parts, if there is one.
pub fn assemble(size: Size, open: &Rows, thief: Square, kennel: Square) -> Option<Maze> {
    let mut open = *Maze::new(size, open, thief, kennel).ok()?.open();
    let reached = region(&open, thief);
    for row in 0..size.height {
        open[row] &= reached[row] | !size.perimeter_mask(row);
    }
    let joined = reached.contains(kennel);
    joined.then(|| Maze::new(size, &open, thief, kennel).ok())?
}

/// Turns each wall among `squares` into floor, or into an exit on the outer wall, and the reverse.
pub fn toggle(maze: &Maze, squares: impl IntoIterator<Item = Square>) -> Option<Maze> {
    let mut open = *maze.open();
    for square in squares {
        *open.get_mut(square.row)? ^= 1u64.checked_shl(u32::try_from(square.col).ok()?)?;
    }
    assemble(maze.size(), &open, maze.thief(), maze.kennel())
}

/// Moves the thief and the kennel, opening the squares that they land on.
pub fn place(maze: &Maze, thief: Square, kennel: Square) -> Option<Maze> {
    let mut open = *maze.open();
    for square in [thief, kennel] {
        if !maze.size().is_interior(square) {
            return None;
        }
        open.insert(square);
    }
    assemble(maze.size(), &open, thief, kennel)
}

/// Takes out a row or column. The thief or the kennel on it lands on the next one.
pub fn remove(maze: &Maze, line: Line) -> Option<Maze> {
    let (mut size, mut open) = (maze.size(), *maze.open());
    match line {
        Line::Row(row) => {
            open.copy_within(row + 1.., row);
            size.height -= 1;
        }
        Line::Column(col) => {
            let before = (1 << col) - 1;
            open.iter_mut().for_each(|bits| *bits = *bits & before | *bits >> 1 & !before);
            size.width -= 1;
        }
    }
    let moved = |square| shifted(square, line, -1);
    assemble(size, &open, moved(maze.thief()), moved(maze.kennel()))
}

/// Doubles a row or column.
pub fn repeat(maze: &Maze, line: Line) -> Option<Maze> {
    let (mut size, mut open) = (maze.size(), *maze.open());
    match line {
        Line::Row(row) => {
            open.copy_within(row..MAX_SIDE - 1, row + 1);
            size.height += 1;
        }
        Line::Column(col) => {
            let before = (1 << col) - 1;
            open.iter_mut()
                .for_each(|bits| *bits = *bits & (before << 1 | 1) | (*bits & !before) << 1);
            size.width += 1;
        }
    }
    let moved = |square| shifted(square, line, 1);
    assemble(size, &open, moved(maze.thief()), moved(maze.kennel()))
}

/// `square`, moved `by` if it lies beyond `line`.
fn shifted(Square { row, col }: Square, line: Line, by: isize) -> Square {
    match line {
        Line::Row(at) if row > at => Square::new(row.wrapping_add_signed(by), col),
        Line::Column(at) if col > at => Square::new(row, col.wrapping_add_signed(by)),
        _ => Square::new(row, col),
    }
}

/// Walls up the floor that the thief cannot reach. `maze` must be valid by the statement.
pub fn without_sealed_floor(maze: &Maze) -> Maze {
    let reached = region(maze.open(), maze.thief());
    Maze::new(maze.size(), &reached, maze.thief(), maze.kennel())
        .expect("a valid maze's kennel and exits are within the thief's reach")
}

/// Which sides have an exit, as `[[top, bottom], [left, right]]`.
pub(crate) fn sides_with_exits(maze: &Maze) -> [[bool; 2]; 2] {
    let (size, open) = (maze.size(), maze.open());
    let columns = open[..size.height].iter().fold(0, |columns, row| columns | row);
    [[open[0], open[size.height - 1]], [columns & 1, columns >> (size.width - 1)]]
        .map(|axis| axis.map(|bits| bits != 0))
}

/// `maze` at a random place in a town of solid wall, which changes no route.
///
/// The town has `size`, which must be no smaller than the maze. But a side with an exit cannot be
/// padded, so between exits on opposite sides the maze keeps its own length.
pub fn pad(maze: &Maze, size: Size, random: &mut Random) -> Maze {
    let (own, [rows, columns]) = (maze.size(), sides_with_exits(maze));
    let mut offset_and_length = |exits: [bool; 2], own: usize, wanted: usize| match exits {
        [true, true] => (0, own),
        [true, false] => (0, wanted),
        [false, true] => (wanted - own, wanted),
        [false, false] => (random.random_range(0..=wanted - own), wanted),
    };
    let (down, height) = offset_and_length(rows, own.height, size.height);
    let (right, width) = offset_and_length(columns, own.width, size.width);
    let mut open = [0; MAX_SIDE];
    for row in 0..own.height {
        open[row + down] = maze.open()[row] << right;
    }
    let moved = |square: Square| Square::new(square.row + down, square.col + right);
    Maze::new(Size::new(width, height), &open, moved(maze.thief()), moved(maze.kennel()))
        .expect("the exits stay on the outer wall")
}

/// Any one of [`toggle`], [`place`], [`remove`] and [`repeat`]. It may make the maze larger.
pub fn at_random(maze: &Maze, random: &mut Random) -> Option<Maze> {
    let size = maze.size();
    let square =
        Square::new(random.random_range(0..size.height), random.random_range(0..size.width));
    let mut near = |square: Square| square.adjacent()[random.random_range(0..4)];
    let (beside, thief, kennel) = (near(square), near(maze.thief()), near(maze.kennel()));
    let line = Line::random(size, random);
    match random.random_range(0..16) {
        0..4 => toggle(maze, [square]),
        4..6 => toggle(maze, [square, beside]),
        // Flipping the corner of a corridor keeps its length.
        6 => toggle(maze, [square, beside.adjacent().into_iter().nth(random.random_range(0..4))?]),
        7 => place(maze, thief, maze.kennel()),
        8 => place(maze, maze.thief(), kennel),
        9 => place(maze, thief, kennel),
        10 => place(maze, maze.thief(), square),
        11..13 => remove(maze, line),
        13..15 => repeat(maze, line),
        _ => repeat(maze, line)
            .and_then(|longer| remove(&longer, Line::random(longer.size(), random))),
    }
}
