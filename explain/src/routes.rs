//! Which routes are worth showing.

use crate::attempt::{Attempt, Kind};
use crate::pursuit::{Pursuit, caught_on};
use anyhow::Result;
use hounded_maze::{Maze, Square, Step, Walk};
use hounded_oracle::reference::Distances;
use hounded_oracle::{Outcome, play_out};
use hounded_pitfalls::Survey;

/// The most exits whose failures are shown.
const MOST_EXITS: usize = 3;

/// The routes that are candidates for showing.
pub struct Routes<'a> {
    maze: &'a Maze,
    kennel: Distances,
    /// To each exit within reach, the shortest route that stays free longest. Closest calls first.
    shortest: Vec<Vec<Square>>,
}

impl<'a> Routes<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let kennel = Distances::from_square(maze, maze.kennel());
        let free_until = |square, turn| {
            kennel.to(square).map_or(usize::MAX, |steps| caught_on(turn, steps.into()))
        };
        let walk = Walk::rated(
            maze.open(),
            maze.thief(),
            |square, _| thief_step(maze, square),
            free_until,
        );
        let mut shortest: Vec<_> = maze.exits().filter_map(|exit| walk.way_to(exit)).collect();
        shortest.sort_by_cached_key(|route| {
            let caught =
                route.iter().zip(0..).map(|(&square, turn)| free_until(square, turn)).min();
            (route.len() as i128 - caught.unwrap_or(0) as i128, route.len())
        });
        Routes { maze, kennel, shortest }
    }

    /// The escape, then the routes that look better: the shortest of all and that to its own exit.
    pub fn around_escape(&self, escape: Vec<Square>) -> Result<Vec<Attempt>> {
        // A shortest route may leave as early with more to spare than the reference's own.
        let as_early = self.shortest.iter().find(|route| route.len() == escape.len());
        let safest = as_early.filter(|route| play_out(self.maze, route) == Outcome::Escapes);
        let mut attempts =
            vec![Attempt::played_out(self.maze, Kind::Escape, safest.cloned().unwrap_or(escape))?];

        let (turns, exit) = (attempts[0].turns(), attempts[0].exit());
        let shorter = || self.shortest.iter().filter(|route| route.len() <= turns);
        let mut rivals = Vec::from_iter(shorter().min_by_key(|route| route.len()));
        rivals.extend(shorter().find(|route| route.ends_with(&[exit])));
        rivals.dedup();
        for route in rivals {
            attempts.push(Attempt::played_out(self.maze, Kind::Shortest, route.clone())?);
        }
        Ok(attempts)
    }

    /// Both routes of a lure, if there is one, then the closest calls that end differently.
    pub fn failures(&self) -> Result<Vec<Attempt>> {
        let mut attempts = Vec::new();
        if let Some((short, round)) = self.lure() {
            attempts.push(Attempt::played_out(self.maze, Kind::Shortest, short.clone())?);
            attempts.push(Attempt::played_out(self.maze, Kind::WayRound, round)?);
        }
        let most = MOST_EXITS + attempts.len() / 2;
        for route in &self.shortest {
            if attempts.len() == most {
                break;
            }
            let capture = Pursuit::quickest(self.maze, route).map(|pursuit| pursuit.end);
            let is_like = |shown: &Attempt| {
                shown.capture() == capture
                    || shown.exit().adjacent().contains(&route[route.len() - 1])
            };
            if !attempts.iter().any(is_like) {
                attempts.push(Attempt::played_out(self.maze, Kind::Shortest, route.clone())?);
            }
        }
        Ok(attempts)
    }

    /// The short route and the longer way round of a lure. A maze that lures only because the
    /// plain distance runs over another exit has no way round to show.
    fn lure(&self) -> Option<(&Vec<Square>, Vec<Square>)> {
        let survey = Survey::new(self.maze, &self.kennel);
        self.shortest.iter().find_map(|short| {
            let round = survey.luring_route(short[short.len() - 1])?;
            (round.len() > short.len()).then_some((short, round))
        })
    }
}

fn thief_step(maze: &Maze, square: Square) -> Step {
    if maze.is_exit(square) { Step::Stop } else { Step::Cross }
}
