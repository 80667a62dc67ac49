//! The copy of a submission in its build folder, and which of its files the program starts in.

use crate::language::{Language, Languages, java};
use crate::process::machine;
use crate::source::{Source, is_named_main};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

pub struct Layout {
    pub folder: TempDir,
    /// The files in the language, the main one first.
    pub sources: Vec<CopiedFile>,
    /// A folder's other files, such as headers and tables.
    pub others: Vec<CopiedFile>,
    /// The folder that the user's own files are in, as they named it.
    pub origin: PathBuf,
    /// The Java class to start.
    pub class: String,
}

/// One file of the submission.
pub struct CopiedFile {
    /// Its path inside the build folder.
    pub name: PathBuf,
    /// The user's own path for it.
    pub original: PathBuf,
    pub text: Vec<u8>,
}

impl Layout {
    pub fn new(source: &Source, languages: &Languages, language: &Language) -> Result<Layout> {
        let is_file = source.is_file();
        let origin = source.path.parent().filter(|_| is_file).unwrap_or(&source.path).to_owned();
        let copies = source.files.iter().map(|(name, text)| CopiedFile {
            name: name.clone(),
            original: origin.join(name),
            text: text.clone(),
        });
        // A source that another one includes would define everything twice if it were compiled too.
        let included = included_names(source);
        let (mut sources, others): (Vec<_>, Vec<_>) = copies.partition(|copy| {
            is_file
                || languages.is_in(language, &copy.name)
                    && !included.contains(copy.name.file_name().unwrap_or_default())
        });
        ensure!(!sources.is_empty(), "it holds no source");
        let main = main_file(&sources);
        sources.swap(0, main);
        if is_file {
            // The user's name might hide a module (`random.py`), or mean something to a compiler.
            let usual = language.extensions.first().map(AsRef::as_ref);
            let extension = usual.or(source.path.extension()).unwrap_or_default();
            let stem = if language.named_for_class { "Main" } else { "solution" };
            sources[0].name = Path::new(stem).with_extension(extension);
        }
        let class =
            if language.named_for_class { name_classes(&mut sources) } else { String::new() };

        let layout = Layout { folder: machine::scratch_folder()?, sources, others, origin, class };
        for copy in layout.sources.iter().chain(&layout.others) {
            copy.write_in(layout.folder.path())?;
        }
        Ok(layout)
    }

    /// Whether any of the sources holds `text`.
    pub fn mentions(&self, text: &str) -> bool {
        self.sources.iter().any(|copy| String::from_utf8_lossy(&copy.text).contains(text))
    }

    pub fn absolute_origin(&self) -> std::io::Result<PathBuf> {
        std::path::absolute(Path::new(".").join(&self.origin))
    }

    /// The absolute paths of the sources, the main one first.
    pub fn source_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.sources.iter().map(|copy| self.folder.path().join(&copy.name))
    }
}

impl CopiedFile {
    pub fn write_in(&self, folder: &Path) -> Result<()> {
        let is_inside = self.name.components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "{} is outside the submission", self.name.display());
        let path = folder.join(&self.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, &self.text))
            .with_context(|| format!("cannot write {} (TMPDIR)", path.display()))
    }
}

/// The file names in the `#include "…"` lines of `source`.
fn included_names(source: &Source) -> HashSet<OsString> {
    let name = |line: &str| {
        let quoted = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(Path::new(quoted.split('"').nth(1)?).file_name()?.to_owned())
    };
    let texts = source.files.iter().map(|(_, text)| String::from_utf8_lossy(text));
    texts.flat_map(|text| text.lines().filter_map(name).collect::<Vec<_>>()).collect()
}

/// The source named `main`, or else the first that no other source mentions, as it would a module.
fn main_file(sources: &[CopiedFile]) -> usize {
    let is_mentioned = |copy: &CopiedFile| {
        let stem = copy.name.file_stem().unwrap_or_default().as_encoded_bytes();
        let others = sources.iter().filter(|other| other.name != copy.name);
        others
            .flat_map(|other| other.text.split(|it| !it.is_ascii_alphanumeric() && *it != b'_'))
            .any(|word| word.eq_ignore_ascii_case(stem))
    };
    let named = sources.iter().position(|copy| is_named_main(&copy.name));
    let rank = |&at: &usize| (sources[at].name.components().count(), is_mentioned(&sources[at]));
    named.or_else(|| (0..sources.len()).min_by_key(rank)).unwrap_or(0)
}

/// Names each Java file for its public class, and returns the class to start.
fn name_classes(sources: &mut [CopiedFile]) -> String {
    let mut mains = Vec::new();
    for at in 0..sources.len() {
        // Old sources have comments in all manner of encodings, which `javac` would refuse.
        let decoded = String::from_utf8_lossy(&sources[at].text);
        let text = decoded.trim_start_matches('\u{feff}').to_owned();
        let stem = sources[at].original.file_stem().unwrap_or_default().to_string_lossy();
        let outline = java::outline(&text, &stem);
        mains.extend(outline.mains);
        sources[at].text = text.into();
        let name = outline.public_class.map(|it| sources[at].name.with_file_name(it + ".java"));
        if let Some(name) = name.filter(|name| sources.iter().all(|other| other.name != *name)) {
            sources[at].name = name;
        }
    }
    let file = sources[0].name.file_stem().unwrap_or_default().to_string_lossy();
    mains.into_iter().min().map_or(file.into_owned(), |main| main.class)
}
