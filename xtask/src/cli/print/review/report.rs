//! A review as text: a line for each question, and then the details.

use crate::answer_file::WrongAnswer;
use crate::audit::Grade;
use crate::cli::flags::{not_a_flag, program};
use crate::cli::print::{BAD, FAINT, GOOD, STRONG, count, escaped, paragraph, table};
use crate::corpus::review::{Added, Attainment, CheckedFile, Review, Standing, Timing, Validity};
use hounded_maze::Verdict;
use hounded_pitfalls::Mistake;
use std::path::Path;

/// The most wrong answers of one file, and the most unpaired files, that are listed.
const LISTED: usize = 10;

pub fn report(review: &Review) -> String {
    let coverage = &review.coverage;
    let mistakes = coverage.survivors.iter().map(|it| item(it.name(), &it.sentence()));
    let kinds = coverage.missing.iter().map(|kind| item(kind.name, kind.description));
    let sections = [
        ("Inputs", review.data.files.iter().filter_map(complaint).collect()),
        ("Wrong answers", wrong_answers(review)),
        ("Not paired", unpaired(review)),
        ("Known mistakes that pass", mistakes.collect()),
        ("Submissions", submissions(review)),
        ("Time", times(review)),
        ("Kinds of maze that are missing", kinds.collect()),
        ("Measures", measures(&coverage.reach)),
        ("Added", review.added.iter().flat_map(added).collect()),
    ];
    let mut text = summary(review);
    for (title, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        text += &format!("\n\n{STRONG}{title}{STRONG:#}\n{}", lines.join("\n"));
    }
    if review.added.is_none() && review.survivors().next().is_some() {
        text += "\n\nWith --add DIR, `review` writes a few small files that reject what passes.";
    }
    text
}

fn summary(review: &Review) -> String {
    let files = &review.data.files;
    let sum = |part: fn(&CheckedFile) -> usize| files.iter().map(part).sum::<usize>();
    let marked = |number: usize| {
        let style = if number == 0 { GOOD } else { BAD };
        format!("{style}{}{style:#}", count(number as u64))
    };
    let passing = review.coverage.survivors.len();
    let mut text = format!(
        "Inputs: {} (mazes: {}); invalid: {}; only untidy: {}; wrong answers: {}\n\
         Known mistakes that pass: {} of {}",
        count(files.len() as u64),
        count(sum(|file| file.mazes) as u64),
        marked(sum(|file| file.case().is_none().into())),
        marked(sum(|file| matches!(file.validity, Validity::Untidy(..)).into())),
        marked(sum(|file| file.wrong.len() + file.surplus)),
        marked(passing),
        Mistake::CATALOGUE.len(),
    );
    if review.submissions.is_some() {
        let survivors = marked(review.survivors().count() - passing);
        text +=
            &format!("\nSubmissions: {}; wrong and pass: {survivors}", review.outcomes().count());
    }
    text
}

fn shown(path: &Path) -> String {
    escaped(path.display().to_string())
}

fn item(name: &str, text: &str) -> String {
    format!("  {}\n{FAINT}{}{FAINT:#}", escaped(name), paragraph(&escaped(text), "      "))
}

fn complaint(file: &CheckedFile) -> Option<String> {
    let state = if file.case().is_some() { "untidy" } else { "invalid" };
    Some(format!("  {BAD}{state}{BAD:#} {}: {}", shown(&file.input), escaped(file.complaint()?)))
}

fn wrong_answers(review: &Review) -> Vec<String> {
    let mut lines = Vec::new();
    for file in review.data.files.iter().filter(|file| file.has_wrong_answers()) {
        lines.extend(file.answer.iter().map(|path| format!("  {BAD}{}{BAD:#}", shown(path))));
        lines.extend(at_most_listed(file.wrong.iter().map(wrong_answer), "    "));
        if file.surplus > 0 {
            lines.push(format!("    lines after the last maze's answer: {}", file.surplus));
        }
        if let Some(WrongAnswer { maze, .. }) = file.wrong.first() {
            let input = escaped(&*shell_words::quote(&not_a_flag(&file.input)));
            lines.push(format!("    See why: {} explain {input} --maze {maze}", program()));
        }
    }
    lines.extend(review.mistake_behind_answers.map(|mistake| {
        let sentence = mistake.sentence();
        paragraph(&format!("The answers are exactly those of a solution that {sentence}."), "  ")
    }));
    lines
}

fn wrong_answer(WrongAnswer { maze, given, right }: &WrongAnswer) -> String {
    let reason = match right {
        Verdict::Keep => "the thief has a safe route",
        Verdict::Drop => "every route can be caught",
    };
    match given {
        None => format!("maze {maze} has no answer; it is {right}"),
        Some(given) if given.eq_ignore_ascii_case(right.as_str()) => {
            format!("maze {maze} has `{given}`, which must be in upper case")
        }
        Some(given) => format!("maze {maze} has `{}`, but it is {right}: {reason}", escaped(given)),
    }
}

fn at_most_listed(lines: impl ExactSizeIterator<Item = String>, indent: &str) -> Vec<String> {
    let rest = (lines.len() > LISTED).then(|| format!("and {} more", lines.len() - LISTED));
    lines.take(LISTED).chain(rest).map(|line| format!("{indent}{line}")).collect()
}

fn unpaired(review: &Review) -> Vec<String> {
    let alone = review.data.files.iter().filter(|file| file.answer.is_none());
    let alone = Vec::from_iter(alone.map(|file| format!("{} has no answer", shown(&file.input))));
    let others = review.data.others.iter().map(|path| format!("{} was not used", shown(path)));
    [at_most_listed(alone.into_iter(), "  "), at_most_listed(others, "  ")].concat()
}

fn submissions(review: &Review) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, outcome) in review.outcomes() {
        let finding = match outcome {
            Standing::DoesNotCompile => "does not compile; `audit` shows why".into(),
            Standing::Rejected { grade, input, misfiled: false } => format!("{grade} on {input}"),
            Standing::Rejected { grade, input, .. } => {
                format!("{grade} on {input}, which is not what its folder says")
            }
            Standing::Survives { grade: Grade::Ac, .. } => {
                "passes, though its folder says that it is wrong; no failure was found".into()
            }
            Standing::Survives { grade, .. } => format!("passes, but should get {grade}"),
            Standing::Accepted { .. } => "passes, and no failure was found".into(),
        };
        let style = if outcome.is_fine() { GOOD } else { BAD };
        lines.push(format!("  {style}{}{style:#}: {}", escaped(name), escaped(finding)));
        if let Standing::Survives { hint: Some(hint), .. } = outcome {
            lines.push(format!("{FAINT}{}{FAINT:#}", paragraph(&escaped(hint), "      ")));
        }
    }
    lines.extend(review.skipped().iter().map(|skipped| {
        format!("  {BAD}{}{BAD:#}: skipped: {}", escaped(&skipped.path), escaped(&skipped.reason))
    }));
    lines
}

/// The accepted submission that needs the most of its time limit, on the data and on the extremes.
fn times(review: &Review) -> Vec<String> {
    let slowest = |(index, place): (usize, &str)| {
        let timings = review.outcomes().filter_map(|(name, outcome)| match outcome {
            Standing::Accepted { on_data, on_extremes } => {
                Some((name, [on_data, on_extremes][index].as_ref()?))
            }
            _ => None,
        });
        let (name, timing) =
            timings.max_by(|one, other| one.1.share().total_cmp(&other.1.share()))?;
        let Timing { input, time, limit } = timing;
        Some(escaped(format!(
            "  {place}: {:.0}% of the limit ({name}, {time:.0?} of {limit:?} on {input})",
            100.0 * timing.share()
        )))
    };
    ["On this data", "On the extremes"].into_iter().enumerate().filter_map(slowest).collect()
}

fn measures(reach: &[Attainment]) -> Vec<String> {
    let heading = ["", "counted on", "here", "record", ""].map(String::from).to_vec();
    let rows = reach.iter().map(|it @ Attainment { measure, value, record }| {
        let style = if it.falls_short() { BAD } else { GOOD };
        let share = format!("{style}{}%{style:#}", 100 * value / record.max(&1));
        let [value, record] = [value, record].map(|&number| count(number as u64));
        vec![measure.name().into(), measure.record_verdict().to_string(), value, record, share]
    });
    let table = table(&Vec::from_iter([heading].into_iter().chain(rows)));
    table.lines().map(|line| format!("  {line}")).collect()
}

fn added(Added { files, still_passing }: &Added) -> Vec<String> {
    let files = files.iter().map(|(path, addition)| {
        let (mazes, bytes) = (addition.case.answers.len(), count(addition.case.input.len() as u64));
        let name = format!("{} (mazes: {mazes}; bytes: {bytes})", path.display());
        item(&name, &format!("for {}", addition.targets.join(", ")))
    });
    let result = match &still_passing[..] {
        [] if files.len() == 0 => "  Nothing needs adding.".into(),
        [] => {
            format!("  {GOOD}With these files, nothing that was found to be wrong passes.{GOOD:#}")
        }
        names => format!("  {BAD}Still passing:{BAD:#} {}", escaped(names.join(", "))),
    };
    files.chain([result]).collect()
}
