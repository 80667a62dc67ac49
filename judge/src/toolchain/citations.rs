//! Making messages cite the user's own files, and not our temporary copies.

use super::layout::Layout;
use regex_lite::{Captures, Regex, escape};

/// `message` with the user's path for each path into the build folder of `layout`, and for each
/// bare name of a renamed copy, which is how a Java trace cites it.
pub fn cite_originals(layout: &Layout, message: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(message);
    let folder = layout.folder.path();
    let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
    let renamed = layout.sources.iter().filter(|it| it.name.file_name() != it.original.file_name());
    let renamed: Vec<_> = renamed.map(|it| (it.name.to_string_lossy(), &it.original)).collect();
    if !text.contains(&*folder_name) && !renamed.iter().any(|(name, _)| text.contains(&**name)) {
        return message.to_vec();
    }

    // Some compilers print the folder relative to the current one.
    let prefix =
        format!(r"(?:{}|[\w./-]*{})/", escape(&folder.to_string_lossy()), escape(&folder_name));
    let pattern = match &renamed[..] {
        [] => prefix,
        _ => {
            let names: Vec<_> = renamed.iter().map(|(name, _)| escape(name)).collect();
            format!(r"(?:{prefix}|\b)({})|{prefix}", names.join("|"))
        }
    };
    let original = |found: &Captures| {
        let copy = found.get(1).and_then(|it| renamed.iter().find(|(name, _)| name == it.as_str()));
        copy.map_or(layout.origin.join(""), |(_, original)| original.into()).display().to_string()
    };
    let pattern = Regex::new(&pattern).expect("all but the pattern's frame is escaped");
    pattern.replace_all(&text, original).into_owned().into()
}
