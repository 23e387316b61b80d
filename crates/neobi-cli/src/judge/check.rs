//! `neobi judge check`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use neobi::read::Input;
use neobi_judge::Strictness;
use neobi_judge::report::describe;
use neobi_words::{Argument, say};

use super::ProblemArg;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{OutputFile, Report};

/// No input within a judge's limits comes near this.
const MAX_INPUT_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(default_value = "-", help = "usage-check-input")]
    input: PathBuf,
    #[arg(value_name = "OUTPUT", help = "usage-check-output")]
    printed: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFile,
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let (entry, lang) = (args.problem.find()?, context.lang());
    if args.input == Path::new("-") && args.printed.as_ref() == Some(&args.input) {
        return Err(Failure::BadInput(say!("judge-both-standard-input")));
    }
    let (name, text) = read_exactly(&args.input, context)?;
    let (case, warnings) = entry.read(&text, Strictness::Strict).map_err(|error| error.in_file(&name))?;
    context.notes(warnings.iter().map(|warning| warning.in_file(&name)));
    let answer = |report: Report<'_>| {
        let answer = context.answer(report, &args.output)?;
        super::draw(entry, &case, context).map(|()| answer)
    };
    let report = Report::new().key("valid", true).line(say!("judge-valid-input"));
    let Some(printed) = &args.printed else { return answer(report) };

    let printed = context.open(Some(printed))?.text()?;
    context.notes(printed.notes());
    let expected = case.solve(&context.budget())?;
    let reason = case.fault(&expected, printed.as_str()).map(|fault| describe(&fault, &expected, printed.as_str()));
    let report = match &reason {
        Some(reason) => report.no().key("verdict", "wrong-answer").line(say!("judge-output-is-wrong", reason)),
        None => report.key("verdict", "passed").line(say!("judge-output-is-right")),
    };
    answer(report.key("reason", reason.map(|reason| reason.get(lang))).key("expected", &expected))
}

/// The name and the text of an input. The text layer would hide no-break and zero-width spaces, which break programs.
fn read_exactly(path: &Path, context: &Context) -> Result<(String, String), Failure> {
    // A named pipe can be opened only once: its writer does not wait for a second reader.
    let is_pipe = path != Path::new("-") && path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    let name = if is_pipe { path.display().to_string() } else { context.open(Some(path))?.name().to_owned() };
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes);
    let filled = if path == Path::new("-") {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    filled.map_err(|error| error.into_message().at(Some(&name), None, None))?;

    let decoded = context.decoding(Input::from_bytes(&name, &bytes)).max_bytes(MAX_INPUT_BYTES).text()?;
    context.notes(decoded.notes());
    let text = match std::str::from_utf8(&bytes).map(|text| text.strip_prefix('\u{feff}').unwrap_or(text)) {
        Ok(text) if !text.is_ascii() => text.replace("\r\n", "\n").replace('\r', "\n"),
        _ => decoded.as_str().to_owned(),
    };
    Ok((name, text))
}
