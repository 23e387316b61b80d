//! One program's result, as a line of text, in JSON and in a table.

use std::io;
use std::path::{Path, PathBuf};

use neobi::text::escape;
use neobi_judge::files::display_name;
use neobi_judge::run::{CompileError, Limits};
use neobi_judge::stress::{Outcome, Pair, Verdict};
use neobi_judge::{layout, report};
use neobi_words::{Lang, Message, say};
use serde_json::{Value, json};

use crate::output::Rows;

/// The keys of a row in JSON that are also the table's columns.
const COLUMNS: [&str; 10] =
    ["source", "verdict", "passed", "cases", "slowest", "test", "line", "reason", "diagnosis", "input"];
/// A longer input is left out. A spreadsheet's cell could not show it, and `stress` finds it again.
const MAX_INPUT_BYTES: usize = 2000;

#[derive(Default)]
pub struct Row {
    source: PathBuf,
    /// There is none for a program that could not be run.
    verdict: Option<Verdict>,
    /// How many of the user's own tests it passed.
    passed: Option<usize>,
    /// The number of those tests, or else of the inputs that were tried.
    cases: usize,
    slowest: Option<f64>,
    /// The first of the user's own tests that it failed.
    test: Option<String>,
    line: Option<usize>,
    reason: Option<Message>,
    diagnosis: Option<Message>,
    input: Option<String>,
}

impl Row {
    pub fn not_run(source: &Path, reason: Message) -> Self {
        Self { source: source.to_owned(), reason: Some(reason), ..Self::default() }
    }

    pub fn not_compiled(source: &Path, error: &CompileError, tests: Option<usize>, lang: Lang) -> Self {
        let text = error.text(lang);
        let gist = text
            .lines()
            .find(|line| line.to_lowercase().contains("error:"))
            .or(text.lines().last())
            .unwrap_or_default();
        let gist = gist.split_once(" error: ").map_or(gist, |(_, after)| after);
        Self {
            verdict: Some(Verdict::CompileError),
            passed: tests.map(|_| 0),
            cases: tests.unwrap_or(0),
            line: error.place.as_ref().map(|place| place.line),
            ..Self::not_run(source, Message::verbatim(escape(gist.trim())))
        }
    }

    /// `score` has the user's own tests, and how many of them passed.
    pub fn of(source: &Path, outcome: &Outcome, limits: Limits, score: Option<(&[Pair], usize)>) -> Self {
        let row = Self {
            source: source.to_owned(),
            passed: score.map(|(_, passed)| passed),
            cases: score.map_or(outcome.cases, |(pairs, _)| pairs.len()),
            ..Self::default()
        };
        let Some(failure) = &outcome.failure else {
            let (slowest, reason) =
                (Some(outcome.slowest.as_millis() as f64 / 1000.0), report::uncounted(outcome, limits));
            return Self { verdict: Some(Verdict::Passed), slowest, reason, ..row };
        };
        Self {
            verdict: Some(failure.trial.verdict()),
            test: score.map(|(pairs, _)| display_name(&pairs[outcome.cases - 1].path)),
            line: failure.trial.run.place.as_ref().map(|place| place.line),
            reason: Some(report::reason(failure, limits)),
            diagnosis: failure.diagnosis.clone(),
            input: Some(&failure.trial.input).filter(|input| input.len() <= MAX_INPUT_BYTES).cloned(),
            ..row
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Some(Verdict::Passed)
    }

    pub fn json(&self, lang: Lang) -> Value {
        let worded = |message: &Option<Message>| message.as_ref().map(|message| message.get(lang));
        json!({
            "source": self.source.to_str().map_or_else(|| display_name(&self.source), str::to_owned),
            "verdict": self.verdict.map_or("not-run", Verdict::name),
            "passed": self.passed, "cases": self.cases, "slowest": self.slowest, "test": self.test, "line": self.line,
            "reason": worded(&self.reason), "diagnosis": worded(&self.diagnosis), "input": self.input,
        })
    }

    /// The name, the verdict, the score if there is one, and a sentence on the cause.
    fn cells(&self, lang: Lang) -> [String; 4] {
        let verdict = self.verdict.map_or_else(|| say!("judge-verdict-not-run"), Verdict::message);
        let score = self.passed.map(|passed| say!("judge-grade-score", passed, cases = self.cases));
        let diagnosis = self.diagnosis.as_ref().map(|diagnosis| diagnosis.get(lang));
        let cause = diagnosis.as_deref().and_then(|text| text.split_inclusive(". ").next()).map(Message::verbatim);
        let line = self.line.map(|line| say!("judge-grade-line", line));
        let remark = Message::join(line.into_iter().chain(cause.or(self.reason.clone())), " ").get(lang);
        let name = escape(&display_name(&self.source)).into_owned();
        [name, verdict.get(lang), score.unwrap_or_default().get(lang), remark.replace('\n', " ")]
    }
}

/// A line for each row, in columns.
pub fn lines(rows: &[Row], lang: Lang) -> String {
    layout::columns(&Vec::from_iter(rows.iter().map(|row| row.cells(lang))))
}

pub fn write_table(rows: &[Row], lang: Lang, table: &mut Rows<'_>) -> io::Result<()> {
    table.header(COLUMNS)?;
    for row in rows {
        let mut cells = row.json(lang);
        cells["source"] = display_name(&row.source).into();
        for column in COLUMNS {
            match &cells[column] {
                Value::String(text) => table.text(text)?,
                Value::Null => table.text("")?,
                number => table.number(number)?,
            }
        }
        table.end_row()?;
    }
    Ok(())
}
