use super::Status;
use super::flags::at_least_one;
use crate::atomic_file;
use crate::cli::print;
use crate::input;
use anyhow::{Context, Result, anyhow};
use hounded_explain::page::{self, MOST_MAZES};
use hounded_explain::{Explanation, Numbered, report::MazeReport};
use std::path::{Path, PathBuf};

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
        let mut explained = explanations(&self.file, self.maze)?.peekable();
        if explained.peek().is_none() {
            print::no_mazes(&input::name(&self.file));
        }
        match &self.html {
            None => self.print(explained)?,
            // The page is saved first, so that a closed pipe cannot lose it.
            Some(out) => {
                let explained = explained.take(MOST_MAZES + 1).collect::<Result<Vec<_>>>()?;
                let page = page::html(&input::name(&self.file), &explained)?;
                atomic_file::replace(out, page.as_bytes())?;
                self.print(explained.into_iter().map(Ok))?;
                print::note(format_args!("Saved the page as {}", print::escaped(input::name(out))));
            }
        }
        Ok(Status::Success)
    }

    fn print(&self, explained: impl Iterator<Item = Result<Numbered>>) -> Result<()> {
        if self.json {
            return print::json_list(
                "mazes",
                explained.map(|numbered| numbered.map(MazeReport::of)),
            );
        }
        for (index, numbered) in explained.enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            print::stream(format_args!("{gap}{}", print::explanation::text(&numbered?)))?;
        }
        Ok(())
    }
}

/// Explains the mazes of `path` as they are read: all, or `only` one, after which it reads no more.
fn explanations(path: &Path, only: Option<u64>) -> Result<impl Iterator<Item = Result<Numbered>>> {
    let (mut mazes, mut read) = (input::mazes(path)?, 0);
    Ok(std::iter::from_fn(move || {
        while only != Some(read) {
            let maze = match mazes.next() {
                Some(Ok(maze)) => maze,
                Some(Err(error)) => return Some(Err(error)),
                None => {
                    let name = input::name(path);
                    return only.map(|only| {
                        Err(anyhow!("{name}: there is no maze {only}; the input holds {read}"))
                    });
                }
            };
            read += 1;
            if only.is_none_or(|only| only == read) {
                let context = || format!("{}: maze {read}", input::name(path));
                return Some(Explanation::of(&maze).with_context(context).map(|it| (read, it)));
            }
        }
        None
    }))
}
