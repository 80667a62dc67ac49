//! Breadth-first search that goes on from a square on only so many turns, each time with the
//! best lead of that turn.

use crate::ground::{Cell, Ground, WALL};
use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub enum Visits {
    /// On this many turns, each with more lead than the one before.
    AtMost(usize),
    /// Only on the turn of a shortest route, however little lead that has.
    Shortest,
}

/// A cell's latest label, and how many more it may have.
#[derive(Clone, Copy)]
struct Latest {
    lead: i32,
    turn: u16,
    visits_left: u16,
}

pub fn escapes(ground: &Ground, visits: Visits) -> bool {
    // A label must have a lead over `worthless`. A step onto a wall never has.
    let (most, worthless) = match visits {
        Visits::AtMost(most) => (most.try_into().unwrap_or(u16::MAX), 0),
        Visits::Shortest => (1, WALL / 2),
    };
    let mut latest = vec![Latest { lead: worthless, turn: 0, visits_left: most }; ground.cells()];
    let lead = ground.allowance(ground.thief, 0);
    latest[ground.thief] = Latest { lead, turn: 0, visits_left: most.saturating_sub(1) };
    // A cell is in the queue for one turn at a time, so a ring of this length never overflows.
    let ring = (ground.cells() + 1).next_power_of_two();
    let mut queue = vec![ground.thief as u16; ring];
    let (mut head, mut tail, mut last_free_turn) = (0, 1, 0);

    while head < tail {
        let cell = Cell::from(queue[head & (ring - 1)]);
        head += 1;
        let from = latest[cell];
        if from.turn > last_free_turn {
            return false;
        }
        match ground.is_exit[cell] {
            true if from.lead > 0 => return true,
            true => continue,
            false => {}
        }
        let turn = from.turn + 1;
        last_free_turn = select_unpredictable(from.lead > 1, turn, last_free_turn);
        // This is most of the time that it takes to make a hard maze, so it has no branches.
        for next in ground.around(cell) {
            let (lead, known) =
                ((from.lead - 1).min(ground.allowance(next, turn.into())), latest[next]);
            let (better, queued) = (lead > known.lead, known.turn == turn);
            let visit = better & !queued & (known.visits_left > 0);
            latest[next] = Latest {
                lead: select_unpredictable(visit | better & queued, lead, known.lead),
                turn: select_unpredictable(visit, turn, known.turn),
                visits_left: known.visits_left - u16::from(visit),
            };
            queue[tail & (ring - 1)] = next as u16;
            tail += usize::from(visit);
        }
    }
    false
}
