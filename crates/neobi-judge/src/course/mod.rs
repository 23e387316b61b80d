//! The course: each problem's statement, samples, hint and model solution, and the order in which to try them.
//!
//! The lessons are compiled in from the problems' folders. Only the [`Record`] needs a file system.

mod input;
mod listing;
mod page;
mod record;
mod starter;
mod statement;
mod topic;

use std::sync::OnceLock;

use neobi_words::Lang;
use serde::{Deserialize, Serialize};

pub use input::Part;
pub use listing::{level_heading, next, outline, rows, search};
pub use record::Record;
pub use starter::Starter;
pub use statement::{Section, Statement};
pub use topic::Topic;

use crate::Entry;
use crate::problems::{FILES, all};

/// The files beside a problem's `mod.rs`.
#[derive(Debug)]
pub(crate) struct Files {
    pub lesson: &'static str,
    pub solution: &'static str,
    /// Each with its language's code, English first.
    pub statements: &'static [(&'static str, &'static str)],
}

/// What `lesson.toml` holds: all that is the same in every language.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Facts {
    /// The problem's id.
    pub id: String,
    /// From 1, visit order, to 5, searches with state.
    pub level: u8,
    /// Its place within the level. Steps leave gaps for later problems.
    pub step: u16,
    /// What it practises.
    pub topics: Vec<Topic>,
    /// The layout of its input. For a function, the name of each argument.
    pub input: Vec<Part>,
    /// Inequalities over the names in `input`, as the learner sees them.
    pub limits: Vec<String>,
    /// The statement explains the first.
    pub samples: Vec<Sample>,
}

/// An input and a right output.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    /// As a program reads it.
    pub input: String,
    /// As a program prints it.
    pub output: String,
}

/// A problem as the learner meets it.
#[derive(Debug)]
pub struct Lesson {
    /// The problem.
    pub entry: &'static Entry,
    /// Its level, topics, limits and samples.
    pub facts: Facts,
    files: &'static Files,
}

impl Lesson {
    /// The lesson of a problem in the catalog.
    pub fn of(entry: &Entry) -> &'static Self {
        lessons().iter().find(|lesson| lesson.entry.info.id == entry.info.id).expect("one list names both")
    }

    /// Its statement in `lang`, or in English if it has none in that language.
    pub fn statement(&self, lang: Lang) -> Statement {
        let statements = self.files.statements;
        let (_, markdown) = statements.iter().find(|(code, _)| *code == lang.code()).unwrap_or(&statements[0]);
        Statement::parse(markdown).unwrap_or_else(|| panic!("a statement of {} needs five sections", self.facts.id))
    }

    /// Its model solution, in Python.
    pub fn solution(&self) -> &'static str {
        self.files.solution
    }
}

/// Every lesson, in the order of the course. The first call parses them.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: OnceLock<Vec<Lesson>> = OnceLock::new();
    LESSONS.get_or_init(|| {
        let lesson = |(entry, files): (&'static Entry, &'static Files)| match toml::from_str(files.lesson) {
            Ok(facts) => Lesson { entry, facts, files },
            Err(error) => panic!("lesson.toml of {}: {error}", entry.info.id),
        };
        let mut lessons: Vec<_> = all().iter().zip(FILES).map(lesson).collect();
        lessons.sort_by_key(|lesson| (lesson.facts.level, lesson.facts.step));
        lessons
    })
}
