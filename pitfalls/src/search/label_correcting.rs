//! The usual right search: breadth first, and a square is queued again whenever its lead improves.

use super::label::{History, Label};
use super::pursuers::in_ring;
use crate::ground::Ground;
use crate::order::Order;

pub fn search(ground: &Ground, order: Order) -> History {
    search_with(ground, order, &mut vec![0; ground.cells()], |_| true)
}

/// The search with room for only `most` labels on each square.
pub fn escapes_with_labels(ground: &Ground, order: Order, most: usize) -> bool {
    let mut counts = vec![0; ground.cells()];
    let has_room = |label: &Label| {
        counts[label.cell] += 1;
        counts[label.cell] <= most
    };
    search_with(ground, order, &mut vec![0; ground.cells()], has_room).escape.is_some()
}

/// `best` holds the lead that a label must beat on each cell, and gets those that were queued.
#[inline]
pub fn search_with(
    ground: &Ground,
    order: Order,
    best: &mut [i32],
    mut has_room: impl FnMut(&Label) -> bool,
) -> History {
    let start = Label::start(ground);
    let mut queue = History::starting_with(start);
    best[start.cell] = start.lead;
    while let Some(from) = queue.pop(ground) {
        for label in ground.neighbours(from.cell, order).map(|cell| from.step(ground, cell)) {
            if label.lead > best[label.cell] && has_room(&label) {
                best[label.cell] = label.lead;
                queue.push(label);
            }
        }
    }
    queue
}

/// The search with a ring of `places` for a queue. When it is full, a new label overwrites the
/// oldest.
pub fn escapes_with_ring(ground: &Ground, order: Order, places: usize) -> bool {
    let start = Label::start(ground);
    let (mut queue, mut head, mut best) = (vec![start], 0, vec![0; ground.cells()]);
    best[start.cell] = start.lead;
    while head < queue.len() {
        let from = queue[in_ring(head, queue.len(), places)];
        head += 1;
        if ground.is_exit[from.cell] {
            return true;
        }
        for label in ground.neighbours(from.cell, order).map(|cell| from.step(ground, cell)) {
            if label.lead > best[label.cell] {
                best[label.cell] = label.lead;
                queue.push(label);
            }
        }
    }
    false
}
