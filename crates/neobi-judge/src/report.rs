//! Reports for people: the outcome of a stress test.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use neobi::text::escape;
use neobi_words::{Lang, Message, say};

use crate::layout::wrapped;
use crate::problem::Fault;
use crate::run::sys::signal_name;
use crate::run::{CompileError, Ending, Finding, Limits, MAX_OUTPUT_BYTES, Place, Run};
use crate::stress::{Failure, Outcome, Shrinking, Verdict};

const MAX_LINES: usize = 24;
const MAX_COLUMNS: usize = 160;
/// The first of a compiler's or a sanitizer's findings often cause the rest.
const MAX_FINDINGS: usize = 4;

/// An outcome with all that is needed to tell it. Text from the program is shown with its control characters escaped.
pub struct Report<'a> {
    /// What was found.
    pub outcome: &'a Outcome,
    /// What each run was allowed.
    pub limits: Limits,
    /// What the compiler warned of.
    pub warnings: &'a [Finding],
    /// The language to write in.
    pub lang: Lang,
    /// Where the failing input is saved.
    pub saved: Option<&'a str>,
    /// A command that shows the failure again.
    pub replay: &'a str,
}

/// A part of a report, for a terminal or a page to lay out.
pub enum Block {
    /// The verdict, which comes first.
    Headline(Message),
    /// Sentences that qualify it.
    Remark(Message),
    /// A heading, and lines that are not to be wrapped. Show them through [`excerpt`].
    Section(Message, String),
    /// The program's mistake.
    Diagnosis(Message),
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let lang = self.lang;
        for block in blocks(self.outcome, self.limits, self.warnings) {
            match block {
                Block::Headline(message) => writeln!(out, "{}", message.get(lang)),
                Block::Remark(message) => writeln!(out, "{}", wrapped(&message.get(lang), "")),
                Block::Section(heading, text) => writeln!(out, "\n{}", section(&heading, &text, lang)),
                Block::Diagnosis(message) => {
                    writeln!(out, "\n{}:\n{}", say!("judge-diagnosis").get(lang), wrapped(&message.get(lang), "  "))
                }
            }?;
        }
        if self.outcome.failure.is_none() {
            return Ok(());
        }
        let replay = self.saved.map_or_else(|| say!("judge-find-again"), |file| say!("judge-try-again", file));
        writeln!(out, "\n{}:\n  {}", replay.get(lang), escape(self.replay))
    }
}

/// All that there is to tell of an outcome, in order.
pub fn blocks(outcome: &Outcome, limits: Limits, warnings: &[Finding]) -> Vec<Block> {
    let warnings = findings(say!("judge-warnings"), warnings);
    let Some(failure) = &outcome.failure else {
        let (slowest, limit) = (seconds(outcome.slowest), seconds(limits.time));
        let passed = match (outcome.cases, outcome.uncounted.len()) {
            (1, 0) => say!("judge-passed-one", slowest, limit),
            (cases, 0) => say!("judge-passed-all", cases, slowest, limit),
            (cases, uncounted) => say!("judge-passed-counted", passed = cases - uncounted, cases),
        };
        let harmless = findings(say!("judge-harmless-findings"), &outcome.findings);
        let blocks = [Some(Block::Headline(passed)), uncounted(outcome, limits).map(Block::Remark), harmless, warnings];
        return blocks.into_iter().flatten().collect();
    };
    let (trial, run) = (&failure.trial, &failure.trial.run);
    let headline = say!("judge-failed", verdict = trial.verdict().message(), case = outcome.cases);
    let input = match failure.shrinking {
        Shrinking::Skipped => say!("judge-input"),
        Shrinking::Minimal => say!("judge-input-minimal"),
        Shrinking::CutShort => say!("judge-input-cut-short"),
    };
    let section = |heading, text: &str| Some(Block::Section(heading, text.into()));
    let place = run.place.as_ref().filter(|_| run.findings.is_empty());
    let blocks = [
        Some(Block::Headline(headline.and(reason(failure, limits)))),
        failure.fill.map(|_| Block::Remark(say!("judge-only-under-checks"))),
        section(input, &trial.input),
        section(say!("judge-right-output"), &trial.expected),
        section(say!("judge-your-output"), &run.output),
        section(say!("judge-your-errors"), &run.errors).filter(|_| !run.errors.trim().is_empty()),
        place.and_then(|place| section(say!("judge-where"), &quote_line(place))),
        findings(say!("judge-findings"), &run.findings),
        warnings,
        failure.explanation.as_ref().and_then(|explanation| section(explanation.caption.clone(), &explanation.body)),
        failure.diagnosis.clone().map(Block::Diagnosis),
    ];
    blocks.into_iter().flatten().collect()
}

/// The report of a source that does not compile.
pub fn compile_error(error: &CompileError, lang: Lang) -> String {
    section(&say!("judge-compiler-said"), &error.text(lang), lang)
}

/// A sentence on what is wrong with a failure's output, or on how its run ended.
pub fn reason(failure: &Failure, limits: Limits) -> Message {
    let trial = &failure.trial;
    match &trial.fault {
        Some(fault) => describe(fault, &trial.expected, &trial.run.output),
        None => ending(&trial.run, limits),
    }
}

/// Sentences on the large inputs that went over a limit which the judge does not state, if any did.
pub fn uncounted(outcome: &Outcome, limits: Limits) -> Option<Message> {
    let (index, verdict) = outcome.uncounted.first_key_value()?;
    let ending = if *verdict == Verdict::TimeLimit { Ending::OutOfTime } else { Ending::OutOfMemory };
    let stopped =
        say!("judge-uncounted", case = index + 1).and(self::ending(&Run { ending, ..Run::default() }, limits));
    Some(stopped.and(say!("judge-uncounted-why")))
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
        Ending::Finished | Ending::Cancelled | Ending::Inconclusive => Message::default(),
        Ending::BadAccess => say!("judge-bad-access"),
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
        Ending::OutOfStack => say!("editor-out-of-stack"),
        Ending::TooMuchOutput => say!("judge-too-much-output", limit = MAX_OUTPUT_BYTES >> 20),
    }
}

/// A number of seconds, to the millisecond.
fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

fn quote_line(place: &Place) -> String {
    format!("{}:{}: {}", place.file, place.line, place.code.trim())
}

/// A section with the line and the tool's words for each of the first findings, if there are any.
fn findings(heading: Message, findings: &[Finding]) -> Option<Block> {
    let placed = findings.iter().filter_map(|finding| Some((quote_line(finding.place.as_ref()?), &finding.text)));
    let text: String = placed.take(MAX_FINDINGS).flat_map(|(line, text)| [line, format!("\n  {text}\n")]).collect();
    (!text.is_empty()).then_some(Block::Section(heading, text))
}

fn section(heading: &Message, text: &str, lang: Lang) -> String {
    format!("{}:\n  {}", heading.get(lang), excerpt(text, lang).replace('\n', "\n  "))
}

/// A text with its control characters escaped, of which a long one shows its beginning and end.
pub fn excerpt(text: &str, lang: Lang) -> String {
    let text = text.trim_end();
    if text.is_empty() {
        return say!("judge-nothing").get(lang);
    }
    let count = text.lines().count();
    let hidden = if count > MAX_LINES { MAX_LINES / 3..count - MAX_LINES / 4 } else { 0..0 };
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if !hidden.contains(&index) {
            let shown: String = line.chars().take(MAX_COLUMNS).collect();
            let cut = if shown.len() < line.len() { " ..." } else { "" };
            lines.push(format!("{}{cut}", escape(&shown.replace('\t', "    "))));
        } else if index == hidden.start {
            lines.push(say!("judge-more-lines", count = hidden.len()).get(lang));
        }
    }
    lines.join("\n")
}
