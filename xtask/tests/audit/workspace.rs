//! A scratch folder to write solutions in and audit them from.

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

pub const HOUNDED: &str = env!("CARGO_BIN_EXE_hounded");
/// A command that prints the sample's answer, whatever its input.
pub const ANSWER: &str = "echo DROP IT; echo KEEP IT";
/// The same, in C.
pub const C_ANSWER: &str = r#"puts("DROP IT\nKEEP IT");"#;

/// Whether `program` is installed. In CI it must be.
pub fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").stdin(Stdio::null()).output().is_ok();
    assert!(found || std::env::var_os("CI").is_none(), "{program} is not installed");
    if !found {
        // Straight to the stream, since the test harness hides `eprintln!` of a passing test.
        let _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: no {program}\n").as_bytes(),
        );
    }
    found
}

/// The text of one of the project's submissions.
pub fn submission(path: &str) -> &'static str {
    hounded_cases::SUBMISSIONS.get_file(path).unwrap().contents_utf8().unwrap()
}

/// The accepted C submission with `old` replaced by `new`.
pub fn mutant(old: &str, new: &str) -> String {
    let source = submission("accepted/flat_grid.c");
    assert!(source.contains(old));
    format!("#include <stdlib.h>\n#include <time.h>\n{}", source.replace(old, new))
}

pub struct Workspace(TempDir);

impl Workspace {
    /// It holds `sample.in`, and `tmp/` for the harness's temporary files.
    pub fn new() -> Workspace {
        let workspace = Workspace(TempDir::new().unwrap());
        fs::create_dir(workspace.path("tmp")).unwrap();
        workspace.write("sample.in", hounded_cases::cases().next().unwrap().input);
        workspace
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Workspace {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(HOUNDED);
        command.arg("audit").args(args).current_dir(self.0.path()).env("TMPDIR", self.path("tmp"));
        command.env_remove("CARGO_PKG_NAME");
        command
    }

    /// Every run is also a test that no temporary file is left.
    pub fn run(&self, args: &[&str]) -> Output {
        let output = self.command(args).output().unwrap();
        assert_eq!(self.list("tmp"), [""; 0]);
        output
    }

    /// The exit status and stdout.
    pub fn text(&self, args: &[&str]) -> (i32, String) {
        let output = self.run(args);
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    /// The message of a run that must end with status 2.
    pub fn error(&self, args: &[&str]) -> String {
        let output = self.run(args);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// The report on each solution, with a check that the exit status fits.
    pub fn all(&self, args: &[&str]) -> Vec<Value> {
        let output = self.run(&[args, &["--json"]].concat());
        let report: Value =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        let solutions = report["solutions"].as_array().unwrap().clone();
        let good = |it: &Value| it["verdict"] == it["expected"].as_str().unwrap_or("AC");
        assert_eq!(output.status.code(), Some(i32::from(!solutions.iter().all(good))));
        solutions
    }

    /// The report on the only solution, which must get `verdict`.
    #[track_caller]
    pub fn expect(&self, verdict: &str, args: &[&str]) -> Value {
        let [report] = self.all(args).try_into().unwrap();
        assert_eq!(report["verdict"], verdict, "{report:#}");
        report
    }

    /// [`Workspace::expect`] on the sample alone.
    #[track_caller]
    pub fn sample(&self, verdict: &str, args: &[&str]) -> Value {
        self.expect(verdict, &[args, &["--replay", "sample.in"]].concat())
    }

    /// [`Workspace::sample`] for a shell script.
    #[track_caller]
    pub fn script(&self, verdict: &str, script: &str, args: &[&str]) -> Value {
        self.write("script.sh", script)
            .sample(verdict, &[args, &["--cmd", "sh script.sh"]].concat())
    }

    /// [`Workspace::sample`] for the body of `main` in C, after `before`.
    #[track_caller]
    pub fn c(&self, verdict: &str, before: &str, body: &str, args: &[&str]) -> Value {
        let headers =
            ["assert", "stdio", "stdlib", "time"].map(|it| format!("#include <{it}.h>\n")).concat();
        self.write("main.c", format!("{headers}{before}\nint main(void) {{ {body} return 0; }}"));
        self.sample(verdict, &[args, &["main.c"]].concat())
    }
}

pub fn summary(report: &Value) -> &str {
    report["failure"]["summary"].as_str().unwrap()
}
