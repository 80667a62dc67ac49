//! The table in `docs/input.md`, row by row. UTF-16 and file names are tested with the commands.

use hounded_maze::{input_file, Compare, Maze, ReadError, Reader, Window, WordCompare};
use std::io::{self, Read};

const FIRST: &str = "5 4\nXXXXX\nET KX\nX   X\nXXXXX\n";
const SECOND: &str = "3 5\nXXX\nXKX\nX X\nXTX\nXEX\n";

fn clean() -> String {
    format!("{FIRST}{SECOND}0 0\n")
}

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Maze>, ReadError> {
    Reader::new(text.as_ref()).collect()
}

#[track_caller]
fn assert_as_clean(text: impl AsRef<[u8]>) {
    assert_eq!(String::from_utf8(input_file(&read(text).unwrap())).unwrap(), clean());
}

/// The error that a reader gives on `text`, after which it must give nothing more.
#[track_caller]
fn error(mut reader: Reader<impl Read>) -> String {
    let error = reader.find_map(Result::err).expect("an error");
    assert!(reader.next().is_none());
    error.to_string()
}

#[test]
fn line_ends_and_byte_order_marks() {
    assert_as_clean(clean());
    assert_as_clean(clean().replace('\n', "\r\n"));
    assert_as_clean(clean().replace('\n', "\r"));
    assert_as_clean(clean().replacen('\n', "\r\n", 3));
    assert_as_clean(format!("\u{feff}{FIRST}\u{feff}{SECOND}"));
}

#[test]
fn blanks_of_every_kind() {
    assert_as_clean(format!("\n \n{}", clean().replace('\n', "\n\n\t\n")));
    assert_as_clean(format!("    {}", clean().replace('\n', "\n    ")));
    assert_as_clean(clean().replace('\n', "\n\t"));
    assert_as_clean(clean().replace('\n', " \t \n"));
    assert_as_clean(clean().replace("5 4", "5\t4").replace("3 5", "03    +5"));
    assert_as_clean(clean().trim_end());
    assert_as_clean(format!("{FIRST}{}", SECOND.trim_end()));
    assert_as_clean(clean().replace("X X", &format!("X X{}", " ".repeat(300_000))));
}

#[test]
fn text_pasted_from_a_page() {
    assert_as_clean(clean().to_lowercase());
    assert_as_clean(clean().replace(' ', "\u{a0}"));
    assert_as_clean(format!("7297 Hounded by Indecision\n\nSample Input\n{}", clean()));
    assert_as_clean(format!("1 2 buckle my shoe\n2\n{}", clean()));
}

#[test]
fn the_input_ends_at_any_small_side() {
    let endings =
        ["", "2 50\n", "50 2\n", "-1 -1\n", "0 99\n", "-99999999999999999999 7\n", "0 0 the end\n"];
    for ending in endings {
        assert_as_clean(format!("{FIRST}{SECOND}{ending}"));
    }
    assert_as_clean(format!("{}Sample Output\n{FIRST}\0", clean()));
    assert_eq!(read("").unwrap(), []);
    assert_eq!(read("0 0\n").unwrap(), []);
}

#[test]
fn a_reader_can_go_on_past_a_terminator() {
    let text = format!("{FIRST}2 7\nA title\n{SECOND}");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.terminator(), None);
    assert_eq!(reader.by_ref().count(), 1);
    assert_eq!(reader.terminator(), Some((2, 7)));
    reader.read_on();
    assert_eq!(reader.by_ref().map(Result::unwrap).collect::<Vec<_>>(), read(SECOND).unwrap());
    assert_eq!(reader.terminator(), None);
}

#[test]
fn an_error_names_the_maze_the_line_the_column_and_the_cause() {
    let faults = [
        (
            "X   X",
            "X  X",
            "line 10, column 5: the row is too short: 4 squares, but the header says 5",
        ),
        (
            "X   X",
            "X    X",
            "line 10, column 6: the row is too long: 6 squares, but the header says 5",
        ),
        ("X   X", "X \t X", "line 10, column 3: a tab in a row"),
        ("X   X", "X\tX", "line 10, column 2: a tab in a row"),
        ("X   X", "X  #X", "line 10, column 4: unknown character '#'"),
        ("X   X", "   X  #X", "line 10, column 7: unknown character '#'"),
        ("X   X", "X é X", "line 10, column 3: unknown character 'é'"),
        ("X   X", "X \u{1b} X", "line 10, column 3: unknown character '\\u{1b}'"),
        ("X   X\nXXXXX\n", "", "line 10: missing rows: 2 found, but the header says 4"),
        ("X   X\nXXXXX\n", "0 0\n", "line 10: missing rows: 2 found, but the header says 4"),
        ("5 4", "51 4", "line 7: a side is over 50"),
        ("5 4", "5 99999999999999999999999", "line 7: a side is over 50"),
        ("5 4", "5", "line 7: expected a header: the width"),
        ("5 4", "5 4 1", "line 7: expected a header: the width"),
        ("5 4", "5,4", "line 7: expected a header: the width"),
        ("5 4", "5 :", "line 7: expected a header: the width"),
        ("5 4\n", "", "line 7: expected a header but found a row"),
        ("X   X", "X T X", "line 10, column 3: a second thief"),
        ("T K", "TTK", "line 9, column 3: a second thief"),
        ("X   X", "XK  X", "line 10, column 2: a second kennel"),
        ("T K", "K K", "line 9, column 4: a second kennel"),
        ("T", " ", "line 7: no thief"),
        ("K", " ", "line 7: no kennel"),
        ("T K", "   ", "line 7: no thief"),
        ("E", "X", "line 7: no exit"),
        ("XXXXX", "XX XX", "line 8, column 3: a gap in the outer wall"),
        ("X   X", "    X", "line 10, column 1: a gap in the outer wall"),
        ("X   X", "X    ", "line 10, column 5: a gap in the outer wall"),
        ("KX", " K", "line 9, column 5: a gap in the outer wall"),
        (" KX\n", "  XK", "line 9, column 6: the row is too long"),
        ("X   X", "X E X", "line 10, column 3: an exit (E) inside the town"),
    ];
    for (old, new, expected) in faults {
        for line_end in ["\n", "\r\n"] {
            let text = format!("{SECOND}{}", FIRST.replacen(old, new, 1)).replace('\n', line_end);
            let mut reader = Reader::new(text.as_bytes());
            assert_eq!(reader.next().unwrap().unwrap().to_string(), SECOND);
            let error = error(reader);
            assert!(error.starts_with(&format!("maze 2, {expected}")), "{new:?} gives {error}");
        }
    }
}

#[test]
fn a_lost_first_header_is_not_taken_for_a_title() {
    for header in ["", "5x4\n", "5\n4\n", "5 4 1\n"] {
        let text = clean().replacen("5 4\n", header, 1);
        assert!(error(Reader::new(text.as_bytes())).contains("found a row"), "{header:?}");
    }
    assert!(error(Reader::new(&b"Dear judge,\n"[..])).contains("no header"));
}

#[test]
fn a_cut_off_part_is_an_error_only_when_strict() {
    let cut_off = [
        ("5 4\nXXXXX\nETXKX\nX X X\nXXXXX\n", "maze 2, line 8, column 4: the kennel is cut off"),
        ("5 4\nXXXXX\nETKXX\nX XXE\nXXXXX\n", "maze 2, line 9, column 5: an exit is cut off"),
        ("5 4\nEXEXE\nETKXX\nX XXX\nXXXXX\n", "maze 2, line 7, column 5: an exit is cut off"),
    ];
    for (maze, expected) in cut_off {
        let text = format!("{FIRST}{maze}0 0\n");
        assert_eq!(read(&text).unwrap()[1].to_string(), maze);
        let error = error(Reader::strict(text.as_bytes()));
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_strict_reader_takes_only_the_exact_format() {
    for ending in ["0 0", "2 50", "50 2", "-1 -1"] {
        let text = format!("{FIRST}{SECOND}{ending}\n");
        assert_eq!(Reader::strict(text.as_bytes()).map(Result::unwrap).count(), 2);
    }
    let departures = [
        ("5 4", "\u{feff}5 4", "line 1: a byte-order mark"),
        ("5 4", "Title\n5 4", "line 1: expected a header"),
        ("5 4", "\0", "line 1: binary data"),
        ("5 4", "0 0", "line 1: the input has no maze"),
        ("3 5\n", "3 5\r\n", "line 6: a carriage return"),
        (SECOND, &SECOND.replace('\n', "\r\n"), "line 6: a carriage return"),
        (
            "XXXXX\nET KX\nX   X\nXXXXX\n",
            "XXXXX\r\nET KX\r\nX   X\r\nXXXXX\r\n",
            "line 2: a carriage return",
        ),
        ("3 5", "\n3 5", "line 6: a blank line"),
        ("3 5", "03 5", "line 6: a header is two plain numbers"),
        ("3 5", "3  5", "line 6: a header is two plain numbers"),
        ("XKX", " XKX", "line 8, column 4: the row is too long"),
        ("XKX", "XkX", "line 8, column 2: unknown character 'k'"),
        ("0 0\n", "", "line 12: the input ends without a terminator"),
        ("0 0\n", "0 0", "line 12: the last line has no newline"),
        ("0 0\n", "0 0 0\n", "line 12: a header is two plain numbers"),
        ("0 0\n", "0 51\n", "line 12: a side is over 50"),
        ("0 0\n", "0 0\n\n", "line 13: text after the terminator"),
    ];
    for (old, new, expected) in departures {
        let error = error(Reader::strict(clean().replacen(old, new, 1).as_bytes()));
        assert!(error.contains(expected), "{new:?} gives {error}");
    }
}

/// Repeats its text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_junk_is_refused() {
    let junk =
        [("X", "longer than"), (" ", "longer than"), ("y\n", "no header"), ("\0\n", "binary data")];
    for (text, expected) in junk {
        assert!(error(Reader::new(Endless(text.bytes().cycle()))).contains(expected), "{text:?}");
    }
}

/// Gives each of its results once. Reading on after that would hang at a terminal.
struct Scripted<'a>(Vec<io::Result<&'a str>>);

impl Read for Scripted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.remove(0)?.as_bytes().read(buffer)
    }
}

#[test]
fn a_maze_is_read_without_waiting_for_the_next_and_failures_are_passed_on() {
    let interrupted = Err(io::ErrorKind::Interrupted.into());
    let script = vec![interrupted, Ok(FIRST), Err(io::Error::other("unplugged"))];
    let mut reader = Reader::new(Scripted(script));
    assert_eq!(reader.next().unwrap().unwrap().to_string(), FIRST);
    assert_eq!(error(reader), "unplugged");
}

#[test]
fn what_an_earlier_read_left_in_the_buffer_does_not_complete_a_maze() {
    for copies in 2..6 {
        let text = FIRST.repeat(copies);
        let mut reader = Reader::new(Scripted([&text, &text[..text.len() - 3], ""].map(Ok).into()));
        let error = loop {
            match reader.next_batch(WordCompare) {
                Ok(batch) => assert!(!batch.is_empty()),
                Err(error) => break error.to_string(),
            }
        };
        assert!(error.contains("the row is too short"), "{error}");
        assert_eq!(reader.mazes_read() as usize, 2 * copies - 1);
    }
}

/// Compares like [`WordCompare`], but takes `#` for `X`. The line reader does not use it.
#[derive(Clone, Copy)]
struct HashesAreWalls;

impl Compare for HashesAreWalls {
    fn differing(self, a: &Window, b: &Window, length: usize) -> u64 {
        WordCompare.differing(&a.map(|byte| if byte == b'#' { b'X' } else { byte }), b, length)
    }
}

#[test]
fn clean_mazes_take_the_fast_path_and_come_in_batches() {
    let wide = format!(
        "23 10\n{0}\nET{1}KX\n{2}{0}\n",
        "X".repeat(23),
        " ".repeat(19),
        format!("X{}X\n", " ".repeat(21)).repeat(7)
    );
    let text = [
        FIRST,
        &wide,
        SECOND,
        &FIRST.replace("ET K", "XK T").replace("X   X", "X   E"),
        &SECOND.replace("XEX", "XXX").replacen("XXX", "XEX", 1),
    ]
    .concat();
    for line_end in ["\n", "\r\n", " \n", " \t\r\n"] {
        let hashed = text.replace('X', "#").replace('\n', line_end);
        let mut reader = Reader::new(hashed.as_bytes());
        let batches = [1, 4].map(|length| {
            let batch = reader.next_batch(HashesAreWalls).unwrap();
            assert_eq!(batch.len(), length);
            batch.to_vec()
        });
        assert_eq!(batches.concat(), read(&text).unwrap());
    }
}

/// The three rows of a maze.
fn rows(width: usize) -> String {
    format!("{0}\nETK{1}X\n{0}\n", "X".repeat(width), " ".repeat(width - 4))
}

#[test]
fn no_stray_character_passes_for_a_width_or_for_the_end_of_a_header() {
    for (width, stray) in (4..=50).flat_map(|width| ('\0'..='~').map(move |stray| (width, stray))) {
        for header in [format!("{stray} 3\n"), format!("{width} 3{stray}")] {
            let mazes = read(format!("{SECOND}{header}{}", rows(width))).unwrap_or_default();
            let is_right = header.trim_end_matches(['\r', '\n']) == format!("{width} 3");
            assert_eq!(mazes.len() == 2, is_right, "{header:?} above rows of {width}");
        }
    }
}

#[test]
fn the_fast_path_is_not_fooled_by_faults_that_look_right() {
    let faults = [
        (FIRST.replace("XXXXX", "XX XX"), "a gap in the outer wall"),
        (FIRST.replace("ET KX\nX   X", "E  KX\nT   X"), "a gap in the outer wall"),
        // A colon is the character after 9.
        (format!("1: 3\n{}", rows(20)), "expected a header"),
        (format!("5: 3\n{}", rows(5)), "expected a header"),
        (format!("? 3\n{}", rows(49)), "expected a header"),
        (format!("? 3\n{}", rows(50)), "expected a header"),
        (format!("20,3\n{}", rows(20)), "expected a header"),
        (FIRST.replace("ET KX\nX   X", "ET  XKX   X"), "too long"),
        (FIRST.replace("T K", "TKT").replace("X   X", "X K X"), "a second thief"),
    ];
    for (maze, expected) in faults {
        let error = error(Reader::new(format!("{SECOND}{maze}").as_bytes()));
        assert!(error.contains(expected), "{maze} gives {error}");
    }
}

#[test]
fn a_line_may_be_a_mebibyte_long_and_no_longer() {
    let with_blanks = |blanks: usize| format!("{FIRST}{}\n{SECOND}", " ".repeat(blanks));
    assert_as_clean(with_blanks(1 << 20));
    assert!(error(Reader::new(with_blanks((1 << 20) + 1).as_bytes())).contains("longer than"));
}
