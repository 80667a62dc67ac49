//! Models of the catalogue that may be the solution's, and how the evidence weeds them out.

use super::evidence::{Answered, Evidence, Observation};
use crate::audit::failure::Symptom;
use hounded_maze::{Maze, Verdict};
use hounded_pitfalls::{Mistake, Model, Order, Reply};
use rayon::prelude::*;

#[derive(Clone)]
pub struct Suspect {
    pub mistakes: Vec<Mistake>,
    pub order: Order,
    /// Those of its mistakes, sorted.
    pub names: Vec<&'static str>,
    /// How many observations it is known to agree with.
    agreed: usize,
}

/// Why a suspect is not the solution's model.
enum Refutation<'a> {
    /// It does otherwise on this maze, as others may too.
    Maze(Answered<'a>),
    /// It does otherwise on some file as a whole.
    File,
}

impl Suspect {
    pub fn new(mistakes: Vec<Mistake>, order: Order) -> Self {
        let mut names = Vec::from_iter(mistakes.iter().map(|mistake| mistake.name()));
        names.sort_unstable();
        Suspect { mistakes, order, names, agreed: 0 }
    }

    /// Every form of every mistake, in every order of directions that matters to it. A search that
    /// takes for ever is no model to try on thousands of mazes; `experiments` looks for that one.
    pub fn all() -> Vec<Suspect> {
        let quick = Mistake::CATALOGUE.iter().filter(|it| !matches!(it, Mistake::EveryRoute(_)));
        let in_orders = |form: Mistake| {
            Order::that_matter(form.depends_on_order())
                .map(move |order| Suspect::new(vec![form], order))
        };
        quick.flat_map(|mistake| mistake.forms()).flat_map(in_orders).collect()
    }

    pub fn model(&self) -> Model {
        Model::new(&self.mistakes, self.order)
    }

    pub fn has_memory(&self) -> bool {
        self.mistakes.iter().any(|mistake| mistake.has_memory())
    }

    /// Whether it gives the solution's verdict for this maze, when that comes first in its file.
    pub fn says(&self, answered: &Answered) -> bool {
        self.model().reply(answered.maze) == Reply::Says(answered.said)
    }

    /// Whether it gives no verdict for `maze`.
    pub fn breaks_on(&self, maze: &Maze) -> bool {
        !matches!(self.model().reply(maze), Reply::Says(_))
    }

    /// Whether it gives a wrong verdict in a file of `mazes`.
    pub fn errs_on(&self, mazes: &[Maze]) -> bool {
        let wrong = |maze| Verdict::of(hounded_solver::earliest_escape(maze).is_none());
        let mut model = self.model();
        mazes.iter().any(|maze| model.reply(maze) == Reply::Says(wrong(maze)))
    }

    /// Holds it against the observations that it has not seen yet. Those that failed come first, and
    /// then those of small mazes, so that a refutation is quick to find and to try on others.
    fn refutation<'a>(
        &mut self,
        evidence: &'a Evidence,
        symptom: Option<Symptom>,
    ) -> Option<Refutation<'a>> {
        let mut unseen = Vec::from_iter(&evidence.observations[self.agreed..]);
        unseen.sort_by_key(|seen| {
            (seen.failure.is_none(), seen.mazes.first().map(|it| it.size().area()))
        });
        self.agreed = evidence.observations.len();
        let mut few_at_a_time = unseen.chunks(4);
        few_at_a_time
            .find_map(|few| few.par_iter().find_map_first(|seen| self.refutation_by(seen, symptom)))
    }

    fn refutation_by<'a>(
        &self,
        seen: &'a Observation,
        symptom: Option<Symptom>,
    ) -> Option<Refutation<'a>> {
        let mut model = self.model();
        if let Some((symptom, failure)) =
            symptom.zip(seen.failure.as_ref()).filter(|(it, _)| seen.shows(*it))
        {
            // Buffered verdicts are lost in a crash, so it may have got further than it printed.
            let broke =
                seen.mazes.iter().position(|maze| !matches!(model.reply(maze), Reply::Says(_)));
            let fits = |maze| {
                maze == failure.said.len()
                    || maze > failure.said.len() && symptom != Symptom::TooFew
            };
            return (!broke.is_some_and(fits)).then_some(Refutation::File);
        }
        let differs = seen
            .answered()
            .find(|answered| !is_like(model.reply(answered.maze), answered, symptom))?;
        Some(if self.has_memory() { Refutation::File } else { Refutation::Maze(differs) })
    }
}

/// Whether a model's `reply` fits the solution's verdict. If the model is to explain a `symptom`
/// other than wrong verdicts, any verdict does.
fn is_like(reply: Reply, answered: &Answered, symptom: Option<Symptom>) -> bool {
    matches!(reply, Reply::Says(verdict) if symptom.is_some() || verdict == answered.said)
}

/// Drops from `suspects` those that do otherwise than the solution on the maze of `answered`.
pub fn weed(suspects: &mut Vec<Suspect>, answered: &Answered, symptom: Option<Symptom>) {
    let stays = |it: &Suspect| {
        it.has_memory() || is_like(it.model().reply(answered.maze), answered, symptom)
    };
    *suspects = std::mem::take(suspects).into_par_iter().filter(stays).collect();
}

/// Drops refuted `suspects` until one of each name is left that agrees with all the evidence, and
/// returns those. With a `symptom`, only that is compared; without, the verdicts are.
pub fn leaders(
    suspects: &mut Vec<Suspect>,
    evidence: &Evidence,
    symptom: Option<Symptom>,
) -> Vec<Suspect> {
    /// Of more suspects of one name, the middle one is tried. They are in order of their constants,
    /// so the maze that refutes it refutes about half of the others.
    const FEW: usize = 8;
    let mut leaders: Vec<Suspect> = Vec::new();
    while let Some(first) =
        suspects.iter().find(|it| leaders.iter().all(|leader| leader.names != it.names))
    {
        let alike =
            Vec::from_iter((0..suspects.len()).filter(|&at| suspects[at].names == first.names));
        let proven = alike.iter().copied().find(|&at| suspects[at].agreed > 0);
        let tried = proven.unwrap_or(alike[if alike.len() > FEW { alike.len() / 2 } else { 0 }]);
        match suspects[tried].refutation(evidence, symptom) {
            None => leaders.push(suspects[tried].clone()),
            Some(Refutation::Maze(answered)) => weed(suspects, &answered, symptom),
            Some(Refutation::File) => drop(suspects.remove(tried)),
        }
    }
    leaders
}
