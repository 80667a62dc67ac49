//! The solver as a judge runs it: mazes on stdin, verdicts on stdout.

fn main() -> std::process::ExitCode {
    hounded_solver::judge_main()
}
