//! What the tests that plant faults in a right solution share.

use crate::workspace::Workspace;
use hounded_maze::{Maze, Reader, Verdict};
use serde_json::Value;

/// Bounded by a count, so the clock decides nothing.
pub const SEARCH: [&str; 6] = ["a.c", "--no-corpus", "--seed", "1", "--count", "20000"];
/// The line of the accepted C submission that prints a verdict.
pub const PRINT: &str = r#"puts(escapes(thief) ? "KEEP IT" : "DROP IT");"#;

/// The saved counterexample of a solution or a fault, which must be valid and have the right answer
/// beside it.
pub fn saved(workspace: &Workspace, report: &Value) -> Vec<Maze> {
    let path = report["counterexample"].as_str().unwrap();
    let mazes: Vec<Maze> =
        Reader::strict(workspace.read(path).as_bytes()).map(Result::unwrap).collect();
    let verdict = |maze| Verdict::of(hounded_solver::earliest_escape(maze).is_some()).line();
    assert_eq!(
        workspace.read(&path.replace(".in", ".ans")),
        String::from_iter(mazes.iter().map(verdict))
    );
    mazes
}

pub fn area(mazes: &[Maze]) -> usize {
    mazes.iter().map(|maze| maze.size().area()).sum()
}
