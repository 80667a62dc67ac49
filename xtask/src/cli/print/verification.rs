//! The summaries of `stress` and `enumerate`.

use super::{BAD, FAINT, GOOD, STRONG, count, diff, table};
use crate::campaign::Results;
use crate::verify::crosscheck::Disagreement;
use crate::verify::stress::{ByFamily, Census, Dispute, Tally};

pub fn stress(outcome: &Results<ByFamily, Dispute>) -> String {
    let head = ["family", "mazes", "KEEP IT", "by oracle", "by hound", "ties", "detours", "lures"];
    let total = outcome.tally.total();
    let mut rows = vec![head.map(String::from).to_vec()];
    rows.extend(outcome.tally.seen().map(|(family, tally)| row(family.name(), tally)));
    rows.push(row("all", total));
    let decided = [total.ties, total.detours, total.lures].map(|kind| count(kind.oracle_decided));
    rows.push(["by oracle", "", "", "", ""].map(String::from).into_iter().chain(decided).collect());
    format!(
        "{}\n\n{FAINT}By oracle: decided by the game search too. By hound: lost only to the hound.{FAINT:#}\n{}",
        table(&rows),
        closing_line(total.all.mazes, outcome),
    )
}

fn row(name: &str, tally: Tally) -> Vec<String> {
    let Tally { all, keep, hound_decided, ties, detours, lures } = tally;
    let share = format!("{:.1}%", 100.0 * keep as f64 / all.mazes.max(1) as f64);
    let counts =
        [all.oracle_decided, hound_decided, ties.mazes, detours.mazes, lures.mazes].map(count);
    [name.into(), count(all.mazes), share].into_iter().chain(counts).collect()
}

pub fn census(outcome: &Results<Census, Dispute>) -> String {
    let Census { all, keep, checked } = outcome.tally;
    let rows = [("mazes", all.mazes), ("KEEP IT", keep), ("oracle decided", all.oracle_decided)];
    let rows = rows.map(|(name, number)| vec![name.into(), count(number)]);
    let partial =
        if outcome.complete { "" } else { "Stopped early: these counts are only a part.\n" };
    format!(
        "{}\n\n{partial}Those that differ only by mirroring or by sealed-off floor were checked as one.\n{}",
        table(&rows),
        closing_line(checked, outcome),
    )
}

fn closing_line<T>(mazes: u64, outcome: &Results<T, Dispute>) -> String {
    let seconds = outcome.elapsed.as_secs_f64();
    let rate = count((mazes as f64 / seconds) as u64);
    let unit = if mazes == 1 { "maze" } else { "mazes" };
    let (style, result) = match outcome.failure {
        None => (GOOD, "No disagreement in"),
        Some(_) => (BAD, "A disagreement after"),
    };
    format!("{style}{result}{style:#} {} {unit} ({seconds:.1} s, {rate} a second).", count(mazes))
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
