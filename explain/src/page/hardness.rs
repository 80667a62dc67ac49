//! What makes a maze hard, in the kinds of `docs/rules.md`.

use crate::Explanation;
use hounded_oracle::reference::Distances;
use hounded_pitfalls::Survey;
use serde::Serialize;

/// A kind of maze on which solutions go wrong.
#[derive(Serialize)]
pub struct Hardness {
    name: &'static str,
    meaning: &'static str,
}

impl Hardness {
    /// Every kind that the maze belongs to.
    pub fn of(explanation: &Explanation) -> Vec<Self> {
        let maze = &explanation.maze;
        let kennel = Distances::from_square(maze, maze.kennel());
        let survey = Survey::new(maze, &kennel);
        let escapes = explanation.escape().is_some();
        let kinds = [
            (
                escapes && !survey.escapes_by_a_shortest_route(),
                "detour",
                "No route that is shortest to its own exit is safe.",
            ),
            (
                !escapes && survey.lures(),
                "lure",
                "A route looks safe if the plain distance to the exit stands in for the rest of it.",
            ),
            (
                escapes && (!survey.escapes_by_most_lead() || survey.needs_more_labels_than(2)),
                "tradeoff",
                "A search must weigh arriving sooner against arriving with more lead.",
            ),
            (survey.is_tie(escapes), "tie", "One turn decides the verdict."),
        ];
        let held = kinds.into_iter().filter(|&(holds, ..)| holds);
        held.map(|(_, name, meaning)| Hardness { name, meaning }).collect()
    }
}
