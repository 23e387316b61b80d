//! Turns a source file or a command line into a program that can be run many times.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use neobi::read::Input;
use neobi::text::escape;
use neobi_words::{Lang, Message, say};

use super::live::Folder;
use super::sys::{STACK_BYTES, stack_for_children};
use super::{Cancel, Ending, Language, Limits, Run, RunError, Subject, driver, java, process};
use crate::problem::Argument;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(180), memory: 4 << 30 };
const SOURCE_BYTES: u64 = 16 << 20;
/// Checks a source, and names the interpreter itself: what is on PATH may be a launcher that is far slower to start.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write((sys.executable or '').encode('utf-8', 'replace'))";

/// Something that can be started, with no shell in between.
#[derive(Debug)]
pub struct Program {
    words: Vec<OsString>,
    language: Language,
    source: Option<Source>,
}

/// The copy of a source file that was compiled.
#[derive(Debug)]
struct Source {
    folder: Folder,
    copy: String,
    original: PathBuf,
    driven: bool,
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

macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from(&$word)),*] };
}

impl Program {
    /// A command as the user gave it, to be run in the current folder.
    pub fn command(words: Vec<OsString>) -> Result<Self, RunError> {
        let first = words.first().ok_or_else(|| say!("judge-empty-command"))?;
        Ok(Self { language: Language::of_command(first), words, source: None })
    }

    /// Compiles `path` in a temporary folder. With `arguments`, a `solution` function in it is wrapped in a driver.
    pub fn compile(path: &Path, arguments: Option<&[Argument]>) -> Result<Built, RunError> {
        let name = || path.to_string_lossy();
        let language = Language::of_source(path).ok_or_else(|| say!("judge-unknown-extension", name = name()))?;
        let text = Input::open(path)?.max_bytes(SOURCE_BYTES).text()?;
        let text = text.as_str();
        let outline = if language == Language::Java { java::outline(text) } else { java::Outline::default() };
        let has_function =
            if language == Language::Java { outline.solution_class.is_some() } else { defines(text, "solution") };
        let arguments = arguments.filter(|_| has_function);
        let driver = arguments.and_then(|arguments| driver::source(language, arguments, &outline));
        if arguments.is_some() && driver.is_none() && !defines(text, "main") {
            return Err(say!("judge-no-driver", name = name()).into());
        }

        let folder = Folder::new().map_err(|error| say!("judge-cannot-make-folder", reason = error))?;
        let extension = if language == Language::Cpp { "cpp".as_ref() } else { path.extension().unwrap_or_default() };
        let stem = outline.public_type.as_deref().unwrap_or("Main");
        let copy = format!("{stem}.{}", extension.to_string_lossy().to_lowercase());
        let source = Source { folder, copy, original: path.to_owned(), driven: driver.is_some() };
        // Python settles a source's encoding itself; the others get UTF-8, whatever the editor saved.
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
            Ending::Finished if language == Language::Java && outline.main_class.is_none() && arguments.is_none() => {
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
            // Left alone, the JVM sizes its heap by the machine, and fills it with garbage past the limit.
            let heap_mib = (limits.memory >> 20).clamp(16, 1 << 16);
            command.args([format!("-Xmx{heap_mib}m"), format!("-Xmn{}m", (heap_mib / 8).min(64))]);
        }
        let run = process::run(command.args(&self.words[1..]).args(more), input, limits, cancel);
        let mut run = run.map_err(|error| {
            say!("judge-cannot-run", command = Message::quoted(&self.words[0].to_string_lossy()), reason = error)
        })?;
        if let Some(source) = &self.source {
            run.errors = source.as_the_user_knows_it(&run.errors);
            if source.driven {
                run.output = driver::result(&run.output);
            }
        }
        Ok(run)
    }
}

impl Subject for Program {
    fn run(&self, input: &str, limits: Limits, cancel: Cancel<'_>) -> Result<Run, RunError> {
        self.start(&[], input, limits, cancel)
    }
}

impl Source {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn driver(&self, language: Language) -> PathBuf {
        self.path(match language {
            Language::Java => "NeobiDriver.java",
            Language::Python => "driver.py",
            Language::JavaScript => "driver.cjs",
            _ => "driver.cpp",
        })
    }

    /// The command that compiles or checks the copy, and the one that runs it.
    fn commands(&self, language: Language, outline: &java::Outline) -> Result<(Vec<OsString>, Vec<OsString>), Message> {
        let tool = find_tool(language.tools())?;
        let (copy, binary) = (self.path(&self.copy), self.path(&format!("program{EXE_SUFFIX}")));
        let driver = self.driven.then(|| OsString::from(self.driver(language)));
        let java = || -> Result<_, Message> {
            // The runtime beside the compiler is sure to be new enough for its classes.
            let beside = tool.with_file_name(format!("java{EXE_SUFFIX}"));
            let java = if beside.is_file() { beside } else { find_tool(&["java"])? };
            let stack = format!("-Xss{STACK_BYTES}");
            Ok(words![java, stack, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"])
        };
        let interpreted =
            |options: Vec<OsString>| [words![tool], options, Vec::from_iter(driver.clone()), words![copy]];
        Ok(match language {
            Language::C | Language::Cpp => {
                let standard = if language == Language::C { "-std=gnu11" } else { "-std=gnu++17" };
                let beside = path::absolute(self.original.with_file_name(".")).unwrap_or_default();
                let main = driver.unwrap_or(copy.into());
                let mut compile = words![tool, standard, "-O2", "-w", "-DONLINE_JUDGE", "-iquote", beside, main, "-lm"];
                compile.extend(words!["-o", binary]);
                compile.extend(cfg!(windows).then(|| format!("-Wl,--stack,{STACK_BYTES}").into()));
                (compile, words![binary])
            }
            Language::Java => {
                let class = if self.driven { "NeobiDriver" } else { outline.main_class.as_deref().unwrap_or_default() };
                let mut compile = words![tool, "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8", "-nowarn"];
                compile.extend(words!["-encoding", "UTF-8", "-d", ".", copy].into_iter().chain(driver));
                (compile, [java()?, words!["-cp", ".", format!("{}{class}", outline.prefix)]].concat())
            }
            Language::Kotlin => (
                words![tool, "-nowarn", copy, "-include-runtime", "-d", "program.jar"],
                [java()?, words!["-jar", "program.jar"]].concat(),
            ),
            Language::Python => (words![tool, "-c", PYTHON_CHECK, copy], interpreted(words!["-X", "utf8"]).concat()),
            Language::JavaScript => {
                let stack = format!("--stack-size={}", stack_for_children() / 1024 * 7 / 8);
                (words![tool, "--check", copy], interpreted(words![stack]).concat())
            }
            Language::Go => (words![tool, "build", "-o", binary, self.copy], words![binary]),
            Language::Rust => (words![tool, "--edition=2021", "-O", "-Awarnings", "-o", binary, copy], words![binary]),
        })
    }

    /// Rewrites a message about the copy to name the user's own file.
    fn as_the_user_knows_it(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        message.replace(&folder, "").replace(&self.copy, &self.original.to_string_lossy())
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

/// The first of `names` that is on PATH.
fn find_tool(names: &[&str]) -> Result<PathBuf, Message> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| say!("judge-tool-missing", names = Message::any_of(names.iter().copied())))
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
