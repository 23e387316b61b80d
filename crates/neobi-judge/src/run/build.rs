//! Turns a source file or a command line into a program that can be run many times.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use neobi::read::Input;
use neobi::text::escape;
use neobi_words::{Lang, Message, say};

use super::cleanup::Folder;
use super::source::SourceFile;
use super::{Cancel, Ending, Language, Limits, Run, RunError, Runner, driver, java, process};
use crate::problem::Parameter;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(180), memory: 4 << 30 };
const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// Something that can be started, with no shell in between.
#[derive(Debug)]
pub struct Program {
    words: Vec<OsString>,
    language: Language,
    source: Option<SourceFile>,
}

/// The outcome of compiling.
#[derive(Debug)]
pub enum Built {
    /// It compiled.
    Ready(Program),
    /// It did not.
    Failed(CompileError),
}

/// Why a source does not compile.
#[derive(Debug)]
pub struct CompileError {
    /// What the compiler printed.
    output: String,
    /// A cause that the output does not give.
    cause: Option<Message>,
}

impl CompileError {
    /// The compiler's output, not escaped, and then any other cause.
    pub fn text(&self, lang: Lang) -> String {
        let Some(cause) = &self.cause else { return self.output.clone() };
        format!("{}\n{}", self.output, cause.get(lang)).trim_start().to_owned()
    }

    fn into_message(self) -> Message {
        let lines = self.output.lines().map(|line| Message::verbatim(escape(line)));
        Message::join(lines.chain(self.cause), "\n")
    }
}

impl Program {
    /// A command as the user gave it, to be run in the current folder.
    pub fn command(words: Vec<OsString>) -> Result<Self, RunError> {
        let first = words.first().ok_or_else(|| say!("judge-empty-command"))?;
        Ok(Self { language: Language::of_command(first), words, source: None })
    }

    /// Compiles `path` in a temporary folder. With `parameters`, a `solution` function in it is wrapped in a driver.
    pub fn compile(path: &Path, parameters: Option<&[Parameter]>) -> Result<Built, RunError> {
        let name = || path.to_string_lossy();
        let language = Language::of_source(path).ok_or_else(|| say!("judge-unknown-extension", name = name()))?;
        let text = Input::open(path)?.max_bytes(MAX_SOURCE_BYTES).text()?;
        let text = text.as_str();
        let outline = if language == Language::Java { java::outline(text) } else { java::Outline::default() };
        let has_function =
            if language == Language::Java { outline.solution_class.is_some() } else { defines(text, "solution") };
        let parameters = parameters.filter(|_| has_function);
        let driver = parameters.and_then(|parameters| driver::source(language, parameters, &outline));
        if parameters.is_some() && driver.is_none() && !defines(text, "main") {
            return Err(say!("judge-no-driver", name = name()).into());
        }

        let folder = Folder::new().map_err(|error| say!("judge-cannot-make-folder", reason = error))?;
        let extension = if language == Language::Cpp { "cpp".as_ref() } else { path.extension().unwrap_or_default() };
        let stem = outline.public_type.as_deref().unwrap_or("Main");
        let copy = format!("{stem}.{}", extension.to_string_lossy().to_lowercase());
        let source = SourceFile { folder, copy, original: path.to_owned(), has_driver: driver.is_some() };
        // Python detects a source's encoding itself; the others get UTF-8, whatever the editor saved.
        let saved = match language {
            Language::Python => std::fs::read(path).and_then(|bytes| std::fs::write(source.path(&source.copy), bytes)),
            _ => std::fs::write(source.path(&source.copy), text),
        };
        saved
            .and_then(|()| driver.map_or(Ok(()), |driver| std::fs::write(source.driver(language), driver)))
            .map_err(|error| say!("judge-cannot-write-folder", reason = error))?;

        let (compile, mut words) = source.commands(language, &outline)?;
        let compiler = Self { words: compile, language: Language::C, source: Some(source) };
        let mut run = compiler.start(&[], "", COMPILER_LIMITS, &|| false)?;
        if language == Language::Cpp && run.ending != Ending::Finished {
            // Each standard refuses some of what the other takes, and an old compiler refuses the newer one's name.
            let newer = compiler.start(&["-std=gnu++20"], "", COMPILER_LIMITS, &|| false)?;
            run = if newer.ending == Ending::Finished { newer } else { run };
        }
        if language == Language::Python && Path::new(&run.output).is_file() {
            words[0] = std::mem::take(&mut run.output).into();
        }
        let failed = |output, cause| Built::Failed(CompileError { output, cause });
        Ok(match run.ending {
            Ending::Finished if language == Language::Java && outline.main_class.is_none() && parameters.is_none() => {
                failed(String::new(), Some(say!("judge-no-main-method", name = name())))
            }
            Ending::Finished => Built::Ready(Self { words, language, source: compiler.source }),
            Ending::Status(_) => failed(run.errors + &run.output, None),
            _ => failed(run.errors, Some(say!("judge-compiler-stopped"))),
        })
    }

    /// A command written as one string: the name of a file, or words quoted as in a POSIX shell.
    pub fn from_line(line: &str) -> Result<Self, RunError> {
        let path = Path::new(line);
        if path.is_file() && Language::of_source(path).is_some() {
            return match Self::compile(path, None)? {
                Built::Ready(program) => Ok(program),
                Built::Failed(error) => {
                    Err(say!("judge-does-not-compile", name = Message::quoted(line), output = error.into_message())
                        .into())
                }
            };
        }
        let protected = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
        let words = if path.is_file() { Some(vec![line.to_owned()]) } else { shlex::split(&protected) };
        let words = words.ok_or_else(|| say!("judge-unclosed-quote", command = Message::quoted(line)))?;
        Self::command(words.into_iter().map(OsString::from).collect())
    }

    /// The language that it is in, or that is assumed for its limits.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Runs it with `more` after its own arguments.
    pub(crate) fn start(
        &self,
        more: &[&str],
        input: &str,
        limits: Limits,
        cancel: Cancel<'_>,
    ) -> Result<Run, RunError> {
        let mut command = Command::new(&self.words[0]);
        if let Some(source) = &self.source {
            command.current_dir(source.folder.path());
        }
        let is_jvm = Path::new(&self.words[0]).file_stem() == Some("java".as_ref());
        if is_jvm && !self.words.iter().any(|word| word.to_string_lossy().starts_with("-Xm")) {
            // By default the JVM sizes its heap by the machine, and fills it with garbage past the limit.
            let heap_mib = (limits.memory >> 20).clamp(16, 1 << 16);
            command.args([format!("-Xmx{heap_mib}m"), format!("-Xmn{}m", (heap_mib / 8).min(64))]);
        }
        let run = process::run(command.args(&self.words[1..]).args(more), input, limits, cancel);
        let mut run = run.map_err(|error| {
            say!("judge-cannot-run", command = Message::quoted(&self.words[0].to_string_lossy()), reason = error)
        })?;
        if let Some(source) = &self.source {
            run.errors = source.with_original_name(&run.errors);
            if source.has_driver {
                run.output = driver::result(&run.output);
            }
        }
        Ok(run)
    }
}

impl Runner for Program {
    fn run(&self, input: &str, limits: Limits, cancel: Cancel<'_>) -> Result<Run, RunError> {
        self.start(&[], input, limits, cancel)
    }
}

/// Whether `name` is defined, called or assigned, rather than just mentioned.
fn defines(source: &str, name: &str) -> bool {
    source.match_indices(name).any(|(at, _)| {
        let is_whole = !source[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_');
        let line = source[..at].rsplit('\n').next().unwrap_or_default().trim_start();
        let is_comment = line.starts_with('#') || line.starts_with("//");
        let after = &source[at + name.len()..];
        is_whole
            && !is_comment
            && (after.trim_start().starts_with('(') || after.trim_start_matches(' ').starts_with('='))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_defines_nothing() {
        assert!(!defines("  # def solution(maps):\nprint(1)", "solution"));
        assert!(!defines("// int solution(int n)", "solution"));
        assert!(defines("#include <vector>\nint solution\n(int n) {}", "solution"));
        assert!(defines("const solution = (n) => n", "solution"));
    }
}
