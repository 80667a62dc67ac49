//! A saved counterexample.

use super::{STRONG, escaped};
use crate::finds::Find;
use std::fmt::Write;

/// The mazes of `find`, and where they are saved.
pub fn describe(find: &Find) -> String {
    let mut text = String::new();
    for maze in &find.mazes {
        let _ = writeln!(text, "{maze}");
    }
    let path = escaped(find.input.display().to_string());
    text + &format!("{STRONG}Saved:{STRONG:#} {path}, with the right answer beside it")
}
