use super::Status;
use super::flags::{RunFlags, SelectionFlags, program, seconds};
use crate::audit::{Case, Form, Plan, Search, Submission};
use crate::cli::print::{self, audit::Entry};
use crate::interrupt;
use anyhow::{Result, ensure};
use clap::value_parser;
use hounded_judge::{Interrupted, Limits, MIB, Runner};
use hounded_judge::{Languages, Toolchain};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Judge solutions, and find the smallest maze that breaks each wrong one
///
/// Each solution is run on the corpus and then fuzzed, for ten seconds unless --count or --time
/// says otherwise. The limits are not a sandbox: audit only code that you would run yourself.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hounded audit mine.cpp\n  hounded audit --cmd 'node mine.js' --time 60"
)]
pub struct Args {
    /// Source files in C, C++, Java, Python or Rust, or folders of them [default: the project's
    /// own solver and submissions]
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// A program to judge as it is, with its arguments; may be repeated
    #[arg(long, value_name = "COMMAND")]
    cmd: Vec<String>,
    /// Go straight to fuzzing
    #[arg(long)]
    no_corpus: bool,
    /// Run only this input file
    #[arg(long, value_name = "FILE", conflicts_with = "no_corpus")]
    replay: Option<PathBuf>,
    /// The time for shrinking a failure [default: 2, or 12 for Java and Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    shrink_time: Option<Duration>,
    #[command(flatten)]
    judge: JudgeFlags,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Judge")]
struct JudgeFlags {
    /// CPU time for one input file; Java gets 4 times as much and Python 10 [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Resident memory; Java gets 128 MiB more and Python 64 [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
    /// Compile with this instead, such as 'clang++ -O2 -o {binary} {source}'
    #[arg(long, value_name = "COMMAND")]
    compile: Option<String>,
    /// A TOML file that changes or adds languages
    #[arg(long, value_name = "FILE")]
    languages: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let toolchain = self.judge.toolchain()?;
        let (solutions, plan) = (self.solutions(&toolchain.languages)?, self.plan()?);
        interrupt::catch()?;
        if let Some(search) = &plan.search {
            print::note(format_args!("seed {}", search.selection.seed()));
        }
        let pool = self.run.campaign(None).thread_pool()?;
        let entries = match pool.install(|| self.audit_all(&solutions, &toolchain, &plan)) {
            Err(error) if error.is::<Interrupted>() => Vec::new(),
            entries => entries?,
        };
        if self.run.json {
            print::json(&print::audit::json(&entries, &plan))?;
        } else if !entries.is_empty() {
            print::say(print::audit::report(&entries, &plan))?;
        }
        Ok(match entries.iter().all(|entry| entry.audit.is_as_expected(entry.solution)) {
            _ if interrupt::requested() => Status::Interrupted,
            true => Status::Success,
            false => Status::Finding,
        })
    }

    fn solutions(&self, languages: &Languages) -> Result<Vec<Submission>> {
        let mut solutions = Vec::new();
        for source in &self.sources {
            solutions.extend(Submission::at(source, languages)?);
        }
        solutions.extend(self.cmd.iter().map(|command| Submission::command(command)));
        let solutions = if solutions.is_empty() { Submission::own() } else { solutions };
        let mut used = solutions.iter().filter_map(|solution| match &solution.form {
            Form::Source { path, .. } => languages.of_source(path),
            _ => None,
        });
        let first = used.next();
        ensure!(
            self.judge.compile.is_none()
                || used.all(|other| first.is_some_and(|first| std::ptr::eq(first, other))),
            "--compile is for sources in one language; use --languages for several"
        );
        Ok(solutions)
    }

    fn plan(&self) -> Result<Plan> {
        if let Some(file) = &self.replay {
            return Ok(Plan { cases: vec![Case::read(file)?], search: None });
        }
        let search = Search {
            selection: self.selection.selection()?,
            campaign: self.run.campaign(self.selection.count),
            shrink_time: self.shrink_time,
            counterexamples: self.run.counterexamples()?,
        };
        let cases = if self.no_corpus { Vec::new() } else { Case::corpus()? };
        Ok(Plan { cases, search: Some(search) })
    }

    /// Builds everything first, so that a missing compiler is reported before the long part.
    fn audit_all<'a>(
        &self,
        solutions: &'a [Submission],
        toolchain: &Toolchain,
        plan: &Plan,
    ) -> Result<Vec<Entry<'a>>> {
        let builds = solutions.par_iter().with_max_len(1).map(|solution| solution.build(toolchain));
        let builds: Vec<_> = builds.collect::<Result<_>>()?;
        let mut entries = Vec::new();
        for (solution, built) in
            solutions.iter().zip(builds).take_while(|_| !interrupt::requested())
        {
            let audit = print::with_progress(|progress| plan.audit(solution, built, progress))?;
            let replay =
                audit.counterexample.as_ref().map(|it| self.replay(solution, &it.find.input));
            let entry = Entry { solution, audit, replay };
            if solutions.len() > 1 {
                print::note(print::audit::headline(&entry));
            }
            entries.push(entry);
        }
        Ok(entries)
    }

    /// The command that runs `solution` on `input` again, as it was run now.
    fn replay(&self, solution: &Submission, input: &Path) -> String {
        let JudgeFlags { time_limit, memory_limit, compile, languages } = &self.judge;
        let text = |path: &Path| path.display().to_string();
        let flags = [
            ("--replay", Some(text(input))),
            ("--time-limit", time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", memory_limit.map(|memory| memory.to_string())),
            ("--compile", compile.clone()),
            ("--languages", languages.as_deref().map(text)),
        ];
        let mut words = match &solution.form {
            Form::Command(command) => vec!["--cmd".into(), command.clone()],
            // The built-in solutions have no file to name, so they are all run again.
            _ if self.sources.is_empty() => Vec::new(),
            _ if solution.name.starts_with('-') => vec![format!("./{}", solution.name)],
            _ => vec![solution.name.clone()],
        };
        words.extend(
            flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten(),
        );
        format!("{} audit {}", program(), shell_words::join(words))
    }
}

impl JudgeFlags {
    fn toolchain(&self) -> Result<Toolchain> {
        Ok(Toolchain {
            runner: Runner::new(interrupt::requested)?,
            languages: Languages::load(self.languages.as_deref(), self.compile.as_deref())?,
            limits: Limits {
                time: self.time_limit.unwrap_or(Duration::from_secs(1)),
                memory: self.memory_limit.unwrap_or(256) * MIB,
                output: 8 << 20,
            },
            confined: true,
        })
    }
}
