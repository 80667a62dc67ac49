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
use std::cell::RefCell;

/// A safe route that leaves as early as any, as the thief's square on every turn from 0.
pub fn earliest_escape(maze: &Maze) -> Option<Vec<Square>> {
    route(maze, &Distances::from_square(maze, maze.kennel()))
}

/// [`earliest_escape`], given the distances from the kennel of `maze`.
pub fn route(maze: &Maze, kennel: &Distances) -> Option<Vec<Square>> {
    LABELS.with_borrow_mut(|labels| labels.search(maze, kennel, 0, 0).route(kennel.grid, 0))
}

/// Whether the thief escapes if the pursuers are everywhere `delay` turns later than `kennel` says.
/// A delay of 1 or -1 shows whether the chase hangs on a single turn.
pub fn escapes(maze: &Maze, kennel: &Distances, delay: i8) -> bool {
    LABELS.with_borrow_mut(|labels| labels.search(maze, kennel, delay.into(), 0).escapes(0))
}

/// [`route`], and whether the chase is a tie: whether a delay of 1 or -1 changes the verdict.
///
/// A turn's delay adds 2 to every lead. So in one search with a delay of 1, the escapes with a lead
/// over 2 are those of the real chase, and those with a lead over 4 also beat a delay of -1.
pub fn route_and_tie(maze: &Maze, kennel: &Distances) -> (Option<Vec<Square>>, bool) {
    LABELS.with_borrow_mut(|labels| {
        let labels = labels.search(maze, kennel, 1, 4);
        (labels.route(kennel.grid, 2), labels.escapes(0) && !labels.escapes(4))
    })
}

/// One arrival on a square.
#[derive(Clone, Copy, Default)]
struct Label {
    cell: Cell,
    lead: i16,
    turn: i16,
    /// Where in the queue the label of the previous turn is.
    parent: u32,
}

/// The labels of the latest search. Its memory is kept, since a small maze is searched in less time
/// than allocating it takes.
#[derive(Default)]
struct Labels {
    /// For each cell, the greatest lead that it has been queued with, and whether it is an exit.
    best: Vec<(i16, bool)>,
    queue: Vec<Label>,
    /// The labels that reached an exit, earliest first.
    escapes: Vec<Label>,
}

thread_local!(static LABELS: RefCell<Labels> = RefCell::default());

impl Labels {
    /// Searches until an escape has a lead over `enough`.
    fn search(&mut self, maze: &Maze, kennel: &Distances, delay: i16, enough: i16) -> &Self {
        let (grid, steps) = (kennel.grid, &kennel.steps[..]);
        self.best.clear();
        self.best.resize(steps.len(), (0, false));
        self.escapes.clear();
        let (best, mut queue) = (&mut self.best[..steps.len()], std::mem::take(&mut self.queue));
        // The turn on which the constable could be at every exit.
        let mut too_late = 0;
        for exit in maze.exits().map(|exit| usize::from(grid.cell(exit))) {
            best[exit].1 = true;
            too_late = too_late.max(steps[exit] + delay);
        }

        let cell = grid.cell(maze.thief());
        let lead = 2 * (steps[usize::from(cell)] + delay);
        best[usize::from(cell)].0 = lead;
        queue.resize(queue.len().max(4), Label::default());
        queue[0] = Label { cell, lead, turn: 0, parent: 0 };
        let (mut head, mut tail) = (0, 1);

        while head < tail {
            let (from, parent) = (queue[head], head as u32);
            head += 1;
            if from.turn >= too_late {
                break;
            }
            if best[usize::from(from.cell)].1 {
                self.escapes.push(from);
                if from.lead > enough {
                    break;
                }
                continue;
            }
            if queue.len() < tail + 4 {
                queue.resize(2 * queue.len(), Label::default());
            }
            let turn = from.turn + 1;
            for cell in grid.neighbours(from.cell) {
                // A wall's distance is far below zero, and so then is the lead.
                let lead = (from.lead - 1).min(2 * (steps[usize::from(cell)] + delay - turn));
                let known = &mut best[usize::from(cell)].0;
                // Writing always, and keeping the entry only if it is better, spares a branch.
                queue[tail] = Label { cell, lead, turn, parent };
                tail += usize::from(lead > *known);
                *known = lead.max(*known);
            }
        }
        self.queue = queue;
        self
    }

    fn escapes(&self, lead_over: i16) -> bool {
        self.escapes.iter().any(|label| label.lead > lead_over)
    }

    /// The route of the first escape with a lead over `lead_over`.
    fn route(&self, grid: Grid, lead_over: i16) -> Option<Vec<Square>> {
        let mut label = *self.escapes.iter().find(|label| label.lead > lead_over)?;
        let mut route = vec![Square::new(0, 0); label.turn as usize + 1];
        for square in route.iter_mut().rev() {
            *square = grid.square(label.cell);
            label = self.queue[label.parent as usize];
        }
        Some(route)
    }
}
