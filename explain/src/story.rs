//! An explanation in sentences, the same for the terminal and the page.

use crate::{Arrival, Attempt, Explanation, Kind, Pursuit, Scent};
use hounded_maze::Square;
use hounded_oracle::Pursuer;
use std::collections::HashSet;

/// What the verdict means, and what the attempts do and do not show.
pub fn summary(explanation: &Explanation) -> String {
    let Explanation { maze, attempts } = explanation;
    let shortest = attempts.iter().filter(|attempt| attempt.kind == Kind::Shortest).count();
    if let Some(escape) = explanation.escape() {
        let rivals = match shortest {
            0 => "No route is shorter.",
            _ => "Shorter routes exist, but none of them is safe.",
        };
        return format!(
            "The thief escapes on turn {}, whatever the pursuers do. {rivals}",
            escape.turns()
        );
    }
    if attempts.is_empty() {
        return "No path leads from the thief to an exit.".into();
    }
    let mut text = String::from("Every route loses to some pursuit. ");
    text += match attempts.len() {
        1 => "The one shown is only an example; the verdict covers them all.",
        _ => "Those shown are only examples; the verdict covers them all.",
    };
    let exits = maze.exits().count();
    let shown = attempts.iter().map(Attempt::exit).collect::<HashSet<_>>().len();
    if shown < exits {
        text += &format!(
            " Of the {exits} exits, {shown} {} shown.",
            if shown == 1 { "is" } else { "are" }
        );
    }
    text
}

/// What kind of route the attempt takes, and to which exit.
pub fn title(attempt: &Attempt) -> String {
    let kind = match attempt.kind {
        Kind::Escape => "The escape by",
        Kind::Shortest => "A shortest route to",
        Kind::WayRound => "The way round to",
        Kind::Given => "Your route to",
        Kind::Misleading => "The route that misled it, to",
    };
    format!("{kind} the exit at {}", place(attempt.exit()))
}

/// How the attempt ends, in a few words.
pub fn outcome(attempt: &Attempt) -> String {
    let what = if attempt.capture().is_some() { "caught" } else { "out" };
    format!("{what} on turn {}", attempt.last_turn())
}

/// What happens in the attempt.
pub fn account(attempt: &Attempt) -> String {
    let ending = match (&attempt.pursuit, attempt.margin()) {
        (None, _) => "Walls keep the pursuers from every square of the route.".into(),
        (Some(pursuit), Some(margin)) => near_miss(attempt, pursuit, margin),
        (Some(pursuit), None) => capture(attempt, pursuit),
    };
    // The map shows neither of these, since it has one mark for each square.
    let waits = attempt.route.windows(2).filter(|step| step[0] == step[1]).count();
    let squares = attempt.route.iter().collect::<HashSet<_>>().len();
    let habits = match (waits, squares + waits < attempt.route.len()) {
        (0, false) => return ending,
        (0, true) => "crosses its own trail".into(),
        (_, false) => format!("waits for {}", counted(waits, "turn")),
        (_, true) => format!("waits for {} and crosses its own trail", counted(waits, "turn")),
    };
    format!("The route {habits}. {ending}")
}

fn near_miss(attempt: &Attempt, pursuit: &Pursuit, margin: usize) -> String {
    let closest = match (pursuit.end.by, pursuit.scent) {
        (Pursuer::Hound, Some(Scent { square, left, found })) => format!(
            "{}: the thief is there on turn {left}, and the hound can find his scent there on turn {found}",
            place(square)
        ),
        _ => "the exit itself, with the constable making straight for it".into(),
    };
    let mut text = format!(
        "The margin is {}: no pursuer can be at this exit before turn {}. They come closest at {closest}.",
        counted(margin, "turn"),
        pursuit.end.turn
    );
    if let Some(turn) = attempt.enters_danger {
        text += &format!(
            " The thief is in the danger zone at {} on turn {turn}, yet safe: the constable cannot get \
             there so soon without crossing the trail, and the hound must follow it from the crossing.",
            place(attempt.route[turn])
        );
    }
    text
}

fn capture(attempt: &Attempt, pursuit: &Pursuit) -> String {
    let Arrival { square, turn, by } = pursuit.end;
    let steps = pursuit.constable.len() - 1;
    let mut sentences = Vec::new();
    if attempt.kind == Kind::WayRound {
        sentences.push("This is a lure: each square would be safe if the rest of the route were the shortest way \
             from it, but the rest is longer.".into());
    }
    sentences.push(format!("The thief would leave on turn {}.", attempt.turns()));
    let goal = place(pursuit.constable[steps]);
    sentences.push(match steps {
        0 => "The constable stays at the kennel.".into(),
        _ => format!("The constable walks {} to {goal}.", counted(steps, "step")),
    });
    if let Some(Scent { square, left, found }) = pursuit.scent {
        let at =
            if place(square) == goal { "there".into() } else { format!("at {}", place(square)) };
        sentences.push(format!(
            "On turn {found} the hound finds the scent {at}, left by the thief on turn {left}."
        ));
    }
    sentences.push(match by {
        Pursuer::Hound if meets_hound(attempt) => {
            format!("It meets him at {} on turn {turn}.", place(square))
        }
        Pursuer::Hound => format!("It overtakes him at {} on turn {turn}.", place(square)),
        Pursuer::Constable if pursuit.scent.is_some_and(|scent| scent.found == steps) => {
            format!("The constable waits there and catches him on turn {turn}, as he comes back.")
        }
        Pursuer::Constable if pursuit.scent.is_some() => {
            format!("The constable goes on and catches him on turn {turn}.")
        }
        Pursuer::Constable if steps < turn => {
            format!("He waits there and catches the thief on turn {turn}.")
        }
        Pursuer::Constable => format!("He catches the thief there on turn {turn}."),
    });
    if turn == attempt.turns() {
        sentences
            .push("Reaching the exit is not enough: the thief must be there a turn ahead.".into());
    }
    sentences.join(" ")
}

/// A remark on `turn` of the attempt, for the replay.
pub(crate) fn caption(attempt: &Attempt, turn: usize) -> &'static str {
    let scent = attempt.scent_found().map(|scent| scent.found);
    let waits = |pursuit: &Pursuit| turn >= pursuit.constable.len();
    let is_last = turn == attempt.last_turn();
    match attempt.capture().map(|capture| capture.by) {
        _ if turn == 0 => "The whistle blows.",
        None if is_last => "The thief is out, with the necklace.",
        Some(Pursuer::Hound) if is_last && meets_hound(attempt) => "The hound meets the thief.",
        Some(Pursuer::Hound) if is_last => "The hound overtakes the thief.",
        Some(Pursuer::Constable) if is_last => "The constable catches the thief.",
        _ if scent == Some(turn) => "The hound finds the scent.",
        _ if attempt.enters_danger == Some(turn) => "The thief enters the danger zone.",
        _ if attempt.route[turn] == attempt.route[turn - 1] => "The thief waits.",
        _ if scent.is_some_and(|found| turn > found) => "The hound runs along the trail.",
        _ if attempt.pursuit.as_ref().is_none_or(waits) => "The pursuers wait.",
        _ => "The hound is on its leash.",
    }
}

/// The turns that matter most, in order, each with a short name. No turn comes twice.
pub(crate) fn moments(attempt: &Attempt) -> Vec<(usize, &'static str)> {
    let last = attempt.last_turn();
    let mut moments =
        vec![(0, "Start"), (last, if attempt.capture().is_some() { "Caught" } else { "Out" })];
    moments.extend(attempt.scent_found().map(|scent| (scent.found, "Scent")));
    moments.extend(attempt.enters_danger.filter(|&turn| turn < last).map(|turn| (turn, "Danger")));
    moments.sort_by_key(|&(turn, _)| turn);
    moments.dedup_by_key(|&mut (turn, _)| turn);
    moments
}

/// Whether the thief is caught on a square that he has been on before, so that the hound need not
/// have come from behind him.
fn meets_hound(attempt: &Attempt) -> bool {
    let last = attempt.last_turn();
    attempt.route[..last].contains(&attempt.route[last])
}

/// `(row,column)`, counted from 0. It has no space, so that wrapping keeps it whole.
pub(crate) fn place(square: Square) -> String {
    format!("({},{})", square.row, square.col)
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
