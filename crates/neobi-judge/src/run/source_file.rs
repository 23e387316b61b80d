//! The copy of a user's source in a temporary folder, and messages about it in terms of the original.

use std::ffi::OsString;
use std::fs;
use std::ops::Deref;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use neobi::read::Input;
use neobi_words::{Message, say};

use super::cleanup::Folder;
use super::process::{self, Capture};
use super::source::{Source, defines};
use super::{Language, Limits, Run, RunError, Signature, driver, java};

const MAX_SOURCE_BYTES: u64 = 16 << 20;
const COMPILER_LIMITS: Limits = Limits::new(Duration::from_secs(180), 4 << 30);

/// A source file that is ready to be compiled.
#[derive(Debug)]
pub(super) struct SourceFile {
    pub folder: Folder,
    source: Source,
    /// The names in `folder` of the driver's files, the main one first.
    pub drivers: Vec<&'static str>,
    pub outline: java::Outline,
}

impl Deref for SourceFile {
    type Target = Source;

    fn deref(&self) -> &Source {
        &self.source
    }
}

impl SourceFile {
    /// Copies `path` as UTF-8, whatever the editor saved, and writes its driver beside it.
    pub fn new(path: &Path, signature: Option<Signature>) -> Result<Self, RunError> {
        let name = || path.to_string_lossy();
        let language = Language::of_source(path).ok_or_else(|| say!("judge-unknown-extension", name = name()))?;
        let mut text = Input::open(path)?.max_bytes(MAX_SOURCE_BYTES).text()?.as_str().to_owned();
        // The text layer hides no-break spaces, and a source that Python refuses for one must not pass here.
        if let Some(exact) = fs::read_to_string(path).ok().filter(|_| language == Language::Python) {
            text = exact.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        }
        let (outline, function) = if language == Language::Java {
            let outline = java::outline(&text, signature.map(|signature| signature.name()));
            let function = signature.filter(|_| outline.solution_class.is_some());
            (outline, function)
        } else {
            (java::Outline::default(), signature.filter(|signature| defines(&text, signature.name())))
        };
        if function.is_some() && !driver::exists(language) && !defines(&text, "main") {
            return Err(say!("judge-no-driver", name = name()).into());
        }
        let function = function.filter(|_| driver::exists(language));

        let extension = match language {
            Language::Cpp => "cpp".into(),
            Language::JavaScript => if is_es_module(path, &text) { "mjs" } else { "cjs" }.into(),
            _ => path.extension().unwrap_or_default().to_string_lossy().to_lowercase(),
        };
        let copy = format!("{}.{extension}", outline.public_type.as_deref().unwrap_or("Main"));
        let folder = Folder::new().map_err(|error| say!("judge-cannot-make-folder", reason = error))?;
        let files = driver::files(language, function);
        let drivers = files.iter().map(|(name, _)| *name).collect();
        let source = Source { language, copy, original: path.to_owned(), text, function };
        let source = Self { folder, source, drivers, outline };
        let mut text = source.adapted();
        if language == Language::Java && function.is_some_and(|function| function.is_method) {
            text.insert_str(source.outline.imports_at, driver::JAVA_IMPORTS);
        }
        source.write(&source.copy, &text)?;
        files.iter().try_for_each(|(name, text)| source.write(name, text))?;
        Ok(source)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        let path = self.path(name);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
        written.map_err(|error| say!("judge-cannot-write-folder", reason = error))
    }

    /// Runs a compiler's command in the folder.
    pub fn run_compiler(&self, words: &[OsString]) -> Result<Run, RunError> {
        let mut command = Command::new(&words[0]);
        // Warnings are recognised by their English words.
        command.args(&words[1..]).current_dir(self.folder.path()).env("LANGUAGE", "C");
        process::run(&mut command, "", COMPILER_LIMITS, Capture::default(), &|| false)
    }

    /// Rewrites a message about the copy to be about the user's own file.
    pub fn in_original_terms(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        let mut message = driver::without_own_frames(message);
        if message.contains(driver::JAVA_IMPORTS) {
            let before_caret = format!("\n{}", " ".repeat(driver::JAVA_IMPORTS.len()));
            message = message.replace(driver::JAVA_IMPORTS, "").replace(&before_caret, "\n");
        }
        let message = message.replace(&format!("file://{folder}"), "").replace(&folder, "");
        self.with_original_name(&message)
    }
}

fn is_es_module(path: &Path, text: &str) -> bool {
    let declares = |line: &str| ["import ", "import{", "export ", "export{"].iter().any(|word| line.starts_with(word));
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mjs")) || text.lines().any(declares)
}
