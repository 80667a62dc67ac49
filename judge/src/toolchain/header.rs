//! Precompiling a header that many sources include, which is most of the time of a C++ build.
//!
//! The compiler itself decides whether a source can use the result: it reads the plain header if,
//! say, a macro defined earlier would change it.

use super::layout::Layout;
use super::template::Placeholders;
use super::tools::Tools;
use crate::language::SharedHeader;
use crate::process::{Ending, MIB, machine};
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

/// Precompiling costs what about four uses save, so an audit of one or two sources does without.
const USES_BEFORE_PRECOMPILING: u32 = 3;
/// The result takes about 100 MiB, which must not fill the folder.
const ROOM: u64 = 1024 * MIB;

/// The include folder with the header precompiled by `command`, if `layout` can use one by now.
/// While one thread precompiles, the others go on without it.
pub fn precompiled(
    tools: Tools,
    layout: &Layout,
    command: &str,
    values: &Placeholders,
) -> Result<Option<PathBuf>> {
    let Some(header) = &tools.language.shared_header else { return Ok(None) };
    let name = format!("<{header}>");
    if !layout.mentions(&name) {
        return Ok(None);
    }
    let update = |change: &dyn Fn(&mut SharedHeader)| {
        let mut headers =
            tools.language.cache.headers.lock().expect("no thread panics with the lock");
        let shared = headers.entry(command.into()).or_default();
        change(shared);
        (shared.uses, shared.folder.clone())
    };
    let (uses, folder) = update(&|shared| shared.uses += 1);
    if uses != USES_BEFORE_PRECOMPILING || machine::ensure_room(ROOM).is_err() {
        return Ok(folder);
    }

    let folder = tempfile::tempdir_in(tools.cache()?)?.keep();
    let (plain, source) = (folder.join(header), folder.join("shared.hpp"));
    fs::create_dir_all(plain.parent().unwrap_or(&folder))?;
    // A source that cannot use the result reads this, and through it the real header.
    fs::write(&plain, format!("#include_next {name}\n"))?;
    fs::write(&source, format!("#include {name}\n"))?;
    let output = folder.join(format!("{header}.gch"));
    let values = values.clone().with("{source}", source).with("{binary}", output);
    let succeeded = tools.compile(command, &values, &folder)?.ending == Ending::Exited(0);
    Ok(update(&|shared| shared.folder = succeeded.then(|| folder.clone())).1)
}
