//! The eight ways to rotate or mirror a maze.

use hounded_maze::{MAX_SIDE, Maze, Size, Square};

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
        let mut rows = [0; 64];
        rows[..MAX_SIDE].copy_from_slice(maze.open());
        if self.mirror_rows {
            rows[..size.height].reverse();
        }
        if self.mirror_columns {
            let mirror = |row: &mut u64| *row = row.reverse_bits() >> (64 - size.width);
            rows[..size.height].iter_mut().for_each(mirror);
        }
        if self.transpose {
            transpose(&mut rows[..size.width.max(size.height).next_power_of_two()]);
        }
        let open = rows.first_chunk().expect("a maze has fewer than 64 rows");
        Maze::new(self.size(size), open, image(maze.thief()), image(maze.kennel()))
            .expect("the image of a maze is a maze")
    }
}

/// Transposes a square of bits whose side is a power of two. It swaps the top right quarter with
/// the bottom left, and then does the same within every quarter at once.
fn transpose(rows: &mut [u64]) {
    // The columns in the left half of a block.
    let (mut half, mut left) = (32, u64::from(u32::MAX));
    while half > 0 {
        for block in rows.chunks_exact_mut(2 * half) {
            let (top, bottom) = block.split_at_mut(half);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                let differing = (*top >> half ^ *bottom) & left;
                (*top, *bottom) = (*top ^ differing << half, *bottom ^ differing);
            }
        }
        half /= 2;
        left ^= left << half;
    }
}
