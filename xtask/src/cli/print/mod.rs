//! Everything that is printed. Results go to stdout, progress and diagnostics to stderr.
//!
//! Text is written with its colours; the streams drop them unless they are a terminal that
//! wants them. Anything that came from a user passes through [`escaped`] first.

pub mod audit;
pub mod bench;
pub mod climb;
pub mod corpus;
pub mod counterexample;
pub mod explanation;
pub mod package;
mod progress;
pub mod review;
pub mod verification;

pub use progress::with_progress;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

/// The width that text is wrapped to.
const COLUMNS: usize = 80;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Writes `text` and a newline to stdout, as one of many results. A closed pipe is an error, which
/// ends the command quietly.
pub fn stream(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout().lock(), "{text}")
}

/// [`stream`] for a report. A closed pipe is ignored, so that the exit status still tells of a finding.
pub fn say(text: impl Display) -> io::Result<()> {
    stream(text).or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
    })
}

/// Writes `text` and a newline to stderr. If that fails there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub fn error(error: &anyhow::Error) {
    note(format_args!("{BAD}error:{BAD:#} {}", escaped(format!("{error:#}"))));
}

/// Writes a remark on the user's input to stderr, if there is one.
pub fn remark(text: Option<String>) {
    if let Some(text) = text {
        note(escaped(text));
    }
}

/// Stdout for bulk data without colours: buffered, unless someone is watching it line by line.
pub fn data() -> impl Write {
    let stdout = io::stdout().lock();
    BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { 64 << 10 }, stdout)
}

pub fn json(report: &impl Serialize) -> Result<()> {
    Ok(say(serde_json::to_string_pretty(report)?)?)
}

/// Prints `{key: [...]}` an item at a time, one to a line. An error leaves it unfinished, so that
/// it cannot be taken for a whole report.
pub fn json_list(key: &str, items: impl Iterator<Item = Result<impl Serialize>>) -> Result<()> {
    let mut out = data();
    write!(out, "{{\"{key}\": [")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}\n{}", if index == 0 { "" } else { "," }, serde_json::to_string(&item?)?)?;
    }
    writeln!(out, "\n]}}")?;
    Ok(out.flush()?)
}

/// `bytes` as text that cannot steer a terminal: control characters other than the newline, and
/// bytes that are not UTF-8, are spelt out.
pub fn escaped(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for character in chunk.valid().chars() {
            let reorders_text =
                matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if reorders_text || character.is_control() && character != '\n' {
                text.extend(character.escape_default());
            } else {
                text.push(character);
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// The first `most` lines of a unified diff from `old` to `new`, each given as (label, text).
pub fn diff(old: (&str, &str), new: (&str, &str), most: usize) -> String {
    let patience = std::time::Duration::from_millis(200);
    let changes = similar::TextDiff::configure().timeout(patience).diff_lines(old.1, new.1);
    let diff = escaped(changes.unified_diff().context_radius(2).header(old.0, new.0).to_string());
    let mut lines: Vec<String> = (diff.lines().take(most))
        .map(|line| match line.bytes().next() {
            Some(b'-') => format!("{BAD}{line}{BAD:#}"),
            Some(b'+') => format!("{GOOD}{line}{GOOD:#}"),
            _ => line.to_owned(),
        })
        .collect();
    if diff.lines().count() > most {
        lines.push(format!("{FAINT}...{FAINT:#}"));
    }
    lines.join("\n")
}

/// `rows` in aligned columns under a bold first row: the first column to the left, the rest right.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |cell: &str| plain(cell).chars().count();
    let widest =
        |col: usize| rows.iter().filter_map(|row| row.get(col)).map(|cell| width(cell)).max();
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let lines = rows.iter().enumerate().map(|(number, row)| {
        let cells = row.iter().zip(&widths).enumerate().map(|(col, (cell, wanted))| {
            let padding = " ".repeat(wanted - width(cell));
            if col == 0 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        let style = if number == 0 { STRONG } else { Style::new() };
        format!("{style}{}{style:#}", cells.collect::<Vec<_>>().join("  ").trim_end())
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// `number` with thousands separators.
pub fn count(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// `text` wrapped to the terminal's usual width, with `indent` before each line.
pub fn paragraph(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(COLUMNS).initial_indent(indent).subsequent_indent(indent),
    )
}

/// `text` without its colours.
pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
