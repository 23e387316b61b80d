//! A problem's names and limits.

use std::time::Duration;

use neobi_words::Message;

use super::MessageId;
use crate::run::{Exceptions, Language, Limits, Signature};

/// A problem's names and limits.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    /// Its number at the judge.
    pub id: &'static str,
    /// A short name to type.
    pub name: &'static str,
    title: MessageId,
    /// The judge's limits for a compiled program, or [`Limits::UNSTATED`].
    pub limits: Limits,
    /// Where the judge departs from its usual allowances for other languages.
    exceptions: Exceptions,
    /// The function, where an answer is one rather than a program.
    pub signature: Option<Signature>,
    derivation: Option<MessageId>,
    no_answer: (&'static str, MessageId),
}

impl Info {
    /// Its number and short name, as in `2636 (cheese)`.
    pub fn label(&self) -> String {
        format!("{} ({})", self.id, self.name)
    }

    /// Its title, which need not be unique.
    pub fn title(&self) -> Message {
        Message::new(self.title)
    }

    /// Its title at the judge.
    pub fn korean_title(&self) -> String {
        self.title().get("ko".parse().expect("Korean has a catalogue"))
    }

    /// What a program in `language` may use.
    pub fn allowance(&self, language: Language) -> Limits {
        self.limits.widened(language, self.exceptions)
    }

    pub(crate) const fn new(id: &'static str, name: &'static str, title: MessageId) -> Self {
        let exceptions = Exceptions { no_extra_time: false, jvm_memory: None };
        let (derivation, no_answer) = (None, ("-1", "view-why-none"));
        Self { id, name, title, limits: Limits::UNSTATED, exceptions, signature: None, derivation, no_answer }
    }

    /// The output is not the number that the picture gives, and `how` says how it follows.
    pub(crate) const fn derived(self, how: MessageId) -> Self {
        Self { derivation: Some(how), ..self }
    }

    /// What is printed when there is no answer, if not -1 for no route, and the sentence that says so.
    pub(crate) const fn no_answer(self, output: &'static str, why: MessageId) -> Self {
        Self { no_answer: (output, why), ..self }
    }

    /// The sentence between a picture's answer and `output`, unless they are the same.
    pub(crate) fn reason(&self, output: &str) -> Option<Message> {
        match self.no_answer {
            (word, why) if word == output.trim() => Some(Message::new(why).with("output", word)),
            _ => self.derivation.map(Message::new),
        }
    }

    pub(crate) const fn limits(self, milliseconds: u64, mib: u64) -> Self {
        Self { limits: Limits::new(Duration::from_millis(milliseconds), mib << 20), ..self }
    }

    pub(crate) const fn no_extra_time(self) -> Self {
        Self { exceptions: Exceptions { no_extra_time: true, ..self.exceptions }, ..self }
    }

    pub(crate) const fn jvm_memory(self, mib: u64) -> Self {
        Self { exceptions: Exceptions { jvm_memory: Some(mib << 20), ..self.exceptions }, ..self }
    }

    /// The answer is a function, declared as in Java: `int solution(int n, int[][] computers)`.
    pub(crate) const fn function(self, java: &'static str) -> Self {
        Self { signature: Some(Signature { java, is_method: false }), ..self }
    }

    /// The answer is a method of `class Solution`, declared in the same way, whose source leaves out its imports.
    pub(crate) const fn method(self, java: &'static str) -> Self {
        Self { signature: Some(Signature { java, is_method: true }), ..self }
    }
}
