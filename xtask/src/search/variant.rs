//! Random variants of failing mazes, most of them smaller.

use hounded_generator::edit::{self, Line};
use hounded_generator::{Random, Symmetry};
use hounded_maze::{MAX_SIDE, MIN_SIDE, Maze, Size, Square, SquareSet, ones};
use rand::Rng;
use rand::seq::IndexedRandom;

/// A variant of some member of `pool`, unless the edits drawn make no valid maze.
pub fn of(pool: &[Vec<Maze>], random: &mut Random) -> Option<Vec<Maze>> {
    let mut mazes = pool.choose(random)?.clone();
    let chosen = random.random_range(0..mazes.len());
    let maze = &mazes[chosen];
    match random.random_range(0..12) {
        0 if mazes.len() > 1 => {
            mazes.remove(chosen);
            return Some(mazes);
        }
        // Mazes that spoil one another do so square by square, so they must stay aligned.
        1..4 if mazes.len() > 1 => {
            let line = Line::random(maze.size(), random);
            for maze in &mut mazes {
                if Line::all(maze.size()).any(|own| own == line) {
                    *maze = edit::remove(maze, line)?;
                }
            }
        }
        5 if random.random_ratio(1, 3) => mazes[chosen] = Symmetry::TRANSPOSE.apply(maze),
        6 if random.random() => mazes[chosen] = gutted(maze, random)?,
        4 => mazes[chosen] = with_walls_of_others(maze, chosen, pool, random)?,
        _ => {
            let mut maze = changed(maze, random)?;
            // Keeping a tie often takes two or three edits at once.
            while random.random_ratio(2, 5) {
                maze = changed(&maze, random).unwrap_or(maze);
            }
            mazes[chosen] = maze;
        }
    }
    // Not always, since the sheer size or the sealed-off floor may be what fails.
    if random.random_ratio(2, 3) {
        mazes[chosen] = trimmed(&mazes[chosen]);
    }
    Some(mazes)
}

/// `maze` after one random edit, unless that makes no valid maze.
pub fn changed(maze: &Maze, random: &mut Random) -> Option<Maze> {
    let size = maze.size();
    match random.random_range(0..12) {
        0..3 => edit::remove(maze, Line::random(size, random)),
        3 => {
            let line = Line::random(size, random);
            let room = match line {
                Line::Row(row) => size.height - row,
                Line::Column(col) => size.width - col,
            };
            (0..random.random_range(1..=room))
                .try_fold(maze.clone(), |maze, _| edit::remove(&maze, line))
        }
        4 => edit::toggle(maze, [open_square(maze, random)]),
        5 => {
            let (one, other) = (open_square(maze, random), open_square(maze, random));
            let mut open = *maze.open();
            let columns = (2 << one.col.max(other.col)) - (1 << one.col.min(other.col));
            let rows = one.row.min(other.row)..=one.row.max(other.row);
            open[rows].iter_mut().for_each(|bits| *bits &= !columns);
            edit::assemble(size, &open, maze.thief(), maze.kennel())
        }
        6 if random.random() => edit::place(maze, open_square(maze, random), maze.kennel()),
        6 => edit::place(maze, maze.thief(), open_square(maze, random)),
        _ => edit::at_random(maze, random),
    }
}

/// The outer wall of `maze`, cut down to a random size, around open ground. A fault that hangs on a
/// side or an exit survives this, and gets small in one step where cutting lines would take many.
fn gutted(maze: &Maze, random: &mut Random) -> Option<Maze> {
    let Size { width, height } = maze.size();
    let mut side = |old: usize| match random.random_range(0..3) {
        0 => old,
        1 => random.random_range(MIN_SIDE..=old),
        _ => random.random_range(MIN_SIDE..=old.min(MIN_SIDE + 2)),
    };
    let size = Size::new(side(width), side(height));
    let old = |at: usize, new_side: usize, old_side: usize| {
        if at + 1 == new_side { old_side - 1 } else { at }
    };
    let mut open = [0; MAX_SIDE];
    for square in size.squares() {
        let before =
            Square::new(old(square.row, size.height, height), old(square.col, size.width, width));
        if size.is_interior(square) || maze.is_open(before) {
            open.insert(square);
        }
    }
    let mut inside = || {
        Square::new(random.random_range(1..size.height - 1), random.random_range(1..size.width - 1))
    };
    edit::assemble(size, &open, inside(), inside())
}

fn open_square(maze: &Maze, random: &mut Random) -> Square {
    let rows = maze.open().iter().enumerate();
    let mut squares =
        rows.flat_map(|(row, &bits)| ones(bits).map(move |col| Square::new(row, col)));
    squares.nth(random.random_range(0..maze.open_squares())).unwrap_or(maze.thief())
}

/// Walls that did no harm one at a time often do none together, which saves many rounds.
fn with_walls_of_others(
    maze: &Maze,
    position: usize,
    pool: &[Vec<Maze>],
    random: &mut Random,
) -> Option<Maze> {
    let (mut open, count) = (*maze.open(), random.random_range(1..=pool.len()));
    let others = pool.choose_multiple(random, count).filter_map(|other| other.get(position));
    for other in others.filter(|other| other.size() == maze.size()) {
        open.iter_mut().zip(other.open()).for_each(|(own, theirs)| *own &= theirs);
    }
    edit::assemble(maze.size(), &open, maze.thief(), maze.kennel())
}

/// `maze` without its sealed-off floor, and with no more than one line of solid wall on each side.
fn trimmed(maze: &Maze) -> Maze {
    let mut maze = edit::without_sealed_floor(maze);
    loop {
        let (size, open) = (maze.size(), maze.open());
        let columns = open.iter().fold(0, |all, bits| all | bits);
        let spare = [
            (open[0] | open[1], Line::Row(0)),
            (open[size.height - 1] | open[size.height - 2], Line::Row(size.height - 1)),
            (columns & 0b11, Line::Column(0)),
            (columns >> (size.width - 2), Line::Column(size.width - 1)),
        ];
        let spare = spare.into_iter().find(|&(open, _)| open == 0);
        match spare.and_then(|(_, line)| edit::remove(&maze, line)) {
            Some(smaller) => maze = smaller,
            None => return maze,
        }
    }
}
