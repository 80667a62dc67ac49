use super::flags::{RunFlags, SelectionFlags, not_a_flag, program, seconds};
use super::judge_flags::JudgeFlags;
use super::print::{self, audit::Entry};
use super::status::Status;
use crate::audit::{Audit, Entrant, Form, Plan, Roster, Skipped, Submission, TestFile};
use crate::{atomic_file, input, interrupt};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Judge solutions, say what is wrong with each, and find a small maze that shows it
///
/// Each solution is run on the corpus and then fuzzed, for ten seconds unless --count or --time
/// says otherwise. Several solutions get a row each, and their reports are saved under --out.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hounded audit mine.cpp\n  \
    hounded audit class/ --no-fuzz --csv marks.csv\n  hounded audit --cmd './mine' --time 60")]
pub struct Args {
    /// Source files, or folders of them [default: the project's own solver and submissions]
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// A program to judge as it is, with its arguments; may be repeated
    #[arg(long, value_name = "COMMAND")]
    cmd: Vec<String>,
    /// Go straight to fuzzing
    #[arg(long)]
    no_corpus: bool,
    /// Stop after the corpus
    #[arg(long, conflicts_with = "no_corpus")]
    no_fuzz: bool,
    /// Run only this input file, or the .in files of this folder; may be repeated
    #[arg(long, value_name = "PATH", conflicts_with = "no_corpus")]
    replay: Vec<PathBuf>,
    /// Also save a table of the results, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// List every case with its verdict, time and memory
    #[arg(long)]
    verbose: bool,
    /// Shrink each failure for up to this long [default: a fixed amount of work]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    shrink_time: Option<Duration>,
    #[command(flatten)]
    judge: JudgeFlags,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut toolchain = self.judge.toolchain()?;
        let roster = match self.sources.is_empty() && self.cmd.is_empty() {
            true => Roster::own(),
            false => Roster::of(&self.sources, &self.cmd, &toolchain.languages)?,
        };
        self.judge.check_suits(&roster, &toolchain)?;
        self.csv.as_deref().map(check_csv_path).transpose()?;
        let plan = self.plan()?;
        toolchain.limits.output = toolchain.limits.output.max(plan.room_for_answers());
        interrupt::catch()?;
        self.announce(&plan, toolchain.confinement_gap().filter(|_| roster.has_sources()));

        let pool = self.run.campaign(None).thread_pool()?;
        let (entrants, unbuilt) = print::with_progress(|progress| {
            pool.install(|| Entrant::all(&roster.submissions, &toolchain, true, progress))
        })?;
        let audits =
            print::with_progress(|progress| pool.install(|| plan.audit(&entrants, progress)))?;

        let all_as_expected = audits.iter().all(Audit::is_as_expected) && roster.skipped.is_empty();
        let status = match (unbuilt.is_empty(), all_as_expected) {
            (false, _) => Status::Failure,
            (_, false) => Status::Finding,
            _ => Status::Success,
        };
        let skipped = [&roster.skipped[..], &unbuilt].concat();
        self.report(&plan, audits, &skipped)?;
        Ok(if interrupt::requested() { Status::Interrupted } else { status })
    }

    fn plan(&self) -> Result<Plan> {
        if !self.replay.is_empty() {
            let mut cases = Vec::new();
            for path in &self.replay {
                for file in input::files(path)? {
                    cases.extend(TestFile::read(&file)?);
                }
            }
            return Ok(Plan { cases, ..Plan::default() });
        }
        let (out, selection) = (self.run.counterexamples()?, self.selection.selection()?);
        let mut cases = TestFile::earlier(&out);
        let earlier = cases.len();
        if !self.no_corpus {
            cases.extend(TestFile::corpus()?);
        }
        let is_unlimited = self.run.time.is_none() && self.selection.count.is_none();
        Ok(Plan {
            cases,
            earlier,
            fuzzing: (!self.no_fuzz).then(|| (selection, self.run.campaign(self.selection.count))),
            time_once_rejected: is_unlimited.then_some(Duration::from_secs(2)),
            diagnoses: true,

            shrink_time: self.shrink_time,
            out: Some(out),
        })
    }

    fn announce(&self, plan: &Plan, confinement_gap: Option<String>) {
        if let Some((selection, _)) = &plan.fuzzing {
            print::note(format_args!("seed {}", selection.seed()));
        }
        print::remark(confinement_gap);
        let remarks = plan.cases.iter().flat_map(|case| &case.remarks);
        remarks.for_each(|remark| print::remark(Some(remark.clone())));
    }

    /// Prints the report even if a file cannot be saved, and only then gives that error.
    fn report(&self, plan: &Plan, audits: Vec<Audit>, skipped: &[Skipped]) -> Result<()> {
        let is_alone = audits.len() == 1 && skipped.is_empty();
        let entry = |audit| Entry { replay: self.replay_command(&audit), audit, report: None };
        let mut entries: Vec<Entry> = audits.into_iter().map(entry).collect();
        let mut saving = Ok(());
        if let Some(out) = plan.out.as_ref().filter(|_| !is_alone) {
            // There is nothing to keep of a submission that does as its folder says.
            let is_news = |it: &&mut Entry| {
                it.audit.submission.expectation.is_none() || !it.audit.is_as_expected()
            };
            saving = entries.iter_mut().filter(is_news).try_for_each(|entry| {
                let text = print::plain(&print::audit::report(entry, plan, self.verbose)) + "\n";
                entry.report = Some(out.save_report(&entry.audit.submission.stem, &text)?);
                Ok(())
            });
        }
        if let Some(path) = &self.csv {
            saving = saving
                .and(atomic_file::replace(path, &print::audit::csv(&entries, skipped, plan)?));
        }
        match &entries[..] {
            _ if self.run.json => print::json(&print::audit::json(&entries, skipped, plan))?,
            [entry] if is_alone => print::say(print::audit::report(entry, plan, self.verbose))?,
            [] if skipped.is_empty() => {}
            _ => print::say(print::audit::class(&entries, skipped, plan, self.verbose))?,
        }
        saving
    }

    /// The command that runs a solution on its counterexamples again, as it was run now.
    fn replay_command(&self, audit: &Audit) -> Option<String> {
        let saved = audit.faults.iter().filter_map(|fault| fault.saved.as_ref());
        let inputs =
            Vec::from_iter(saved.flat_map(|it| ["--replay".into(), not_a_flag(&it.input)]));
        let Submission { name, form, .. } = audit.submission;
        let solution = match form {
            Form::Command(command) => vec!["--cmd".into(), command.clone()],
            // The built-in solutions have no file to name, so they are all run again.
            _ if self.sources.is_empty() => Vec::new(),
            _ => vec![not_a_flag(Path::new(name))],
        };
        let words = solution.into_iter().chain(inputs.clone()).chain(self.judge.words());
        (!inputs.is_empty()).then(|| format!("{} audit {}", program(), shell_words::join(words)))
    }
}

/// Fails now, and not after the audit, if the table cannot be saved or would replace something else.
fn check_csv_path(path: &Path) -> Result<()> {
    let target = path.canonicalize().unwrap_or(path.into());
    let is_a_table = target.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
    let holds_something =
        path.metadata().is_ok_and(|file| file.is_dir() || file.is_file() && file.len() > 0);
    ensure!(path != Path::new("-"), "--csv needs a file; --json prints the results");
    ensure!(
        is_a_table || !holds_something,
        "--csv would overwrite {}, which is not a .csv file",
        path.display()
    );
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    ensure!(folder.is_none_or(Path::is_dir), "cannot save {}: no such folder", path.display());
    Ok(())
}
