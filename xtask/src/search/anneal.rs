//! Simulated annealing over mazes. It knows only a score.

use hounded_generator::{Random, edit};
use hounded_maze::{Maze, Square};
use rand::Rng;

/// The maze with the highest score on a walk of `steps` edits from `start`, and that score. The
/// walk ends early once `stop` says so.
pub fn anneal(
    start: &Maze,
    score: impl Fn(&Maze) -> usize,
    steps: u32,
    stop: impl Fn() -> bool,
    random: &mut Random,
) -> (Maze, usize) {
    let mut here = (start.clone(), score(start));
    let mut best = here.clone();
    // Scores run from tens to a million, so the heat is a share of the score, in sixteenths of a
    // point. No one share suits every measure, so each walk draws its own.
    let heat = (here.1 as u64 * 16) >> random.random_range(7..13);
    for step in (0..steps).take_while(|_| !stop()) {
        let Some(next) = edited(&here.0, random) else { continue };
        // The heat falls to nothing. Each further multiple of it is tolerated half as often.
        let multiple = u64::from(random.random::<u32>().trailing_zeros());
        let tolerance = heat * u64::from(steps - step) / u64::from(steps) * multiple;
        let value = score(&next);
        if 16 * here.1.saturating_sub(value) as u64 <= tolerance {
            here = (next, value);
            if value > best.1 {
                best = here.clone();
            }
        }
    }
    best
}

/// `maze` after an edit that keeps its size.
fn edited(maze: &Maze, random: &mut Random) -> Option<Maze> {
    let size = maze.size();
    if random.random_ratio(1, 2) {
        return edit::at_random(maze, random).filter(|edited| edited.size() == size);
    }
    // Rerouting a corridor takes several changes close together.
    let (top, left) =
        (random.random_range(0..size.height - 2), random.random_range(0..size.width - 2));
    let count = random.random_range(1..=4);
    let near = |_| Square::new(top + random.random_range(0..3), left + random.random_range(0..3));
    edit::toggle(maze, (0..count).map(near))
}
