//! The variants of each mistake, and the constants that people choose.

use crate::cap::Cap;
use crate::catalogue::Mistake;
use crate::measure::Measure;
use crate::search::first_come::Claim;

impl Mistake {
    /// The forms in which people make this mistake, with the constants that they tend to choose.
    pub fn forms(self) -> Vec<Mistake> {
        use Mistake::*;
        let either = |form: fn(bool) -> Mistake| vec![form(true), form(false)];
        match self {
            EightBitDistances(_) => [256, 128, 512, 1024].map(EightBitDistances).into(),
            NearestExitOnly { .. } => either(|only_one| NearestExitOnly { only_one }),
            StaleTown { .. } => either(|rows_end| StaleTown { rows_end }),
            TooFewTurns(_) => {
                let fixed = round_numbers(50, 1_100).map(Cap::Fixed);
                (1..=10).map(Cap::TimesSides).chain(fixed).map(TooFewTurns).collect()
            }
            VisitedOnce(_) => [Claim::Free, Claim::Caught, Claim::Any].map(VisitedOnce).into(),
            TwoVisitsASquare(_) => (1..=40).map(TwoVisitsASquare).collect(),
            ThreeFloods(_) => (2..=80).map(ThreeFloods).collect(),
            QueueTooShort(_) => (0..=2).map(Cap::Squares).map(QueueTooShort).collect(),
            SmallInfinity(_) => round_numbers(100, 1_600).map(SmallInfinity).collect(),
            ElevenBitLead(_) => [2048, 1024, 512, 256, 128].map(ElevenBitLead).into(),
            TooFewSweeps(_) => {
                let fixed = round_numbers(10, 500).map(Cap::Fixed);
                (1..=4).map(Cap::TimesSides).chain(fixed).map(TooFewSweeps).collect()
            }
            GivesUp(..) => [
                (Measure::Labels, 1_000, 100_000),
                (Measure::LabelsNeeded, 10, 70),
                (Measure::Delay, 10, 700),
            ]
            .into_iter()
            .flat_map(|(measure, least, most)| {
                round_numbers(least, most).map(move |limit| GivesUp(measure, limit))
            })
            .collect(),
            RingTooSmall { .. } => {
                let rings = |pursuers, least, most| {
                    // Nobody gives a ring 999 places.
                    let round = round_numbers(least, most).filter(|places| places % 2 == 0);
                    round.map(move |places| RingTooSmall { pursuers, places })
                };
                rings(false, 128, 10_000).chain(rings(true, 64, 300)).collect()
            }
            StampWraps(_) => [256, 255, 128, 127, 1024].map(StampWraps).into(),
            _ => vec![self],
        }
    }
}

/// The constants from `least` to `most` that people tend to write: powers of two and numbers with
/// one or two leading digits such as 300 and 2,500, each also less one.
fn round_numbers(least: usize, most: usize) -> impl Iterator<Item = usize> {
    let leading = [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90];
    let decimal = (0..5).flat_map(move |zeros| leading.map(|digits| digits * 10usize.pow(zeros)));
    let round = decimal.chain((0..20).map(|bits| 1 << bits));
    round
        .filter(move |number| (least..=most).contains(number))
        .flat_map(|number| [number, number - 1])
}
