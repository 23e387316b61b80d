//! `neobi judge solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use neobi_judge::{Case, Entry};
use neobi_words::{Message, say};

use super::ProblemArg;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{OutputFile, Report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(help = "usage-solve-file")]
    file: Option<PathBuf>,
    #[arg(long, help = "usage-solve-explain")]
    explain: bool,
    #[command(flatten)]
    output: OutputFile,
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let entry = args.problem.find()?;
    let case = read_pasted(entry, args.file.as_deref(), context)?;
    let answer = case.solve(&context.budget())?;
    let mut report = Report::new()
        .key("problem", entry.info.id)
        .key("output", &answer)
        .listing(|out| out.write_all(answer.as_bytes()));
    if args.explain {
        let explanation = case.explain(&context.budget())?;
        let text =
            explanation.map(|shown| format!("{}:\n{}", shown.caption.get(context.lang()), shown.body.trim_end()));
        match &text {
            Some(text) => report = report.line(Message::verbatim(format!("\n{text}"))),
            None => context.note(say!("judge-no-explanation")),
        }
        report = report.key("explanation", text);
    }
    let status = context.answer(report, &args.output)?;
    context.draw(|| neobi_judge::scenes::of(entry, &case, &answer, &context.picture_budget()))?;
    Ok(status)
}

/// Reads an input of any size, spacing and line ends.
pub(super) fn read_pasted(entry: &Entry, file: Option<&Path>, context: &Context) -> Result<Case, Failure> {
    let text = context.open(file)?.text()?;
    context.notes(text.notes());
    let (case, titles) = entry.read_pasted(text.as_str()).map_err(|error| error.in_file(text.name()))?;
    context.notes(
        titles
            .iter()
            .map(|note| Message::from(note.kind().sentence()).at(Some(text.name()), note.line().or(Some(1)), None)),
    );
    context
        .say_what_was_read(|| say!("judge-read", lines = text.as_str().lines().count(), problem = entry.info.label()));
    Ok(case)
}
