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

use distances::Cell;
use hounded_maze::{Maze, Square};

/// A safe route that leaves as early as any, as the thief's square on every turn from 0.
pub fn earliest_escape(maze: &Maze) -> Option<Vec<Square>> {
    let kennel = Distances::from_square(maze, maze.kennel());
    let labels = Labels::search(maze, &kennel);
    labels.route(&kennel)
}

/// The reference's answer, and how hard it was to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// As from [`earliest_escape`].
    pub route: Option<Vec<Square>>,
    /// The most labels that a square of the route had been queued with, up to and including the
    /// route's own. Above 1, first arrivals alone do not give this route. 0 without a route.
    pub most_labels_on_route: usize,
    /// How many labels were taken off the queue.
    pub pops: usize,
}

/// [`earliest_escape`] with its effort, given the distances from the kennel of `maze`.
pub fn survey(maze: &Maze, kennel: &Distances) -> Survey {
    let labels = Labels::search(maze, kennel);
    Survey {
        route: labels.route(kennel),
        most_labels_on_route: labels
            .backwards()
            .map(|label| label.rank)
            .max()
            .map_or(0, usize::from),
        pops: labels.pops,
    }
}

#[derive(Clone, Copy)]
struct Label {
    cell: Cell,
    turn: i16,
    lead: i16,
    /// 1 for the first label of its square, 2 for the second and so on.
    rank: u16,
    /// Where in the queue the label of the previous turn is.
    parent: u32,
}

/// What is known of a square.
#[derive(Clone, Copy)]
struct Best {
    lead: i16,
    labels: u16,
    is_exit: bool,
}

struct Labels {
    /// Every label ever queued. After an escape, the exit's is the last.
    queue: Vec<Label>,
    pops: usize,
    escaped: bool,
}

impl Labels {
    fn search(maze: &Maze, kennel: &Distances) -> Self {
        let grid = kennel.grid;
        let mut best = vec![Best { lead: 0, labels: 0, is_exit: false }; grid.cells()];
        maze.exits().for_each(|exit| best[usize::from(grid.cell(exit))].is_exit = true);

        let start = grid.cell(maze.thief());
        let lead = 2 * kennel.steps[usize::from(start)];
        best[usize::from(start)].lead = lead;
        let mut queue = Vec::with_capacity(grid.cells());
        queue.push(Label { cell: start, turn: 0, lead, rank: 1, parent: 0 });

        let mut pops = 0;
        while let Some(&from) = queue.get(pops) {
            let (parent, turn) = (pops as u32, from.turn + 1);
            pops += 1;
            for cell in grid.neighbours(from.cell) {
                // A wall's distance is negative, and so then is the lead.
                let lead = (from.lead - 1).min(2 * (kennel.steps[usize::from(cell)] - turn));
                let best = &mut best[usize::from(cell)];
                if lead > best.lead {
                    best.lead = lead;
                    best.labels += 1;
                    queue.push(Label { cell, turn, lead, rank: best.labels, parent });
                    if best.is_exit {
                        return Labels { queue, pops, escaped: true };
                    }
                }
            }
        }
        Labels { queue, pops, escaped: false }
    }

    /// The labels of the escape, from the exit to the start.
    fn backwards(&self) -> impl Iterator<Item = &Label> {
        let exit = self.queue.last().filter(|_| self.escaped);
        std::iter::successors(exit, |label| {
            (label.turn > 0).then(|| &self.queue[label.parent as usize])
        })
    }

    fn route(&self, kennel: &Distances) -> Option<Vec<Square>> {
        let exit = self.backwards().next()?;
        let mut route = Vec::with_capacity(exit.turn as usize + 1);
        route.extend(self.backwards().map(|label| kennel.grid.square(label.cell)));
        route.reverse();
        Some(route)
    }
}
