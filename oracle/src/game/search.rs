//! Every route of the thief, shortest first, each against every pursuit.
//!
//! For each turn on which he might leave, the routes of that length are tried depth first, and
//! one is given up as soon as some pursuit catches him. Time is exponential and bounded by the
//! budget. Memory is a few sets of squares for each turn, on the heap.

use super::race::{Race, Turn};
use super::rules::{Hound, Moves, catcher};
use super::streets::Streets;
use super::trail::Trail;
use hounded_maze::{Maze, Square, Verdict};
use std::cell::RefCell;

/// A budget that settles nearly every maze up to 16x16 and is spent in well under a second.
pub const DEFAULT_BUDGET: u64 = 1_000_000;

/// The largest area on which [`decide`] tries all moves.
const TINY_AREA: usize = 49;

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
    thread_local! {
        /// Kept from one search to the next, because a search is often quicker than clearing it.
        static MEMORY: RefCell<(Vec<Turn>, Vec<Hound>, Vec<Fork>)> = RefCell::default();
    }
    let streets = &Streets::new(maze);
    MEMORY.with_borrow_mut(|(turns, hounds, forks)| {
        let race = Race::start(streets, moves, turns);
        let mut search =
            RouteSearch { streets, moves, budget, race, hounds, hounds_known: 0, forks };
        search.run(maze).unwrap_or(Decision::Undecided)
    })
}

struct OutOfBudget;

struct RouteSearch<'a> {
    streets: &'a Streets,
    moves: Moves,
    budget: u64,
    race: Race<'a>,
    /// The hound at the end of each turn of the route being tried, from turn 0.
    hounds: &'a mut Vec<Hound>,
    /// The last turn for which `hounds` is up to date. It may lie ahead of the thief: see
    /// [`RouteSearch::trail_changes_at`].
    hounds_known: usize,
    /// One for each turn of that route, from turn 1.
    forks: &'a mut Vec<Fork>,
}

/// A turn on which the pursuers have moved and the thief has his choice.
struct Fork {
    thief: Square,
    trail_length: usize,
    /// A bit for each of his [`choices`] that is still to be tried.
    untried: u8,
}

/// Where the thief could go from `square`, which is inside the outer wall.
#[inline]
fn choices(square: Square) -> [Square; 5] {
    let [up, left, right, down] = square.adjacent();
    [up, left, right, down, square]
}

impl RouteSearch<'_> {
    fn run(&mut self, maze: &Maze) -> Result<Decision, OutOfBudget> {
        // With a turn for each square, the constable is everywhere that he can get to. A thief who
        // is still free then is out of his reach, and would have left by now if he could.
        while !self.race.is_lost() && self.race.played() < maze.size().area() {
            self.spend(1)?;
            if self.race.play_turn() {
                self.spend(self.race.played())?;
                self.race.plan();
                if let Some(route) = self.try_routes()? {
                    return Ok(Decision::Escapes(route));
                }
            }
        }
        Ok(Decision::Caught)
    }

    /// A safe route that leaves on the latest turn of the race.
    fn try_routes(&mut self) -> Result<Option<Vec<Square>>, OutOfBudget> {
        let turns = self.race.played();
        if self.hounds.len() <= turns {
            self.hounds.resize(turns + 1, Hound::in_kennel(self.streets));
        }
        self.hounds[0] = Hound::in_kennel(self.streets);
        self.forks.clear();
        let (mut thief, mut trail) = (self.streets.thief, Trail::new(self.streets.thief, turns));

        while self.forks.len() < turns {
            self.begin_turn(thief, &trail)?;
            let Some(square) = self.next_safe_move(&mut trail) else { return Ok(None) };
            trail.extend_to(square);
            self.trail_changes_at(square);
            thief = square;
        }
        Ok(Some(self.forks.iter().map(|fork| fork.thief).chain([thief]).collect()))
    }

    #[inline]
    fn begin_turn(&mut self, thief: Square, trail: &Trail) -> Result<(), OutOfBudget> {
        self.spend(1)?;
        let turn = self.forks.len() + 1;
        if self.hounds_known < turn {
            let (earlier, later) = self.hounds.split_at_mut(turn);
            later[0].moves(&earlier[turn - 1], self.streets, trail);
            self.hounds_known = turn;
        }

        let (hopeful, may_revisit) = (&self.race.turn(turn).hopeful, self.moves == Moves::All);
        // Which moves are worth trying is hard to predict, so this has no branch.
        let untried = choices(thief).into_iter().rev().fold(0, |untried, square| {
            let allowed = may_revisit | !trail.scent().contains(square);
            2 * untried + u8::from(hopeful.contains(square) & allowed)
        });
        self.forks.push(Fork { thief, trail_length: trail.len(), untried });
        Ok(())
    }

    /// The next untried move on which nobody catches the thief, taking back turns that have none.
    #[inline]
    fn next_safe_move(&mut self, trail: &mut Trail) -> Option<Square> {
        loop {
            let turn = self.forks.len();
            let fork = self.forks.last_mut()?;
            while fork.untried != 0 {
                let square = choices(fork.thief)[fork.untried.trailing_zeros() as usize];
                fork.untried &= fork.untried - 1;
                trail.truncate(fork.trail_length);
                let (constable, hound) = (&self.race.turn(turn).constable, &self.hounds[turn]);
                if catcher(constable, hound, trail, square).is_none() {
                    return Some(square);
                }
            }
            let taken_back = fork.thief;
            self.forks.pop();
            self.trail_changes_at(taken_back);
        }
    }

    /// Notes that `square` has joined or left the trail. Until the constable could be on it, that
    /// makes no difference to the hound, so those turns need not be played again for the next route.
    #[inline]
    fn trail_changes_at(&mut self, square: Square) {
        while self.race.turn(self.hounds_known).constable.contains(square) {
            self.hounds_known -= 1;
        }
    }

    #[inline]
    fn spend(&mut self, nodes: usize) -> Result<(), OutOfBudget> {
        self.budget = self.budget.checked_sub(nodes as u64).ok_or(OutOfBudget)?;
        Ok(())
    }
}
