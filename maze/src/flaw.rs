//! The ways in which a maze can break the statement's rules.

use crate::{Size, Square, MAX_SIDE, MIN_SIDE};
use std::fmt;

/// A broken rule. Messages leave out the square; [`Flaw::square`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No maze has this size.
    Size(Size),
    /// There is no `T`.
    NoThief,
    /// There is no `K`.
    NoKennel,
    /// There is no `E`.
    NoExit,
    /// There is another `T`.
    SecondThief(Square),
    /// There is another `K`.
    SecondKennel(Square),
    /// A square of the outer wall is neither `X` nor `E`.
    GapInWall(Square),
    /// An `E` is not on the outer wall.
    ExitInside(Square),
    /// The thief or the kennel lacks an open square of its own inside the outer wall.
    Misplaced(Square),
    /// No path joins the kennel to the thief.
    KennelCutOff(Square),
    /// No path joins this exit to the thief.
    ExitCutOff(Square),
}

impl Flaw {
    /// The square at fault, if there is one.
    pub fn square(self) -> Option<Square> {
        match self {
            Flaw::Size(_) | Flaw::NoThief | Flaw::NoKennel | Flaw::NoExit => None,
            Flaw::SecondThief(square)
            | Flaw::SecondKennel(square)
            | Flaw::GapInWall(square)
            | Flaw::ExitInside(square)
            | Flaw::Misplaced(square)
            | Flaw::KennelCutOff(square)
            | Flaw::ExitCutOff(square) => Some(square),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Flaw::Size(size) => {
                return write!(
                    f,
                    "no maze is {size}: sides run from {MIN_SIDE} to {MAX_SIDE}, \
                     and the thief and the kennel each need a square inside the wall"
                );
            }
            Flaw::NoThief => "no thief (T)",
            Flaw::NoKennel => "no kennel (K)",
            Flaw::NoExit => "no exit (E)",
            Flaw::SecondThief(_) => "a second thief (T)",
            Flaw::SecondKennel(_) => "a second kennel (K)",
            Flaw::GapInWall(_) => "a gap in the outer wall, which may hold only X and E",
            Flaw::ExitInside(_) => "an exit (E) inside the town; exits belong on the outer wall",
            Flaw::Misplaced(_) => {
                "the thief and the kennel each need an open square inside the wall"
            }
            Flaw::KennelCutOff(_) => "the kennel is cut off from the thief",
            Flaw::ExitCutOff(_) => "an exit is cut off from the thief",
        })
    }
}

impl std::error::Error for Flaw {}
