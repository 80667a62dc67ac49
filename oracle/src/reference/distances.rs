//! Plain breadth-first distances.

use hounded_maze::{Maze, Size, Square, ones};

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
        let mut steps = vec![WALL; grid.cells()];
        for (row, &open) in maze.open()[..maze.size().height].iter().enumerate() {
            let first = usize::from(grid.cell(Square::new(row, 0)));
            ones(open).for_each(|col| steps[first + col] = CUT_OFF);
        }
        if maze.is_open(source) {
            flood(grid, &mut steps, grid.cell(source));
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

fn flood(grid: Grid, steps: &mut [i16], source: Cell) {
    let mut queue = vec![source; steps.len()];
    steps[usize::from(source)] = 0;
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let cell = queue[head];
        head += 1;
        let farther = steps[usize::from(cell)] + 1;
        for next in grid.neighbours(cell) {
            // Walls are unpredictable, so write always and keep the entry only if it is new.
            let known = steps[usize::from(next)];
            steps[usize::from(next)] = known.min(farther);
            queue[tail] = next;
            tail += usize::from(known == CUT_OFF);
        }
    }
}
