//! Plain breadth-first distances.

use hounded_maze::{Maze, Size, Square};
use std::cell::RefCell;

/// A square's index in a grid that has a border of wall, so that every neighbour exists.
pub(super) type Cell = u16;

/// The numbering of a maze's squares: a spare row above and below, and a spare column between rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid(Size);

impl Grid {
    fn stride(self) -> Cell {
        self.0.width as Cell + 1
    }

    pub fn cells(self) -> usize {
        usize::from(self.stride()) * (self.0.height + 2)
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
        let steps = FLOOD.with_borrow_mut(|flood| flood.steps(maze, grid, source));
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

/// A power of two above the cells of any grid. Indices taken modulo it need no bounds checks.
const ROOM: usize = 4096;

/// Memory for a breadth-first search. It is kept, since a small maze is searched in less time
/// than allocating it takes.
struct Flood {
    /// 1 for each open cell that has not been queued, and otherwise 0.
    unseen: [u8; ROOM],
    /// Each entry is a cell in the low half and its distance in the high half.
    queue: [u32; ROOM],
}

thread_local! {
    static FLOOD: RefCell<Flood> = const { RefCell::new(Flood { unseen: [0; _], queue: [0; _] }) };
}

impl Flood {
    fn steps(&mut self, maze: &Maze, grid: Grid, source: Square) -> Vec<i16> {
        let Flood { unseen, queue } = self;
        unseen[..grid.cells()].fill(0);
        // Each row is written in whole octets, over the surplus zeros of the row before.
        for (row, &open) in maze.open()[..maze.size().height].iter().enumerate() {
            let line = &mut unseen[usize::from(grid.cell(Square::new(row, 0)))..][..56];
            for (flags, bits) in line.as_chunks_mut().0.iter_mut().zip(open.to_le_bytes()) {
                *flags = FLAGS[usize::from(bits)];
            }
        }
        let unreached = |&open: &u8| if open == 1 { CUT_OFF } else { WALL };
        let mut steps: Vec<i16> = unseen[..grid.cells()].iter().map(unreached).collect();
        if !maze.is_open(source) {
            return steps;
        }

        (queue[0], unseen[usize::from(grid.cell(source))]) = (grid.cell(source).into(), 0);
        let (mut head, mut tail, stride) = (0, 1, u32::from(grid.stride()));
        while head < tail {
            let entry = queue[head % ROOM];
            head += 1;
            steps[entry as usize % ROOM] = (entry >> 16) as i16;
            let farther = entry + (1 << 16);
            for next in [farther - stride, farther - 1, farther + 1, farther + stride] {
                // Walls are unpredictable, so write always and keep the entry only if it is new.
                queue[tail % ROOM] = next;
                tail += usize::from(std::mem::take(&mut unseen[next as usize % ROOM]));
            }
        }
        steps
    }
}
