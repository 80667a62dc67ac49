//! The most extreme maze known for each measure.

use crate::measure::Measure;
use hounded_maze::{Maze, Verdict};

impl Measure {
    /// The greatest value known, for the published order of directions.
    pub fn record(self) -> usize {
        self.of(&self.record_maze())
    }

    /// A maze that has the record, and the [`Measure::record_verdict`].
    pub fn record_maze(self) -> Maze {
        use Measure::*;
        let text = match self {
            Width | Height | LongerSide | LinesInUse | Squares | OpenSquares | Exits => {
                include_str!("../records/no-walls.in")
            }
            FarthestSquare | KennelToThief | Sweeps => {
                include_str!("../records/kennel-to-thief.in")
            }
            EscapeTurn | Delay => include_str!("../records/escape-turn.in"),
            LastTurn => include_str!("../records/last-turn.in"),
            Detour => include_str!("../records/detour.in"),
            Frontier => include_str!("../records/frontier.in"),
            Depth => include_str!("../records/depth.in"),
            States => include_str!("../records/states.in"),
            Labels => include_str!("../records/labels.in"),
            LabelsOnASquare => include_str!("../records/labels-on-a-square.in"),
            LabelsNeeded => include_str!("../records/labels-needed.in"),
            VisitsNeeded => include_str!("../records/visits-needed.in"),
            Queue => include_str!("../records/queue.in"),
            Heap => include_str!("../records/heap.in"),
            Rounds => include_str!("../records/rounds.in"),
        };
        text.parse().expect("a test reads every record")
    }

    /// The verdict that a maze must have to hold the record. A search that is cut short says
    /// DROP IT, so only KEEP IT shows the cut. But a search over squares and turns is at its
    /// largest when no escape ends it.
    pub fn record_verdict(self) -> Verdict {
        Verdict::of(!matches!(self, Measure::LastTurn | Measure::States))
    }
}
