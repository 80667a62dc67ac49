//! Plain breadth-first search: the first route to reach a square claims it.

use super::label::{History, Label};
use crate::ground::Ground;
use crate::order::Order;

/// Which routes may claim a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Only those on which the thief is still free.
    Free,
    /// Also one on which he is caught there, though it goes no further.
    Caught,
    /// Any at all. Leaving out those that the constable has overtaken gives the same answers.
    Any,
}

pub fn search(ground: &Ground, order: Order, claim: Claim) -> History {
    let start = Label::start(ground);
    let (mut queue, mut claimed) = (History::starting_with(start), vec![false; ground.cells()]);
    claimed[start.cell] = true;
    while let Some(from) = queue.pop(ground) {
        if claim == Claim::Caught && from.lead <= 0 {
            continue;
        }
        for label in ground.neighbours(from.cell, order).map(|cell| from.step(ground, cell)) {
            let may_claim = claim != Claim::Free || label.lead > 0;
            if may_claim && !std::mem::replace(&mut claimed[label.cell], true) {
                queue.push(label);
            }
        }
    }
    queue
}
