//! A picture of any problem's input, and of a counterexample.

pub(crate) mod boards;
pub(crate) mod graphs;
pub(crate) mod stages;

use neobi::Budget;
use neobi_view::Scene;
use neobi_view::scenes::card;
use neobi_words::{Message, say};

use crate::stress::Trial;
use crate::{Case, Entry, Solved};

/// A longer output goes under the picture, in place of a quotation in the answer.
const MAX_QUOTE_CHARS: usize = 48;

/// The search that solves `case`, with the right output.
pub fn of(entry: &Entry, case: &Case, output: &str, budget: &Budget) -> Solved<Scene> {
    let scene = case.scene(budget)?.titled(say!("view-problem-title", id = entry.info.id, title = entry.info.title()));
    let scene = entry.info.reason(output).into_iter().fold(scene, Scene::remarked);
    Ok(match quote(output) {
        Some(output) => scene.remarked(say!("view-output", output)),
        None => scene.remarked(say!("view-output-below")).quoting(say!("view-list-output"), output),
    })
}

/// The input that broke a program, with what was expected and what the program printed.
pub fn counterexample(entry: Option<&Entry>, trial: &Trial, budget: &Budget) -> Solved<Scene> {
    let scene = match (entry, &trial.case) {
        (Some(entry), Some(case)) => {
            case.scene(budget)?.titled(say!("view-counterexample-to", id = entry.info.id, title = entry.info.title()))
        }
        _ => card(say!("view-counterexample"), Message::default(), &trial.input),
    };
    let verdict = trial.verdict().message();
    Ok(match quote(&trial.expected).zip(quote(&trial.run.output)) {
        Some((expected, printed)) => scene.answered(say!("view-outputs-differ", expected, printed, verdict)),
        None => scene
            .answered(say!("view-outputs-below", verdict))
            .quoting(say!("view-list-printed"), &trial.run.output)
            .quoting(say!("view-list-expected"), &trial.expected),
    })
}

/// An output on one line, if it is short.
fn quote(output: &str) -> Option<String> {
    let lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
    let line = Vec::from_iter(lines.take(MAX_QUOTE_CHARS)).join(" / ");
    line.chars().nth(MAX_QUOTE_CHARS).is_none().then(|| if line.is_empty() { "–".to_owned() } else { line })
}

/// Draws the first of an input's tests.
pub(crate) fn first<T>(tests: &[T], draw: impl FnOnce(&T) -> Solved<Scene>) -> Solved<Scene> {
    let count = tests.len();
    match tests {
        [] => Ok(card(Message::default(), say!("view-no-test"), "")),
        [only] => draw(only),
        [first, ..] => Ok(draw(first)?.noted(say!("view-first-test", count))),
    }
}
