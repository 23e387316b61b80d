//! Compiles a source file into a program.

use std::ffi::OsString;
use std::path::Path;

use neobi::text::escape;
use neobi_words::{Lang, Message, say};

use super::sanitizer::Sanitizer;
use super::source::defines;
use super::source_file::SourceFile;
use super::toolchain::{self, Commands, Words};
use super::{Ending, Language, Place, Program, Run, RunError, Signature, driver, warnings};

/// The outcome of compiling.
#[derive(Debug)]
pub enum Built {
    /// It compiled.
    Ready(Box<Program>),
    /// It did not.
    Failed(CompileError),
}

/// Why a source does not compile.
#[derive(Debug)]
pub struct CompileError {
    /// What the compiler printed.
    pub(super) output: String,
    /// A cause that the output does not give.
    pub(super) cause: Option<Message>,
    /// The line of the first error.
    pub place: Option<Place>,
}

impl CompileError {
    /// The compiler's output, not escaped, and then any other cause.
    pub fn text(&self, lang: Lang) -> String {
        let Some(cause) = &self.cause else { return self.output.clone() };
        format!("{}\n{}", self.output, cause.get(lang)).trim_start().to_owned()
    }

    pub(super) fn into_message(self) -> Message {
        let lines = self.output.lines().map(|line| Message::verbatim(escape(line)));
        Message::join(lines.chain(self.cause), "\n")
    }
}

impl Program {
    /// A command written as one string: the name of a file, or words quoted as in a POSIX shell.
    pub fn from_line(line: &str) -> Result<Self, RunError> {
        let path = Path::new(line);
        if path.is_file() && Language::of_source(path).is_some() {
            return match Self::compile(path, None)? {
                Built::Ready(program) => Ok(*program),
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

    /// Compiles `path` in a temporary folder. If it has the function of `signature`, a driver calls that.
    pub fn compile(path: &Path, signature: Option<Signature>) -> Result<Built, RunError> {
        let source = SourceFile::new(path, signature)?;
        let Commands { compile, run: mut words } = toolchain::commands(&source)?;
        let (compiled_by, run) = first_to_compile(&source, compile)?;
        let failed = |output: String, cause| {
            let error =
                output.lines().filter(|line| line.contains("error:")).find_map(|line| source.places_in(line).next());
            let place = error.or_else(|| source.places_in(&output).next());
            Ok(Built::Failed(CompileError { output: source.in_original_terms(&output), cause, place }))
        };
        let name = path.to_string_lossy();
        let has_main = match source.language {
            Language::Java => source.outline.main_class.is_some(),
            Language::Python | Language::JavaScript => true,
            // A macro may stand for `main`, so only a failure to compile makes its absence a cause.
            Language::C | Language::Cpp if run.ending == Ending::Finished => true,
            _ => defines(&source.text, "main"),
        };
        let no_start = (!has_main && source.function.is_none()).then(|| match signature {
            Some(wanted) => say!("judge-no-function", name, function = wanted.name()),
            None => say!("judge-no-main-method", name),
        });
        match run.ending {
            Ending::Finished if no_start.is_none() => {}
            Ending::Finished => return failed(String::new(), no_start),
            Ending::Status(_) if !run.errors.contains(&source.copy) && !is_installed(&source, &compiled_by[0])? => {
                let command = Message::quoted(&compiled_by[0].to_string_lossy());
                return Err(say!("judge-cannot-run", command, reason = run.errors.trim()).into());
            }
            Ending::Status(_) => return failed(run.errors + &run.output, no_start),
            _ => return failed(run.errors, Some(say!("judge-compiler-stopped"))),
        }
        match (source.language, source.function) {
            (Language::Python, ..) if Path::new(&run.output).is_file() => words[0] = run.output.into(),
            // This comes after the check, whose errors must quote only the user's own lines.
            (Language::JavaScript, Some(function)) => {
                source.write(&source.copy, &(source.text.clone() + &driver::javascript_export(function)))?;
            }
            _ => {}
        }
        let sanitizer = matches!(source.language, Language::C | Language::Cpp)
            .then(|| Sanitizer::new(compiled_by, warnings::parse(&source, &run.errors)));
        Ok(Built::Ready(Box::new(Self { words, language: source.language, source: Some(source), sanitizer })))
    }
}

/// Whether the tool works. What is on PATH may only offer to install it, as `python` does on Windows and `gcc` on macOS.
fn is_installed(source: &SourceFile, tool: &OsString) -> Result<bool, RunError> {
    Ok(source.run_compiler(&toolchain::version(source.language, tool))?.ending == Ending::Finished)
}

/// The first of `commands` that succeeds, with its run. Failing that, the first that got as far as the source.
fn first_to_compile(source: &SourceFile, commands: Vec<Words>) -> Result<(Words, Run), RunError> {
    let mut failures = Vec::new();
    for words in commands {
        let run = source.run_compiler(&words)?;
        if run.ending == Ending::Finished {
            return Ok((words, run));
        }
        failures.push((words, run));
    }
    let about_source = failures.iter().position(|(_, run)| run.errors.contains(&source.copy));
    Ok(failures.swap_remove(about_source.unwrap_or(0)))
}
