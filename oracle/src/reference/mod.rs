//! The reference: a breadth-first search that corrects its labels.
//!
//! A thief who stands on turn `t` on a square `D` steps from the kennel has left a scent that
//! lets the hound catch him `2 * (D - t)` turns later. His *lead* is the least such allowance
//! along his route, less the turns gone since, and he is free while it is positive.
//!
//! An early arrival may have little lead and a late one much, so a square is queued again
//! whenever its lead improves. With `n` open squares that is `O(n²)` labels at worst.

mod distances;

pub use distances::Distances;

use distances::{Cell, Grid};
use hounded_maze::{Maze, Square};
use std::iter::successors;

/// A safe route that leaves as early as any, as the thief's square on every turn from 0.
pub fn earliest_escape(maze: &Maze) -> Option<Vec<Square>> {
    route(maze, &Distances::from_square(maze, maze.kennel()))
}

/// [`earliest_escape`], given the distances from the kennel of `maze`.
pub fn route(maze: &Maze, kennel: &Distances) -> Option<Vec<Square>> {
    Labels::search(maze, kennel, 0).route()
}

/// Whether the thief escapes if the pursuers are everywhere `delay` turns later than `kennel` says.
/// A delay of 1 or -1 shows whether the chase hangs on a single turn.
pub fn escapes(maze: &Maze, kennel: &Distances, delay: i8) -> bool {
    Labels::search(maze, kennel, delay.into()).escape_turn.is_some()
}

/// One arrival on a square. Its turn is the number of its ancestors.
#[derive(Clone, Copy, Default)]
struct Label {
    cell: Cell,
    lead: i16,
    /// Where in the queue the label of the previous turn is.
    parent: u32,
}

struct Labels {
    grid: Grid,
    /// After an escape, the exit's label is the last.
    popped: Vec<Label>,
    escape_turn: Option<usize>,
}

impl Labels {
    fn search(maze: &Maze, kennel: &Distances, delay: i16) -> Self {
        let (grid, steps) = (kennel.grid, &kennel.steps[..]);
        // The greatest lead that each square has been queued with, and whether it is an exit.
        let mut best = vec![(0, false); steps.len()];
        maze.exits().for_each(|exit| best[usize::from(grid.cell(exit))].1 = true);

        let cell = grid.cell(maze.thief());
        let lead = 2 * (steps[usize::from(cell)] + delay);
        best[usize::from(cell)].0 = lead;
        let mut queue = vec![Label { cell, lead, parent: 0 }; steps.len()];
        let (mut head, mut tail) = (0, 1);
        let (mut turn, mut end_of_turn) = (0, 1);

        let escape_turn = loop {
            if head == tail {
                break None;
            }
            if head == end_of_turn {
                (turn, end_of_turn) = (turn + 1, tail);
            }
            let (from, parent) = (queue[head], head as u32);
            head += 1;
            if best[usize::from(from.cell)].1 {
                break Some(turn as usize);
            }
            if queue.len() < tail + 4 {
                queue.resize(2 * queue.len(), Label::default());
            }
            for cell in grid.neighbours(from.cell) {
                // A wall's distance is far below zero, and so then is the lead.
                let lead = (from.lead - 1).min(2 * (steps[usize::from(cell)] + delay - (turn + 1)));
                let known = &mut best[usize::from(cell)].0;
                // Writing always, and keeping the entry only if it is better, spares a branch.
                queue[tail] = Label { cell, lead, parent };
                tail += usize::from(lead > *known);
                *known = lead.max(*known);
            }
        };
        queue.truncate(head);
        Labels { grid, popped: queue, escape_turn }
    }

    /// Where the labels of the escape are, from the exit back to the start.
    fn backwards(&self) -> impl Iterator<Item = usize> {
        let parent = |&index: &usize| Some(self.popped[index].parent as usize);
        successors(Some(self.popped.len() - 1), parent)
            .take(self.escape_turn.map_or(0, |turn| turn + 1))
    }

    fn route(&self) -> Option<Vec<Square>> {
        let mut route = Vec::with_capacity(self.escape_turn? + 1);
        route.extend(self.backwards().map(|index| self.grid.square(self.popped[index].cell)));
        route.reverse();
        Some(route)
    }
}
