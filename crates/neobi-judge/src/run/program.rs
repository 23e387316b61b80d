//! The runner that starts processes: a compiled source, or a command.

use std::ffi::OsString;
use std::future::ready;
use std::path::Path;
use std::process::Command;

use neobi_words::say;

use super::process::{self, Capture};
use super::sanitizer::Sanitizer;
use super::source_file::SourceFile;
use super::toolchain::Words;
use super::{Cancel, Check, Ending, Fill, Finding, Language, Limits, Pending, Place, Run, RunError, Runner, driver};

/// Something that can be started, with no shell in between.
#[derive(Debug)]
pub struct Program {
    pub(super) words: Words,
    pub(super) language: Language,
    pub(super) source: Option<SourceFile>,
    pub(super) sanitizer: Option<Sanitizer>,
}

impl Program {
    /// A command as the user gave it, to be run in the current folder.
    pub fn command(words: Vec<OsString>) -> Result<Self, RunError> {
        let first = words.first().ok_or_else(|| say!("judge-empty-command"))?;
        Ok(Self { language: Language::of_command(first), words, source: None, sanitizer: None })
    }

    /// The language that it is in, or that is assumed for its limits.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What its compiler warned of, where that points to a fault.
    pub fn warnings(&self) -> &[Finding] {
        self.sanitizer.as_ref().map_or(&[], |sanitizer| &sanitizer.warnings)
    }

    /// Whether it is a source in C or C++ whose compiler has no sanitizers.
    pub fn lacks_sanitizers(&self) -> bool {
        self.sanitizer.is_some() && !self.can_check()
    }

    /// Whether it is a source with no function for a driver to call.
    pub fn lacks_function(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.function.is_none())
    }

    /// Runs it with `more` after its own arguments.
    fn start(&self, more: &[&str], input: &str, limits: Limits, cancel: Cancel<'_>) -> Result<Run, RunError> {
        let mut command = Command::new(&self.words[0]);
        let is_jvm = Path::new(&self.words[0]).file_stem() == Some("java".as_ref());
        if is_jvm && !self.words.iter().any(|word| word.to_string_lossy().starts_with("-Xm")) {
            // By default the JVM sizes its heap by the machine, and fills it with garbage past the limit.
            let heap_mib = (limits.memory >> 20).clamp(16, 1 << 16);
            command.args([format!("-Xmx{heap_mib}m"), format!("-Xmn{}m", (heap_mib / 8).min(64))]);
        }
        command.args(&self.words[1..]).args(more);
        let Some(source) = &self.source else {
            return process::run(&mut command, input, limits, Capture::default(), cancel);
        };
        let capture = Capture { ends_of_output: source.function.is_some(), long_errors: false };
        let mut run = process::run(command.current_dir(source.folder.path()), input, limits, capture, cancel)?;
        if matches!(run.ending, Ending::Status(_) | Ending::Signal(_)) {
            run.place = source.place_of_crash(&run.errors);
        }
        run.errors = source.in_original_terms(&run.errors);
        if source.function.is_some() {
            run.output = driver::result(&run.output);
        }
        Ok(run)
    }
}

impl Runner for Program {
    fn run<'a>(&'a self, input: &'a str, limits: Limits, cancel: Cancel<'a>) -> Pending<'a, Result<Run, RunError>> {
        Box::pin(ready(self.start(&[], input, limits, cancel)))
    }

    fn shared_rows(&self) -> Option<Place> {
        self.source.as_ref()?.shared_rows()
    }

    fn can_check(&self) -> bool {
        let checked = self.sanitizer.as_ref().zip(self.source.as_ref());
        checked.is_some_and(|(sanitizer, source)| sanitizer.binary(source, Fill::High).is_some())
    }

    fn check(&self, input: &str, check: Check, limits: Limits, cancel: Cancel<'_>) -> Result<Option<Run>, RunError> {
        let checked = self.sanitizer.as_ref().zip(self.source.as_ref());
        checked.map_or(Ok(None), |(sanitizer, source)| sanitizer.run(source, input, check, limits, cancel))
    }

    fn is_judged_under_checks(&self) -> bool {
        self.source.as_ref().and_then(|source| source.function).is_some_and(|function| function.is_method)
    }
}

/// A generator of inputs: a program that is given its own input, a seed, as its last argument.
#[derive(Debug)]
pub struct Seeded(pub Program);

impl Runner for Seeded {
    fn run<'a>(&'a self, seed: &'a str, limits: Limits, cancel: Cancel<'a>) -> Pending<'a, Result<Run, RunError>> {
        Box::pin(ready(self.0.start(&[seed], "", limits, cancel)))
    }
}
