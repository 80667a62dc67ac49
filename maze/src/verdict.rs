//! The answer to a maze.

use std::fmt;

/// Whether the thief has a route that beats every pursuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// He has one.
    Keep,
    /// He has none.
    Drop,
}

impl Verdict {
    /// `Keep` if the thief escapes.
    #[inline]
    pub fn of(escapes: bool) -> Self {
        if escapes {
            Verdict::Keep
        } else {
            Verdict::Drop
        }
    }

    /// The line of output that a judge expects, newline included.
    #[inline]
    pub fn line(self) -> &'static str {
        match self {
            Verdict::Keep => "KEEP IT\n",
            Verdict::Drop => "DROP IT\n",
        }
    }

    /// The verdict's two words.
    pub fn as_str(self) -> &'static str {
        self.line().trim_end()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
