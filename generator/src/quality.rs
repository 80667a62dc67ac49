//! What the generator asks its caller about a maze.

use hounded_maze::{Maze, Reader};
use std::sync::OnceLock;

/// A property that only the rules of the chase can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// KEEP IT, yet no route that is shortest to its own exit is safe.
    Detour,
    /// DROP IT, yet some route looks safe if each square's plain distance to the exit is taken
    /// for the rest of the route.
    Lure,
    /// KEEP IT, yet not for a search that keeps only two (turn, lead) labels a square.
    ManyLabels,
    /// KEEP IT, yet not for a search that keeps only each square's label with the most lead.
    SoonerBeatsSafer,
    /// The fixed point of `docs/rules.md` takes five rounds or more.
    ManyRounds,
    /// KEEP IT, and that fixed point takes twelve rounds or more.
    DeepRounds,
    /// KEEP IT, yet not for a search that keeps four labels a square.
    DeepLabels,
    /// DROP IT, but only because the pursuers may walk over exits.
    OverExits,
    /// KEEP IT.
    Escape,
}

/// Says whether a maze has a quality. The answer must depend on nothing else.
pub type Referee<'a> = dyn Fn(&Maze, Quality) -> bool + 'a;

impl Quality {
    /// The qualities too rare to find by chance, each with the name and the text of its file of
    /// seeds: small mazes that have it.
    pub const SEEDED: [(Quality, &str, &str); 8] = [
        (Quality::Detour, "detour", include_str!("../seeds/detour.in")),
        (Quality::Lure, "lure", include_str!("../seeds/lure.in")),
        (Quality::ManyLabels, "many-labels", include_str!("../seeds/many-labels.in")),
        (
            Quality::SoonerBeatsSafer,
            "sooner-beats-safer",
            include_str!("../seeds/sooner-beats-safer.in"),
        ),
        (Quality::ManyRounds, "many-rounds", include_str!("../seeds/many-rounds.in")),
        (Quality::OverExits, "over-exits", include_str!("../seeds/over-exits.in")),
        (Quality::DeepRounds, "deep-rounds", include_str!("../seeds/deep-rounds.in")),
        (Quality::DeepLabels, "deep-labels", include_str!("../seeds/deep-labels.in")),
    ];

    /// Small mazes that have this quality.
    pub fn seeds(self) -> &'static [Maze] {
        static SEEDS: [OnceLock<Vec<Maze>>; Quality::SEEDED.len()] = [const { OnceLock::new() }; _];
        let Some(index) = Quality::SEEDED.iter().position(|seeded| seeded.0 == self) else {
            return &[];
        };
        SEEDS[index].get_or_init(|| read_seeds(Quality::SEEDED[index].2))
    }
}

pub(crate) fn read_seeds(text: &str) -> Vec<Maze> {
    Reader::new(text.as_bytes()).collect::<Result<_, _>>().expect("the tests read every seed")
}
