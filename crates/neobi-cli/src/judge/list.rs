//! `neobi judge list` and `neobi judge next`.

use neobi_judge::course::{self, Lesson, Record};
use neobi_words::{Message, say};
use serde_json::{Value, json};

use super::record;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{OutputFile, Report};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "usage-list-word")]
    word: Vec<String>,
    #[command(flatten)]
    output: OutputFile,
}

fn describe(Lesson { entry, facts, .. }: &Lesson, record: &Record) -> Value {
    let info = &entry.info;
    json!({
        "id": info.id, "name": info.name, "korean": info.korean_title(), "english": info.title().to_string(),
        "seconds": info.limits.time.as_secs_f64(), "bytes": info.limits.memory,
        "level": facts.level, "topics": facts.topics, "passed": record.has_passed(info.id),
    })
}

fn count_passed(lessons: &[&Lesson], record: &Record) -> usize {
    lessons.iter().filter(|lesson| record.has_passed(&lesson.facts.id)).count()
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let (word, lang) = (args.word.join(" "), context.lang());
    let (found, record) = (course::search(&word), record::load(context));
    let problems: Vec<_> = found.iter().map(|lesson| describe(lesson, &record)).collect();
    let answer = Report::new().key("problems", &problems).table(|table| {
        let columns = ["id", "name", "korean", "english", "level", "topics", "passed"];
        table.header(columns)?;
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let cell = |value: &Value| match value.as_array() {
            Some(items) => Vec::from_iter(items.iter().map(plain)).join(" "),
            None => plain(value),
        };
        problems.iter().try_for_each(|problem| {
            columns.iter().try_for_each(|&key| table.text(cell(&problem[key]))).and_then(|()| table.end_row())
        })
    });
    let answer = if found.is_empty() {
        answer.no().line(say!("judge-no-match", word = Message::quoted(&word)))
    } else if word.is_empty() {
        let progress = say!("course-progress", passed = count_passed(&found, &record), total = found.len());
        answer.line(Message::verbatim(course::outline(&record, lang))).line(progress)
    } else {
        answer.line(Message::verbatim(course::rows(&found, &record, lang)))
    };
    context.answer(answer, &args.output)
}

pub fn next(args: &Args, context: &Context) -> Outcome {
    let word = args.word.join(" ");
    let (found, record) = (course::search(&word), record::load(context));
    let (lesson, passed, total) = (course::next(&found, &record), count_passed(&found, &record), found.len());
    let answer = Report::new().key("problem", lesson.map(|lesson| describe(lesson, &record)));
    let answer = answer.key("passed", passed).key("total", total);
    let answer = match lesson {
        Some(lesson) => answer
            .line(say!("course-progress", passed, total))
            .line(say!("course-next", heading = lesson.heading()))
            .line(lesson.summary())
            .line(say!("course-read-it", id = lesson.entry.info.id)),
        None if found.is_empty() => answer.no().line(say!("judge-no-match", word = Message::quoted(&word))),
        None => answer.line(say!("course-progress", passed, total)).line(say!("course-finished")),
    };
    context.answer(answer, &args.output)
}
