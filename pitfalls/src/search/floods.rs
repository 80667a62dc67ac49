//! The fixed point of `docs/rules.md`, written plainly.

use crate::ground::Ground;
use crate::order::Order;

/// How many floods it takes to reach the fixed point or to show that there is none, and whether
/// the thief escapes.
pub fn rounds(ground: &Ground) -> (usize, bool) {
    let (mut bound, mut rounds) = (0, 1);
    loop {
        match flood(ground, bound) {
            Some(turn) if turn > bound => (bound, rounds) = (turn, rounds + 1),
            reached => return (rounds, reached.is_some()),
        }
    }
}

/// The first turn on which the thief reaches an exit, if he keeps outside the danger zones of an
/// escape on turn `bound`.
fn flood(ground: &Ground, bound: i32) -> Option<i32> {
    let mut seen = vec![false; ground.cells()];
    seen[ground.thief] = true;
    let (mut queue, mut head) = (vec![(ground.thief, 0)], 0);
    loop {
        let (cell, turn) = *queue.get(head)?;
        head += 1;
        if ground.danger[cell] <= bound.max(turn) + turn {
            continue;
        }
        if ground.is_exit[cell] {
            return Some(turn);
        }
        for next in ground.neighbours(cell, Order::READING) {
            if !std::mem::replace(&mut seen[next], true) {
                queue.push((next, turn + 1));
            }
        }
    }
}
