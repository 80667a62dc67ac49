//! Any bytes: no panic, and the same result however they are read and whatever solves them.

#![no_main]

use hounded_maze::{Maze, Reader, Verdict, input_file};
use hounded_oracle::reference::earliest_escape;
use hounded_solver::Backend;
use std::io::Read;

fn outcome(reader: Reader<impl Read>) -> Vec<Result<Maze, String>> {
    reader.map(|maze| maze.map_err(|error| error.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let (head, tail) =
        text.split_at(text.last().map_or(0, |&byte| usize::from(byte) * text.len() / 256));
    let (forgiving, strict) = (outcome(Reader::new(text)), outcome(Reader::strict(text)));
    assert_eq!(forgiving, outcome(Reader::new(head.chain(tail))));
    assert_eq!(strict, outcome(Reader::strict(head.chain(tail))));

    let exact = input_file(strict.iter().flatten());
    assert!(text.starts_with(&exact[..exact.len() - hounded_maze::TERMINATOR.len()]));

    let mazes = forgiving.iter().flatten();
    let verdicts: String =
        mazes.map(|maze| Verdict::of(earliest_escape(maze).is_some()).line()).collect();
    for backend in Backend::available() {
        let mut output = Vec::new();
        let error = backend.solve_all(&mut Reader::new(text), &mut output).err();
        assert_eq!(output, verdicts.as_bytes());
        assert_eq!(
            error.map(|error| error.to_string()),
            forgiving.last().cloned().and_then(Result::err)
        );
    }
});
