//! A saved counterexample.

use super::{STRONG, escaped, explanation};
use crate::finds::Find;
use std::fmt::Write;

/// Any more are left to the page.
const MOST_EXPLAINED: usize = 3;

/// The mazes of `find`, why they get their verdicts, and where they are saved.
pub fn describe(find: &Find) -> String {
    let mut text = String::new();
    for maze in &find.mazes {
        let _ = writeln!(text, "{maze}");
    }
    let replay = match &find.explained {
        Ok(explained) => {
            for numbered in explained.iter().take(MOST_EXPLAINED) {
                let _ = writeln!(text, "{}\n", explanation::text(numbered));
            }
            let page = escaped(find.input.with_extension("html").display().to_string());
            format!("{STRONG}Page:{STRONG:#} {page} replays the chase")
        }
        Err(reason) => format!("{STRONG}No explanation:{STRONG:#} {}", escaped(reason)),
    };
    let path = escaped(find.input.display().to_string());
    text + &format!("{STRONG}Saved:{STRONG:#} {path}, with the expected output beside it\n{replay}")
}
