//! The summaries of `stress` and `enumerate`.

use super::{BAD, GOOD, STRONG, count, diff, table};
use crate::campaign::Outcome;
use crate::crosscheck::Disagreement;
use crate::verification::{ByFamily, Census, Count, Failure, Tally};

pub fn stress(outcome: &Outcome<ByFamily, Failure>) -> String {
    let head = [
        "family",
        "mazes",
        "KEEP IT",
        "oracle decided",
        "hound decided",
        "ties (oracle)",
        "detours (oracle)",
        "lures (oracle)",
    ];
    let total = outcome.tally.total();
    let mut rows = vec![head.map(String::from).to_vec()];
    rows.extend(outcome.tally.seen().map(|(family, tally)| row(family.name(), tally)));
    rows.push(row("all", total));
    format!("{}\n\n{}", table(&rows), closing_line(total.all.mazes, outcome))
}

fn row(name: &str, tally: Tally) -> Vec<String> {
    let kind = |kind: Count| format!("{} ({})", count(kind.mazes), count(kind.oracle_decided));
    vec![
        name.into(),
        count(tally.all.mazes),
        format!("{:.1}%", 100.0 * tally.keep as f64 / tally.all.mazes.max(1) as f64),
        count(tally.all.oracle_decided),
        count(tally.hound_decided),
        kind(tally.ties),
        kind(tally.detours),
        kind(tally.lures),
    ]
}

pub fn census(outcome: &Outcome<Census, Failure>) -> String {
    let Census { all, keep, checked } = outcome.tally;
    let rows = [("mazes", all.mazes), ("KEEP IT", keep), ("oracle decided", all.oracle_decided)];
    let rows = rows.map(|(name, number)| vec![name.into(), count(number)]);
    let partial =
        if outcome.complete { "" } else { "Stopped early: these counts are only a part.\n" };
    format!(
        "{}\n\n{partial}Each maze checked stands for its mirror images and their sealed-off floor.\n{}",
        table(&rows),
        closing_line(checked, outcome),
    )
}

fn closing_line<T>(mazes: u64, outcome: &Outcome<T, Failure>) -> String {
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
