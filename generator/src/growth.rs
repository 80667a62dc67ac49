//! Grows a hard maze of any size from a small seed, keeping its quality at every step.
//!
//! 1. Turn a seed at random, and perhaps magnify it.
//! 2. Let it wander: try random edits, and keep those that leave the quality. This is what changes
//!    the structure, and it comes first because a small maze is quick to judge.
//! 3. Pad it to size with wall, lay other terrain in the padding, and open doors into that.

use crate::placement::{exit_sites, pick, with_neighbours};
use crate::{Quality, Random, Referee, Symmetry, edit, terrain};
use hounded_maze::{MAX_SIDE, Maze, Size, Square, ones, region};
use rand::Rng;

const WANDERING_EDITS: usize = 64;
const DOORS: usize = 8;

/// Whether one of `seeds` can be padded to `size`, either way up.
pub(crate) fn holds(size: Size, seeds: &[Maze]) -> bool {
    seeds.iter().any(|seed| fits(seed, size) || fits(seed, Symmetry::TRANSPOSE.size(size)))
}

/// Any of `seeds`, in any orientation that can be padded to `size`. Requires [`holds`].
pub(crate) fn turned_to_fit(seeds: &[Maze], size: Size, random: &mut Random) -> Maze {
    loop {
        let seed = &seeds[random.random_range(0..seeds.len())];
        let symmetry = Symmetry::ALL[random.random_range(0..8)];
        if fits(seed, symmetry.size(size)) {
            break symmetry.apply(seed);
        }
    }
}

/// A maze of `size` with `quality`. Requires that `size` [`holds`] one of its seeds.
pub(crate) fn grow(size: Size, quality: Quality, referee: &Referee, random: &mut Random) -> Maze {
    let mut maze = turned_to_fit(quality.seeds(), size, random);
    let attempt = |maze: &mut Maze, changed: Option<Maze>| {
        let Some(changed) = changed.filter(|changed| fits(changed, size)) else { return };
        if same_chase(maze, &changed) || referee(&changed, quality) {
            *maze = changed;
        }
    };

    let room = ((size.width - 1) / (maze.size().width - 1))
        .min((size.height - 1) / (maze.size().height - 1));
    let factor = random.random_range(1..=room);
    for step in 0..WANDERING_EDITS {
        if step == WANDERING_EDITS * 3 / 4 && factor > 1 {
            let larger = magnify(&maze, factor);
            attempt(&mut maze, larger);
        }
        let edited = edit::at_random(&maze, random);
        attempt(&mut maze, edited);
    }

    maze = embed(&edit::without_sealed_floor(&maze), size, random);
    for door in 0..DOORS {
        let reached = region(maze.open(), maze.thief());
        let mut walls = if door % 4 == 3 {
            exit_sites(size, &reached)
        } else {
            with_neighbours(size, &reached)
        };
        walls.iter_mut().zip(maze.open()).for_each(|(walls, open)| *walls &= !open);
        let opened = edit::toggle(&maze, pick(&walls, random));
        attempt(&mut maze, opened);
    }
    maze
}

/// Whether the two differ only in squares inside the wall that have at most one open neighbour. No
/// route passes through such a square, so no quality depends on it, and the edit needs no referee.
fn same_chase(one: &Maze, other: &Maze) -> bool {
    let size = one.size();
    let either = |row: usize| one.open()[row] | other.open()[row];
    let may_differ = |row: usize| {
        if row == 0 || row == size.height - 1 {
            return 0;
        }
        let (up, down, left, right) =
            (either(row - 1), either(row + 1), either(row) << 1, either(row) >> 1);
        size.interior_mask() & !(up & down | left & right | (up | down) & (left | right))
    };
    (size, one.thief(), one.kennel()) == (other.size(), other.thief(), other.kennel())
        && (0..size.height).all(|row| (one.open()[row] ^ other.open()[row]) & !may_differ(row) == 0)
}

/// Whether `maze` can be padded to `size`. A side with an exit cannot be padded.
fn fits(maze: &Maze, size: Size) -> bool {
    let own = maze.size();
    own.width <= size.width && own.height <= size.height && {
        let [rows, columns] = edit::sides_with_exits(maze);
        (own.height == size.height || rows != [true; 2])
            && (own.width == size.width || columns != [true; 2])
    }
}

/// Makes every step of `maze` a corridor of `factor` steps, which multiplies all distances alike.
fn magnify(maze: &Maze, factor: usize) -> Option<Maze> {
    let scaled = |square: Square| Square::new(square.row * factor, square.col * factor);
    let corner = scaled(Square::new(maze.size().height - 1, maze.size().width - 1));
    let size =
        Some(Size::new(corner.col + 1, corner.row + 1)).filter(|size| size.holds_a_maze())?;
    let mut open = [0; MAX_SIDE];
    for (row, &bits) in maze.open().iter().enumerate() {
        for square in ones(bits).map(|col| Square::new(row, col)) {
            let [_, _, right, below] =
                square.adjacent().map(|next| usize::from(maze.is_open(next)));
            let Square { row, col } = scaled(square);
            open[row] |= ((2 << (right * factor)) - 1) << col;
            open[row..=row + below * factor].iter_mut().for_each(|bits| *bits |= 1 << col);
        }
    }
    edit::assemble(size, &open, scaled(maze.thief()), scaled(maze.kennel()))
}

/// Sets `maze`, which [`fits`], into random terrain of `size`, with a wall between the two.
fn embed(maze: &Maze, size: Size, random: &mut Random) -> Maze {
    let padded = edit::pad(maze, size, random);
    let core = padded.open();
    let (mut open, margin) = (terrain::any(size, random), with_neighbours(size, core));
    for row in 0..size.height {
        open[row] = open[row] & !margin[row] | core[row];
    }
    Maze::new(size, &open, padded.thief(), padded.kennel()).expect("terrain adds only floor")
}
