//! What is learnt or built once for a language, and then serves all of its sources.

use anyhow::Result;
use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

#[derive(Debug, Default)]
pub struct Cache {
    /// The folder that `{cache}` stands for.
    pub folder: Memo<(), Arc<TempDir>>,
    /// The real program behind each interpreter's name, or why there is none.
    pub interpreters: Memo<OsString, Result<OsString, String>>,
    /// Filled once an empty program has been built and run.
    pub works: Memo<(), ()>,
    pub sanitizers_work: Memo<(), bool>,
    /// By the compile command.
    pub headers: Mutex<HashMap<String, SharedHeader>>,
}

/// A header that may be worth precompiling.
#[derive(Debug, Default)]
pub struct SharedHeader {
    /// How many sources have included it.
    pub uses: u32,
    /// The include folder that holds it, once it is precompiled.
    pub folder: Option<PathBuf>,
}

/// Values that are computed once, even if several threads ask at the same time.
#[derive(Debug)]
pub struct Memo<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// An error, such as an interruption, is not remembered.
    pub fn get(&self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<V> {
        let mut values = self.0.lock().expect("no thread panics with the lock");
        if let Some(value) = values.get(&key) {
            return Ok(value.clone());
        }
        let value = compute()?;
        values.insert(key, value.clone());
        Ok(value)
    }
}
