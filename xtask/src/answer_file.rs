//! A user's answer file against the right answers.

use crate::input;
use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use hounded_maze::Verdict;
use std::io::Read;
use std::path::Path;

/// The most bytes in an answer file, which is enough for eight million mazes.
const LARGEST_FILE: u64 = 64 << 20;
/// The most characters of a line that are kept to be shown.
const SHOWN: usize = 40;

pub struct WrongAnswer {
    /// Counted from 1.
    pub maze: usize,
    /// `None` if the file ends before this maze.
    pub given: Option<String>,
    pub right: Verdict,
}

#[derive(Default)]
pub struct Comparison {
    pub wrong: Vec<WrongAnswer>,
    /// How many lines follow the last maze's answer.
    pub surplus: usize,
}

/// Compares as a package's judge does: by tokens, with case. Where they differ, each line that is
/// not blank is taken as the answer to one maze.
pub fn compare(path: &Path, right: &[Verdict]) -> Result<Comparison> {
    let mut bytes = Vec::new();
    let mut source = DecodeReaderBytes::new(input::bytes(path)?).take(LARGEST_FILE + 1);
    source.read_to_end(&mut bytes).with_context(|| input::name(path))?;
    ensure!(source.limit() > 0, "{} is over {} MiB", path.display(), LARGEST_FILE >> 20);
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');

    let tokens = |verdict: &Verdict| verdict.as_str().split(' ');
    if text.split_ascii_whitespace().eq(right.iter().flat_map(tokens)) {
        return Ok(Comparison::default());
    }
    let mut lines = text.split(['\n', '\r']).map(str::trim_ascii).filter(|line| !line.is_empty());
    let mut wrong = Vec::new();
    for (maze, &right) in (1..).zip(right) {
        let line = lines.next();
        if !line.is_some_and(|line| line.split_ascii_whitespace().eq(tokens(&right))) {
            let given = line.map(|line| line.chars().take(SHOWN).collect());
            wrong.push(WrongAnswer { maze, given, right });
        }
    }
    Ok(Comparison { wrong, surplus: lines.count() })
}
