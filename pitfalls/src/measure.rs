//! The respects in which a maze can be too much for a solution.

use crate::order::Order;
use crate::search::{floods, label_correcting};
use crate::survey::Survey;
use hounded_maze::{Maze, Step, Walk, region};
use hounded_oracle::reference::{self, Distances};

/// A number that can be read off a maze. Those about the escape are 0 if there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)] // `Measure::meaning` describes them.
pub enum Measure {
    Width,
    Height,
    LongerSide,
    LinesInUse,
    Squares,
    Exits,
    FarthestSquare,
    KennelToThief,
    EscapeTurn,
    Delay,
    Labels,
    LabelsOnASquare,
    LabelsNeeded,
    Queue,
    Rounds,
}

impl Measure {
    /// Every measure, the plainest first.
    pub const ALL: [Measure; 15] = {
        use Measure::*;
        [
            Width,
            Height,
            LongerSide,
            LinesInUse,
            Squares,
            Exits,
            FarthestSquare,
            KennelToThief,
            EscapeTurn,
            Delay,
            Labels,
            LabelsOnASquare,
            LabelsNeeded,
            Queue,
            Rounds,
        ]
    };

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What it is, as a phrase that can follow "the" and precede "is 12".
    pub fn meaning(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Measure::Width => ("width", "width"),
            Measure::Height => ("height", "height"),
            Measure::LongerSide => ("longer-side", "longer side"),
            Measure::LinesInUse => {
                ("lines-in-use", "number of rows or columns up to the last open one")
            }
            Measure::Squares => ("squares", "number of squares"),
            Measure::Exits => ("exits", "number of exits"),
            Measure::FarthestSquare => {
                ("farthest-square", "distance from the kennel to the farthest square")
            }
            Measure::KennelToThief => ("kennel-to-thief", "distance from the kennel to the thief"),
            Measure::EscapeTurn => ("escape-turn", "turn of the earliest escape"),
            Measure::Delay => {
                ("delay", "number of turns by which the escape is later than the nearest exit")
            }
            Measure::Labels => ("labels", "number of labels queued in all"),
            Measure::LabelsOnASquare => {
                ("labels-on-a-square", "number of labels queued on one square")
            }
            Measure::LabelsNeeded => {
                ("labels-needed", "number of labels a square that the escape needs")
            }
            Measure::Queue => ("queue", "number of labels in the queue at once"),
            Measure::Rounds => ("rounds", "number of rounds of the fixed point"),
        }
    }

    /// Whether the order in which a solution tries directions can change it.
    pub fn depends_on_order(self) -> bool {
        matches!(self, Measure::Labels | Measure::LabelsOnASquare | Measure::Queue)
    }

    /// Its value on `maze`, for the published order of directions.
    pub fn of(self, maze: &Maze) -> usize {
        self.in_order(maze, Order::PUBLISHED)
    }

    /// Its value on `maze`, for a solution that tries directions in `order`.
    pub fn in_order(self, maze: &Maze, order: Order) -> usize {
        let size = maze.size();
        match self {
            Measure::Width => size.width,
            Measure::Height => size.height,
            Measure::LongerSide => size.width.max(size.height),
            Measure::LinesInUse => {
                let reached = region(maze.open(), maze.thief());
                let columns = reached.iter().fold(0, |columns, row| columns | row).ilog2() as usize;
                1 + columns.max(reached.iter().rposition(|&row| row != 0).unwrap_or(0))
            }
            Measure::Squares => size.area(),
            Measure::Exits => maze.exits().count(),
            _ => self.of_the_chase(maze, order),
        }
    }

    fn of_the_chase(self, maze: &Maze, order: Order) -> usize {
        let kennel = &Distances::from_square(maze, maze.kennel());
        let survey = Survey::new(maze, kennel);
        let steps = |square| kennel.to(square).map_or(0, usize::from);
        let escape_turn = || reference::route(maze, kennel).map_or(0, |route| route.len() - 1);
        let labels = || label_correcting::search(survey.ground(), order);
        match self {
            Measure::FarthestSquare => maze.size().squares().map(steps).max().unwrap_or(0),
            Measure::KennelToThief => steps(maze.thief()),
            Measure::EscapeTurn => escape_turn(),
            Measure::Delay => {
                let walk = Walk::new(maze.open(), maze.thief(), |_, _| Step::Cross);
                let nearest = maze.exits().filter_map(|exit| walk.turn(exit)).min();
                escape_turn().saturating_sub(nearest.unwrap_or(0))
            }
            Measure::Labels => labels().labels.len(),
            Measure::LabelsOnASquare => {
                let mut counts = vec![0; survey.ground().cells()];
                labels().labels.iter().for_each(|label| counts[label.cell] += 1);
                counts.into_iter().max().unwrap_or(0)
            }
            Measure::LabelsNeeded if escape_turn() == 0 => 0,
            Measure::LabelsNeeded => {
                1 + (1..).take_while(|&most| survey.needs_more_labels_than(most)).count()
            }
            Measure::Queue => labels().longest,
            _ => floods::rounds(survey.ground()).0,
        }
    }
}
