//! Finding lessons, listing them, and choosing the next.

use std::collections::BTreeSet;

use neobi_words::{Lang, Message, say};

use super::{Lesson, Record, Topic, lessons};
use crate::catalog;
use crate::layout::{columns, wrapped};

/// The lessons whose number, name, titles or topics hold `word`, in the order of the course.
pub fn search(word: &str) -> Vec<&'static Lesson> {
    let (named, wanted) = (catalog::search(word), catalog::key(word));
    let holds = |topic: &Topic| Lang::all().any(|lang| catalog::key(&topic.title().get(lang)).contains(&wanted));
    let is_named = |lesson: &Lesson| named.iter().any(|entry| entry.info.id == lesson.entry.info.id);
    lessons().iter().filter(|lesson| is_named(lesson) || lesson.facts.topics.iter().any(holds)).collect()
}

/// The first of `choices` that has not passed, going on from the newest pass among them and then round to the start.
/// So a learner who skips ahead is not sent back until the end.
pub fn next(choices: &[&'static Lesson], record: &Record) -> Option<&'static Lesson> {
    let place = |id| choices.iter().position(|lesson| lesson.facts.id == id);
    let (before, after) = choices.split_at(record.passed().rev().find_map(place).unwrap_or(0));
    after.iter().chain(before).copied().find(|lesson| !record.has_passed(&lesson.facts.id))
}

/// A line for each lesson, in columns: a mark if it has passed, its id, its name, and its titles.
pub fn rows(lessons: &[&Lesson], record: &Record, lang: Lang) -> String {
    let row = |lesson: &&Lesson| {
        let (info, translated) = (&lesson.entry.info, lesson.entry.info.title().get(lang));
        let translated = if translated == info.korean_title() { String::new() } else { translated };
        let mark = if record.has_passed(info.id) { "✓" } else { " " };
        [format!("{mark} {}", info.id), info.name.to_owned(), info.korean_title(), translated]
    };
    columns(&Vec::from_iter(lessons.iter().map(row)))
}

/// The whole course under the headings of its levels, and then its topics.
pub fn outline(record: &Record, lang: Lang) -> String {
    let all: Vec<_> = lessons().iter().collect();
    let mut blocks = Vec::new();
    for level in all.chunk_by(|one, other| one.facts.level == other.facts.level) {
        blocks.push(format!("{}\n{}", level_heading(level[0].facts.level).get(lang), rows(level, record, lang)));
    }
    let topics: BTreeSet<_> = all.iter().flat_map(|lesson| &lesson.facts.topics).collect();
    // No topic is split between two lines.
    let topics = Message::join(topics.into_iter().map(|topic| topic.title().get(lang).replace(' ', "_")), ", ");
    blocks.push(wrapped(&say!("course-topics", topics).get(lang), "").replace('_', " "));
    blocks.join("\n\n")
}

/// A level's number and what it teaches.
pub fn level_heading(level: u8) -> Message {
    let theme = Message::new(match level {
        1 => "course-level-graphs",
        2 => "course-level-grids",
        3 => "course-level-sources",
        4 => "course-level-costs",
        _ => "course-level-states",
    });
    say!("course-level", level = u64::from(level), theme)
}
