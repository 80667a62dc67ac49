use super::flags::at_least_one;
use super::status::Status;
use crate::cli::print;
use crate::input;
use crate::page_file::PageFile;
use anyhow::{Context, Result, ensure};
use hounded_explain::page::{self, MOST_MAZES};
use hounded_explain::{Directions, Explanation, Kind, Numbered, report::MazeReport};
use hounded_maze::Maze;
use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};

/// Show why a maze is KEEP IT or DROP IT
///
/// Draws the earliest safe route, or the best attempts and the pursuits that beat them. Squares
/// are (row,column), counted from 0.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hounded explain cases/sample/sample.in --maze 1 --html chase.html
  hounded explain cases/sample/sample.in --maze 1 --route UUUULLLLLLL")]
pub struct Args {
    /// An input file, or - for stdin
    #[arg(default_value = input::STDIN)]
    file: PathBuf,
    /// Only this maze, counting from 1 [default: all, or the first with --route]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    maze: Option<u64>,
    /// Also play this route against its best pursuit: U, D, L, R, and . to wait
    #[arg(long, value_name = "MOVES")]
    route: Option<String>,
    /// Also save a page that replays the chase; with - it is printed instead of the text
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Print one JSON object instead of text
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let directions: Option<Directions> = self.route.as_deref().map(str::parse).transpose()?;
        let explain = |(maze, number): (Result<Maze>, u64)| {
            let explanation = explain(&maze?, directions.as_ref())
                .with_context(|| format!("{}: maze {number}", input::name(&self.file)))?;
            Ok((number, explanation))
        };
        let mut mazes = input::mazes(&self.file)?;
        match self.maze.or(directions.as_ref().map(|_| 1)) {
            None => self.show(mazes.by_ref().zip(1..).map(explain))?,
            Some(only) => {
                let chosen = iter::once_with(|| (mazes.choose(only), only));
                self.show(chosen.map(explain))?;
            }
        }
        if self.maze.is_none() && mazes.next().is_some() {
            print::note("The route was played on maze 1. Choose another with --maze.");
        }
        print::remark(mazes.remark());
        Ok(Status::Success)
    }

    /// Reads nothing of `explained` until it knows that the page has somewhere to go.
    fn show(&self, explained: impl Iterator<Item = Result<Numbered>>) -> Result<()> {
        let Some(out) = &self.html else { return self.print(explained) };
        let file = (out != Path::new("-")).then(|| PageFile::at(out)).transpose()?;
        ensure!(file.is_some() || !self.json, "--html - and --json cannot both write to stdout");
        let explained = explained.take(MOST_MAZES + 1).collect::<Result<Vec<_>>>()?;
        let page = page::html(&input::name(&self.file), &explained)?;
        let Some(file) = file else { return Ok(io::stdout().write_all(page.as_bytes())?) };
        // The page is saved first, so that a closed pipe cannot lose it.
        file.save(&page)?;
        self.print(explained.into_iter().map(Ok))?;
        print::note(format_args!("Saved the page as {}", print::escaped(input::name(out))));
        Ok(())
    }

    fn print(&self, explained: impl Iterator<Item = Result<Numbered>>) -> Result<()> {
        if self.json {
            let mut reports = explained.map(|numbered| numbered.map(MazeReport::of)).peekable();
            // An error before the first maze leaves stdout empty.
            reports.next_if(Result::is_err).transpose()?;
            return print::json_list("mazes", reports);
        }
        for (index, numbered) in explained.enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            print::stream(format_args!("{gap}{}", print::explanation::text(&numbered?)))?;
        }
        Ok(())
    }
}

fn explain(maze: &Maze, directions: Option<&Directions>) -> Result<Explanation> {
    match directions {
        Some(directions) => Explanation::with_route(maze, Kind::Given, directions.route(maze)?),
        None => Explanation::of(maze),
    }
}
