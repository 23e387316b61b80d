//! One input given to one program, and the verdict on it.

use neobi_words::{Message, say};

use super::StressError;
use crate::problem::{Case, Fault, one_thread};
use crate::run::sys::signal_name;
use crate::run::{Cancel, Ending, Limits, Run, Runner};

/// A judgement on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing was found wrong.
    Passed,
    /// Its output was wrong.
    WrongAnswer,
    /// It ended with a signal or a status other than 0, or wrote outside an array.
    Crash,
    /// It computed or waited for too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It did not compile.
    CompileError,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// The verdict as a judge words it.
    pub fn message(self) -> Message {
        match self {
            Self::Passed => say!("judge-verdict-passed"),
            Self::WrongAnswer => say!("judge-verdict-wrong-answer"),
            Self::Crash => say!("judge-verdict-crash"),
            Self::TimeLimit => say!("judge-verdict-time-limit"),
            Self::MemoryLimit => say!("judge-verdict-memory-limit"),
            Self::OutputLimit => say!("judge-verdict-output-limit"),
            Self::CompileError => say!("judge-verdict-compile-error"),
        }
    }
}

/// What a program did with an input, beside what it should have done.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The typed input, unless a user's own generator made it.
    pub case: Option<Case>,
    /// The input's text.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// The run.
    pub run: Run,
    /// What is wrong with the output of a run that finished.
    pub fault: Option<Fault>,
}

/// What runtimes that manage their own heap print when it is full.
const HEAP_FULL: [&str; 4] = ["java.lang.OutOfMemoryError", "\nMemoryError", "heap out of memory", "std::bad_alloc"];

/// What they print when the stack is full.
const TOO_DEEP: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size exceeded",
    "has overflowed its stack",
    "goroutine stack exceeds",
];
/// What they and the sanitizers print for a bad index.
const OUT_OF_BOUNDS: [&str; 9] = [
    "IndexError",
    "IndexOutOfBoundsException",
    "index out of",
    "out_of_range",
    "of undefined",
    "out of bounds",
    "buffer-overflow",
    "buffer-underflow",
    "SEGV",
];
/// The statuses with which Windows ends a program for a stack overflow and for a bad address.
const STACK_OVERFLOW: Ending = Ending::Status(0xC000_00FD_u32 as i32);
const ACCESS_VIOLATION: Ending = Ending::Status(0xC000_0005_u32 as i32);

impl Trial {
    pub(super) async fn of(
        case: &Case,
        runner: &dyn Runner,
        limits: Limits,
        cancel: Cancel<'_>,
    ) -> Result<Self, StressError> {
        Self::posed(case)?.run_by(runner, limits, cancel).await
    }

    /// A trial of one of a problem's inputs, not yet run.
    pub(super) fn posed(case: &Case) -> Result<Self, StressError> {
        Ok(Self { case: Some(case.clone()), ..Self::given(case.text(), case.solve(&one_thread())?) })
    }

    /// A trial of a user's own input and output, not yet run.
    pub(super) fn given(input: String, expected: String) -> Self {
        Self { case: None, input, expected, run: Run::default(), fault: None }
    }

    pub(super) async fn run_by(
        self,
        runner: &dyn Runner,
        limits: Limits,
        cancel: Cancel<'_>,
    ) -> Result<Self, StressError> {
        let run = runner.run(&self.input, limits, cancel).await?;
        let fault = match &self.case {
            _ if run.ending != Ending::Finished => None,
            Some(case) => case.fault(&self.expected, &run.output),
            None => Fault::of_lines(&self.expected, &run.output),
        };
        Ok(Self { run, fault, ..self })
    }

    /// The judgement on this run.
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Finished if self.fault.is_some() => Verdict::WrongAnswer,
            Ending::Finished | Ending::Inconclusive => Verdict::Passed,
            Ending::Status(_) | Ending::Signal(_) if self.errors_contain(&HEAP_FULL) => Verdict::MemoryLimit,
            Ending::Status(_) | Ending::Signal(_) | Ending::BadAccess | Ending::OutOfStack => Verdict::Crash,
            Ending::OutOfTime | Ending::Blocked | Ending::Cancelled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        }
    }

    pub(super) fn failed(&self) -> bool {
        self.verdict() != Verdict::Passed
    }

    pub(super) fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    pub(super) fn recursed_too_deep(&self) -> bool {
        matches!(self.run.ending, STACK_OVERFLOW | Ending::OutOfStack) || self.errors_contain(&TOO_DEEP)
    }

    pub(super) fn reports_a_bad_index(&self) -> bool {
        self.errors_contain(&OUT_OF_BOUNDS)
    }

    pub(super) fn used_a_bad_address(&self) -> bool {
        match self.run.ending {
            Ending::Signal(signal) => matches!(signal_name(signal), Some("SIGSEGV" | "SIGBUS")),
            ending => ending == ACCESS_VIOLATION,
        }
    }

    fn errors_contain(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.run.errors.contains(sign))
    }
}
