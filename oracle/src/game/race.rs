//! The search's only pruning: the same game with the hound left in the kennel.
//!
//! The constable walks the same whether or not he has loosed the hound, so a route that he
//! alone can cut off loses the real game too. Without a hound the trail means nothing and a game
//! state is just a square and a turn, so all the states of a turn can be played as one set.
//! This only ever rules routes out. Those that are left must still survive the full rules.

use super::bits::Bits;
use super::town::Town;

/// The thief against the constable alone, played a turn at a time.
pub struct Race<'a, const WORDS: usize> {
    town: &'a Town<WORDS>,
    constable: Bits<WORDS>,
    turns: Vec<Turn<WORDS>>,
    stalled: bool,
}

struct Turn<const WORDS: usize> {
    /// Where the thief could be, not yet caught.
    free: Bits<WORDS>,
    /// Those of them from which he can go on to leave on the turn last planned for.
    hopeful: Bits<WORDS>,
}

impl<'a, const WORDS: usize> Race<'a, WORDS> {
    pub fn start(town: &'a Town<WORDS>) -> Self {
        let mut turns = Vec::with_capacity(16);
        turns.push(Turn { free: Bits::only(town.thief), hopeful: Bits::EMPTY });
        Race { town, constable: Bits::only(town.kennel), turns, stalled: false }
    }

    /// The number of turns played.
    pub fn turn(&self) -> usize {
        self.turns.len() - 1
    }

    /// Whether no later turn can bring an escape.
    pub fn is_lost(&self) -> bool {
        self.stalled || self.in_town().is_empty() || (self.town.exits - self.constable).is_empty()
    }

    /// Plays one more turn, and says whether the thief could leave on it.
    pub fn play_turn(&mut self) -> bool {
        let constable = self.town.step(self.constable);
        let free = self.town.step(self.in_town()) - constable;
        let leaves = !(free & self.town.exits).is_empty();
        // A turn that changes nothing repeats for ever: the thief is walled in on his own.
        self.stalled = !leaves && free == self.in_town() && constable == self.constable;
        self.constable = constable;
        self.turns.push(Turn { free, hopeful: Bits::EMPTY });
        leaves
    }

    /// Works back from the exits to the states from which the thief can leave on the latest turn.
    pub fn plan(&mut self) {
        let mut wanted = self.town.exits;
        for turn in self.turns.iter_mut().rev() {
            turn.hopeful = turn.free & wanted;
            wanted = self.town.step(turn.hopeful) - self.town.exits;
        }
    }

    /// The squares on which the plan lets the thief end `turn`.
    pub fn hopeful(&self, turn: usize) -> &Bits<WORDS> {
        &self.turns[turn].hopeful
    }

    /// Where the thief could be with a move still to make: a route ends at its first exit.
    fn in_town(&self) -> Bits<WORDS> {
        self.turns[self.turn()].free - self.town.exits
    }
}
