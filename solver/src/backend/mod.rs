//! The back ends, and the choice between them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::board::{indent, PackedMaze};
use crate::chase::Solution;
use crate::lanes::{Lanes, Portable, Word};
use crate::StreamError;
use hounded_maze::{Maze, Reader, Size};
use std::io::{Read, Write};
use std::{env, error, fmt};

/// A back end that this processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Backend(Choice);

/// A vector back end holds proof that the processor has its instructions.
#[derive(Clone, Copy, Debug)]
enum Choice {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable(Portable),
}

macro_rules! dispatch {
    ($backend:expr, |$cpu:ident| $call:expr) => {
        match $backend.0 {
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512($cpu) => $call,
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2($cpu) => $call,
            Choice::Portable($cpu) => $call,
        }
    };
}

impl Backend {
    /// The environment variable that overrides the choice of back end.
    pub const VARIABLE: &'static str = "HOUNDED_BACKEND";

    /// Every back end that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        IntoIterator::into_iter([
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Choice::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Choice::Avx2),
            Some(Choice::Portable(Portable)),
        ])
        .flatten()
        .map(Backend)
    }

    /// The fastest back end that this processor can run.
    pub fn fastest() -> Backend {
        Backend::available().next().expect("the portable back end runs anywhere")
    }

    /// The back end that [`Backend::VARIABLE`] names, or else the fastest.
    pub fn chosen() -> Result<Backend, BackendError> {
        match env::var_os(Backend::VARIABLE).filter(|name| !name.is_empty()) {
            None => Ok(Backend::fastest()),
            Some(name) => Backend::available()
                .find(|backend| name == backend.name())
                .ok_or_else(|| BackendError(name.to_string_lossy().into_owned())),
        }
    }

    /// `avx512`, `avx2` or `portable`.
    pub fn name(self) -> &'static str {
        dispatch!(self, |cpu| cpu.name())
    }

    /// Solves one maze.
    pub fn solve(self, maze: &Maze) -> Solution {
        dispatch!(self, |cpu| cpu.solve(maze))
    }

    /// The largest size that each of this back end's three boards holds, smallest first. Each
    /// board has code of its own, so a test of the solver has to reach them all.
    pub fn boards(self) -> [Size; 3] {
        dispatch!(self, |cpu| cpu.boards())
    }

    /// Which of [`Backend::boards`] solves `maze`.
    #[inline]
    pub fn board_for(self, maze: &Maze) -> usize {
        smallest_board(self.boards(), maze)
    }

    /// Writes a verdict for each maze of `reader`, and flushes `output`, which should be buffered.
    pub fn solve_all(
        self,
        reader: &mut Reader<impl Read>,
        output: &mut impl Write,
    ) -> Result<(), StreamError> {
        let solved = dispatch!(self, |cpu| cpu.solve_all(reader, output));
        output.flush().map_err(StreamError::Write).and(solved)
    }
}

/// [`Backend::VARIABLE`] names a back end that does not exist or that this processor lacks.
#[derive(Debug)]
pub struct BackendError(String);

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = Backend::available().map(Backend::name).collect();
        write!(
            f,
            "{} is {:?}, but this processor runs only: {}",
            Backend::VARIABLE,
            self.0,
            names.join(", ")
        )
    }
}

impl error::Error for BackendError {}

/// What differs between the back ends.
trait Cpu: Copy {
    type Vector: Lanes<Proof = Self>;

    /// [`chase::solve`], compiled on its own for this instruction set.
    fn chase<V: Lanes, const N: usize>(
        self,
        proof: V::Proof,
        maze: &Maze,
        scratch: &mut [V],
    ) -> Option<Solution>;

    /// Solves `maze` on the smallest board that holds it: `SHORT` or `TALL` vectors or, up to
    /// 16x16, two ordinary words, whose operations have less latency than any vector's.
    #[inline(always)]
    fn solve_on<const SHORT: usize, const TALL: usize>(
        self,
        maze: &Maze,
        scratch: &mut Scratch<Self::Vector>,
    ) -> Solution {
        loop {
            let solution = match smallest_board(boards::<Self::Vector, SHORT, TALL>(), maze) {
                0 => self.chase::<_, 2>(Portable, maze, &mut scratch.small),
                1 => self.chase::<_, SHORT>(self, maze, &mut scratch.large),
                _ => self.chase::<_, TALL>(self, maze, &mut scratch.large),
            };
            match solution {
                Some(solution) => return solution,
                None => scratch.grow(self),
            }
        }
    }
}

const fn boards<V: Lanes, const SHORT: usize, const TALL: usize>() -> [Size; 3] {
    [PackedMaze::<Word<8>, 2>::ROOM, PackedMaze::<V, SHORT>::ROOM, PackedMaze::<V, TALL>::ROOM]
}

#[inline(always)]
fn smallest_board([small, short, _]: [Size; 3], maze: &Maze) -> usize {
    let Size { width, height } = maze.size();
    // Only the small board is so narrow that the indent can matter.
    if (height <= small.height) & (width + indent(maze) <= small.width) {
        0
    } else if height <= short.height {
        1
    } else {
        2
    }
}

/// Memory that is kept from one maze to the next.
struct Scratch<V> {
    small: Vec<Word<8>>,
    large: Vec<V>,
}

impl<V: Lanes> Scratch<V> {
    const fn new() -> Self {
        Scratch { small: Vec::new(), large: Vec::new() }
    }

    #[cold]
    fn grow(&mut self, proof: V::Proof) {
        let length = 2 * self.large.len() + 128;
        self.small.resize(length, Word::splat(Portable, 0));
        self.large.resize(length, V::splat(proof, 0));
    }
}

/// A wrong comparison would only make the reader fall back on its slow path, so verdicts cannot test it.
#[cfg(all(test, target_arch = "x86_64"))]
#[test]
fn vector_comparisons_find_the_byte_that_differs() {
    fn check(cpu: impl hounded_maze::Compare) {
        for at in 0..64 {
            let mut changed = [7; 64];
            changed[at] = 200;
            assert_eq!(cpu.differing(&[7; 64], &changed, at + 1) << (63 - at), 1 << 63);
        }
    }
    avx2::Avx2::detect().into_iter().for_each(check);
    avx512::Avx512::detect().into_iter().for_each(check);
}
