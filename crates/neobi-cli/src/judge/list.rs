//! `neobi judge list`.

use neobi::text::quote;
use neobi_judge::report::display_width;
use neobi_judge::{Entry, catalog};
use serde_json::json;

use super::LangArg;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{OutputFile, Report};

#[derive(clap::Args)]
pub struct Args {
    /// Part of a number, a short name or a title
    word: Vec<String>,
    #[command(flatten)]
    lang: LangArg,
    #[command(flatten)]
    output: OutputFile,
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let (word, lang) = (args.word.join(" "), args.lang.get());
    let found = catalog::search(&word);
    let describe = |Entry { info, .. }: &&Entry| {
        let (seconds, bytes) = (info.limits.time.as_secs_f64(), info.limits.memory);
        json!({ "id": info.id, "name": info.name, "korean": info.korean, "english": info.english, "seconds": seconds, "bytes": bytes })
    };
    let rows: Vec<_> = found.iter().map(|Entry { info, .. }| [info.id, info.name, info.korean, info.english]).collect();
    let mut report = Report::new().key("problems", found.iter().map(describe).collect::<Vec<_>>()).table(|table| {
        table.header(["id", "name", "korean", "english"])?;
        rows.iter()
            .try_for_each(|row| row.iter().try_for_each(|field| table.text(field)).and_then(|()| table.end_row()))
    });

    let widths = [0, 1, 2].map(|column| rows.iter().map(|row| display_width(row[column])).max().unwrap_or(0));
    for row in &rows {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(field, width)| (*field).to_owned() + &" ".repeat(width + 2 - display_width(field)));
        report = report.line(padded.collect::<String>() + row[3]);
    }
    if found.is_empty() {
        let word = quote(&word);
        report = report
            .no()
            .line(lang.pick(format!("No problem matches {word}."), format!("{word}에 해당하는 문제가 없습니다.")));
    }
    context.answer(report, &args.output)
}
