//! What can be said about a fault, as a sentence for the contestant.

use hounded_maze::Verdict;
use hounded_pitfalls::{Measure, Mistake};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// Its answers are those of this mistake's model, alone or together with another's.
    Like {
        mistake: Mistake,
        is_one_of_two: bool,
    },
    /// Every failure has at least this much of a measure. With `passes`, it fails on every such
    /// maze that was tried, and on none up to that value.
    Bound {
        measure: Measure,
        fails: usize,
        passes: Option<usize>,
        does: &'static str,
    },
    /// The same, where our count and the solution's can differ a little.
    RoughBound {
        measure: Measure,
        value: usize,
        does: &'static str,
    },
    PrintsNothing,
    HangsOnEverything,
    AnswersOneMaze,
    AlwaysSays(Verdict),
    AlwaysOpposite,
    LetterCase,
    OtherOutput,
    AfterAnotherMaze {
        larger: bool,
    },
    AfterManyMazes(usize),
    RightOnTheMirrorImage,
    RightWhenTransposed,
    MissedTerminators(Vec<String>),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Hint::Like { mistake, is_one_of_two: false } => {
                format!("It answers exactly like a solution that {}.", mistake.sentence())
            }
            Hint::Like { mistake, .. } => format!(
                "It answers exactly like a solution with two mistakes, one of which is that it {}.",
                mistake.sentence()
            ),
            Hint::Bound { measure, fails, passes: Some(passes), does } => format!(
                "It copes while the {} is at most {passes}, and {does} from {fails}.",
                measure.meaning()
            ),
            Hint::Bound { measure, fails, does, .. } => format!(
                "It {does} only once the {} is over {}; the least that showed it is {fails}.",
                measure.meaning(),
                fails - 1
            ),
            Hint::RoughBound { measure, value, does } => {
                format!("It {does} only once the {} is over about {value}.", measure.meaning())
            }
            Hint::PrintsNothing => {
                "It prints nothing: does it read standard input, and write to standard output?".into()
            }
            Hint::HangsOnEverything => {
                "It finishes no file at all: does it stop at the last header, `0 0`?".into()
            }
            Hint::AnswersOneMaze => "It answers only the first maze, but a file holds many.".into(),
            Hint::AlwaysSays(verdict) => format!("It says {verdict} to every maze."),
            Hint::AlwaysOpposite => "Every verdict is the opposite of the right one.".into(),
            Hint::LetterCase => "The verdicts must be in capital letters.".into(),
            Hint::OtherOutput => {
                "The output may hold nothing but KEEP IT and DROP IT; write anything else to stderr.".into()
            }
            Hint::AfterAnotherMaze { larger } => format!(
                "It fails only after {} maze, so look for what is not reset between mazes.",
                if *larger { "a larger" } else { "an earlier" }
            ),
            Hint::AfterManyMazes(mazes) => format!(
                "It fails only after many earlier mazes ({mazes} in this file), so look for a counter, \
                 a stamp or a pool that carries over between mazes."
            ),
            Hint::RightOnTheMirrorImage => {
                "It is right on a mirror image of this maze, so look at the order of directions and at the edges.".into()
            }
            Hint::RightWhenTransposed => {
                "It is right once this maze's rows and columns are swapped, so look at the width and the height.".into()
            }
            Hint::MissedTerminators(lines) => format!(
                "Any header with a side under 3 ends the input, but it does not stop at `{}`.",
                lines.join("`, `")
            ),
        })
    }
}

/// `value` to two digits.
pub fn rounded(value: usize) -> usize {
    let unit = 10usize.pow(value.max(10).ilog10() - 1);
    (value + unit / 2) / unit * unit
}
