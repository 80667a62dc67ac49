//! Reading a sanitizer's report: what went wrong, and on which of the user's lines.

use super::layout::Layout;
use regex_lite::Regex;
use std::path::Path;

/// How the sanitizers are told to print a frame: its file and line, without the function's name,
/// which can be thousands of characters long.
pub const FRAME_FORMAT: &str = "frame %s:%l";

/// What marks a report of each sanitizer.
const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// How the reports start that tell of a limit, which the sanitizers' own needs may have passed.
const LIMITS: [&str; 4] =
    ["stack-overflow", "out of memory", "allocator is out of memory", "requested allocation size"];

/// The first fault that the sanitizers saw in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What went wrong, in one line that is the same on every run.
    pub message: String,
    /// The user's own file in which it happened, or which called the library code where it did.
    pub file: Option<String>,
    /// The line of that file.
    pub line: Option<u32>,
}

/// The finding in the `stderr` of a program that was built in `layout`.
pub fn read(stderr: &str, layout: &Layout) -> Option<Finding> {
    let start = [UNDEFINED, ADDRESS].iter().filter_map(|marker| stderr.find(marker)).min()?;
    let (before, report) = stderr.split_at(start);
    let headline = report.lines().next()?;
    let message = match headline.strip_prefix(ADDRESS) {
        Some(headline) => describe(headline, before, report)?,
        None => headline.strip_prefix(UNDEFINED)?.into(),
    };

    // The first trace is that of the fault. Later ones say where the memory came from.
    let frames = report.lines().skip_while(|line| !line.starts_with("frame "));
    let frames = frames.map_while(|line| line.strip_prefix("frame ")?.rsplit_once(':'));
    // Undefined behaviour is also placed by its own line, which is exact even if code was moved.
    let stated = pattern(r"(/.*):(\d+):\d+$").captures(before.rsplit('\n').next()?);
    let stated = stated.map(|found| found.extract()).map(|(_, [file, line])| (file, line));
    let place = stated.into_iter().chain(frames).find_map(|(file, line)| {
        Some((users_file(Path::new(file), layout)?, line.parse().ok().filter(|line| *line > 0)))
    });
    let (file, line) = place.unzip();
    let message = pattern(r"0x[0-9a-f]{5,}").replace_all(&message, "0x…").into_owned();
    Some(Finding { message, file, line: line.flatten() })
}

/// Puts the `headline` of an AddressSanitizer `report` in words. `before` is what preceded it.
fn describe(headline: &str, before: &str, report: &str) -> Option<String> {
    let kind = headline.split([' ', ':']).next()?;
    let access = pattern(r"(?m)^(READ|WRITE) of size (\d+)").captures(report);
    Some(match (kind, access) {
        _ if LIMITS.iter().any(|limit| headline.starts_with(limit)) => return None,
        ("ABRT", _) => {
            let reason = pattern(r"(Assertion .*failed)|what\(\):\s*(.*)|(terminate called .*)");
            let last = reason.captures_iter(before).last();
            let text = last.and_then(|found| found.iter().skip(1).flatten().next());
            text.map_or("the program aborted", |text| text.as_str()).into()
        }
        ("SEGV" | "BUS", _) => "access to an invalid address".into(),
        ("FPE", _) => "arithmetic exception, such as a division by zero".into(),
        ("attempting", _) => headline.split(" on ").next()?.into(),
        (_, Some(access)) => format!("{kind}: {} of size {}", access[1].to_lowercase(), &access[2]),
        (_, None) => kind.into(),
    })
}

/// The user's name for `file`, unless it belongs to a library.
fn users_file(file: &Path, layout: &Layout) -> Option<String> {
    let mut copies = layout.sources.iter().chain(&layout.others);
    let path = match copies.find(|copy| file == layout.folder.path().join(&copy.name)) {
        Some(copy) => copy.original.clone(),
        // A header beside a single source is read where it lies. Deeper ones are a library's.
        None => {
            let origin = layout.absolute_origin().ok()?;
            layout.origin.join(file.strip_prefix(origin).ok().filter(|it| it.iter().count() <= 2)?)
        }
    };
    Some(path.display().to_string())
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
