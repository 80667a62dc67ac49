//! The eight ways to rotate or mirror a maze.

use hounded_maze::{MAX_SIDE, Maze, Size, Square, SquareSet, ones};

/// A rotation or reflection: mirror the columns, mirror the rows, then swap rows with columns,
/// each or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirror_columns: bool,
    mirror_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub const ALL: [Symmetry; 8] = {
        let mut all = [Symmetry { mirror_columns: false, mirror_rows: false, transpose: false }; 8];
        let mut bits = 0;
        while bits < 8 {
            all[bits] = Symmetry {
                mirror_columns: bits & 1 != 0,
                mirror_rows: bits & 2 != 0,
                transpose: bits & 4 != 0,
            };
            bits += 1;
        }
        all
    };

    /// Swaps rows with columns.
    pub const TRANSPOSE: Symmetry = Symmetry::ALL[4];

    /// What becomes of `size`.
    pub fn size(self, size: Size) -> Size {
        if self.transpose { Size::new(size.height, size.width) } else { size }
    }

    /// What becomes of `square` in a maze of `size`.
    pub fn square(self, size: Size, Square { row, col }: Square) -> Square {
        let row = if self.mirror_rows { size.height - 1 - row } else { row };
        let col = if self.mirror_columns { size.width - 1 - col } else { col };
        if self.transpose { Square::new(col, row) } else { Square::new(row, col) }
    }

    /// The image of `maze`.
    pub fn apply(self, maze: &Maze) -> Maze {
        let size = maze.size();
        let image = |square| self.square(size, square);
        let mut open = [0; MAX_SIDE];
        for row in 0..size.height {
            for col in ones(maze.open()[row]) {
                let square = image(Square::new(row, col));
                open.insert(square);
            }
        }
        Maze::new(self.size(size), &open, image(maze.thief()), image(maze.kennel()))
            .expect("the image of a maze is a maze")
    }
}
