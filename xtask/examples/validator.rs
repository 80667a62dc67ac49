//! The input validator of an exported problem package: it exits with 42 to accept stdin, and with
//! 43 to reject it.

use std::process::ExitCode;

fn main() -> ExitCode {
    match hounded_maze::Reader::strict(std::io::stdin().lock()).find_map(Result::err) {
        None => ExitCode::from(42),
        Some(error) => {
            eprintln!("{error}");
            ExitCode::from(43)
        }
    }
}
