//! What to start, and in what surroundings.

use serde::{Deserialize, Serialize};
use std::env;
use std::ffi::{OsStr, OsString};
use std::time::Duration;

/// The variables by which compilers, their libraries and their version managers are found. A name
/// that ends in `_` is a prefix. Any other variable might change a verdict, as `CPATH` does.
const LOCATORS: &str = "PATH HOME USER LD_LIBRARY_PATH DYLD_LIBRARY_PATH DEVELOPER_DIR SDKROOT \
    NIX_ CONDA_ JAVA_HOME GOROOT CARGO_HOME RUSTUP_ PYENV_ JENV_ NODENV_ VOLTA_ ASDF_ MISE_ \
    XDG_CONFIG_HOME XDG_DATA_HOME";

/// A command line, with all that it runs in. Paths are `OsString`s, which serde takes whatever
/// their encoding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub words: Vec<OsString>,
    pub folder: OsString,
    /// Whether it inherits all of the user's variables, rather than only the [`LOCATORS`].
    pub inherits_environment: bool,
    /// Set on top of what it inherits. An empty value removes the variable.
    pub environment: Vec<(String, OsString)>,
    /// `None` leaves it unconfined.
    pub permissions: Option<Permissions>,
    /// How long it may spend asleep.
    pub longest_sleep: Duration,
}

/// What a confined program may still change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Permissions {
    /// The folders that it may write in.
    pub folders: Vec<OsString>,
    /// Whether it may set the modes and times of files, as a linker must. The kernel cannot tie
    /// this to a folder.
    pub file_attributes: bool,
}

impl Program {
    /// Its whole environment.
    pub fn variables(&self) -> Vec<(OsString, OsString)> {
        let mut variables: Vec<_> = env::vars_os().collect();
        if !self.inherits_environment {
            variables.retain(|(name, _)| is_locator(name));
            variables.push(("LANG".into(), "C.UTF-8".into()));
        }
        for (name, value) in &self.environment {
            variables.retain(|(other, _)| other != name.as_str());
            variables.extend((!value.is_empty()).then(|| (name.into(), value.clone())));
        }
        variables
    }
}

fn is_locator(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    LOCATORS.split(' ').any(|it| if it.ends_with('_') { name.starts_with(it) } else { name == it })
}
