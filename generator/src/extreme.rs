//! Mazes that exceed a solution's constants: two constructions that work at any size, and
//! variations on stored mazes that took a long search to find.

use crate::growth::turned_to_fit;
use crate::quality::read_seeds;
use crate::terrain::{self, percent};
use crate::{Quality, Random, Referee, Symmetry, edit, race};
use hounded_maze::{MAX_SIDE, Maze, Size, Square, SquareSet};
use rand::Rng;
use rand::seq::IndexedRandom;
use std::sync::LazyLock;

/// The constructions need this much room.
pub(crate) const LEAST_SIDE: usize = 7;

/// Stored mazes, as functions because a constant cannot refer to a value that is read later.
pub(crate) type Shelf = fn() -> &'static [Maze];

/// The records as they stood when the family was released. Its bytes depend on them, so they do
/// not follow the records that are found later.
pub(crate) fn records() -> &'static [Maze] {
    static MAZES: LazyLock<Vec<Maze>> =
        LazyLock::new(|| read_seeds(include_str!("../seeds/extreme-records.in")));
    &MAZES
}

/// The same kinds of maze at smaller sizes, and so with smaller values.
pub(crate) fn smaller_records() -> &'static [Maze] {
    static MAZES: LazyLock<Vec<Maze>> =
        LazyLock::new(|| read_seeds(include_str!("../seeds/extreme-smaller.in")));
    &MAZES
}

/// A maze of `shelf` in any orientation, padded to `size`, and half of the time with a few squares
/// changed. Requires that one of them fits.
pub(crate) fn vary(shelf: Shelf, size: Size, referee: &Referee, random: &mut Random) -> Maze {
    let maze = edit::pad(&turned_to_fit(shelf(), size, random), size, random);
    let changes = if random.random() { 0 } else { random.random_range(1..=8) };
    let inside = |_| {
        Square::new(random.random_range(1..size.height - 1), random.random_range(1..size.width - 1))
    };
    let maze = edit::toggle(&maze, (0..changes).map(inside)).unwrap_or(maze);
    if random.random_ratio(1, 3) { tightened(maze, referee, random) } else { maze }
}

/// What `draw` makes, in any orientation that has `size`.
pub(crate) fn build(draw: Drawing, size: Size, referee: &Referee, random: &mut Random) -> Maze {
    let symmetry = *Symmetry::ALL.choose(random).expect("there are eight");
    symmetry.apply(&draw(symmetry.size(size), referee, random))
}

/// A construction in one orientation.
pub(crate) type Drawing = fn(Size, &Referee, &mut Random) -> Maze;

/// A tie, if `maze` has an escape to spoil.
fn tightened(maze: Maze, referee: &Referee, random: &mut Random) -> Maze {
    if referee(&maze, Quality::Escape) { race::tie_of(&maze, referee, random) } else { maze }
}

/// One corridor that snakes along the diagonals and so covers two thirds of the town, where
/// straight rows cover half. The race along it is close.
pub(crate) fn staircase(size: Size, _: &Referee, random: &mut Random) -> Maze {
    let (bottom, right) = (size.height - 2, size.width - 2);
    let (mut open, first) = ([0; MAX_SIDE], random.random_range(4..7));
    open[1..=bottom].fill(size.interior_mask());
    let short_cuts = [0, 0, 1, 4][random.random_range(0..4)];
    for (number, sum) in (first..bottom + right - 1).step_by(3).enumerate() {
        let rows = sum.saturating_sub(right).max(1)..=bottom.min(sum - 1);
        let door = match number % 2 {
            _ if random.random_ratio(short_cuts, 32) => random.random_range(rows.clone()),
            0 => *rows.start(),
            _ => *rows.end(),
        };
        rows.filter(|&row| row != door).for_each(|row| open.remove(Square::new(row, sum - row)));
    }
    let way = race::way(&open, Square::new(bottom, right), Some(Square::new(1, 1)));
    // The first square of the way from `index` on that has the outer wall beside it, and that wall.
    let gate = |index: usize| {
        let beside =
            |index: usize| way[index].adjacent().into_iter().find(|&it| !size.is_interior(it));
        (index..way.len())
            .find_map(|index| Some((index, beside(index)?)))
            .expect("it ends in a corner")
    };
    let (end, late) = (way.len() - 1, random.random_range(0..2));
    let (thief, kennel) = if random.random_ratio(2, 3) {
        // The hound gains a square a turn, so it draws level with a thief who is a third of the
        // way along. An exit behind him is nearer, but the constable is there first.
        let (behind, decoy) = gate(end / 12);
        if behind < end / 6 && random.random() {
            open.insert(decoy);
        }
        open.insert(gate(end).1);
        (way.len() / 3 + late, 0)
    } else {
        // The thief and the constable run towards each other, to an exit between them.
        let (middle, exit) = gate(end / 3 + random.random_range(0..=end / 6));
        open.insert(exit);
        let steps = middle.min(end - middle);
        (middle + steps.saturating_sub(late), middle.saturating_sub(steps.max(1)))
    };
    edit::assemble(size, &open, way[thief], way[kennel]).expect("all are on one way")
}

/// An open field that the pursuers enter from a lane along one side. Each step away from their
/// door gains the thief lead and costs him no time, so a square gets a label for each such step.
pub(crate) fn field(size: Size, referee: &Referee, random: &mut Random) -> Maze {
    let (bottom, right) = (size.height - 2, size.width - 2);
    let mut open = terrain::scatter(size, random.random_range(0..=percent(4)), random);
    open[1..=bottom].iter_mut().for_each(|row| *row = *row & !0b100 | 0b1010);
    let door = random.random_range(1..=bottom * 2 / 3);
    open[door] = size.interior_mask();
    let thief = Square::new(random.random_range(door + 1..=(door + right / 2).min(bottom)), 3);
    let exit = Square::new(random.random_range(1..=door), right + 1);
    open[exit.row..=door].iter_mut().for_each(|row| *row |= 1 << right);
    open.insert(exit);
    let maze = Maze::new(size, &open, thief, Square::new(bottom, 1));
    tightened(maze.expect("the door's row joins them all"), referee, random)
}
