//! The corpus of *Hounded by Indecision*, built into the program.
//!
//! ```
//! let sample = hounded_cases::cases().next().expect("the sample comes first");
//! assert_eq!(sample.name, "sample/sample");
//! assert_eq!(sample.answer, b"DROP IT\nKEEP IT\n");
//! ```

#![forbid(unsafe_code)]

use include_dir::{Dir, include_dir};

static GROUPS: [(&str, Dir); 2] =
    [("sample", include_dir!("$OUT_DIR/sample")), ("secret", include_dir!("$OUT_DIR/secret"))];

/// One input for each way to break the rules or the exact format.
pub static INVALID: Dir = include_dir!("$OUT_DIR/invalid");

/// Standalone solutions, in folders named for the verdict that each must get.
pub static SUBMISSIONS: Dir = include_dir!("$OUT_DIR/submissions");

/// An input file with its right output.
#[derive(Clone, Debug)]
pub struct Case {
    /// The folder and the file's stem, such as `secret/lure`.
    pub name: String,
    /// The `.in` file.
    pub input: &'static [u8],
    /// The `.ans` file.
    pub answer: &'static [u8],
}

/// Every case that has an answer: the sample, then the secret ones by name.
pub fn cases() -> impl Iterator<Item = Case> {
    GROUPS.iter().flat_map(|(group, folder)| {
        folder.files().filter_map(move |file| {
            let stem = file.path().to_str()?.strip_suffix(".in")?;
            let answer = folder.get_file(format!("{stem}.ans"))?.contents();
            Some(Case { name: format!("{group}/{stem}"), input: file.contents(), answer })
        })
    })
}

/// The files at any depth of [`INVALID`] or [`SUBMISSIONS`], each with its path written with `/`.
pub fn files(folder: &'static Dir) -> Box<dyn Iterator<Item = (String, &'static [u8])>> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().into(), file.contents()));
    Box::new(own.chain(folder.dirs().flat_map(files)))
}
