//! The replay as one HTML file. Every position is worked out here; `replay.js` only draws.
//!
//! The structures below are mirrored by the type definitions at the top of `replay.js`. A square
//! is its number in reading order.

use crate::{Attempt, Explanation, Numbered, story};
use anyhow::{Result, ensure};
use hounded_maze::{Maze, Square};
use hounded_oracle::reference::Distances;
use serde::Serialize;

/// Beyond this a page is too heavy to open and its list of mazes too long to use.
pub const MOST_MAZES: usize = 1_000;

#[derive(Serialize)]
struct Page<'a> {
    source: &'a str,
    mazes: Vec<MazeView>,
}

#[derive(Serialize)]
struct MazeView {
    number: u64,
    width: usize,
    height: usize,
    /// The characters of the input, without line ends.
    tiles: String,
    /// Steps from the kennel.
    steps: Vec<Option<u16>>,
    verdict: &'static str,
    summary: String,
    replays: Vec<Replay>,
}

#[derive(Serialize)]
struct Replay {
    title: String,
    outcome: String,
    account: String,
    route: Vec<usize>,
    /// The constable's whole way, which an escape may cut short.
    way: Vec<usize>,
    /// Where the hound finds the scent, or would.
    scent: Option<usize>,
    caught: bool,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Frame {
    constable: usize,
    hound: usize,
    /// The danger zone is the squares within this many steps of the kennel.
    danger: usize,
    caption: &'static str,
}

/// The page for `explained`, headed by the name of their `source`.
pub fn html(source: &str, explained: &[Numbered]) -> Result<String> {
    ensure!(!explained.is_empty(), "{source}: no maze to put on the page");
    ensure!(
        explained.len() <= MOST_MAZES,
        "{source}: a page holds at most {MOST_MAZES} mazes; choose one with --maze"
    );
    let page = Page { source, mazes: explained.iter().map(MazeView::of).collect() };
    // With no `<` in it, nothing in a file's name can end the script element that holds it.
    let data = serde_json::to_string(&page)?.replace('<', "\\u003c");
    Ok(format!(
        include_str!("index.html"),
        style = include_str!("style.css"),
        script = include_str!("replay.js"),
        data = data
    ))
}

impl MazeView {
    fn of((number, explanation): &Numbered) -> Self {
        let Explanation { maze, attempts } = explanation;
        let kennel = Distances::from_square(maze, maze.kennel());
        MazeView {
            number: *number,
            width: maze.size().width,
            height: maze.size().height,
            tiles: maze.size().squares().map(|square| maze.tile(square).symbol()).collect(),
            steps: maze.size().squares().map(|square| kennel.to(square)).collect(),
            verdict: explanation.verdict().as_str(),
            summary: story::summary(explanation),
            replays: attempts.iter().map(|attempt| Replay::of(maze, attempt)).collect(),
        }
    }
}

impl Replay {
    fn of(maze: &Maze, attempt: &Attempt) -> Self {
        let number = |square: Square| square.row * maze.size().width + square.col;
        let numbers = |squares: &[Square]| squares.iter().copied().map(number).collect();
        let pursuit = attempt.pursuit.as_ref();
        let frame = |turn| Frame {
            constable: number(pursuit.map_or(maze.kennel(), |it| it.constable_on(turn))),
            hound: number(pursuit.map_or(maze.kennel(), |it| it.hound_on(turn))),
            danger: attempt.danger_on(turn),
            caption: story::caption(attempt, turn),
        };
        Replay {
            title: story::title(attempt),
            outcome: story::outcome(attempt),
            account: story::account(attempt),
            route: numbers(&attempt.route),
            way: numbers(pursuit.map_or(&[], |it| &it.constable)),
            scent: pursuit.and_then(|it| it.scent).map(|scent| number(scent.square)),
            caught: attempt.capture().is_some(),
            frames: (0..=attempt.last_turn()).map(frame).collect(),
        }
    }
}
