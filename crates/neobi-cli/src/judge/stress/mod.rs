//! `neobi judge stress`.

mod args;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use neobi_judge::run::{Built, CompileError, Limits, Program};
use neobi_judge::stress::{self, Progress, Reference, Shrinking, Stress, Verdict};
use neobi_judge::{Case, Entry, catalog, report};
use neobi_words::{Lang, Message, say};

pub use args::Args;

use super::solve::read_pasted;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::interrupt;
use crate::output::{Report, save_new};

/// Where the inputs and the right outputs come from.
enum Task {
    Hunt(&'static Entry),
    Replay(&'static Entry, Case),
    Compare(Box<Reference>),
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let _ends_programs = interrupt::on_early_end(neobi_judge::interrupt);
    let entry = problem(args)?;
    context.show(say!("judge-compiling"), None);
    let built = match (args.source(), args.command.is_empty()) {
        (Some(source), true) => Program::compile(source, entry.and_then(|entry| entry.info.parameters))?,
        (None, false) => Built::Ready(Program::command(args.command.clone())?),
        (Some(_), false) => return Err(Failure::BadInput(say!("judge-source-and-command"))),
        (None, true) => return Err(Failure::BadInput(say!("judge-no-program"))),
    };
    let program = match built {
        Built::Ready(program) => program,
        Built::Failed(error) => return context.answer(compile_error(&error, context.lang()), &args.output),
    };
    let task = match (entry, &args.input) {
        (Some(entry), None) => Task::Hunt(entry),
        (Some(entry), Some(input)) => Task::Replay(entry, read_pasted(entry, Some(input), context)?),
        (None, _) => Task::Compare(Box::new(reference(args, context)?)),
    };
    if matches!(&task, Task::Replay(_, case) if !case.is_allowed()) {
        context.note(say!("judge-input-not-allowed"));
    }
    let limits = args.limits(entry, program.language());
    context.verbose(say!(
        "judge-limits",
        seconds = limits.time.as_secs_f64().to_string(),
        megabytes = limits.memory >> 20
    ));
    let outcome = run_with_progress(&task, &program, limits, args, context)?;
    answer(&outcome, entry, limits, args, context)
}

/// The problem, or none with `--ref`.
fn problem(args: &Args) -> Result<Option<&'static Entry>, Failure> {
    let refuse = |message| Err(Failure::BadInput(message));
    let word = args.problem.as_ref().map(|word| word.to_string_lossy());
    match (word, &args.reference) {
        (Some(word), Some(_)) if args.source.is_some() || catalog::find(&word).is_ok() => {
            refuse(say!("judge-problem-and-reference"))
        }
        (_, Some(_)) if args.generator.is_none() && args.input.is_none() => refuse(say!("judge-reference-alone")),
        (_, Some(_)) => Ok(None),
        (Some(word), None) if args.source.is_some() || !Path::new(&*word).is_file() || catalog::find(&word).is_ok() => {
            Ok(Some(catalog::find(&word)?))
        }
        (_, None) => refuse(say!("judge-no-problem")),
    }
}

fn reference(args: &Args, context: &Context) -> Result<Reference, Failure> {
    let replayed =
        args.input.as_deref().map(|input| Ok::<_, Failure>(context.open(Some(input))?.text()?)).transpose()?;
    Ok(Reference {
        generator: args.generator.as_deref().map(Program::from_line).transpose()?,
        replayed: replayed.map(|text| text.as_str().to_owned()).unwrap_or_default(),
        solution: Program::from_line(args.reference.as_deref().unwrap_or_default())?,
    })
}

/// Runs the test on a thread of its own, so that this one can show its progress.
fn run_with_progress(
    task: &Task,
    program: &Program,
    limits: Limits,
    args: &Args,
    context: &Context,
) -> Result<stress::Outcome, Failure> {
    let cases = args.cases.map_or(program.language().default_cases(), |cases| cases as usize);
    let (seed, threads, shrink_time) = (args.seed, context.threads(), args.shrink_time);
    let (sender, steps) = mpsc::channel();
    let work = move || {
        let on_progress = |step| _ = sender.send(step);
        let stress = Stress { runner: program, limits, seed, cases, threads, shrink_time, on_progress: &on_progress };
        match task {
            Task::Hunt(entry) => stress.problem(entry),
            Task::Replay(entry, case) => stress.replay(entry, case),
            Task::Compare(reference) => stress.against(reference),
        }
    };
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .spawn_scoped(scope, work)
            .map_err(|error| say!("judge-cannot-start-thread", reason = error))?;
        for step in steps {
            match step {
                Progress::Passed(done) => {
                    context.show(say!("judge-hunting", done, cases), Some((done as u64, cases as u64)));
                }
                Progress::Shrinking(bytes) => {
                    context.show(say!("judge-shrinking", bytes), None);
                }
                Progress::Diagnosing => context.show(say!("judge-diagnosing"), None),
            }
        }
        Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
    })
}

fn compile_error(error: &CompileError, lang: Lang) -> Report<'static> {
    let report = Report::new()
        .no()
        .line(Message::verbatim(report::compile_error(error, lang)))
        .key("verdict", Verdict::CompileError.name())
        .key("cases", 0);
    ["input", "expected", "actual", "diagnosis"]
        .into_iter()
        .fold(report, |report, key| report.key(key, ()))
        .key("stderr", error.text(lang))
}

fn answer(outcome: &stress::Outcome, entry: Option<&Entry>, limits: Limits, args: &Args, context: &Context) -> Outcome {
    let lang = context.lang();
    let given = args.input.clone().filter(|input| input != Path::new("-"));
    let failing = outcome.failure.as_ref().filter(|_| !args.no_save);
    let file = given.or_else(|| save(&failing?.trial.input, entry, context));
    let (saved, replay) = (file.as_ref().map(|file| file.to_string_lossy()), args.replay(entry, file.as_deref()));
    let text = report::Report { outcome, limits, lang, saved: saved.as_deref(), replay: &replay }.to_string();

    let verdict = outcome.failure.as_ref().map_or(Verdict::Passed, |failure| failure.trial.verdict());
    let report = Report::new()
        .line(Message::verbatim(text.trim_end()))
        .key("verdict", verdict.name())
        .key("cases", outcome.cases);
    let Some(failure) = &outcome.failure else {
        return context.answer(report.key("slowest", outcome.slowest.as_secs_f64()), &args.output);
    };
    let report = report
        .no()
        .key("input", &failure.trial.input)
        .key("expected", &failure.trial.expected)
        .key("actual", &failure.trial.run.output)
        .key("diagnosis", failure.diagnosis.as_ref().map(|diagnosis| diagnosis.get(lang)))
        .key("stderr", &failure.trial.run.errors)
        .key("minimal", failure.shrinking == Shrinking::Minimal)
        .key("saved", &saved)
        .key("replay", &replay);
    let answer = context.answer(report, &args.output)?;
    context.draw(|| neobi_judge::scenes::counterexample(entry, &failure.trial, &context.picture_budget()))?;
    Ok(answer)
}

/// Saves a failing input in the current folder, under the first name that is free or already holds it.
fn save(input: &str, entry: Option<&Entry>, context: &Context) -> Option<PathBuf> {
    let stem = entry.map_or("counterexample".to_owned(), |entry| format!("counterexample-{}", entry.info.id));
    for number in 1.. {
        let name = if number == 1 { format!("{stem}.txt") } else { format!("{stem}-{number}.txt") };
        match save_new(name.as_ref(), input) {
            Ok(true) => return Some(name.into()),
            Ok(false) => {}
            Err(error) => {
                context.note(say!("judge-cannot-save", name, reason = error));
                break;
            }
        }
    }
    None
}
