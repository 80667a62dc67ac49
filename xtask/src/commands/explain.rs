use super::Status;
use super::flags::at_least_one;
use crate::explain::page::{self, MOST_MAZES};
use crate::explain::{self, Numbered, report::MazeReport};
use crate::{console, input};
use anyhow::Result;
use std::path::PathBuf;

/// Show why a maze is KEEP IT or DROP IT
///
/// Draws the earliest safe route, or the best attempts and the pursuits that beat them. Squares
/// are (row,column), counted from 0.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  hounded explain cases/sample/sample.in --maze 1 --html chase.html"
)]
pub struct Args {
    /// An input file, or - for stdin
    #[arg(default_value = input::STDIN)]
    file: PathBuf,
    /// Only this maze, counting from 1 [default: all]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    maze: Option<u64>,
    /// Also save a page that replays the chase
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Print one JSON object instead of text
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut explained = explain::file(&self.file, self.maze)?.peekable();
        if explained.peek().is_none() {
            console::no_mazes(&input::name(&self.file));
        }
        match &self.html {
            None => self.print(explained)?,
            // The page is saved first, so that a closed pipe cannot lose it.
            Some(out) => {
                let explained = explained.take(MOST_MAZES + 1).collect::<Result<Vec<_>>>()?;
                let page = page::html(&input::name(&self.file), &explained)?;
                page::save(out, &page)?;
                self.print(explained.into_iter().map(Ok))?;
                console::note(format_args!(
                    "Saved the page as {}",
                    console::escaped(input::name(out))
                ));
            }
        }
        Ok(Status::Success)
    }

    fn print(&self, explained: impl Iterator<Item = Result<Numbered>>) -> Result<()> {
        if self.json {
            return console::json_list(
                "mazes",
                explained.map(|numbered| numbered.map(MazeReport::of)),
            );
        }
        for (index, numbered) in explained.enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            console::stream(format_args!("{gap}{}", console::explanation::text(&numbered?)))?;
        }
        Ok(())
    }
}
