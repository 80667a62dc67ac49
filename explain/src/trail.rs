//! The line of scent that a route leaves.

use hounded_maze::Square;

/// The squares of a route in the order in which the hound runs them. Coming back to a square lists
/// it again. Waiting does not, so a *position* on the trail is not the same as a turn.
pub struct Trail {
    passes: Vec<Pass>,
}

/// One stay of the thief's on a square.
#[derive(Clone, Copy)]
pub struct Pass {
    pub square: Square,
    /// His first and last turn there, which are the same unless he waits.
    pub arrives: usize,
    pub leaves: usize,
}

impl Trail {
    pub fn of(route: &[Square]) -> Self {
        let mut turn = 0;
        let passes = route.chunk_by(Square::eq).map(|stay| {
            let arrives = turn;
            turn += stay.len();
            Pass { square: stay[0], arrives, leaves: turn - 1 }
        });
        Trail { passes: passes.collect() }
    }

    /// The pass at each position.
    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// The thief's position on `turn`. It stays at the exit once he has left.
    pub fn position_on(&self, turn: usize) -> usize {
        self.passes.partition_point(|pass| pass.arrives <= turn) - 1
    }

    /// The position of his last pass over `square` before `turn`.
    pub fn last_pass(&self, square: Square, turn: usize) -> Option<usize> {
        self.passes.iter().rposition(|pass| pass.square == square && pass.arrives < turn)
    }
}
