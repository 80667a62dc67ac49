//! Depth-first search that enters each square once. A memoised one starts with the same descent.

use super::label::Label;
use crate::ground::Ground;
use crate::order::Order;

/// The most calls that would be open at once if it were recursive.
pub fn depth(ground: &Ground, order: Order) -> usize {
    let mut entered = vec![false; ground.cells()];
    entered[ground.thief] = true;
    let (mut calls, mut deepest) = (vec![Label::start(ground)], 1);
    while let Some(&from) = calls.last().filter(|from| !ground.is_exit[from.cell]) {
        let fresh = ground.neighbours(from.cell, order).filter(|&cell| !entered[cell]);
        match fresh.map(|cell| from.step(ground, cell)).find(|label| label.lead > 0) {
            Some(label) => {
                entered[label.cell] = true;
                calls.push(label);
                deepest = deepest.max(calls.len());
            }
            None => drop(calls.pop()),
        }
    }
    deepest
}
