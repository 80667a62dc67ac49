//! The summaries of `stress` and `enumerate`.

use super::{BAD, FAINT, GOOD, STRONG, count, diff, table};
use crate::campaign::Results;
use crate::verify::crosscheck::Disagreement;
use crate::verify::dispute::Dispute;
use crate::verify::enumerate::Census;
use crate::verify::stress::StressTally;
use crate::verify::tally::{BoardsUsed, Tally};
use serde::Serialize;
use std::collections::BTreeMap;

/// The counts of `stress --json`.
#[derive(Serialize)]
pub struct StressCounts {
    seed: u64,
    #[serde(flatten)]
    total: Tally,
    families: BTreeMap<&'static str, Tally>,
}

impl StressCounts {
    pub fn new(seed: u64, tally: &StressTally) -> Self {
        let families = tally.families().map(|(family, tally)| (family.name(), tally));
        StressCounts { seed, total: tally.total(), families: families.collect() }
    }
}

/// The counts of `enumerate --json`.
#[derive(Serialize)]
pub struct CensusCounts {
    #[serde(flatten)]
    tally: Tally,
    checked: u64,
}

impl CensusCounts {
    pub fn new(census: &Census) -> Self {
        CensusCounts { tally: census.tally, checked: census.checked }
    }
}

pub fn stress(results: &Results<StressTally, Dispute>) -> String {
    let head = ["family", "mazes", "KEEP IT", "by oracle", "by hound", "ties", "detours", "lures"];
    let total = results.tally.total();
    let mut rows = vec![head.map(String::from).to_vec()];
    rows.extend(results.tally.families().map(|(family, tally)| row(family.name(), tally)));
    rows.push(row("all", total));
    let decided = [total.ties, total.detours, total.lures].map(|kind| count(kind.oracle_decided));
    rows.push(["by oracle", "", "", "", ""].map(String::from).into_iter().chain(decided).collect());
    format!(
        "{}\n\n{FAINT}By oracle: decided by the game search too. By hound: lost only to the hound.{FAINT:#}\n{}",
        table(&rows),
        closing_lines(total.all.mazes, results),
    )
}

fn row(name: &str, tally: Tally) -> Vec<String> {
    let Tally { all, keep, hound_decided, ties, detours, lures } = tally;
    let share = format!("{:.1}%", 100.0 * keep as f64 / all.mazes.max(1) as f64);
    let counts =
        [all.oracle_decided, hound_decided, ties.mazes, detours.mazes, lures.mazes].map(count);
    [name.into(), count(all.mazes), share].into_iter().chain(counts).collect()
}

pub fn census(results: &Results<Census, Dispute>) -> String {
    let Census { tally, checked, .. } = &results.tally;
    let rows = [
        ("mazes", tally.all.mazes),
        ("KEEP IT", tally.keep),
        ("oracle decided", tally.all.oracle_decided),
        ("ties", tally.ties.mazes),
        ("detours", tally.detours.mazes),
        ("lures", tally.lures.mazes),
    ];
    format!(
        "{}\n\nThose that differ only by mirroring or by sealed-off floor were checked as one.\n{}",
        table(&rows.map(|(name, number)| vec![name.into(), count(number)])),
        closing_lines(*checked, results),
    )
}

fn closing_lines(mazes: u64, results: &Results<impl AsRef<BoardsUsed>, Dispute>) -> String {
    let backends = results.tally.as_ref().counts().map(|(backend, boards)| {
        let used = boards.filter(|&(_, solved)| solved > 0).count();
        format!("{} {used} of {}", backend.name(), backend.boards().len())
    });
    let backends = backends.collect::<Vec<_>>().join(", ");
    let partial =
        if results.complete { "" } else { "Stopped early: these counts are only a part.\n" };
    let seconds = results.elapsed.as_secs_f64();
    let rate = count((mazes as f64 / seconds) as u64);
    let unit = if mazes == 1 { "maze" } else { "mazes" };
    let (style, result) = match results.failure {
        None => (GOOD, "No disagreement in"),
        Some(_) => (BAD, "A disagreement after"),
    };
    format!(
        "{FAINT}The solver's boards that were run: {backends}.{FAINT:#}\n\
         {partial}{style}{result}{style:#} {} {unit} ({seconds:.1} s, {rate} a second).",
        count(mazes)
    )
}

pub fn disagreement(disagreement: &Disagreement) -> String {
    let Disagreement { dissenter, found, expected } = disagreement;
    format!(
        "\n{}\n",
        diff(("expected", &format!("{expected}\n")), (dissenter, &format!("{found}\n")), 20)
    )
}

pub fn replay(command: &str) -> String {
    format!("{STRONG}Replay:{STRONG:#} {command}")
}
