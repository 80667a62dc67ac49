//! Sets of squares, laid out so that one step of a search is three operations a vector.
//!
//! Colour the maze like a chessboard. Every move changes colour, so a search needs only one
//! colour on each turn, and a board holds just that half of each row:
//!
//! ```text
//! columns   0 1 2 3 4 5        colour 0    colour 1
//! row 0     a A b B c C        a b c       A B C
//! row 1     D d E e F f        d e f       D E F
//! ```
//!
//! The neighbours of a square are on the other board. Three have its own bit number: in its row,
//! in the row above and in the row below. The fourth is in its row too, one bit lower if the square
//! is in an even column (`b` touches `B` and `A`), and one bit higher if not.
//!
//! Row `r` is lane `r / N` of vector `r % N`. The rows above and below are then whole vectors,
//! and since `N` is even, all the rows of a vector shift the same way.

use crate::lanes::Lanes;
use hounded_maze::{Maze, Size, Square, MAX_SIDE};

/// Squares of one colour.
#[derive(Clone, Copy)]
pub(crate) struct Board<V, const N: usize>(pub(crate) [V; N]);

/// A board from an expression for each vector. The macro unrolls the loop, which the compiler does
/// not do for long ones. It is no function with a closure, because a closure that is not inlined
/// is compiled without the caller's instruction set.
macro_rules! board {
    (|$index:ident| $vector:expr) => {
        board!(|$index| $vector, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25)
    };
    (|$index:ident| $vector:expr, $($each:literal)*) => {{
        const { assert!(N <= [0, $($each),*].len()) };
        let $index: usize = 0;
        let mut vectors = [$vector; N];
        $(if let Some(slot) = vectors.get_mut($each) {
            let $index: usize = $each;
            *slot = $vector;
        })*
        Board(vectors)
    }};
}

impl<V: Lanes, const N: usize> Board<V, N> {
    /// The squares of `colour` next to these that lie `within` a board of that colour.
    #[inline(always)]
    pub(crate) fn spread(&self, colour: usize, within: &Self) -> Self {
        let rows = &self.0;
        board!(|index| {
            let own = rows[index];
            let beside = if colour == index % 2 { own.bits_up() } else { own.bits_down() };
            // Rows 2k and 2k + 1 each need themselves and the other, so that union can be made once.
            let near = rows[index & !1].or_both(rows[index | 1], beside);
            let outer = match index {
                0 => rows[N - 1].lanes_up(),
                _ if index == N - 1 => rows[0].lanes_down(),
                _ if index.is_multiple_of(2) => rows[index - 1],
                _ => rows[index + 1],
            };
            // A shift between lanes is the slowest operation, so its result is needed last.
            near.or_within(outer, within.0[index])
        })
    }

    #[inline(always)]
    pub(crate) fn and(&self, other: &Self) -> Self {
        board!(|index| self.0[index].and(other.0[index]))
    }

    #[inline(always)]
    pub(crate) fn or(&self, other: &Self) -> Self {
        board!(|index| self.0[index].or(other.0[index]))
    }

    #[inline(always)]
    pub(crate) fn without(&self, other: &Self) -> Self {
        board!(|index| self.0[index].without(other.0[index]))
    }

    #[inline(always)]
    fn keep_if(&self, proof: V::Proof, condition: bool) -> Self {
        board!(|index| self.0[index].keep_if(proof, condition))
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        let mut any = self.0[0];
        for &vector in &self.0[1..] {
            any = any.or(vector);
        }
        any.is_empty()
    }
}

/// Gathers bits 0, 2, 4 and so on of a word. Some processors have an instruction for it.
pub(crate) trait EvenBits: Copy {
    #[inline(always)]
    fn even_bits(self, word: u64) -> u32 {
        let word = word & 0x5555_5555_5555_5555;
        let word = (word | word >> 1) & 0x3333_3333_3333_3333;
        let word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
        let word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
        let word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
        (word | word >> 16) as u32
    }
}

/// A maze as boards, indexed by colour. The thief starts on colour 0.
pub(crate) struct PackedMaze<V, const N: usize> {
    pub(crate) open: [Board<V, N>; 2],
    pub(crate) exits: [Board<V, N>; 2],
    pub(crate) thief: Board<V, N>,
    /// Empty in the colour that the kennel does not have.
    pub(crate) kennel: [Board<V, N>; 2],
    pub(crate) kennel_colour: usize,
}

/// How many columns `maze` moves to the right to put the thief on colour 0.
#[inline(always)]
pub(crate) fn indent(maze: &Maze) -> usize {
    (maze.thief().row + maze.thief().col) % 2
}

const fn side(room: usize) -> usize {
    if room < MAX_SIDE {
        room
    } else {
        MAX_SIDE
    }
}

impl<V: Lanes, const N: usize> PackedMaze<V, N> {
    /// The largest maze that the boards hold.
    pub(crate) const ROOM: Size = Size::new(side(2 * V::BITS), side(V::COUNT * N));

    /// Requires that `maze`, with its [`indent`], fits the boards.
    #[inline(always)]
    pub(crate) fn new(proof: V::Proof, maze: &Maze, gather: impl EvenBits) -> Self {
        let (size, indent) = (maze.size(), indent(maze));
        // The even and the odd columns of each vector's rows, and of their interior.
        let even = board!(|index| Self::columns(proof, maze, index, indent, 0, gather));
        let odd = board!(|index| Self::columns(proof, maze, index, indent, 1, gather));
        let inside = size.interior_mask() << indent;
        let inside = [
            V::splat(proof, gather.even_bits(inside)),
            V::splat(proof, gather.even_bits(inside >> 1)),
        ];
        let inner_rows = board!(|index| {
            let before_last = V::first_lanes(proof, (size.height - 1 + (N - 1 - index)) / N);
            before_last.without(V::first_lanes(proof, usize::from(index == 0)))
        });
        let even_exits = even.without(&board!(|index| inner_rows.0[index].and(inside[0])));
        let odd_exits = odd.without(&board!(|index| inner_rows.0[index].and(inside[1])));

        let kennel = Self::square(proof, maze.kennel(), indent);
        let kennel_colour = (maze.kennel().row + maze.kennel().col + indent) % 2;
        PackedMaze {
            open: [Self::alternate(&even, &odd), Self::alternate(&odd, &even)],
            exits: [
                Self::alternate(&even_exits, &odd_exits),
                Self::alternate(&odd_exits, &even_exits),
            ],
            thief: Self::square(proof, maze.thief(), indent),
            kennel: [
                kennel.keep_if(proof, kennel_colour == 0),
                kennel.keep_if(proof, kennel_colour == 1),
            ],
            kennel_colour,
        }
    }

    /// Every second column, from `first`, of the rows that vector `index` holds.
    #[inline(always)]
    fn columns(
        proof: V::Proof,
        maze: &Maze,
        index: usize,
        indent: usize,
        first: usize,
        gather: impl EvenBits,
    ) -> V {
        let lanes_a_word = 32 / V::BITS;
        let mut words = [0; 16];
        for (word, halved) in words[..V::COUNT / lanes_a_word].iter_mut().enumerate() {
            let mut rows = 0;
            for lane in 0..lanes_a_word {
                let row = (word * lanes_a_word + lane) * N + index;
                if row < MAX_SIDE {
                    rows |= maze.open()[row] << (lane * 2 * V::BITS);
                }
            }
            *halved = gather.even_bits(rows << indent >> first);
        }
        V::from_words(proof, &words)
    }

    /// The even rows of one board with the odd rows of another.
    #[inline(always)]
    fn alternate(even_rows: &Board<V, N>, odd_rows: &Board<V, N>) -> Board<V, N> {
        board!(|index| if index.is_multiple_of(2) { even_rows.0[index] } else { odd_rows.0[index] })
    }

    #[inline(always)]
    fn square(proof: V::Proof, square: Square, indent: usize) -> Board<V, N> {
        let bit = V::single(proof, square.row / N, (square.col + indent) / 2);
        board!(|index| bit.keep_if(proof, index == square.row % N))
    }
}
