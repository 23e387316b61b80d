//! The report of a stress test, for people.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use neobi::text::{escape, quote};

use crate::lang::{Lang, grouped};
use crate::problem::Fault;
use crate::run::sys::signal_name;
use crate::run::{Ending, Limits, OUTPUT_LIMIT, Run};
use crate::stress::{Failure, Outcome, Shrinking, Verdict};

const LINES_SHOWN: usize = 24;
const COLUMNS_SHOWN: usize = 160;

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
        match &self.outcome.failure {
            Some(failure) => self.failure(out, failure),
            None => self.success(out),
        }
    }
}

impl Report<'_> {
    fn success(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (lang, cases) = (self.lang, grouped(self.outcome.cases));
        let (slowest, limit) = (seconds(self.outcome.slowest, lang), seconds(self.limits.time, lang));
        match (lang, self.outcome.cases) {
            (Lang::En, 1) => writeln!(out, "Passed, in {slowest} of the {limit} allowed."),
            (Lang::Ko, 1) => writeln!(out, "통과했습니다. 걸린 시간은 {slowest}입니다(제한 {limit})."),
            (Lang::En, _) => {
                writeln!(out, "Passed all {cases} cases. The slowest took {slowest} of the {limit} allowed.")
            }
            (Lang::Ko, _) => {
                writeln!(
                    out,
                    "테스트 {cases}개를 모두 통과했습니다. 가장 오래 걸린 시간은 {slowest}입니다(제한 {limit})."
                )
            }
        }
    }

    fn failure(&self, out: &mut Formatter<'_>, failure: &Failure) -> fmt::Result {
        let (lang, trial, case) = (self.lang, &failure.trial, grouped(self.outcome.cases));
        let verdict = headline(trial.verdict(), lang);
        write!(out, "{}", lang.pick(format!("{verdict} on case {case}."), format!("{case}번째 테스트: {verdict}.")))?;
        match &trial.fault {
            Some(fault) => writeln!(out, " {}", describe(fault, &trial.expected, &trial.run.output, lang))?,
            None => writeln!(out, " {}", ending(&trial.run, self.limits, lang))?,
        }

        let input = match failure.shrinking {
            Shrinking::Skipped => lang.pick("Input", "입력"),
            Shrinking::Minimal => lang.pick("Input, shrunk as far as it goes", "입력 (더 줄일 수 없는 반례)"),
            Shrinking::CutShort => lang.pick(
                "Input, shrunk until time ran out (--shrink-time gives more)",
                "입력 (시간이 모자라 줄이다 멈춘 반례, --shrink-time으로 더 줄일 수 있습니다)",
            ),
        };
        section(out, input, &trial.input, lang)?;
        section(out, lang.pick("Right output", "정답"), &trial.expected, lang)?;
        section(out, lang.pick("Your output", "내 출력"), &trial.run.output, lang)?;
        if !trial.run.errors.trim().is_empty() {
            section(out, lang.pick("Your standard error", "표준 오류 출력"), &trial.run.errors, lang)?;
        }
        if let Some(explanation) = &failure.explanation {
            section(out, explanation.caption.get(lang), &explanation.body, lang)?;
        }
        if let Some(diagnosis) = &failure.diagnosis {
            writeln!(out, "\n{}:", lang.pick("Diagnosis", "진단"))?;
            wrapped(diagnosis.get(lang)).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        let replay = match self.saved.map(escape) {
            Some(file) => lang.pick(
                format!("The input is in {file}. To try it again"),
                format!("입력은 {file} 파일에 있습니다. 다시 실행하려면"),
            ),
            None => lang.pick("To find it again", "다시 찾으려면").to_owned(),
        };
        writeln!(out, "\n{replay}:\n  {}", escape(self.replay))
    }
}

/// The report of a source that does not compile.
pub fn compile_error(message: &str, lang: Lang) -> String {
    let heading = lang.pick("Compile error. The compiler said", "컴파일 에러입니다. 컴파일러 메시지");
    fmt::from_fn(|out| section(out, heading, message, lang)).to_string().trim_start().to_owned()
}

/// The verdict as a judge would word it.
pub fn headline(verdict: Verdict, lang: Lang) -> &'static str {
    match verdict {
        Verdict::Passed => lang.pick("Right answer", "맞았습니다"),
        Verdict::WrongAnswer => lang.pick("Wrong answer", "틀렸습니다"),
        Verdict::Crash => lang.pick("Crash", "런타임 에러"),
        Verdict::TimeLimit => lang.pick("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => lang.pick("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => lang.pick("Output limit exceeded", "출력 초과"),
        Verdict::CompileError => lang.pick("Compile error", "컴파일 에러"),
    }
}

/// A sentence on what is wrong with `output`.
pub fn describe(fault: &Fault, expected: &str, output: &str, lang: Lang) -> String {
    let index = match fault {
        Fault::Rule(message) => return message.get(lang).to_owned(),
        Fault::Token(index) => *index,
    };
    let place = grouped(index + 1);
    let [wanted, found] = [expected, output].map(|text| text.split_ascii_whitespace().nth(index).map(quote));
    match (wanted, found) {
        (_, None) if index == 0 => lang.pick("Nothing was printed.", "아무것도 출력하지 않았습니다.").to_owned(),
        (Some(wanted), Some(found)) => lang.pick(
            format!("Value {place} should be {wanted}, not {found}."),
            format!("{place}번째 값이 다릅니다(정답 {wanted}, 출력 {found})."),
        ),
        (Some(wanted), None) => lang.pick(
            format!("The output ends before value {place}, which should be {wanted}."),
            format!("{place}번째 값({wanted})이 나오기 전에 출력이 끝났습니다."),
        ),
        (None, found) => {
            let found = found.unwrap_or_default();
            lang.pick(
                format!("The output goes on after the answer, with {found}."),
                format!("정답 뒤에 불필요한 출력({found})이 더 있습니다."),
            )
        }
    }
}

/// A sentence on how a run that did not finish ended.
pub(crate) fn ending(run: &Run, limits: Limits, lang: Lang) -> String {
    let (time, memory) = (seconds(limits.time, lang), grouped(limits.memory >> 20));
    let (en, ko) = match run.ending {
        Ending::Finished | Ending::Cancelled => return String::new(),
        Ending::Status(status) => {
            // Windows gives its reasons as large codes, which are looked up in hexadecimal.
            let status = if status < 0 { format!("{status:#X}") } else { status.to_string() };
            (format!("It exited with status {status}."), format!("비정상 종료했습니다(종료 코드 {status})."))
        }
        Ending::Signal(number) => {
            let signal = signal_name(number).map_or_else(|| format!("signal {number}"), str::to_owned);
            (format!("It was ended by {signal}."), format!("비정상 종료했습니다({signal})."))
        }
        Ending::OutOfTime => {
            (format!("It used more than {time} of CPU time."), format!("CPU 시간이 {time}를 넘었습니다."))
        }
        Ending::Blocked => (
            format!("It waited for more than {time} without computing."),
            format!("계산은 하지 않고 {time} 넘게 멈춰 있었습니다."),
        ),
        Ending::OutOfMemory => {
            (format!("It held more than {memory} MB."), format!("메모리 사용량이 {memory} MB를 넘었습니다."))
        }
        Ending::TooMuchOutput => {
            let most = OUTPUT_LIMIT >> 20;
            (format!("It printed more than {most} MB."), format!("출력이 {most} MB를 넘었습니다."))
        }
    };
    lang.pick(en, ko)
}

fn seconds(time: Duration, lang: Lang) -> String {
    format!("{}{}", time.as_millis() as f64 / 1000.0, lang.pick(" s", "초"))
}

/// A heading and an indented text, of which a long one shows its beginning and end.
fn section(out: &mut Formatter<'_>, heading: &str, text: &str, lang: Lang) -> fmt::Result {
    writeln!(out, "\n{heading}:")?;
    let text = text.trim_end();
    if text.is_empty() {
        return writeln!(out, "  {}", lang.pick("(nothing)", "(없음)"));
    }
    let count = text.lines().count();
    let hidden = if count > LINES_SHOWN { LINES_SHOWN / 3..count - LINES_SHOWN / 4 } else { 0..0 };
    for (index, line) in text.lines().enumerate() {
        if !hidden.contains(&index) {
            let shown: String = line.chars().take(COLUMNS_SHOWN).collect();
            let cut = if shown.len() < line.len() { " ..." } else { "" };
            writeln!(out, "  {}{cut}", escape(&shown.replace('\t', "    ")))?;
        } else if index == hidden.start {
            let more = grouped(hidden.len());
            writeln!(out, "  {}", lang.pick(format!("... {more} more lines ..."), format!("... {more}줄 생략 ...")))?;
        }
    }
    Ok(())
}

/// The columns that our own text takes in a terminal, where Hangul is twice as wide.
pub fn display_width(text: &str) -> usize {
    text.chars().map(|character| if ('가'..='힣').contains(&character) { 2 } else { 1 }).sum()
}

/// Breaks prose into lines for an 80-column terminal.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if display_width(line) + display_width(word) < 77 => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
