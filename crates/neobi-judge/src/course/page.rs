//! A lesson as text for a terminal.

use neobi_words::{Lang, Message, say};

use super::{Lesson, Section};
use crate::layout::wrapped;
use crate::run::{Language, Limits};

/// Nothing is indented, so a sample or a solution can be copied as it stands.
fn block(heading: &str, body: &str) -> String {
    format!("## {heading}\n\n{}", body.trim_end())
}

fn prose(section: &Section) -> String {
    block(&section.heading, &Vec::from_iter(section.paragraphs.iter().map(|text| wrapped(text, ""))).join("\n\n"))
}

impl Lesson {
    /// Its id and title.
    pub fn heading(&self) -> Message {
        say!("course-heading", id = self.entry.info.id, title = self.entry.info.title())
    }

    /// Its level and topics.
    pub fn summary(&self) -> Message {
        let topics = Message::join(self.facts.topics.iter().map(|topic| topic.title()), ", ");
        say!("course-summary", level = u64::from(self.facts.level), topics)
    }

    /// The rule, the input, the output and the limits.
    pub fn task_text(&self, lang: Lang) -> String {
        let (statement, info) = (self.statement(lang), &self.entry.info);
        let mut input = statement.input;
        input.paragraphs.extend(info.signature.map(|_| say!("course-function-samples").get(lang)));
        let mut limits = self.facts.limits.clone();
        if info.limits.time_is_stated {
            let seconds = |limits: Limits| limits.time.as_secs_f64().to_string();
            let [cpp, java, python, js] = [Language::Cpp, Language::Java, Language::Python, Language::JavaScript]
                .map(|language| seconds(info.allowance(language)));
            let (seconds, megabytes) = (seconds(info.limits), info.limits.memory >> 20);
            limits.push(say!("course-resources", seconds, megabytes).get(lang));
            limits.push(say!("course-allowances", cpp, java, python, js).get(lang));
        }
        let limits = block(&say!("course-limits").get(lang), &limits.join("\n"));
        [prose(&statement.rule), prose(&input), prose(&statement.output), limits].join("\n\n")
    }

    /// The samples, with the first explained.
    pub fn samples_text(&self, lang: Lang) -> String {
        let mut blocks = Vec::new();
        for (number, sample) in (1u64..).zip(&self.facts.samples) {
            blocks.push(block(&say!("course-sample-input", number).get(lang), &sample.input));
            blocks.push(block(&say!("course-sample-output", number).get(lang), &sample.output));
            blocks.extend((number == 1).then(|| prose(&self.statement(lang).explanation)));
        }
        blocks.join("\n\n")
    }

    /// The hint under its heading.
    pub fn hint_text(&self, lang: Lang) -> String {
        prose(&self.statement(lang).hint)
    }

    /// The model solution under its heading.
    pub fn solution_text(&self, lang: Lang) -> String {
        block(&say!("course-solution").get(lang), self.solution())
    }
}
