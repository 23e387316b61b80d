//! Finds the compilers and interpreters that tests need. The command's tests share this file.

use std::env::{self, consts::EXE_SUFFIX};

pub fn is_on_path(tool: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(format!("{tool}{EXE_SUFFIX}")).is_file())
}

/// Whether `tool` is on PATH. A test without its tool is skipped, except in CI.
pub fn has(tool: &str) -> bool {
    let is_found = is_on_path(tool);
    assert!(is_found || env::var_os("CI").is_none(), "CI needs {tool}");
    if !is_found {
        eprintln!("skipped: {tool} is not on PATH");
    }
    is_found
}
