//! Two ways to find the steps from the kennel, each with room that can be too small.

use crate::ground::{Cell, Ground};
use crate::order::Order;

/// The steps to a cell that a search did not get to.
const UNREACHED: u16 = u16::MAX;

/// What a search from the kennel found, and how much room it took.
pub struct Reach {
    steps: Vec<u16>,
    /// The most cells that were queued at once, or the number of sweeps that changed something.
    pub used: usize,
}

impl Reach {
    fn at(ground: &Ground, kennel: Cell) -> Self {
        let mut steps = vec![UNREACHED; ground.cells()];
        steps[kennel] = 0;
        Reach { steps, used: 0 }
    }

    pub fn steps(&self, cell: Cell) -> Option<usize> {
        Some(self.steps[cell]).filter(|&steps| steps != UNREACHED).map(usize::from)
    }
}

/// Breadth-first search whose queue is a ring of `places`. When it is full, a new entry overwrites
/// the oldest.
pub fn flood(ground: &Ground, kennel: Cell, order: Order, places: usize) -> Reach {
    let (mut reach, mut queue, mut head) = (Reach::at(ground, kennel), vec![kennel], 0);
    while head < queue.len() {
        reach.used = reach.used.max(queue.len() - head);
        let from = queue[in_ring(head, queue.len(), places)];
        head += 1;
        for cell in ground.neighbours(from, order) {
            if reach.steps[cell] == UNREACHED {
                reach.steps[cell] = reach.steps[from] + 1;
                queue.push(cell);
            }
        }
    }
    reach
}

/// Which of `pushed` entries now holds the place of entry `index`, in a ring of `places`.
#[inline]
pub fn in_ring(index: usize, pushed: usize, places: usize) -> usize {
    let later = pushed - 1 - index;
    if later < places { index } else { index + later / places * places }
}

/// Up to `most` sweeps in reading order, in which each cell takes one more than the least of its
/// neighbours.
pub fn sweep(ground: &Ground, kennel: Cell, most: usize) -> Reach {
    // A step down or to the right is made within a sweep, and one up or to the left waits for the
    // next. So each sweep need only visit the cells beside those that changed.
    let mut reach = Reach::at(ground, kennel);
    let words = ground.cells().div_ceil(64);
    let (mut due, mut due_next) = (vec![0u64; words], vec![0u64; words]);
    ground.neighbours(kennel, Order::READING).for_each(|cell| due[cell / 64] |= 1 << (cell % 64));
    while reach.used < most && due.iter().any(|&word| word != 0) {
        for word in 0..words {
            while due[word] != 0 {
                let cell = word * 64 + due[word].trailing_zeros() as usize;
                due[word] &= due[word] - 1;
                let around = || ground.neighbours(cell, Order::READING);
                let nearest = around().map(|next| reach.steps[next]).min();
                let steps = nearest.expect("a neighbour made it due") + 1;
                reach.steps[cell] = steps;
                for next in around().filter(|&next| reach.steps[next] > steps + 1) {
                    let sweep = if next > cell { &mut due } else { &mut due_next };
                    sweep[next / 64] |= 1 << (next % 64);
                }
            }
        }
        reach.used += 1;
        std::mem::swap(&mut due, &mut due_next);
    }
    reach
}
