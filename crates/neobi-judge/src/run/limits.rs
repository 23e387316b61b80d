//! What a run may use: the judge's limits, widened for the language.

use std::time::Duration;

use super::Language;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time. A program that only waits is stopped after about as long.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// Whether the judge or the user set `time`. If not, it only stops a program that would never end.
    pub time_is_stated: bool,
    /// The same for `memory`.
    pub memory_is_stated: bool,
}

/// Where a problem departs from its judge's usual allowances.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exceptions {
    /// Every language gets the time of a compiled one.
    pub no_extra_time: bool,
    /// The bytes that Java and Kotlin get.
    pub jvm_memory: Option<u64>,
}

impl Limits {
    /// The limits of a problem that states none. They are the same in every language.
    pub const UNSTATED: Self =
        Self { time: Duration::from_secs(10), memory: 2 << 30, time_is_stated: false, memory_is_stated: false };

    /// Limits that somebody set.
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, time_is_stated: true, memory_is_stated: true }
    }

    /// A judge's limits, widened for a language's speed and runtime, and for a machine slower than the judge's.
    pub(crate) fn widened(self, language: Language, exceptions: Exceptions) -> Self {
        if self == Self::UNSTATED {
            return self;
        }
        let (times, more_milliseconds, ..) = allowance(if exceptions.no_extra_time { Language::C } else { language });
        let (.., room, more_mib) = allowance(language);
        let exception = exceptions.jvm_memory.filter(|_| matches!(language, Language::Java | Language::Kotlin));
        Self::new(
            self.time * times + Duration::from_millis(more_milliseconds),
            exception.unwrap_or(self.memory * room + (more_mib << 20)),
        )
    }
}

/// The factor on time, the milliseconds added, the factor on memory, and the MiB added.
fn allowance(language: Language) -> (u32, u64, u64, u64) {
    match language {
        Language::C | Language::Cpp | Language::Rust => (1, 500, 1, 0),
        Language::Go => (1, 2000, 2, 64),
        Language::Java | Language::Kotlin => (2, 2000, 2, 128),
        Language::Python => (3, 4000, 2, 64),
        Language::JavaScript => (3, 2000, 2, 128),
    }
}
