//! Reports for people: the outcome of a stress test, and the list of problems.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use neobi::text::escape;
use neobi_words::{Lang, Message, say};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use crate::problem::{Entry, Fault};
use crate::run::sys::signal_name;
use crate::run::{CompileError, Ending, Limits, MAX_OUTPUT_BYTES, Run};
use crate::stress::{Failure, Outcome, Shrinking};

const MAX_LINES: usize = 24;
const MAX_COLUMNS: usize = 160;
/// Prose fits a terminal of 80 columns.
const PROSE_WIDTH: usize = 79;

/// An outcome with all that is needed to tell it. Text from the program is shown with its control characters escaped.
pub struct Report<'a> {
    /// What was found.
    pub outcome: &'a Outcome,
    /// What each run was allowed.
    pub limits: Limits,
    /// The language to write in.
    pub lang: Lang,
    /// Where the failing input is saved.
    pub saved: Option<&'a str>,
    /// A command that shows the failure again.
    pub replay: &'a str,
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if let Some(failure) = &self.outcome.failure {
            return self.failure(out, failure);
        }
        let (slowest, limit) = (seconds(self.outcome.slowest), seconds(self.limits.time));
        let passed = match self.outcome.cases {
            1 => say!("judge-passed-one", slowest, limit),
            cases => say!("judge-passed-all", cases, slowest, limit),
        };
        writeln!(out, "{}", passed.get(self.lang))
    }
}

impl Report<'_> {
    fn failure(&self, out: &mut Formatter<'_>, failure: &Failure) -> fmt::Result {
        let (lang, trial) = (self.lang, &failure.trial);
        let reason = match &trial.fault {
            Some(fault) => describe(fault, &trial.expected, &trial.run.output),
            None => ending(&trial.run, self.limits),
        };
        let headline = say!("judge-failed", verdict = trial.verdict().message(), case = self.outcome.cases);
        writeln!(out, "{}", headline.and(reason).get(lang))?;

        let input = match failure.shrinking {
            Shrinking::Skipped => say!("judge-input"),
            Shrinking::Minimal => say!("judge-input-minimal"),
            Shrinking::CutShort => say!("judge-input-cut-short"),
        };
        section(out, &input, &trial.input, lang)?;
        section(out, &say!("judge-right-output"), &trial.expected, lang)?;
        section(out, &say!("judge-your-output"), &trial.run.output, lang)?;
        if !trial.run.errors.trim().is_empty() {
            section(out, &say!("judge-your-errors"), &trial.run.errors, lang)?;
        }
        if let Some(explanation) = &failure.explanation {
            section(out, &explanation.caption, &explanation.body, lang)?;
        }
        if let Some(diagnosis) = &failure.diagnosis {
            let options = Options::new(PROSE_WIDTH).initial_indent("  ").subsequent_indent("  ");
            let lines = textwrap::fill(&diagnosis.get(lang), options.word_splitter(WordSplitter::NoHyphenation));
            writeln!(out, "\n{}:\n{lines}", say!("judge-diagnosis").get(lang))?;
        }
        let replay = self.saved.map_or_else(|| say!("judge-find-again"), |file| say!("judge-try-again", file));
        writeln!(out, "\n{}:\n  {}", replay.get(lang), escape(self.replay))
    }
}

/// A line for each problem, in columns: its number, its short name, its title at the judge, and any other in `lang`.
pub fn list(entries: &[&Entry], lang: Lang) -> Vec<String> {
    let row = |Entry { info, .. }: &&Entry| [info.id.to_owned(), info.name.to_owned(), info.korean_title()];
    let rows: Vec<_> = entries.iter().map(row).collect();
    let widths = [0, 1, 2].map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0));
    let padded = |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width + 2 - display_width(cell));
    let line = |(row, entry): (&[String; 3], &&Entry)| {
        let translated = Some(entry.info.title().get(lang)).filter(|title| *title != row[2]);
        row.iter().zip(widths).map(padded).chain(translated).collect::<String>().trim_end().to_owned()
    };
    rows.iter().zip(entries).map(line).collect()
}

/// The report of a source that does not compile.
pub fn compile_error(error: &CompileError, lang: Lang) -> String {
    let report = fmt::from_fn(|out| section(out, &say!("judge-compiler-said"), &error.text(lang), lang));
    report.to_string().trim().to_owned()
}

/// A sentence on what is wrong with `output`.
pub fn describe(fault: &Fault, expected: &str, output: &str) -> Message {
    let index = match fault {
        Fault::Rule(message) => return message.clone(),
        Fault::Token(index) => *index,
    };
    let place = index + 1;
    match [expected, output].map(|text| text.split_ascii_whitespace().nth(index).map(Message::quoted)) {
        [_, None] if index == 0 => say!("judge-nothing-printed"),
        [Some(wanted), Some(found)] => say!("judge-wrong-value", place, wanted, found),
        [Some(wanted), None] => say!("judge-output-too-short", place, wanted),
        [None, found] => say!("judge-output-too-long", found = found.unwrap_or_default()),
    }
}

/// A sentence on how a run that did not finish ended.
pub(crate) fn ending(run: &Run, limits: Limits) -> Message {
    match run.ending {
        Ending::Finished | Ending::Cancelled => Message::default(),
        // Windows gives its reasons as large codes, which are looked up in hexadecimal.
        Ending::Status(status) if status < 0 => say!("judge-exit-status", status = format!("{status:#X}")),
        Ending::Status(status) => say!("judge-exit-status", status = status.to_string()),
        Ending::Signal(number) => {
            let signal = signal_name(number).map_or_else(|| say!("judge-signal", number), Message::verbatim);
            say!("judge-ended-by-signal", signal)
        }
        Ending::OutOfTime => say!("judge-out-of-time", limit = seconds(limits.time)),
        Ending::Blocked => say!("judge-blocked", limit = seconds(limits.time)),
        Ending::OutOfMemory => say!("judge-out-of-memory", limit = limits.memory >> 20),
        Ending::TooMuchOutput => say!("judge-too-much-output", limit = MAX_OUTPUT_BYTES >> 20),
    }
}

/// A number of seconds, to the millisecond.
fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

/// A heading and an indented text, of which a long one shows its beginning and end.
fn section(out: &mut Formatter<'_>, heading: &Message, text: &str, lang: Lang) -> fmt::Result {
    writeln!(out, "\n{}:", heading.get(lang))?;
    let text = text.trim_end();
    if text.is_empty() {
        return writeln!(out, "  {}", say!("judge-nothing").get(lang));
    }
    let count = text.lines().count();
    let hidden = if count > MAX_LINES { MAX_LINES / 3..count - MAX_LINES / 4 } else { 0..0 };
    for (index, line) in text.lines().enumerate() {
        if !hidden.contains(&index) {
            let shown: String = line.chars().take(MAX_COLUMNS).collect();
            let cut = if shown.len() < line.len() { " ..." } else { "" };
            writeln!(out, "  {}{cut}", escape(&shown.replace('\t', "    ")))?;
        } else if index == hidden.start {
            writeln!(out, "  {}", say!("judge-more-lines", count = hidden.len()).get(lang))?;
        }
    }
    Ok(())
}
