//! A maze as a solution believes it to be. Many mistakes are only a wrong belief about the ground,
//! and so combine with every search.

use crate::order::Order;
use hounded_maze::{Maze, Square, ones};

/// A square's index in a grid with a border of wall, so that every neighbour exists.
pub type Cell = usize;

/// The danger of a square that the pursuers never reach: later than any route ends.
pub const NEVER: i32 = 1 << 20;
/// The danger of a wall.
pub const WALL: i32 = -NEVER;

pub struct Ground {
    stride: usize,
    pub thief: Cell,
    /// Twice the steps from the kennel. A route of `L` turns is clear if, for its square on every
    /// turn `t`, this is more than `L + t`.
    pub danger: Vec<i32>,
    pub is_exit: Vec<bool>,
}

impl Ground {
    /// `steps` gives the pursuers' distance to each open square, if they can get there.
    #[inline]
    pub fn new(maze: &Maze, steps: impl Fn(Square) -> Option<usize>) -> Self {
        let size = maze.size();
        let (stride, cells) = (size.width + 1, (size.width + 1) * (size.height + 2));
        let mut ground =
            Ground { stride, thief: 0, danger: vec![WALL; cells], is_exit: vec![false; cells] };
        ground.thief = ground.cell(maze.thief());
        for (row, &open) in maze.open()[..size.height].iter().enumerate() {
            for square in ones(open).map(|col| Square::new(row, col)) {
                let cell = ground.cell(square);
                ground.danger[cell] = steps(square).map_or(NEVER, |steps| 2 * steps as i32);
            }
        }
        for exit in maze.exits() {
            let cell = ground.cell(exit);
            ground.is_exit[cell] = true;
        }
        ground
    }

    #[inline]
    pub fn cells(&self) -> usize {
        self.danger.len()
    }

    #[inline]
    pub fn cell(&self, square: Square) -> Cell {
        (square.row + 1) * self.stride + square.col
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::new(cell / self.stride - 1, cell % self.stride)
    }

    /// The cells beside `cell`, open or not, in reading order.
    #[inline]
    pub fn around(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }

    /// The open cells beside `cell`.
    #[inline]
    pub fn neighbours(&self, cell: Cell, order: Order) -> impl Iterator<Item = Cell> {
        let around = order.arrange(self.around(cell));
        around.into_iter().filter(|&next| self.danger[next] != WALL)
    }

    /// The most lead that a thief can have who is on `cell` on `turn`.
    #[inline]
    pub fn allowance(&self, cell: Cell, turn: i32) -> i32 {
        self.danger[cell] - 2 * turn
    }

    /// Replaces the danger of each open cell. `change` gets the square, whether it is an exit, and
    /// the old danger.
    pub fn revise(&mut self, change: impl Fn(Square, bool, i32) -> i32) {
        for cell in 0..self.cells() {
            if self.danger[cell] != WALL {
                self.danger[cell] =
                    change(self.square(cell), self.is_exit[cell], self.danger[cell]);
            }
        }
    }
}
