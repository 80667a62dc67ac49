//! Depth-first search over every route that is safe so far. It is right, and exponential.

use super::label::Label;
use crate::ground::Ground;
use crate::order::Order;

/// Whether the thief escapes, or `None` if that takes more than `patience` steps to find out.
pub fn escapes(ground: &Ground, order: Order, patience: u64) -> Option<bool> {
    let mut search =
        Backtracking { ground, order, patience, on_route: vec![false; ground.cells()] };
    search.escapes_from(Label::start(ground))
}

struct Backtracking<'a> {
    ground: &'a Ground,
    order: Order,
    patience: u64,
    on_route: Vec<bool>,
}

impl Backtracking<'_> {
    fn escapes_from(&mut self, from: Label) -> Option<bool> {
        let ground = self.ground;
        self.patience = self.patience.checked_sub(1)?;
        if ground.is_exit[from.cell] {
            return Some(true);
        }
        self.on_route[from.cell] = true;
        for label in ground.neighbours(from.cell, self.order).map(|cell| from.step(ground, cell)) {
            if label.lead > 0 && !self.on_route[label.cell] && self.escapes_from(label)? {
                return Some(true);
            }
        }
        self.on_route[from.cell] = false;
        Some(false)
    }
}
