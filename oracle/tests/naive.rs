//! The packed sets of the oracle against a twin that keeps every pursuit as a state of its own.

mod common;

use hounded_maze::{Maze, Square};
use hounded_oracle::{Decision, Moves, Outcome, Pursuer, play_out, search};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;
use std::collections::BTreeSet;

/// Where the constable is, and how far along the trail the hound is if it is loose.
type Pursuit = (Square, Option<usize>);

#[derive(Clone)]
struct Game {
    pursuits: BTreeSet<Pursuit>,
    trail: Vec<Square>,
}

fn moves(maze: &Maze, from: Square) -> impl Iterator<Item = Square> {
    maze.neighbours(from).chain([from])
}

impl Game {
    fn start(maze: &Maze) -> Self {
        Game { pursuits: [(maze.kennel(), None)].into(), trail: vec![maze.thief()] }
    }

    fn thief(&self) -> Square {
        self.trail[self.trail.len() - 1]
    }

    fn turn(&self, maze: &Maze, thief: Square) -> Result<Game, Pursuer> {
        let mut pursuits = BTreeSet::new();
        for &(from, hound) in &self.pursuits {
            for to in moves(maze, from) {
                let passes = (0..self.trail.len()).filter(|&pass| self.trail[pass] == to);
                match hound {
                    Some(at) => pursuits.extend([(to, Some(at + 1)), (to, Some(at + 2))]),
                    None if self.trail.contains(&to) => {
                        pursuits.extend(passes.map(|at| (to, Some(at))));
                    }
                    None => pursuits.extend([(to, None)]),
                }
            }
        }
        let mut trail = self.trail.clone();
        trail.extend((thief != self.thief()).then_some(thief));
        if pursuits.iter().any(|&(constable, _)| constable == thief) {
            Err(Pursuer::Constable)
        } else if pursuits
            .iter()
            .any(|&(_, hound)| hound.and_then(|at| trail.get(at)) == Some(&thief))
        {
            Err(Pursuer::Hound)
        } else {
            Ok(Game { pursuits, trail })
        }
    }

    fn play_out(maze: &Maze, route: &[Square]) -> Outcome {
        let end = (1..route.len()).try_fold(Game::start(maze), |game, turn| {
            game.turn(maze, route[turn]).map_err(|by| Outcome::Caught { turn, by })
        });
        end.err().unwrap_or(Outcome::Escapes)
    }

    /// The fewest turns to an escape, over all moves and with no pruning at all.
    fn turns_to_escape(&self, maze: &Maze) -> Option<usize> {
        if maze.is_exit(self.thief()) {
            return Some(0);
        }
        let games = moves(maze, self.thief()).filter_map(|to| self.turn(maze, to).ok());
        games.filter_map(|game| game.turns_to_escape(maze)).min().map(|turns| turns + 1)
    }
}

/// A walk to an exit that mostly takes fresh ground, but also waits and crosses itself.
fn stroll(maze: &Maze, rng: &mut Pcg64Mcg) -> Option<Vec<Square>> {
    let mut route = vec![maze.thief()];
    while !maze.is_exit(route[route.len() - 1]) {
        let here = route[route.len() - 1];
        let weight = |to| if route.contains(&to) { 1 } else { 6 };
        let next = moves(maze, here).flat_map(|to| std::iter::repeat_n(to, weight(to))).choose(rng);
        route.push(next.filter(|_| route.len() < 600)?);
    }
    Some(route)
}

#[test]
fn strolls_end_the_same_way() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for (sides, count) in [(3..=9, 6_000), (8..=17, 1_000), (16..=33, 200), (33..=50, 100)] {
        let (mut by_hound, mut by_constable) = (0, 0);
        for maze in common::random(3, sides).take(count) {
            let Some(route) = stroll(&maze, &mut rng) else { continue };
            let outcome = play_out(&maze, &route);
            assert_eq!(outcome, Game::play_out(&maze, &route), "{maze:?}{route:?}");
            match outcome {
                Outcome::Caught { by: Pursuer::Hound, .. } => by_hound += 1,
                Outcome::Caught { by: Pursuer::Constable, .. } => by_constable += 1,
                _ => {}
            }
        }
        assert!(by_hound > 0 && by_constable > 0);
    }
}

#[test]
fn pruning_loses_no_route() {
    for maze in common::random(4, 3..=6).filter(|maze| maze.check_connected().is_ok()).take(4_000) {
        let turns = match search(&maze, Moves::All, u64::MAX) {
            Decision::Escapes(route) => Some(route.len() - 1),
            _ => None,
        };
        assert_eq!(turns, Game::start(&maze).turns_to_escape(&maze), "{maze:?}");
    }
}
