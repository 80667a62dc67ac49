//! The known mistakes: their names and their sentences.

use crate::cap::Cap;
use crate::measure::Measure;
use crate::search::first_come::Claim;

/// A known mistake in one of its forms. Each is named after the wrong submission that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // `Mistake::sentence` describes them.
pub enum Mistake {
    NoHound,
    TiesWon,
    ConstableTieWon,
    HoundTurnsRoundedDown,
    HoundRunsAtOnce,
    NoScentAtStart,
    PursuersAvoidExits,
    PursuersIgnoreWalls,
    /// The number at which distances wrap round.
    EightBitDistances(usize),
    /// The distance that stands for infinity.
    SmallInfinity(usize),
    /// The number at which leads wrap round.
    ElevenBitLead(usize),
    TooFewSweeps(Cap),
    WidthAndHeightSwapped,
    /// `only_one` is whether, of equally near exits, it tries just the first in reading order.
    NearestExitOnly {
        only_one: bool,
    },
    TooFewTurns(Cap),
    ShortestRoutesOnly,
    VisitedOnce(Claim),
    TwoVisitsASquare(usize),
    MostLeadOnly,
    Lure,
    ThreeFloods(usize),
    /// The steps of its search that it takes to run out of time.
    EveryRoute(u64),
    StaleExits,
    /// `rows_end` is whether it writes a character after each row, as C strings have.
    StaleTown {
        rows_end: bool,
    },
    SideOfThreeEnds,
    OnlyZeroZeroEnds,
    CornerExits,
    ArraysTooSmall(Measure, usize),
    QueueTooShort(Cap),
    GivesUp(Measure, usize),
    /// `pursuers` is whether it is the queue of the search from the kennel, and not the thief's.
    RingTooSmall {
        pursuers: bool,
        places: usize,
    },
    /// The number of mazes after which a stamp comes round again.
    StampWraps(usize),
}

impl Mistake {
    /// Each mistake once, in the form of its wrong submission.
    pub const CATALOGUE: &[Mistake] = {
        use Mistake::*;
        &[
            NoHound,
            TiesWon,
            ConstableTieWon,
            HoundTurnsRoundedDown,
            HoundRunsAtOnce,
            NoScentAtStart,
            PursuersAvoidExits,
            PursuersIgnoreWalls,
            EightBitDistances(256),
            SmallInfinity(1_000),
            ElevenBitLead(2_048),
            TooFewSweeps(Cap::TimesSides(1)),
            WidthAndHeightSwapped,
            NearestExitOnly { only_one: false },
            TooFewTurns(Cap::TimesSides(2)),
            ShortestRoutesOnly,
            VisitedOnce(Claim::Free),
            TwoVisitsASquare(2),
            MostLeadOnly,
            Lure,
            ThreeFloods(3),
            EveryRoute(50_000_000),
            StaleExits,
            StaleTown { rows_end: true },
            SideOfThreeEnds,
            OnlyZeroZeroEnds,
            CornerExits,
            ArraysTooSmall(Measure::LinesInUse, 49),
            QueueTooShort(Cap::Squares(2)),
            GivesUp(Measure::Labels, 10_000),
            RingTooSmall { pursuers: false, places: 4_096 },
            StampWraps(256),
        ]
    };

    /// The stem of its wrong submission, in lower case with underscores.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What a solution with this mistake does, as a phrase that follows "a solution that".
    pub fn sentence(self) -> String {
        self.words().1
    }

    #[rustfmt::skip]
    fn words(self) -> (&'static str, String) {
        use Mistake::*;
        let (name, sentence): (_, &str) = match self {
            NoHound => ("no_hound",
                "forgets the hound, and only races the constable to the exits"),
            TiesWon => ("ties_won",
                "lets the thief go when a pursuer reaches the exit on the same turn as he does"),
            ConstableTieWon => ("constable_tie_won",
                "lets the thief go when the constable reaches the exit on the same turn as he does"),
            HoundTurnsRoundedDown => ("hound_turns_rounded_down",
                "rounds the hound's turns down, so that an odd last square costs it no time"),
            HoundRunsAtOnce => ("hound_runs_at_once",
                "lets the hound run on the very turn that it finds the scent, not from the next"),
            NoScentAtStart => ("no_scent_at_start",
                "leaves no scent on the square where the thief starts"),
            PursuersAvoidExits => ("pursuers_avoid_exits",
                "does not let the pursuers walk on from an exit, though they may cross it like any square"),
            PursuersIgnoreWalls => ("pursuers_ignore_walls",
                "takes the Manhattan distance from the kennel, as if the pursuers walked through walls"),
            EightBitDistances(wrap) => ("eight_bit_distances",
                &format!("keeps distances in too few bits, so that they wrap round at {wrap}")),
            SmallInfinity(infinity) => ("small_infinity",
                &format!("takes {infinity} for infinity, so that squares that far from the kennel pass for cut off")),
            ElevenBitLead(wrap) => ("eleven_bit_lead",
                &format!("keeps the lead over the hound in too few bits, so that it wraps round at {wrap}")),
            TooFewSweeps(cap) => ("too_few_sweeps",
                &format!("finds the distances from the kennel in at most {cap} sweeps over the grid, though a winding way needs more")),
            WidthAndHeightSwapped => ("width_and_height_swapped",
                "has the width and the height swapped in the thief's bounds check"),
            NearestExitOnly { .. } => ("nearest_exit_only",
                "heads only for the exits nearest to the thief, though a farther one can be the safe one"),
            TooFewTurns(cap) => ("too_few_turns",
                &format!("assumes that no escape takes more than {cap} turns, through a cap on turns or too small an infinity")),
            ShortestRoutesOnly => ("shortest_routes_only",
                "tries only the shortest routes to each exit, and so misses a safe detour"),
            VisitedOnce(_) => ("visited_once",
                "visits each square once, so the first route to get there shuts out a safer one that is as short or longer"),
            TwoVisitsASquare(1) => ("visited_once",
                "goes on from each square on one turn only, though a later arrival can be the safe one"),
            TwoVisitsASquare(most) => ("two_visits_a_square",
                &format!("goes on from each square on at most {most} different turns, though an escape can need more")),
            MostLeadOnly => ("most_lead_only",
                "keeps only the safest arrival at each square, though a sooner one can be the one that escapes"),
            Lure => ("lure",
                "judges each square as if the rest of the route were a shortest way to the exit, though the real rest may be longer"),
            ThreeFloods(most) => ("three_floods",
                &format!("gives up after {most} guesses at the turn of the escape, though the guess may still grow")),
            EveryRoute(_) => ("every_route",
                "backtracks over every route that is safe so far, of which there are exponentially many"),
            StaleExits => ("stale_exits",
                "never clears its table of exits, so those of earlier mazes remain"),
            StaleTown { .. } => ("stale_town",
                "never clears its grid, so an exit can lead into what remains of a larger maze"),
            SideOfThreeEnds => ("side_of_three_ends",
                "ends the input at a side of exactly 3, though only a side under 3 ends it"),
            OnlyZeroZeroEnds => ("only_zero_zero_ends",
                "does not stop at every last header, though any with a side under 3 ends the input, not only `0 0`"),
            CornerExits => ("corner_exits",
                "cannot cope with an exit in a corner, which has no neighbour inside the town"),
            ArraysTooSmall(measure, limit) => ("arrays_too_small",
                &format!("has arrays that are too small once the {} is over {limit}", measure.meaning())),
            GivesUp(measure, limit) => ("gives_up",
                &format!("gives up and drops the necklace once the {} is over {limit}", measure.meaning())),
            RingTooSmall { pursuers, places } => ("ring_too_small",
                &format!("keeps the {} queue in a ring of {places} places, where new entries overwrite waiting ones",
                    if pursuers { "pursuers'" } else { "thief's" })),
            StampWraps(period) => ("stamp_wraps",
                &format!("stamps squares with the maze's number instead of clearing them, and the number comes round again after {period} mazes")),
            QueueTooShort(cap) => ("queue_too_short",
                &format!("has room in its queue for only {cap} entries in all, though a square can be queued many times")),
        };
        (name, sentence.into())
    }

    /// Whether the order in which a solution tries directions changes what it answers.
    pub fn depends_on_order(self) -> bool {
        use Mistake::*;
        match self {
            ArraysTooSmall(measure, _) | GivesUp(measure, _) => measure.depends_on_order(),
            _ => matches!(
                self,
                VisitedOnce(_) | QueueTooShort(_) | EveryRoute(_) | RingTooSmall { .. }
            ),
        }
    }

    /// Whether it gives no verdict for some mazes, rather than a wrong one.
    pub fn breaks_down(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            EveryRoute(_) | SideOfThreeEnds | CornerExits | ArraysTooSmall(..) | QueueTooShort(_)
        )
    }

    /// Whether its answer to a maze depends on the mazes before.
    pub fn has_memory(self) -> bool {
        matches!(self, Mistake::StaleExits | Mistake::StaleTown { .. } | Mistake::StampWraps(_))
    }
}
