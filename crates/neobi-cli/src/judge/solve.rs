//! `neobi judge solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use neobi_judge::{Case, Entry};

use super::{LangArg, ProblemArg, located};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{OutputFile, Report, counted};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The input, as the judge gives it or as it was pasted [default: standard input]
    file: Option<PathBuf>,
    /// Also show the route, the moves or the table behind the answer
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    lang: LangArg,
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
            explanation.map(|shown| format!("{}:\n{}", shown.caption.get(args.lang.get()), shown.body.trim_end()));
        match &text {
            Some(text) => report = report.line(format!("\n{text}")),
            None => context.note_text("there is no route to show, or the input is too large to show as a table"),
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
    let (case, titles) =
        entry.read_pasted(text.as_str()).map_err(|error| Failure::bad_input(located(&error, text.name())))?;
    context.notes(titles.iter().map(|note| {
        neobi_words::Message::from(note.kind().sentence()).at(Some(text.name()), note.line().or(Some(1)), None)
    }));
    let lines = counted(text.as_str().lines().count() as u64, ["line", "lines"]);
    context.say_text(format_args!("{lines} of input to {} ({})", entry.info.id, entry.info.name));
    Ok(case)
}
