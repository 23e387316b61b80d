//! `neobi judge list`.

use neobi_judge::{Entry, catalog, report};
use neobi_words::{Message, say};
use serde_json::json;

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

pub fn run(args: &Args, context: &Context) -> Outcome {
    let (word, lang) = (args.word.join(" "), context.lang());
    let found = catalog::search(&word);
    let describe = |Entry { info, .. }: &&Entry| {
        let (seconds, bytes) = (info.limits.time.as_secs_f64(), info.limits.memory);
        let (korean, english) = (info.korean_title(), info.title().to_string());
        json!({
            "id": info.id, "name": info.name, "korean": korean, "english": english, "seconds": seconds, "bytes": bytes
        })
    };
    let answer = Report::new().key("problems", found.iter().map(describe).collect::<Vec<_>>()).table(|table| {
        table.header(["id", "name", "korean", "english"])?;
        found.iter().try_for_each(|Entry { info, .. }| {
            let row = [info.id, info.name, &info.korean_title(), &info.title().to_string()];
            row.iter().try_for_each(|cell| table.text(cell)).and_then(|()| table.end_row())
        })
    });
    let answer = if found.is_empty() {
        answer.no().line(say!("judge-no-match", word = Message::quoted(&word)))
    } else {
        answer.line(Message::verbatim(report::list(&found, lang).join("\n")))
    };
    context.answer(answer, &args.output)
}
