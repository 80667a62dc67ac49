//! Every route of the thief, shortest first, each against every pursuit.
//!
//! For each turn on which he might leave, the routes of that length are tried depth first, and
//! one is given up as soon as some pursuit catches him. Time is exponential and bounded by the
//! budget. Memory is one [`Chase`] a turn, on the heap.

use super::race::Race;
use super::rules::{Chase, Trail};
use super::town::{Place, Town, with_town};
use hounded_maze::{Maze, Square, Verdict};

/// A budget that settles nearly every maze up to 16x16 and is spent in well under a second.
pub const DEFAULT_BUDGET: u64 = 1_000_000;

/// The largest area on which [`decide`] tries all moves.
const TINY_AREA: usize = 49;

/// The moves that the search lets the thief make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// All that the statement allows, waiting and doubling back included.
    All,
    /// Only those to a square that he has not yet occupied.
    NoRevisits,
}

/// What the search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// This route beats every pursuit, and no shorter one does. It lists the thief's square on
    /// every turn from 0.
    Escapes(Vec<Square>),
    /// Every route loses to some pursuit.
    Caught,
    /// The budget ran out first.
    Undecided,
}

impl Decision {
    /// The verdict, if the search reached one.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Decision::Escapes(_) => Some(Verdict::Keep),
            Decision::Caught => Some(Verdict::Drop),
            Decision::Undecided => None,
        }
    }
}

/// Searches with all moves if the maze has at most 49 squares, and otherwise without revisits.
pub fn decide(maze: &Maze, budget: u64) -> Decision {
    let moves = if maze.size().area() <= TINY_AREA { Moves::All } else { Moves::NoRevisits };
    search(maze, moves, budget)
}

/// Searches the routes made of `moves`, for at most `budget` nodes. A node is one turn played.
pub fn search(maze: &Maze, moves: Moves, budget: u64) -> Decision {
    with_town!(maze, |town| {
        let mut search = Search { town, moves, budget, trail: Vec::new(), forks: Vec::new() };
        search.run().unwrap_or(Decision::Undecided)
    })
}

struct OutOfBudget;

struct Search<'a, const WORDS: usize> {
    town: &'a Town<WORDS>,
    moves: Moves,
    budget: u64,
    trail: Trail,
    /// One for each turn of the route being tried.
    forks: Vec<Fork<WORDS>>,
}

/// A turn on which the pursuers have moved and the thief has his choice.
struct Fork<const WORDS: usize> {
    chase: Chase<WORDS>,
    thief: Place,
    trail_length: usize,
    moves_tried: usize,
}

impl<const WORDS: usize> Search<'_, WORDS> {
    fn run(&mut self) -> Result<Decision, OutOfBudget> {
        let mut race = Race::start(self.town);
        while !race.is_lost() {
            self.spend(1)?;
            if race.play_turn() {
                self.spend(race.turn())?;
                race.plan();
                if let Some(route) = self.try_routes(&race)? {
                    return Ok(Decision::Escapes(route));
                }
            }
        }
        Ok(Decision::Caught)
    }

    /// A safe route that leaves on the latest turn of `race`.
    fn try_routes(&mut self, race: &Race<WORDS>) -> Result<Option<Vec<Square>>, OutOfBudget> {
        self.trail.clear();
        self.trail.reserve(race.turn());
        self.forks.reserve(race.turn());
        self.trail.push(self.town.thief);
        self.begin_turn(Chase::start(self.town), self.town.thief)?;

        while let Some(place) = self.next_safe_move(race) {
            if self.town.exits.contains(place) {
                let places = self.forks.iter().map(|fork| fork.thief).chain([place]);
                return Ok(Some(places.map(Town::<WORDS>::square).collect()));
            }
            let mut chase = self.forks[self.forks.len() - 1].chase;
            chase.thief_moves(&mut self.trail, place);
            self.begin_turn(chase, place)?;
        }
        Ok(None)
    }

    #[inline(always)]
    fn begin_turn(&mut self, mut chase: Chase<WORDS>, thief: Place) -> Result<(), OutOfBudget> {
        self.spend(1)?;
        chase.pursuers_move(self.town, &self.trail);
        self.forks.push(Fork { chase, thief, trail_length: self.trail.len(), moves_tried: 0 });
        Ok(())
    }

    /// The next untried move on which nobody catches the thief, taking back turns that have none.
    #[inline]
    fn next_safe_move(&mut self, race: &Race<WORDS>) -> Option<Place> {
        loop {
            let turn = self.forks.len();
            let fork = self.forks.last_mut()?;
            self.trail.truncate(fork.trail_length);
            for &place in &Town::<WORDS>::around(fork.thief)[fork.moves_tried..] {
                fork.moves_tried += 1;
                if race.hopeful(turn).contains(place)
                    && (self.moves == Moves::All || !fork.chase.has_scent(place))
                    && fork.chase.catcher(&self.trail, place).is_none()
                {
                    return Some(place);
                }
            }
            self.forks.pop();
        }
    }

    #[inline]
    fn spend(&mut self, nodes: usize) -> Result<(), OutOfBudget> {
        self.budget = self.budget.checked_sub(nodes as u64).ok_or(OutOfBudget)?;
        Ok(())
    }
}
