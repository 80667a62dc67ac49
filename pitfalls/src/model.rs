//! A solution that is right but for some mistakes of the catalogue.

use crate::catalogue::Mistake::{self, *};
use crate::ground::{Ground, NEVER, WALL};
use crate::order::Order;
use crate::search::visits::{self, Visits};
use crate::search::{
    backtracking, first_come, floods, label_correcting, lure, most_lead, pursuers,
};
use crate::stamps::Stamps;
use hounded_maze::{MAX_SIDE, MIN_SIDE, Maze, Rows, Square, SquareSet, Step, Verdict, Walk};

/// What a solution does with a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It prints this.
    Says(Verdict),
    /// It takes the maze for the end of the input.
    Stops,
    /// It crashes.
    Crashes,
    /// It runs out of time.
    Hangs,
}

/// A solution as it works through one input file. Some mistakes carry over from maze to maze, so
/// each file needs a fresh model, or a clone of one.
#[derive(Clone, Debug)]
pub struct Model {
    mistakes: Vec<Mistake>,
    order: Order,
    /// What the mazes so far have left in its tables.
    stale_exits: Rows,
    stale_floor: Rows,
    stamps: Stamps,
}

impl Model {
    /// A solution with `mistakes` that tries directions in `order`. Of several mistakes in the
    /// choice of search, the first counts.
    pub fn new(mistakes: &[Mistake], order: Order) -> Self {
        let empty = [0; MAX_SIDE];
        Model {
            mistakes: mistakes.into(),
            order,
            stale_exits: empty,
            stale_floor: empty,
            stamps: Stamps::default(),
        }
    }

    /// A solution with one mistake, and the order of directions of the project's submissions.
    pub fn of(mistake: Mistake) -> Self {
        Model::new(&[mistake], Order::READING)
    }

    /// Whether it gets a whole file right: `mazes`, whose right answers are `answers`, and then
    /// the header `terminator`.
    pub fn passes(mut self, mazes: &[Maze], answers: &[Verdict], terminator: (i64, i64)) -> bool {
        (terminator == (0, 0) || !self.mistakes.contains(&OnlyZeroZeroEnds))
            && mazes
                .iter()
                .zip(answers)
                .all(|(maze, &right)| self.reply(maze) == Reply::Says(right))
    }

    /// What it does with the next maze of its file.
    pub fn reply(&mut self, maze: &Maze) -> Reply {
        let size = maze.size();
        for &mistake in &self.mistakes {
            let in_corner = |exit: Square| exit.adjacent().iter().all(|&it| !size.is_interior(it));
            match mistake {
                SideOfThreeEnds if size.width.min(size.height) == MIN_SIDE => return Reply::Stops,
                CornerExits if maze.exits().any(in_corner) => return Reply::Crashes,
                ArraysTooSmall(measure, limit) if measure.in_order(maze, self.order) > limit => {
                    return Reply::Crashes;
                }
                GivesUp(measure, limit) if measure.in_order(maze, self.order) > limit => {
                    return Reply::Says(Verdict::Drop);
                }
                _ => {}
            }
        }
        let (ground, order) = (&self.believed(maze), self.order);
        let labels = || label_correcting::search(ground, order);
        for &mistake in &self.mistakes {
            let escapes = match mistake {
                ShortestRoutesOnly => visits::escapes(ground, Visits::Shortest),
                VisitedOnce(claim) => first_come::search(ground, order, claim).escape.is_some(),
                TwoVisitsASquare(most) => visits::escapes(ground, Visits::AtMost(most)),
                MostLeadOnly => most_lead::escapes(ground),
                Lure => luring_route(maze, ground).is_some(),
                ThreeFloods(most) => {
                    matches!(floods::rounds(ground), (rounds, true) if rounds <= most)
                }
                EveryRoute(patience) => match backtracking::escapes(ground, order, patience) {
                    Some(escapes) => escapes,
                    None => return Reply::Hangs,
                },
                QueueTooShort(cap) if labels().labels.len() > cap.at(size) => {
                    return Reply::Crashes;
                }
                RingTooSmall { pursuers: false, places } => {
                    label_correcting::escapes_with_ring(ground, order, places)
                }
                StampWraps(period) => self.stamps.escapes(ground, order, period),
                _ => continue,
            };
            return Reply::Says(Verdict::of(escapes));
        }
        Reply::Says(Verdict::of(labels().escape.is_some()))
    }

    /// The route that misleads it on `maze`, where there is one to show. If the maze has the safe
    /// route `escape`, that is a rival which took a square from it and then goes on the same way.
    /// If not, it is the route that the model takes for safe.
    pub fn misleading_route(
        mut self,
        maze: &Maze,
        escape: Option<&[Square]>,
    ) -> Option<Vec<Square>> {
        let ground = &self.believed(maze);
        let searched = self.mistakes.iter().find(|it| matches!(it, Lure | VisitedOnce(_)));
        let queue = match searched {
            Some(Lure) => return luring_route(maze, ground).filter(|_| escape.is_none()),
            Some(&VisitedOnce(claim)) => first_come::search(ground, self.order, claim),
            _ if escape.is_some() => return None,
            _ => label_correcting::search(ground, self.order),
        };
        let Some(escape) = escape else { return Some(queue.route_to(ground, queue.escape?)) };
        (0..escape.len()).rev().find_map(|turn| {
            let claimed =
                queue.labels.iter().position(|it| it.cell == ground.cell(escape[turn]))?;
            Some([&queue.route_to(ground, claimed), &escape[turn + 1..]].concat())
        })
    }

    /// The ground as this solution believes it to be.
    fn believed(&mut self, maze: &Maze) -> Ground {
        let (size, thief, kennel) = (maze.size(), maze.thief(), maze.kennel());
        let mut floor = *maze.open();
        for &mistake in &self.mistakes {
            if let StaleTown { rows_end } = mistake {
                let overwritten = size.row_mask() << u32::from(rows_end) | 1;
                for (stale, new) in self.stale_floor.iter_mut().zip(&floor[..size.height]) {
                    *stale = *stale & !overwritten | new;
                }
                floor = self.stale_floor;
            }
        }
        let avoids_exits = self.mistakes.contains(&PursuersAvoidExits);
        let rule =
            |square, _| if avoids_exits && maze.is_exit(square) { Step::Stop } else { Step::Cross };
        let pursuers = Walk::new(&floor, kennel, rule);
        let mut ground = match self.mistakes.contains(&PursuersIgnoreWalls) {
            true => Ground::new(maze, |it| {
                Some(it.row.abs_diff(kennel.row) + it.col.abs_diff(kennel.col))
            }),
            false => Ground::new(maze, |square| pursuers.turn(square)),
        };

        for &mistake in &self.mistakes {
            match mistake {
                NoHound => ground.revise(|_, exit, danger| if exit { danger } else { NEVER }),
                TiesWon => ground.revise(|_, _, danger| danger + 1),
                ConstableTieWon => ground.revise(|_, exit, danger| danger + i32::from(exit)),
                HoundTurnsRoundedDown => ground.revise(|_, _, danger| danger - 1),
                HoundRunsAtOnce => {
                    ground.revise(|_, exit, danger| if exit { danger } else { danger - 2 });
                }
                NoScentAtStart => ground.danger[ground.thief] = NEVER,
                EightBitDistances(wrap) => ground.revise(|_, _, danger| danger % (2 * wrap as i32)),
                SmallInfinity(infinity) => ground.revise(|square, _, danger| {
                    let far = 2 * infinity as i32;
                    if danger < far || square == thief { danger.min(far) } else { WALL }
                }),
                ElevenBitLead(wrap) => ground.danger[ground.thief] %= wrap as i32,
                TooFewSweeps(cap) => {
                    let reach = pursuers::sweep(&ground, ground.cell(kennel), cap.at(size));
                    ground = Ground::new(maze, |square| reach.steps(ground.cell(square)));
                }
                RingTooSmall { pursuers: true, places } => {
                    let reach = pursuers::flood(&ground, ground.cell(kennel), self.order, places);
                    ground = Ground::new(maze, |square| reach.steps(ground.cell(square)));
                }
                WidthAndHeightSwapped => ground.revise(|square, _, danger| {
                    let inside = square.row < size.width && square.col < size.height;
                    if inside || square == thief { danger } else { WALL }
                }),
                TooFewTurns(cap) => {
                    let start = &mut ground.danger[ground.thief];
                    *start = (cap.at(size) as i32 + 1).min(*start);
                }
                NearestExitOnly { only_one } => {
                    let walk = Walk::new(maze.open(), thief, |_, _| Step::Cross);
                    let nearest = maze.exits().filter_map(|exit| walk.turn(exit)).min();
                    let first = maze.exits().find(|&exit| walk.turn(exit) == nearest);
                    let is_tried = |exit| {
                        if only_one { Some(exit) == first } else { walk.turn(exit) == nearest }
                    };
                    for exit in maze.exits().filter(|&exit| !is_tried(exit)) {
                        let cell = ground.cell(exit);
                        ground.is_exit[cell] = false;
                    }
                }
                StaleExits => {
                    maze.exits().for_each(|exit| self.stale_exits.insert(exit));
                    for square in size.squares().filter(|&it| self.stale_exits.contains(it)) {
                        let cell = ground.cell(square);
                        ground.is_exit[cell] = true;
                    }
                }
                _ => {}
            }
        }
        ground
    }
}

fn luring_route(maze: &Maze, ground: &Ground) -> Option<Vec<Square>> {
    let mut exits = maze.exits().filter(|&exit| ground.is_exit[ground.cell(exit)]);
    exits.find_map(|exit| lure::route(maze, ground, exit))
}
