//! The maze itself.

use crate::region::region_until;
use crate::{ones, Flaw, Rows, Size, Square, SquareSet, MAX_SIDE};
use std::fmt;

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    /// `X`
    Wall = b'X',
    /// A space.
    Floor = b' ',
    /// `E`
    Exit = b'E',
    /// `T`
    Thief = b'T',
    /// `K`
    Kennel = b'K',
}

impl Tile {
    /// The tile's character in an input file.
    pub fn symbol(self) -> char {
        self as u8 as char
    }
}

/// An enclosed town with one thief, one kennel and at least one exit.
///
/// The exits are simply the open squares of the outer wall. A `Maze` meets every rule of the
/// statement except, possibly, the ones that [`Maze::check_connected`] checks.
#[derive(Clone, PartialEq, Eq, Hash)]
// So that vector code moves the rows in whole cache lines.
#[repr(C, align(64))]
pub struct Maze {
    pub(crate) open: Rows,
    pub(crate) size: Size,
    pub(crate) thief: Square,
    pub(crate) kennel: Square,
}

impl Maze {
    /// The maze whose open squares are those of `open` that lie within `size`.
    pub fn new(size: Size, open: &Rows, thief: Square, kennel: Square) -> Result<Self, Flaw> {
        if !size.holds_a_maze() {
            return Err(Flaw::Size(size));
        }
        let mut maze = Maze { open: [0; MAX_SIDE], size, thief, kennel };
        let mut exits = 0;
        for (row, &bits) in open[..size.height].iter().enumerate() {
            maze.open[row] = bits & size.row_mask();
            exits |= bits & size.perimeter_mask(row);
        }
        for square in [thief, kennel] {
            if !size.is_interior(square) || !maze.is_open(square) || thief == kennel {
                return Err(Flaw::Misplaced(square));
            }
        }
        if exits == 0 {
            return Err(Flaw::NoExit);
        }
        Ok(maze)
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the thief starts.
    #[inline]
    pub fn thief(&self) -> Square {
        self.thief
    }

    /// Where the constable and the hound start.
    #[inline]
    pub fn kennel(&self) -> Square {
        self.kennel
    }

    /// Every square but the walls. All bits beyond the maze's size are clear.
    #[inline]
    pub fn open(&self) -> &Rows {
        &self.open
    }

    /// Whether `square` is in the maze and not a wall.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.open.contains(square)
    }

    /// Whether `square` is an exit.
    #[inline]
    pub fn is_exit(&self, square: Square) -> bool {
        self.is_open(square) && !self.size.is_interior(square)
    }

    /// What `square` holds. Everything beyond the maze is wall.
    pub fn tile(&self, square: Square) -> Tile {
        match square {
            _ if square == self.thief => Tile::Thief,
            _ if square == self.kennel => Tile::Kennel,
            _ if self.is_exit(square) => Tile::Exit,
            _ if self.is_open(square) => Tile::Floor,
            _ => Tile::Wall,
        }
    }

    /// The exits, in reading order.
    pub fn exits(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.size.height).flat_map(move |row| {
            ones(self.open[row] & self.size.perimeter_mask(row))
                .map(move |col| Square::new(row, col))
        })
    }

    /// The open squares one step from `square`.
    #[inline]
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        IntoIterator::into_iter(square.adjacent()).filter(move |&next| self.is_open(next))
    }

    /// The number of squares that are not wall.
    pub fn open_squares(&self) -> usize {
        self.open.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Checks that paths join the thief to the kennel and to every exit. A path may run over exits.
    pub fn check_connected(&self) -> Result<(), Flaw> {
        let wanted = |row: usize| {
            self.open[row] & self.size.perimeter_mask(row)
                | u64::from(row == self.kennel.row) << self.kennel.col
        };
        let mut rows_wanting =
            (0..self.size.height).map(|row| u64::from(wanted(row) != 0) << row).sum::<u64>();
        let reached = region_until(&self.open, self.thief, |row, reached| {
            rows_wanting &= !(u64::from(wanted(row) & !reached == 0) << row);
            rows_wanting == 0
        });
        match ones(rows_wanting).next() {
            None => Ok(()),
            Some(_) if !reached.contains(self.kennel) => Err(Flaw::KennelCutOff(self.kennel)),
            Some(row) => Err(Flaw::ExitCutOff(Square::new(
                row,
                (wanted(row) & !reached[row]).trailing_zeros() as usize,
            ))),
        }
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
