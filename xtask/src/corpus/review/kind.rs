//! The kinds of maze that good data has at least one of.

use crate::referee;
use hounded_generator::Quality;
use hounded_maze::{MAX_SIDE, MIN_SIDE, Maze, Size, Verdict};
use hounded_oracle::reference::{Distances, route_and_tie};

pub struct MazeKind {
    pub name: &'static str,
    pub description: &'static str,
    /// The answer that its mazes have, if that is part of the kind.
    verdict: Option<Verdict>,
    test: fn(&Maze) -> bool,
}

impl MazeKind {
    #[rustfmt::skip]
    pub const ALL: &[MazeKind] = {
        use {Quality::*, referee::has};
        let (keep, drop) = (Some(Verdict::Keep), Some(Verdict::Drop));
        &[
            MazeKind { name: "close-escape", verdict: keep, test: is_tie,
                description: "KEEP IT by exactly one turn" },
            MazeKind { name: "close-catch", verdict: drop, test: is_tie,
                description: "DROP IT by exactly one turn" },
            MazeKind { name: "detour", verdict: keep, test: |maze| has(maze, Detour),
                description: "KEEP IT, but by no shortest route" },
            MazeKind { name: "lure", verdict: drop, test: |maze| has(maze, Lure),
                description: "DROP IT, though a way round looks safe" },
            MazeKind { name: "many-labels", verdict: keep, test: |maze| has(maze, ManyLabels),
                description: "KEEP IT, but two arrivals a square are too few to find the route" },
            MazeKind { name: "sooner-beats-safer", verdict: keep, test: |maze| has(maze, SoonerBeatsSafer),
                description: "KEEP IT, but not by the safest arrival at each square" },
            MazeKind { name: "over-exits", verdict: drop, test: |maze| has(maze, OverExits),
                description: "DROP IT only because the pursuers may walk over exits" },
            MazeKind { name: "corner-exit", verdict: None, test: has_corner_exit,
                description: "an exit in a corner" },
            MazeKind { name: "narrowest", verdict: None, test: |maze| maze.size().width == MIN_SIDE,
                description: "the least width" },
            MazeKind { name: "lowest", verdict: None, test: |maze| maze.size().height == MIN_SIDE,
                description: "the least height" },
            MazeKind { name: "largest-escape", verdict: keep, test: is_largest,
                description: "KEEP IT at the greatest size" },
            MazeKind { name: "largest-catch", verdict: drop, test: is_largest,
                description: "DROP IT at the greatest size" },
        ]
    };

    pub fn includes(&self, maze: &Maze, answer: Verdict) -> bool {
        self.verdict.is_none_or(|verdict| verdict == answer) && (self.test)(maze)
    }
}

fn is_tie(maze: &Maze) -> bool {
    route_and_tie(maze, &Distances::from_square(maze, maze.kennel())).1
}

fn has_corner_exit(maze: &Maze) -> bool {
    let Size { width, height } = maze.size();
    maze.exits().any(|exit| exit.row % (height - 1) == 0 && exit.col % (width - 1) == 0)
}

fn is_largest(maze: &Maze) -> bool {
    maze.size() == Size::new(MAX_SIDE, MAX_SIDE)
}
