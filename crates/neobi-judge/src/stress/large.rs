//! What can be said of a program that passes every small input and fails a large one.

use super::{Stress, StressError, Trial, Verdict};
use crate::lang::{Message, say};
use crate::plan::Kind;
use crate::problem::Entry;
use crate::run::Ending;
use crate::run::sys::signal_name;

const TOO_DEEP: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size exceeded",
    "has overflowed its stack",
    "goroutine stack exceeds",
];
const OUT_OF_BOUNDS: [&str; 5] =
    ["IndexError", "IndexOutOfBoundsException", "index out of range", "index out of bounds", "std::out_of_range"];
/// The statuses with which Windows ends a program for a stack overflow and for a bad address.
const STACK_OVERFLOW: Ending = Ending::Status(0xC000_00FD_u32 as i32);
const ACCESS_VIOLATION: Ending = Ending::Status(0xC000_0005_u32 as i32);

impl Stress<'_> {
    /// The advice for a failure on a large input. Many routes are blamed only if as large an input without them passes.
    pub(super) fn large_advice(&self, entry: &Entry, kind: Kind, trial: &Trial) -> Result<Message, StressError> {
        let control = (entry.few_routes)().filter(|_| kind == Kind::ManyRoutes && trial.is_over_a_limit());
        let control = control.map(|case| Trial::of(&case, self.subject, self.limits, &|| false)).transpose()?;
        Ok(advice(if control.is_some_and(|trial| trial.failed()) { Kind::Medium } else { kind }, trial))
    }
}

impl Trial {
    pub(super) fn recursed_too_deep(&self) -> bool {
        self.run.ending == STACK_OVERFLOW || self.complains_of(&TOO_DEEP)
    }
}

/// Says that only large inputs fail, and why, as far as the kind of input and the manner of failing tell.
fn advice(kind: Kind, trial: &Trial) -> Message {
    let ending = trial.run.ending;
    let bad_address = ending == ACCESS_VIOLATION
        || matches!(ending, Ending::Signal(signal) if matches!(signal_name(signal), Some("SIGSEGV" | "SIGBUS")));
    let (en, ko) = match (trial.verdict(), kind) {
        (Verdict::Crash, _) if trial.recursed_too_deep() => (
            " The recursion goes too deep. Use a queue or a stack of your own, or raise the limit \
             (sys.setrecursionlimit in Python).",
            " 재귀가 너무 깊어집니다. 큐나 스택을 쓰는 반복문으로 바꾸거나, 재귀 한도를 늘려 주세요\
             (파이썬은 sys.setrecursionlimit).",
        ),
        (Verdict::Crash, _) if trial.complains_of(&OUT_OF_BOUNDS) => (
            " An index runs past the end of an array. Compare your array sizes with the problem's limits.",
            " 인덱스가 배열 범위를 벗어납니다. 배열 크기가 문제의 최대 제한을 담을 수 있는지 확인해 보세요.",
        ),
        (Verdict::Crash, _) if bad_address => (
            " The program touches memory that is not its own: look for an array that is too small for the limits, \
             or recursion that goes too deep.",
            " 잘못된 메모리에 접근합니다. 배열이 제한보다 작거나 재귀가 너무 깊지 않은지 확인해 보세요.",
        ),
        (Verdict::TimeLimit | Verdict::MemoryLimit, Kind::ManyRoutes) => (
            " This one is modest, but many routes lead to each place, so the same places are being searched again and \
             again. The usual cause is marking a place as visited on pop: mark it when you push it on the queue.",
            " 이 입력은 크지 않지만 같은 곳으로 가는 경로가 아주 많아서, 같은 곳을 거듭 탐색하고 있는 것으로 보입니다. \
             큐에서 꺼낼 때 방문 표시를 하면 흔히 이렇게 됩니다. 큐에 넣을 때 바로 표시해 주세요.",
        ),
        (Verdict::TimeLimit, Kind::LongToRead) if ending == Ending::OutOfTime => (
            " This one is long but leaves almost nothing to search, which points at slow input or output. \
             Use sys.stdin.readline, BufferedReader or ios::sync_with_stdio(false), and print everything at once.",
            " 이 입력은 길기만 하고 탐색할 것은 거의 없으므로, 입출력이 느린 것으로 보입니다. \
             sys.stdin.readline, BufferedReader, ios::sync_with_stdio(false)를 쓰고 출력은 모아서 한 번에 해 보세요.",
        ),
        _ => ("", ""),
    };
    say(
        format!("Only large inputs fail: every small one passed.{en}"),
        format!("작은 입력은 모두 통과했고, 큰 입력에서만 실패합니다.{ko}"),
    )
}
