//! A table of leads that is never cleared: an entry counts if it bears the maze's number.

use crate::ground::{Ground, WALL};
use crate::order::Order;
use crate::search::label_correcting;
use hounded_maze::MAX_SIDE;

#[derive(Clone, Debug, Default)]
pub struct Stamps {
    mazes: usize,
    /// The stamp and the lead that were last written for each square, row by row.
    entries: Vec<(usize, i32)>,
}

impl Stamps {
    /// Searches the next maze, whose stamp is its number modulo `period`.
    pub fn escapes(&mut self, ground: &Ground, order: Order, period: usize) -> bool {
        self.mazes += 1;
        let stamp = self.mazes % period;
        self.entries.resize(MAX_SIDE * MAX_SIDE, (0, 0));
        let place = |cell| ground.square(cell).row * MAX_SIDE + ground.square(cell).col;
        let mut best = vec![0; ground.cells()];
        for cell in (0..ground.cells()).filter(|&cell| ground.danger[cell] != WALL) {
            let (written, lead) = self.entries[place(cell)];
            best[cell] = if written == stamp { lead } else { 0 };
        }
        let queue = label_correcting::search_with(ground, order, &mut best, |_| true);
        for label in &queue.labels {
            self.entries[place(label.cell)] = (stamp, label.lead);
        }
        queue.escape.is_some()
    }
}
