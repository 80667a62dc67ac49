//! The respects in which a maze can be too much for a solution.

use crate::order::Order;
use crate::search::{best_first, depth_first, floods, label_correcting, pursuers};
use crate::survey::Survey;
use hounded_maze::{Maze, Square, Step, Walk, region};
use hounded_oracle::reference::{self, Distances};
use std::ops::Range;

/// A number that can be read off a maze. Those about the escape are 0 if there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)] // `Measure::meaning` describes them.
pub enum Measure {
    Width,
    Height,
    LongerSide,
    LinesInUse,
    Squares,
    OpenSquares,
    Exits,
    FarthestSquare,
    KennelToThief,
    EscapeTurn,
    LastTurn,
    Delay,
    Detour,
    Frontier,
    Sweeps,
    Depth,
    States,
    Labels,
    LabelsOnASquare,
    LabelsNeeded,
    VisitsNeeded,
    Queue,
    Heap,
    Rounds,
}

impl Measure {
    /// Every measure, the plainest first.
    pub const ALL: [Measure; 24] = {
        use Measure::*;
        [
            Width,
            Height,
            LongerSide,
            LinesInUse,
            Squares,
            OpenSquares,
            Exits,
            FarthestSquare,
            KennelToThief,
            EscapeTurn,
            LastTurn,
            Delay,
            Detour,
            Frontier,
            Sweeps,
            Depth,
            States,
            Labels,
            LabelsOnASquare,
            LabelsNeeded,
            VisitsNeeded,
            Queue,
            Heap,
            Rounds,
        ]
    };

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// The measure that has `name`.
    pub fn named(name: &str) -> Option<Measure> {
        Measure::ALL.into_iter().find(|measure| measure.name() == name)
    }

    /// What it is, as a phrase that can follow "the" and precede "is 12".
    pub fn meaning(self) -> &'static str {
        self.words().1
    }

    #[rustfmt::skip]
    fn words(self) -> (&'static str, &'static str) {
        use Measure::*;
        match self {
            Width => ("width", "width"),
            Height => ("height", "height"),
            LongerSide => ("longer-side", "longer side"),
            LinesInUse => ("lines-in-use", "number of rows or columns up to the last open one"),
            Squares => ("squares", "number of squares"),
            OpenSquares => ("open-squares", "number of open squares"),
            Exits => ("exits", "number of exits"),
            FarthestSquare => ("farthest-square", "distance from the kennel to the farthest square"),
            KennelToThief => ("kennel-to-thief", "distance from the kennel to the thief"),
            EscapeTurn => ("escape-turn", "turn of the earliest escape"),
            LastTurn => ("last-turn", "last turn that a search over squares and turns gets to"),
            Delay => ("delay", "number of turns by which the escape is later than the nearest exit"),
            Detour => ("detour", "number of turns by which the escape is longer than the shortest way to the only exit"),
            Frontier => ("frontier", "number of squares in the queue at once, in the search from the kennel"),
            Sweeps => ("sweeps", "number of sweeps over the grid that settle the distances from the kennel"),
            Depth => ("depth", "depth of a depth-first search"),
            States => ("states", "number of states of a search over squares and turns"),
            Labels => ("labels", "number of labels queued in all"),
            LabelsOnASquare => ("labels-on-a-square", "number of labels queued on one square"),
            LabelsNeeded => ("labels-needed", "number of labels a square that the escape needs"),
            VisitsNeeded => ("visits-needed", "number of different turns on a square that the escape needs"),
            Queue => ("queue", "number of labels in the queue at once"),
            Heap => ("heap", "number of labels in a priority queue at once"),
            Rounds => ("rounds", "number of rounds of the fixed point"),
        }
    }

    /// Whether the order in which a solution tries directions can change it.
    pub fn depends_on_order(self) -> bool {
        use Measure::*;
        matches!(self, Frontier | Depth | Labels | LabelsOnASquare | LabelsNeeded | Queue)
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
            Measure::OpenSquares => maze.open_squares(),
            Measure::Exits => maze.exits().count(),
            Measure::Detour if maze.exits().nth(1).is_some() => 0,
            _ => self.of_the_chase(maze, order),
        }
    }

    fn of_the_chase(self, maze: &Maze, order: Order) -> usize {
        let kennel = &Distances::from_square(maze, maze.kennel());
        let survey = Survey::new(maze, kennel);
        let ground = || survey.ground();
        let steps = |square| kennel.to(square).map_or(0, usize::from);
        let escape_turn = || reference::route(maze, kennel).map(|route| route.len() - 1);
        let labels = || label_correcting::search(ground(), order);
        let least = |enough: &dyn Fn(usize) -> bool| match reference::escapes(maze, kennel, 0) {
            true => (1..).find(|&most| enough(most)).expect("a search without a limit escapes"),
            false => 0,
        };
        match self {
            Measure::FarthestSquare => maze.size().squares().map(steps).max().unwrap_or(0),
            Measure::KennelToThief => steps(maze.thief()),
            Measure::EscapeTurn => escape_turn().unwrap_or(0),
            Measure::LastTurn => {
                stays(maze, steps, escape_turn()).map(|it| it.end - 1).max().unwrap_or(0)
            }
            Measure::States => stays(maze, steps, escape_turn()).map(|turns| turns.len()).sum(),
            Measure::Delay | Measure::Detour => escape_turn().map_or(0, |turn| {
                let thief = Distances::from_square(maze, maze.thief());
                turn - maze
                    .exits()
                    .filter_map(|exit| thief.to(exit))
                    .min()
                    .map_or(turn, usize::from)
            }),
            Measure::Frontier => {
                pursuers::flood(ground(), ground().cell(maze.kennel()), order, usize::MAX).used
            }
            Measure::Sweeps => {
                pursuers::sweep(ground(), ground().cell(maze.kennel()), usize::MAX).used
            }
            Measure::Depth => depth_first::depth(ground(), order),
            Measure::Labels => labels().labels.len(),
            Measure::LabelsOnASquare => {
                let mut counts = vec![0; ground().cells()];
                labels().labels.iter().for_each(|label| counts[label.cell] += 1);
                counts.into_iter().max().unwrap_or(0)
            }
            Measure::LabelsNeeded => {
                least(&|most| label_correcting::escapes_with_labels(ground(), order, most))
            }
            Measure::VisitsNeeded => least(&|most| !survey.needs_more_labels_than(most)),
            Measure::Queue => labels().longest,
            Measure::Heap => best_first::largest_heap(ground()),
            _ => floods::rounds(ground()).0,
        }
    }
}

/// For each square, the turns up to the escape on which a thief who may wait can be there before
/// the constable, who needs `steps`.
fn stays(
    maze: &Maze,
    steps: impl Fn(Square) -> usize,
    escape_turn: Option<usize>,
) -> impl Iterator<Item = Range<usize>> {
    let end = move |square| steps(square).min(escape_turn.map_or(usize::MAX, |turn| turn + 1));
    let rule = |square, turn| match turn < end(square) {
        true if maze.is_exit(square) => Step::Stop,
        true => Step::Cross,
        false => Step::Avoid,
    };
    let walk = Walk::new(maze.open(), maze.thief(), rule);
    maze.size().squares().filter_map(move |square| Some(walk.turn(square)?..end(square)))
}
