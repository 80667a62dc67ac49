//! Breadth-first search that goes on from a square on only so many turns, each time with the
//! best lead of that turn.

use super::label::Label;
use crate::ground::Ground;
use crate::order::Order;
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub enum Visits {
    /// On this many turns, each with more lead than the one before.
    AtMost(usize),
    /// Only on the turn of a shortest route, however little lead that has. `over_exits` is whether
    /// a route over another exit counts as the shortest.
    Shortest { over_exits: bool },
}

pub fn escapes(ground: &Ground, visits: Visits) -> bool {
    let (most, worthless, over_exits) = match visits {
        Visits::AtMost(most) => (most, 0, false),
        Visits::Shortest { over_exits } => (1, i32::MIN, over_exits),
    };
    let start = Label::start(ground);
    let mut unvisited = start;
    (unvisited.turn, unvisited.lead) = (-1, worthless);
    // Each cell's latest label, and how many it has had.
    let mut latest = vec![(unvisited, 0); ground.cells()];
    latest[start.cell] = (start, 1);
    let mut queue = VecDeque::with_capacity(ground.cells());
    queue.push_back(start.cell);
    while let Some(cell) = queue.pop_front() {
        let from = latest[cell].0;
        match ground.is_exit[cell] {
            true if from.lead > 0 => return true,
            true if !over_exits => continue,
            _ => {}
        }
        for label in ground.neighbours(cell, Order::READING).map(|next| from.step(ground, next)) {
            let (known, count) = &mut latest[label.cell];
            if known.turn == label.turn {
                known.lead = known.lead.max(label.lead);
            } else if *count < most && label.lead > known.lead {
                (*known, *count) = (label, *count + 1);
                queue.push_back(label.cell);
            }
        }
    }
    false
}
