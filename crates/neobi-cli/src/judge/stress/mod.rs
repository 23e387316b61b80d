//! `neobi judge stress`.

mod args;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use neobi::text::escape;
use neobi_judge::run::{Built, Limits, Program};
use neobi_judge::stress::{self, Progress, Reference, Shrinking, Stress, Verdict};
use neobi_judge::{Case, Entry, catalog, report};

pub use args::Args;

use super::solve::read_pasted;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::interrupt;
use crate::output::{Report, grouped, save_new};

/// Where the inputs and the right outputs come from.
enum Task {
    Hunt(&'static Entry),
    Replay(&'static Entry, Case),
    Compare(Box<Reference>),
}

pub fn run(args: &Args, context: &Context) -> Outcome {
    let _ends_programs = interrupt::on_early_end(neobi_judge::interrupt);
    let entry = problem(args)?;
    context.show_text("compiling", None);
    let built = match (args.source(), args.command.is_empty()) {
        (Some(source), true) => Program::compile(source, entry.and_then(|entry| entry.info.arguments))?,
        (None, false) => Built::Ready(Program::command(args.command.clone())?),
        (Some(_), false) => return Err(Failure::bad_input("give a source file or a command after --, not both")),
        (None, true) => return Err(Failure::bad_input("name your source file, or give a command after --")),
    };
    let program = match built {
        Built::Ready(program) => program,
        Built::Refused(message) => return context.answer(compile_error(&message, args), &args.output),
    };
    let task = match (entry, &args.input) {
        (Some(entry), None) => Task::Hunt(entry),
        (Some(entry), Some(input)) => Task::Replay(entry, read_pasted(entry, Some(input), context)?),
        (None, _) => Task::Compare(Box::new(reference(args, context)?)),
    };
    if matches!(&task, Task::Replay(_, case) if !case.is_fair()) {
        context.note_text("the judge may never give this input; `neobi judge check` says why");
    }
    let limits = args.limits(entry, program.language());
    context.verbose_text(format_args!("each input gets {:?} and {} MB", limits.time, limits.memory >> 20));
    let outcome = carry_out(&task, &program, limits, args, context)?;
    answer(&outcome, entry, limits, args, context)
}

/// The problem, unless a reference stands in for one.
fn problem(args: &Args) -> Result<Option<&'static Entry>, Failure> {
    let refuse = |message| Err(Failure::bad_input(message));
    let word = args.problem.as_ref().map(|word| word.to_string_lossy());
    match (word, &args.reference) {
        (Some(word), Some(_)) if args.source.is_some() || catalog::find(&word).is_ok() => {
            refuse("--gen and --ref are for a problem that is not in the list; leave out PROBLEM, or leave them out")
        }
        (_, Some(_)) if args.generator.is_none() && args.input.is_none() => {
            refuse("--ref needs --gen, or --input for one input")
        }
        (_, Some(_)) => Ok(None),
        (Some(word), None) if args.source.is_some() || !Path::new(&*word).is_file() || catalog::find(&word).is_ok() => {
            Ok(Some(catalog::find(&word)?))
        }
        (_, None) => {
            refuse("name the problem first, as in `neobi judge stress 2636 Main.java`, or give --gen and --ref")
        }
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
fn carry_out(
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
        let stress = Stress { subject: program, limits, seed, cases, threads, shrink_time, on_progress: &on_progress };
        match task {
            Task::Hunt(entry) => stress.problem(entry),
            Task::Replay(entry, case) => stress.replay(entry, case),
            Task::Compare(reference) => stress.against(reference),
        }
    };
    thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, work).map_err(Failure::bad_input)?;
        for step in steps {
            match step {
                Progress::Passed(done) => {
                    context.show_text(format!("case {done} of {cases}"), Some((done as u64, cases as u64)));
                }
                Progress::Shrinking(bytes) => {
                    context.show_text(format!("shrinking: {} bytes", grouped(bytes)), None);
                }
                Progress::Diagnosing => context.show_text("comparing with known mistakes", None),
            }
        }
        Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
    })
}

fn compile_error<'a>(message: &'a str, args: &Args) -> Report<'a> {
    let text = report::compile_error(message, args.lang.get());
    let report = Report::new()
        .no()
        .line(text.trim_end().to_owned())
        .key("verdict", Verdict::CompileError.name())
        .key("cases", 0);
    ["input", "expected", "actual", "diagnosis"]
        .into_iter()
        .fold(report, |report, key| report.key(key, ()))
        .key("stderr", message)
}

fn answer(outcome: &stress::Outcome, entry: Option<&Entry>, limits: Limits, args: &Args, context: &Context) -> Outcome {
    let lang = args.lang.get();
    let given = args.input.clone().filter(|input| input != Path::new("-"));
    let failing = outcome.failure.as_ref().filter(|_| !args.no_save);
    let file = given.or_else(|| save(&failing?.trial.input, entry, context));
    let (saved, replay) = (file.as_ref().map(|file| file.to_string_lossy()), args.replay(entry, file.as_deref()));
    let text = report::Report { outcome, limits, lang, saved: saved.as_deref(), replay: &replay }.to_string();

    let verdict = outcome.failure.as_ref().map_or(Verdict::Passed, |failure| failure.trial.verdict());
    let report = Report::new().line(text.trim_end()).key("verdict", verdict.name()).key("cases", outcome.cases);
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
                context.note_text(format_args!("cannot save the input as {}: {error}", escape(&name)));
                break;
            }
        }
    }
    None
}
