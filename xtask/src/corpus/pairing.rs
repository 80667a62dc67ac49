//! Pairs inputs with answers by their names, as people keep them.
//!
//! One word of a path tells what the file is, as in `1.in`, `output/1.txt`, `input1.txt` and `01.a`.
//! An input and an answer belong together if their paths are the same without that word.

use crate::walk;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
const ANSWER_WORDS: [&str; 7] =
    ["ans", "answer", "answers", "out", "output", "outputs", "expected"];
/// Words that mark an answer only as the extension.
const ANSWER_EXTENSIONS: [&str; 4] = ["a", "ok", "res", "sol"];
/// Extensions that data may have, and that do not tell what it is.
const PLAIN_EXTENSIONS: [&str; 2] = ["txt", "dat"];

pub struct Pair {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// The input's path within the data, without the word that marks it or a plain extension.
    pub stem: String,
}

pub struct Pairing {
    pub pairs: Vec<Pair>,
    /// Answers that have no input, and files that are not test data.
    pub others: Vec<PathBuf>,
}

/// The inputs under the folder `data`, or the one input `data`, with their answers.
pub fn pair(data: &Path) -> Result<Pairing> {
    let metadata = fs::metadata(data).with_context(|| data.display().to_string())?;
    if metadata.is_dir() {
        let pairing = pair_files(data, walk::files(data)?);
        ensure!(
            !pairing.pairs.is_empty(),
            "{}: no inputs in this folder; they have names such as 1.in, input/1.txt or 01",
            data.display()
        );
        return Ok(pairing);
    }
    ensure!(metadata.is_file(), "{} is neither a folder nor a regular file", data.display());
    let folder = data.parent().unwrap_or(data);
    let beside = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let files = beside.map(|entry| folder.join(entry.file_name())).filter(|path| path.is_file());
    let found = pair_files(folder, files.collect()).pairs.into_iter().find(|it| it.input == data);
    let alone = Pair { input: data.into(), answer: None, stem: walk::name_within(folder, data) };
    Ok(Pairing { pairs: vec![found.unwrap_or(alone)], others: Vec::new() })
}

fn pair_files(folder: &Path, files: Vec<PathBuf>) -> Pairing {
    let is_corpus = folder.join(super::manifest::FILE).is_file();
    let (mut inputs, mut answers, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for path in files {
        let name = walk::name_within(folder, &path);
        match Name::of(&name).filter(|_| !is_bad_on_purpose(&name, is_corpus)) {
            Some(name) if name.is_answer => answers.push((name, path)),
            Some(name) => inputs.push((name, Pair { input: path, answer: None, stem: "".into() })),
            None => others.push(path),
        }
    }
    // A package can have both `1.ans` and `1.out`, and its judge takes the first.
    answers.sort_by_key(|(_, path)| (path.extension().is_none_or(|it| it != "ans"), path.clone()));
    inputs.sort_by_key(|(name, _)| name.place);

    let keys: [fn(&Name) -> &String; 2] = [|name| &name.stem, |name| &name.bare];
    for key in keys {
        let mut waiting = BTreeMap::new();
        for (name, pair) in inputs.iter_mut().filter(|(_, pair)| pair.answer.is_none()) {
            waiting.entry(key(name)).or_insert(pair);
        }
        answers.retain(|(name, path)| {
            waiting.remove(key(name)).map(|pair| pair.answer = Some(path.clone())).is_none()
        });
    }

    let mut pairs = Vec::new();
    for (name, pair) in inputs {
        if pair.answer.is_some() || name.stands_alone {
            pairs.push(Pair { stem: name.stem, ..pair });
        } else {
            others.push(pair.input);
        }
    }
    others.extend(answers.into_iter().map(|(_, path)| path));
    pairs.sort_by(|one, other| one.input.cmp(&other.input));
    others.sort();
    Pairing { pairs, others }
}

/// Whether `name` is in a folder where a corpus or a package keeps files to test its validators.
fn is_bad_on_purpose(name: &str, is_corpus: bool) -> bool {
    let folders = ["invalid_input", "invalid_inputs", "invalid_answer", "invalid_output"];
    is_corpus && name.starts_with("invalid/") || name.split('/').any(|it| folders.contains(&it))
}

/// Where the word that marks a file stands. An earlier place outweighs a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Extension,
    WholeFolderName,
    InFileName,
    InFolderName,
    Nowhere,
}

/// What a path says about its file.
struct Name {
    is_answer: bool,
    place: Place,
    /// Whether it is surely an input, even if it has no answer.
    stands_alone: bool,
    stem: String,
    /// The letters and digits left when every marking word is gone, which `input/input1.txt` and
    /// `output/output1.txt` need.
    bare: String,
}

impl Name {
    /// `None` if the extension shows that the file is not test data.
    fn of(path: &str) -> Option<Name> {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_among = |list: &[&str], word: &str| list.contains(&&*word.to_ascii_lowercase());
        let plain = path.rsplit_once('.').filter(|(_, end)| is_among(&PLAIN_EXTENSIONS, end));
        let text = plain.map_or(path, |(text, _)| text);
        let file_start = text.rfind('/').map_or(0, |slash| slash + 1);
        let (file, mut marks) = (&text[file_start..], Vec::new());
        let mut bare = String::new();

        for word in words(text) {
            let (before, after) = (&text[..word.start], &text[word.end..]);
            let is_whole = (before.is_empty() || before.ends_with('/')) && after.starts_with('/');
            let place = match word.start >= file_start {
                true if before.ends_with('.') && after.is_empty() => Place::Extension,
                true => Place::InFileName,
                false if is_whole => Place::WholeFolderName,
                false => Place::InFolderName,
            };
            let letters = &text[word.clone()];
            let is_answer = is_among(&ANSWER_WORDS, letters)
                || place == Place::Extension && is_among(&ANSWER_EXTENSIONS, letters);
            if is_answer || is_among(&INPUT_WORDS, letters) {
                marks.push((place, is_answer, word));
            } else if place == Place::Extension && plain.is_none() && !is_number(letters) {
                return None;
            } else {
                bare.extend([letters, " "]);
            }
        }

        let unmarked = (Place::Nowhere, false, 0..0);
        let (place, is_answer, word) =
            marks.into_iter().rev().min_by_key(|mark| mark.0).unwrap_or(unmarked);
        let stands_alone = place == Place::Extension
            || is_number(file)
            || place <= Place::InFileName && file.contains(|it: char| it.is_ascii_digit());
        let stem = [&text[..word.start], &text[word.end..]].concat();
        Some(Name { is_answer, place, stands_alone, stem: stem.trim_end_matches('.').into(), bare })
    }
}

/// The runs of letters and the runs of digits in `text`.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(char::is_alphanumeric)?;
        let in_letters = text[start..].starts_with(char::is_alphabetic);
        let differs = |it: char| !it.is_alphanumeric() || it.is_alphabetic() != in_letters;
        end = text[start..].find(differs).map_or(text.len(), |length| start + length);
        Some(start..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_is_paired_among_all_the_others() {
        let pairs = [
            ("1.in", "1.ans"),
            ("2.IN", "2.OUT"),
            ("3.txt", "3.ans"),
            ("4.in.txt", "4.out.txt"),
            ("5.in", "5.in.out"),
            ("way-in.in", "way-in.out"),
            ("way-out.in", "way-out.out"),
            ("город.in", "город.ans"),
            ("a/input/1.txt", "a/output/1.txt"),
            ("a/input/way-out.txt", "a/output/way-out.txt"),
            ("b/input/input00.txt", "b/output/output00.txt"),
            ("c/in/1.in", "c/out/1.out"),
            ("d/inputs/lure.txt", "d/expected_output/lure.txt"),
            ("e/in.1", "e/out.1"),
            ("e/test_input_2.txt", "e/test_output_2.txt"),
            ("tests/01", "tests/01.a"),
            ("tests/deep/01", "tests/deep/01.a"),
        ];
        let alone = ["6.in", "a/input/2.txt", "tests/02"];
        let others = [
            "1.out",
            "7.ans",
            "a/input/README",
            "data/invalid_input/tab.in",
            "fast-input.cpp",
            "input_validators/rules/build",
            "notes.txt",
        ];
        let files = pairs.iter().flat_map(|&(input, answer)| [input, answer]);
        let files = files.chain(alone).chain(others).map(PathBuf::from).collect();
        let pairing = pair_files(Path::new(""), files);

        let expected = pairs.map(|(input, answer)| (input.into(), Some(answer.into())));
        let expected = expected.into_iter().chain(alone.map(|input| (input.into(), None)));
        let found = pairing.pairs.into_iter().map(|pair| (pair.input, pair.answer));
        assert_eq!(BTreeMap::from_iter(found), expected.collect());
        assert_eq!(pairing.others, others.map(PathBuf::from));
    }
}
