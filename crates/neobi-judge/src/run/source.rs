//! A source file in a temporary folder, and the commands that compile and run it in each language.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, MAIN_SEPARATOR, PathBuf};

use neobi_words::{Message, say};

use super::cleanup::Folder;
use super::sys::{STACK_BYTES, stack_for_children};
use super::{Language, java};

/// Checks a source, and names the interpreter itself: what is on PATH may be a launcher that is far slower to start.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write((sys.executable or '').encode('utf-8', 'replace'))";

/// The copy of a source file that was compiled.
#[derive(Debug)]
pub(super) struct SourceFile {
    pub folder: Folder,
    /// Its name in `folder`.
    pub copy: String,
    pub original: PathBuf,
    /// Whether a driver calls its `solution` function.
    pub has_driver: bool,
}

macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from(&$word)),*] };
}

impl SourceFile {
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn driver(&self, language: Language) -> PathBuf {
        self.path(match language {
            Language::Java => "NeobiDriver.java",
            Language::Python => "driver.py",
            Language::JavaScript => "driver.cjs",
            _ => "driver.cpp",
        })
    }

    /// The command that compiles or checks the copy, and the one that runs it.
    pub fn commands(
        &self,
        language: Language,
        outline: &java::Outline,
    ) -> Result<(Vec<OsString>, Vec<OsString>), Message> {
        let tool = find_tool(language.tools())?;
        let (copy, binary) = (self.path(&self.copy), self.path(&format!("program{EXE_SUFFIX}")));
        let driver = self.has_driver.then(|| OsString::from(self.driver(language)));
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
                let class =
                    if self.has_driver { "NeobiDriver" } else { outline.main_class.as_deref().unwrap_or_default() };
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
    pub fn with_original_name(&self, message: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        message.replace(&folder, "").replace(&self.copy, &self.original.to_string_lossy())
    }
}

/// The first of `names` that is on PATH.
fn find_tool(names: &[&str]) -> Result<PathBuf, Message> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| say!("judge-tool-missing", names = Message::any_of(names.iter().copied())))
}
