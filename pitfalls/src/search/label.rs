//! One arrival of the thief on a square, and a queue of them that remembers routes.

use crate::ground::{Cell, Ground};
use hounded_maze::Square;

#[derive(Clone, Copy)]
pub struct Label {
    pub cell: Cell,
    pub turn: i32,
    /// The turns left until the hound could have him. He is free while it is positive.
    pub lead: i32,
    /// The index of the label of the turn before, in the searches that keep a [`History`].
    parent: u32,
}

impl Label {
    #[inline]
    pub fn start(ground: &Ground) -> Self {
        Label { cell: ground.thief, turn: 0, lead: ground.allowance(ground.thief, 0), parent: 0 }
    }

    /// The label after a step to `cell`.
    #[inline]
    pub fn step(self, ground: &Ground, cell: Cell) -> Self {
        let turn = self.turn + 1;
        Label { cell, turn, lead: (self.lead - 1).min(ground.allowance(cell, turn)), parent: 0 }
    }
}

/// A queue that keeps every label that was ever in it.
pub struct History {
    pub labels: Vec<Label>,
    popped: usize,
    /// The most labels that were waiting at once.
    pub longest: usize,
    /// The index of the label that reached an exit.
    pub escape: Option<usize>,
}

impl History {
    pub fn starting_with(start: Label) -> Self {
        History { labels: vec![start], popped: 0, longest: 1, escape: None }
    }

    /// The next label to go on from. There is none once a free thief has reached an exit.
    #[inline]
    pub fn pop(&mut self, ground: &Ground) -> Option<Label> {
        self.longest = self.longest.max(self.labels.len() - self.popped);
        let label = *self.labels.get(self.popped)?;
        if ground.is_exit[label.cell] && label.lead > 0 {
            self.escape = Some(self.popped);
            return None;
        }
        self.popped += 1;
        Some(label)
    }

    /// Queues a successor of the label that was popped last.
    #[inline]
    pub fn push(&mut self, label: Label) {
        self.labels.push(Label { parent: self.popped as u32 - 1, ..label });
    }

    /// The thief's square on every turn up to the label at `index`.
    pub fn route_to(&self, ground: &Ground, index: usize) -> Vec<Square> {
        let before = |label: &Label| (label.turn > 0).then(|| self.labels[label.parent as usize]);
        let backwards = std::iter::successors(Some(self.labels[index]), before);
        let mut route: Vec<Square> = backwards.map(|label| ground.square(label.cell)).collect();
        route.reverse();
        route
    }
}
