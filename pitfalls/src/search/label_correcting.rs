//! The usual right search: breadth first, and a square is queued again whenever its lead improves.

use super::label::{History, Label};
use crate::ground::Ground;
use crate::order::Order;

pub fn search(ground: &Ground, order: Order) -> History {
    let start = Label::start(ground);
    let (mut queue, mut best) = (History::starting_with(start), vec![0; ground.cells()]);
    best[start.cell] = start.lead;
    while let Some(from) = queue.pop(ground) {
        for label in ground.neighbours(from.cell, order).map(|cell| from.step(ground, cell)) {
            if label.lead > best[label.cell] {
                best[label.cell] = label.lead;
                queue.push(label);
            }
        }
    }
    queue
}
