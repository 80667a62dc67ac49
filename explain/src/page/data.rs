//! What the page is told. `script/data.js` mirrors these structures.
//!
//! A square is its number in reading order, and a list "by turn" starts at turn 0.

use super::hardness::Hardness;
use crate::{Attempt, Explanation, Numbered, story};
use hounded_maze::{Maze, Square};
use hounded_oracle::reference::Distances;
use serde::Serialize;

#[derive(Serialize)]
pub struct Page<'a> {
    source: &'a str,
    mazes: Vec<MazeData>,
}

#[derive(Serialize)]
struct MazeData {
    number: u64,
    width: usize,
    height: usize,
    /// The characters of the input, without line ends.
    tiles: String,
    /// Steps from the kennel.
    steps: Vec<Option<u16>>,
    verdict: &'static str,
    kinds: Vec<Hardness>,
    summary: String,
    attempts: Vec<AttemptData>,
}

#[derive(Serialize)]
struct AttemptData {
    title: String,
    outcome: String,
    account: String,
    /// The turn of the capture or the escape.
    last: usize,
    caught: bool,
    /// The thief's whole route and the constable's whole way, which the end may cut short.
    route: Vec<usize>,
    way: Vec<usize>,
    /// By turn, where the pursuers are, and the square that the hound has just run over.
    constable: Vec<usize>,
    hound: Vec<usize>,
    passed: Vec<Option<usize>>,
    /// By turn, how many steps from the kennel the danger zone reaches.
    danger: Vec<usize>,
    /// Where and when the hound finds the scent, if it does so by the last turn.
    scent: Option<ScentData>,
    /// Where the pursuers come closest to a thief who escapes.
    closest: Option<usize>,
    /// Each holds from its turn until the next.
    captions: Vec<Remark>,
    /// The turns that the page can jump to, with their names.
    moments: Vec<Remark>,
}

#[derive(Serialize)]
struct ScentData {
    square: usize,
    turn: usize,
}

#[derive(Serialize)]
struct Remark {
    turn: usize,
    text: &'static str,
}

impl<'a> Page<'a> {
    pub fn of(source: &'a str, explained: &[Numbered]) -> Self {
        Page { source, mazes: explained.iter().map(MazeData::of).collect() }
    }
}

impl MazeData {
    fn of((number, explanation): &Numbered) -> Self {
        let Explanation { maze, attempts } = explanation;
        let kennel = Distances::from_square(maze, maze.kennel());
        MazeData {
            number: *number,
            width: maze.size().width,
            height: maze.size().height,
            tiles: maze.size().squares().map(|square| maze.tile(square).symbol()).collect(),
            steps: maze.size().squares().map(|square| kennel.to(square)).collect(),
            verdict: explanation.verdict().as_str(),
            kinds: Hardness::of(explanation),
            summary: story::summary(explanation),
            attempts: attempts.iter().map(|attempt| AttemptData::of(maze, attempt)).collect(),
        }
    }
}

impl AttemptData {
    fn of(maze: &Maze, attempt: &Attempt) -> Self {
        let number = |square: Square| square.row * maze.size().width + square.col;
        let numbers = |squares: &[Square]| squares.iter().copied().map(number).collect();
        let (pursuit, last) = (attempt.pursuit.as_ref(), attempt.last_turn());
        let constable = |turn| pursuit.map_or(maze.kennel(), |it| it.constable_on(turn));
        let hound = |turn| pursuit.map_or(maze.kennel(), |it| it.hound_on(turn));

        let caption = |turn| Remark { turn, text: story::caption(attempt, turn) };
        let mut captions: Vec<Remark> = (0..=last).map(caption).collect();
        captions.dedup_by_key(|caption| caption.text);
        let moments = story::moments(attempt).into_iter();
        AttemptData {
            title: story::title(attempt),
            outcome: story::outcome(attempt),
            account: story::account(attempt),
            last,
            caught: attempt.capture().is_some(),
            route: numbers(&attempt.route),
            way: numbers(pursuit.map_or(&[], |it| &it.constable)),
            constable: (0..=last).map(constable).map(number).collect(),
            hound: (0..=last).map(hound).map(number).collect(),
            passed: (0..=last).map(|turn| pursuit?.hound_passes(turn).map(number)).collect(),
            danger: (0..=last).map(|turn| attempt.danger_on(turn)).collect(),
            scent: (attempt.scent_found())
                .map(|scent| ScentData { square: number(scent.square), turn: scent.found }),
            closest: attempt.closest().map(number),
            captions,
            moments: moments.map(|(turn, text)| Remark { turn, text }).collect(),
        }
    }
}
