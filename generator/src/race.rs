//! Mazes made by placing the runners with care: ties, and very long chases.

use crate::placement::{exit_sites, pick};
use crate::terrain::{self, Winding};
use crate::{Quality, Random, Referee, edit};
use hounded_maze::{Maze, Rows, Size, Square, SquareSet, Step, Walk};
use rand::Rng;

/// A maze that is won or lost by exactly one turn.
pub(crate) fn tie(
    mut maze: impl FnMut(&mut Random) -> Maze,
    referee: &Referee,
    random: &mut Random,
) -> Maze {
    let won = (0..20).map(|_| maze(random)).find(|maze| referee(maze, Quality::Escape));
    let Some(won) = won else { return maze(random) };
    tie_of(&won, referee, random)
}

/// `won`, which has an escape, with its kennel moved so that one turn decides.
///
/// A step of the kennel changes every distance by at most one. So where the verdict flips as the
/// kennel walks towards the thief, both sides of the flip are ties, and bisection finds them.
pub(crate) fn tie_of(won: &Maze, referee: &Referee, random: &mut Random) -> Maze {
    let mut way = way(won.open(), won.kennel(), Some(won.thief()));
    way.retain(|&square| won.size().is_interior(square) && square != won.thief());
    let with_kennel = |&kennel: &Square| {
        Maze::new(won.size(), won.open(), won.thief(), kennel).expect("the way is open")
    };
    // Bisection is written out because `partition_point` may change which of several flips it finds.
    let (mut lost, mut kept) = (0, way.len());
    while kept - lost > 1 {
        let middle = lost.midpoint(kept);
        let escapes = referee(&with_kennel(&way[middle - 1]), Quality::Escape);
        *(if escapes { &mut kept } else { &mut lost }) = middle;
    }
    with_kennel(&way[if lost > 0 && random.random() { lost } else { kept } - 1])
}

/// Whether a town of `size` has room, and some to spare, for a corridor longer than `length`.
pub(crate) fn holds_corridor(size: Size, length: usize) -> bool {
    2 * ((size.width - 1) / 2) * ((size.height - 1) / 2) > length + length / 10
}

/// A maze with a corridor longer than `length` that ends at an exit. Requires [`holds_corridor`].
pub(crate) fn long_chase(size: Size, length: usize, random: &mut Random) -> Maze {
    loop {
        let mut open = terrain::corridors(size, Winding::Tightly, random);
        let Some(exit) = pick(&exit_sites(size, &open)[..size.height], random) else { continue };
        // The far end from anywhere is one end of the longest way; it may or may not touch the wall.
        open.insert(exit);
        let end = way(&open, exit, None)[0];
        let exit = match end.adjacent().into_iter().find(|&next| !size.is_interior(next)) {
            Some(better) => {
                open.remove(exit);
                open.insert(better);
                better
            }
            None => exit,
        };
        let way = way(&open, exit, None);
        let steps = way.len() - 1;
        if steps <= length + 1 {
            continue;
        }
        let (thief, kennel) = match random.random_range(0..4) {
            // The hound gains a square a turn, so a start a third of the way along is a close run.
            0 | 1 => (steps / 3 + random.random_range(0..5) - 2, 0),
            2 => (random.random_range(1..steps), 0),
            _ => (0, random.random_range(1..steps)),
        };
        return edit::assemble(size, &open, way[thief], way[kennel]).expect("all are on one way");
    }
}

/// A shortest way back to `start`, from `goal` or else from the farthest square.
pub(crate) fn way(open: &Rows, start: Square, goal: Option<Square>) -> Vec<Square> {
    let walk = Walk::new(open, start, |_, _| Step::Cross);
    let way = goal.or(walk.farthest()).and_then(|end| walk.way_to(end));
    let mut way = way.expect("the start is open and joined to the goal");
    way.reverse();
    way
}
