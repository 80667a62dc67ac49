//! The search that judges each square as if the rest of the route were a shortest way to the exit.

use crate::ground::Ground;
use hounded_maze::{Maze, Square, Step, Walk};
use hounded_oracle::reference::Distances;

/// The quickest route to `exit` that seems safe. `over_exits` is whether it may cross other exits.
pub fn route(maze: &Maze, ground: &Ground, exit: Square, over_exits: bool) -> Option<Vec<Square>> {
    let rest = Distances::from_square(maze, exit);
    let rule = |square, turn| {
        let allowance = ground.allowance(ground.cell(square), turn as i32);
        match rest.to(square) {
            Some(rest) if allowance <= rest.into() => Step::Avoid,
            _ if maze.is_exit(square) && !over_exits => Step::Stop,
            _ => Step::Cross,
        }
    };
    Walk::new(maze.open(), maze.thief(), rule).way_to(exit)
}
