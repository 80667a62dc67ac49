//! Plain breadth-first distances.

use hounded_maze::{Maze, Size, Square};

/// A square's index in a grid that has a border of wall, so that every neighbour exists.
pub(super) type Cell = u16;

/// The numbering of a maze's squares: a spare row above and below, and a spare column between rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid(Size);

impl Grid {
    fn stride(self) -> Cell {
        self.0.width as Cell + 1
    }

    /// How many cells there are, with a few spare so that a row can be written in whole octets.
    pub fn cells(self) -> usize {
        usize::from(self.stride()) * (self.0.height + 2) + 8
    }

    pub fn cell(self, square: Square) -> Cell {
        (square.row as Cell + 1) * self.stride() + square.col as Cell
    }

    pub fn square(self, cell: Cell) -> Square {
        Square::new(usize::from(cell / self.stride() - 1), usize::from(cell % self.stride()))
    }

    pub fn neighbours(self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride(), cell - 1, cell + 1, cell + self.stride()]
    }
}

/// Farther than any route is long, and small enough to double.
const CUT_OFF: i16 = 10_000;
const WALL: i16 = -CUT_OFF;

/// The bits of each octet, as a byte each.
static FLAGS: [[u8; 8]; 256] = {
    let (mut flags, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * 8 {
        flags[index / 8][index % 8] = (index / 8) as u8 >> (index % 8) & 1;
        index += 1;
    }
    flags
};

/// How many steps every square is from one square, walking over exits as the pursuers may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    pub(super) grid: Grid,
    pub(super) steps: Vec<i16>,
}

impl Distances {
    /// The distances from `source`. Nothing can be reached from a wall.
    pub fn from_square(maze: &Maze, source: Square) -> Self {
        let grid = Grid(maze.size());
        let (mut steps, mut unseen) = (vec![WALL; grid.cells()], vec![0; grid.cells()]);
        for (row, &open) in maze.open()[..maze.size().height].iter().enumerate() {
            let first = usize::from(grid.cell(Square::new(row, 0)));
            let octets = unseen[first..].as_chunks_mut().0.iter_mut().zip(open.to_le_bytes());
            for (flags, bits) in octets.take(maze.size().width.div_ceil(8)) {
                *flags = FLAGS[usize::from(bits)];
            }
        }
        for (steps, &open) in steps.iter_mut().zip(&unseen) {
            *steps = if open == 1 { CUT_OFF } else { WALL };
        }
        if maze.is_open(source) {
            flood(grid, &mut steps, &mut unseen, grid.cell(source));
        }
        Distances { grid, steps }
    }

    /// The steps to `square`, if a path leads there.
    #[inline]
    pub fn to(&self, square: Square) -> Option<u16> {
        if square.row >= self.grid.0.height || square.col >= self.grid.0.width {
            return None;
        }
        let steps = self.steps[usize::from(self.grid.cell(square))];
        (steps != WALL && steps != CUT_OFF).then_some(steps as u16)
    }
}

/// `unseen` is 1 for each open cell and 0 for each wall.
fn flood(grid: Grid, steps: &mut [i16], unseen: &mut [u8], source: Cell) {
    let (unseen, mut queue) = (&mut unseen[..steps.len()], vec![(0, 0); steps.len()]);
    (queue[0].0, unseen[usize::from(source)]) = (source, 0);
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let (cell, distance) = queue[head];
        head += 1;
        steps[usize::from(cell)] = distance;
        for next in grid.neighbours(cell) {
            // Walls are unpredictable, so write always and keep the entry only if it is new.
            queue[tail] = (next, distance + 1);
            tail += usize::from(std::mem::take(&mut unseen[usize::from(next)]));
        }
    }
}
