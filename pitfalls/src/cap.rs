//! Limits that are constants or follow the size of the maze.

use hounded_maze::Size;

/// A limit that a solution sets itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// A constant.
    Fixed(usize),
    /// So many times the width plus the height.
    TimesSides(usize),
    /// The number of squares, with this many added to each side.
    Squares(usize),
}

impl Cap {
    pub(crate) fn at(self, Size { width, height }: Size) -> usize {
        match self {
            Cap::Fixed(limit) => limit,
            Cap::TimesSides(times) => times * (width + height),
            Cap::Squares(margin) => (width + margin) * (height + margin),
        }
    }
}

impl std::fmt::Display for Cap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Cap::Fixed(limit) => write!(f, "{limit}"),
            Cap::TimesSides(1) => write!(f, "width + height"),
            Cap::TimesSides(times) => write!(f, "{times} * (width + height)"),
            Cap::Squares(0) => write!(f, "width * height"),
            Cap::Squares(margin) => write!(f, "(width + {margin}) * (height + {margin})"),
        }
    }
}
