//! The fault of not stopping at a last header other than `0 0`.

use super::fault::Fault;
use super::hint::Hint;
use crate::audit::cases::CaseResult;
use crate::audit::grade::Grade;
use crate::audit::subject::{Subject, Witness};
use crate::audit::test_file::TestFile;
use anyhow::Result;
use hounded_judge::Interrupted;
use hounded_pitfalls::Mistake;

pub fn terminator_fault<'a>(
    subject: &Subject,
    results: impl Iterator<Item = (&'a TestFile, &'a CaseResult)>,
) -> Result<Option<Fault>> {
    let unusual =
        results.filter_map(|(case, result)| Some((case, case.unusual_terminator()?, result)));
    let (missed, others): (Vec<_>, Vec<_>) =
        unusual.partition(|(.., result)| result.only_the_terminator);
    let Some(&(case, line, CaseResult { failure: Some(failure), .. })) = missed.first() else {
        return Ok(None);
    };
    let fault = |mazes: usize, failure| -> Result<Fault> {
        let witness = Witness { mazes: case.mazes()[..mazes].to_vec(), failure };
        Ok(Fault { terminator: Some(line.into()), grade: Grade::Wa, ..Fault::new(witness)? })
    };
    // One maze is enough, as a rule.
    let short = fault(1, failure.clone())?.input();
    let on_one = match subject.run_file(&short, &case.expected[..1], subject.time_limit()) {
        Err(error) if error.is::<Interrupted>() => None,
        trial => trial?.failure,
    };
    let mut fault = match on_one {
        Some(failure) => fault(1, failure)?,
        None => fault(case.expected.len(), failure.clone())?,
    };
    let mut lines = Vec::from_iter(missed.iter().map(|&(_, line, _)| line.to_owned()));
    lines.sort();
    lines.dedup();
    let stops_at_none = others.iter().all(|(.., result)| result.failure.is_some());
    fault.mistake = (stops_at_none && lines.len() > 1).then_some(Mistake::OnlyZeroZeroEnds);
    fault.hint = Some(Hint::MissedTerminators(lines));
    Ok(Some(fault))
}
