//! Best-first search that goes on from each square only with the greatest lead it can have there.

use super::label::Label;
use crate::ground::Ground;
use crate::order::Order;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn escapes(ground: &Ground) -> bool {
    let mut settled = vec![false; ground.cells()];
    // Of equal leads, the earlier turn comes first.
    let entry = |label: Label| (label.lead, Reverse(label.turn), label.cell);
    let mut from = Label::start(ground);
    let mut heap = BinaryHeap::from([entry(from)]);
    while let Some((lead, Reverse(turn), cell)) = heap.pop().filter(|entry| entry.0 > 0) {
        if ground.is_exit[cell] {
            return true;
        }
        if !std::mem::replace(&mut settled[cell], true) {
            (from.lead, from.turn) = (lead, turn);
            let fresh = ground.neighbours(cell, Order::READING).filter(|&next| !settled[next]);
            heap.extend(fresh.map(|next| entry(from.step(ground, next))));
        }
    }
    false
}
