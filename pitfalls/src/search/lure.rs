//! The search that judges each square as if the rest of the route were a shortest way to the exit.

use crate::ground::Ground;
use hounded_maze::{Maze, Square, Step, Walk};
use hounded_oracle::reference::Distances;

/// The quickest route to `exit` that seems safe.
pub fn route(maze: &Maze, ground: &Ground, exit: Square) -> Option<Vec<Square>> {
    // Even in a straight line most exits are too far for the start, or for the exit itself, to seem safe.
    let straight = maze.thief().row.abs_diff(exit.row) + maze.thief().col.abs_diff(exit.col);
    let straight = straight as i32;
    if ground.allowance(ground.thief, 0) <= straight
        || ground.allowance(ground.cell(exit), straight) <= 0
    {
        return None;
    }
    let rest = Distances::from_square(maze, exit);
    let rule = |square, turn| {
        let allowance = ground.allowance(ground.cell(square), turn as i32);
        match rest.to(square) {
            Some(rest) if allowance <= rest.into() => Step::Avoid,
            _ if maze.is_exit(square) => Step::Stop,
            _ => Step::Cross,
        }
    };
    Walk::new(maze.open(), maze.thief(), rule).way_to(exit)
}
