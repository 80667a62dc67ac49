//! A saved counterexample.

use super::{STRONG, escaped, explanation};
use crate::counterexamples::Saved;
use std::fmt::Write;

/// Any more are left to the page.
const MOST_EXPLAINED: usize = 3;

/// The mazes of `saved`, why they get their verdicts, and where they are saved.
pub fn describe(saved: &Saved) -> String {
    let mut text = String::new();
    for maze in &saved.mazes {
        let _ = writeln!(text, "{maze}");
    }
    let replay = match &saved.explained {
        Ok(explained) => {
            for numbered in explained.iter().take(MOST_EXPLAINED) {
                let _ = writeln!(text, "{}\n", explanation::text(numbered));
            }
            let page = escaped(saved.input.with_extension("html").display().to_string());
            format!("{STRONG}Page:{STRONG:#} {page} replays the chase")
        }
        Err(reason) => format!("{STRONG}No explanation:{STRONG:#} {}", escaped(reason)),
    };
    let path = escaped(saved.input.display().to_string());
    text + &format!("{STRONG}Saved:{STRONG:#} {path}, with the expected output beside it\n{replay}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::counterexamples::Counterexamples;
    use hounded_maze::{Maze, Verdict};
    use std::fs;

    fn lure() -> Maze {
        let case = hounded_cases::cases().find(|case| case.name == "secret/lure");
        Maze::parse(case.unwrap().input).unwrap()
    }

    #[test]
    fn a_counterexample_is_explained_and_gets_a_page() {
        let folder = tempfile::tempdir().unwrap();
        let saved = Counterexamples::at(folder.path())
            .unwrap()
            .save("a.b", vec![lure()], &[Verdict::Drop])
            .unwrap();
        let text = anstream::adapter::strip_str(&describe(&saved)).to_string();
        assert!(text.contains("The way round to the exit at (3,0): caught on turn 10"));
        let page = folder.path().join("a.b-1.html");
        assert!(text.contains(page.to_str().unwrap()));
        assert!(fs::read_to_string(page).unwrap().contains("The way round"));
    }

    #[test]
    fn a_counterexample_is_saved_even_if_it_cannot_be_explained() {
        let folder = tempfile::tempdir().unwrap();
        let saved = Counterexamples::at(folder.path())
            .unwrap()
            .save("a", vec![lure()], &[Verdict::Keep])
            .unwrap();
        assert!(describe(&saved).contains("the reference disputes the answer to maze 1"));
        assert!(saved.input.exists() && !saved.input.with_extension("html").exists());
    }
}
