//! A right search by priority queue: the label that the hound could catch latest comes first, and
//! a square is searched again only for an earlier turn.

use super::label::Label;
use crate::ground::Ground;
use crate::order::Order;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most labels that are in the priority queue at once.
pub fn largest_heap(ground: &Ground) -> usize {
    let entry = |label: Label| (label.turn + label.lead, Reverse(label.turn), label.cell as u32);
    let mut from = Label::start(ground);
    let (mut heap, mut largest) = (BinaryHeap::from([entry(from)]), 1);
    let mut earliest = vec![i32::MAX; ground.cells()];
    while let Some((deadline, Reverse(turn), cell)) = heap.pop() {
        (from.cell, from.turn, from.lead) = (cell as usize, turn, deadline - turn);
        if ground.is_exit[from.cell] {
            break;
        }
        if turn < earliest[from.cell] {
            earliest[from.cell] = turn;
            let around = ground.neighbours(from.cell, Order::READING);
            let labels = around.map(|next| from.step(ground, next));
            heap.extend(labels.filter(|it| it.lead > 0 && it.turn < earliest[it.cell]).map(entry));
            largest = largest.max(heap.len());
        }
    }
    largest
}
