//! What a set of cases catches and what it lacks, by the catalogue's models and with no compiler.

use super::kind::MazeKind;
use crate::corpus::case::SolvedInput;
use hounded_pitfalls::{Measure, Mistake};
use rayon::prelude::*;

pub struct Coverage {
    /// The known mistakes that pass every case.
    pub survivors: Vec<Mistake>,
    pub missing: Vec<&'static MazeKind>,
    pub reach: Vec<Attainment>,
}

/// How near the cases come to the record of a measure.
pub struct Attainment {
    pub measure: Measure,
    /// The greatest value among the mazes whose verdict lets them hold the record.
    pub value: usize,
    pub record: usize,
}

impl Attainment {
    /// Whether the value is under nine tenths of the record.
    pub fn falls_short(&self) -> bool {
        10 * self.value < 9 * self.record
    }
}

impl Coverage {
    pub fn of(cases: &[&SolvedInput]) -> Self {
        // Most questions are settled by their first example, which is cheapest in a small file.
        let mut cases = cases.to_vec();
        cases.sort_by_key(|case| case.input.len());
        let mazes = || cases.iter().flat_map(|case| case.mazes());
        let missing = || {
            let kinds = MazeKind::ALL.par_iter().with_max_len(1);
            kinds
                .filter(|kind| !mazes().any(|(maze, answer)| kind.includes(&maze, answer)))
                .collect()
        };
        let reach = |&measure: &Measure| {
            let counted = mazes().filter(|(_, answer)| *answer == measure.record_verdict());
            let value = counted.map(|(maze, _)| measure.of(&maze)).max().unwrap_or(0);
            Attainment { measure, value, record: measure.record() }
        };
        let reach = || Measure::ALL.par_iter().with_max_len(1).map(reach).collect();
        let (survivors, (missing, reach)) =
            rayon::join(|| survivors(Mistake::CATALOGUE, &cases), || rayon::join(missing, reach));
        Coverage { survivors, missing, reach }
    }
}

/// Those of `mistakes` that none of `cases` rejects.
pub fn survivors(mistakes: &[Mistake], cases: &[&SolvedInput]) -> Vec<Mistake> {
    let mistakes = mistakes.par_iter().with_max_len(1).copied();
    mistakes.filter(|&mistake| !cases.iter().any(|case| case.rejects(mistake))).collect()
}

/// Whether `mistake` gives right answers, and only takes too long. So does its model.
pub fn is_slow(mistake: &Mistake) -> bool {
    matches!(mistake, Mistake::EveryRoute(_))
}
