//! The breadth-first walk, and the sets of squares that it goes over.

use hounded_maze::{Rows, Square, SquareSet, Step, Walk, MAX_SIDE};

const START: Square = Square::new(1, 1);

/// A room of two rows and three columns, with [`START`] in its top left corner.
fn room() -> Rows {
    let mut open = [0; MAX_SIDE];
    open[1..3].fill(0b1110);
    open
}

fn squares(places: &[(usize, usize)]) -> Vec<Square> {
    places.iter().map(|&(row, col)| Square::new(row, col)).collect()
}

#[test]
fn a_set_holds_what_was_inserted_and_not_removed() {
    let (mut set, corner) = (room(), Square::new(MAX_SIDE - 1, MAX_SIDE - 1));
    set.insert(corner);
    set.insert(START);
    assert!(SquareSet::contains(&set, corner) && SquareSet::contains(&set, START));
    set.remove(corner);
    assert_eq!(set, room());
    for outside in squares(&[(MAX_SIDE, 0), (0, MAX_SIDE)]) {
        assert!(!SquareSet::contains(&[u64::MAX; MAX_SIDE], outside));
    }
}

#[test]
fn a_walk_goes_round_the_squares_that_it_may_not_cross() {
    let (middle, end) = (Square::new(1, 2), Square::new(1, 3));
    let walk =
        |step| Walk::new(&room(), START, |at, _| if at == middle { step } else { Step::Cross });
    assert_eq!(walk(Step::Cross).way_to(end), Some(vec![START, middle, end]));
    assert_eq!(walk(Step::Cross).farthest(), Some(Square::new(2, 3)));
    for (step, on_middle) in [(Step::Stop, Some(1)), (Step::Avoid, None)] {
        assert_eq!(walk(step).turn(middle), on_middle);
        assert_eq!(walk(step).turn(end), Some(4));
        assert_eq!(
            walk(step).way_to(end),
            Some(squares(&[(1, 1), (2, 1), (2, 2), (2, 3), (1, 3)]))
        );
    }
    assert_eq!(Walk::new(&room(), START, |_, _| Step::Avoid).farthest(), None);
}

#[test]
fn a_rated_walk_keeps_the_quickest_way_whose_worst_square_is_best() {
    let end = Square::new(2, 2);
    let [right, down] = [Square::new(1, 2), Square::new(2, 1)];
    for (poor, good) in [(right, down), (down, right)] {
        let walk = Walk::rated(&room(), START, |_, _| Step::Cross, |at, _| usize::from(at != poor));
        assert_eq!(walk.way_to(end), Some(vec![START, good, end]));
    }
    // A later arrival does not count, however well it is rated.
    let walk = Walk::rated(
        &room(),
        START,
        |_, _| Step::Cross,
        |at, turn| match (at == right, turn) {
            (true, 1) => 0,
            _ => 1,
        },
    );
    assert_eq!(walk.way_to(right), Some(vec![START, right]));
}
