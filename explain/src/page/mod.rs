//! The replay as one HTML file. `data` works out every position and word; the script only draws.

mod data;
mod hardness;

use crate::Numbered;
use anyhow::{Result, ensure};

/// Beyond this a page is too heavy to open and its list of mazes too long to use.
pub const MOST_MAZES: usize = 1_000;

/// The script's modules, each after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("script/dom.js"),
    include_str!("script/data.js"),
    include_str!("script/view.js"),
    include_str!("script/board.js"),
    include_str!("script/drawing.js"),
    include_str!("script/player.js"),
    include_str!("script/chooser.js"),
    include_str!("script/main.js"),
];

/// The page for `explained`. Its heading and title are `source`, which says where the mazes come
/// from, and the number of the maze on show.
pub fn html(source: &str, explained: &[Numbered]) -> Result<String> {
    ensure!(!explained.is_empty(), "{source}: no maze to put on the page");
    ensure!(
        explained.len() <= MOST_MAZES,
        "{source}: a page holds at most {MOST_MAZES} mazes; choose one with --maze"
    );
    // With no `<` in it, nothing in a file's name can end the script element that holds it.
    let data = serde_json::to_string(&data::Page::of(source, explained))?.replace('<', "\\u003c");
    Ok(format!(
        include_str!("index.html"),
        style = concat!(include_str!("page.css"), include_str!("board.css")),
        script = script(),
        data = data
    ))
}

/// The modules joined into one, since a single file has nothing to import from. So each import must
/// be one line that renames nothing, and no two modules may declare the same name.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
