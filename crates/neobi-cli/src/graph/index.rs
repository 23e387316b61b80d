//! `graph index`: the graph, its names and its routing index in one file.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use neobi_ask::{Query, Question, Subject};
use neobi_words::{Message, say};

use super::args::Load;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{OutputFile, Report, check_writable};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(short, long, value_name = "FILE", help = "help-graph-index-output")]
    #[arg(value_parser = PathBufValueParser::new().try_map(target))]
    output: PathBuf,
    #[command(flatten)]
    load: Load,
}

fn target(path: PathBuf) -> Result<PathBuf, Message> {
    if path.as_os_str() == "-" || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        return Err(say!("arguments-expected-index-file"));
    }
    check_writable(&path).map(|()| path)
}

pub fn run(Flags { output, load }: &Flags, context: &Context) -> Outcome {
    let question = Question::Pairs { count: false };
    let (graph, with_weights) = load.read_repeatably(context, question)?;
    context.check_output(output)?;
    // The index answers as its file does, so it holds the weights that only `--weighted` counts too.
    let weighted = graph.ignores_weights(question, load.weighted()).then(with_weights);
    let graph = weighted.and_then(Result::ok).unwrap_or(graph);
    context.say_what_was_read(|| graph.describe());
    let is_prepared = graph.view.prepare(&context.budget())?;
    if !is_prepared {
        context.note(say!("command-no-hierarchy"));
    }
    let file = graph.file().expect("a graph command reads a file");
    match graph.view.weight_kind() {
        None if file.has_weights() => context.note(say!("command-index-of-moves")),
        Some(_) if is_prepared && !file.weighs_costs() => context.note(say!("command-index-of-weights")),
        _ => {}
    }
    context.save(output, |out| file.write_index(out))?;

    let (name, query) = (output.to_string_lossy(), Query::new(Subject::Graph(graph), None));
    let mut summary = neobi_ask::Answer::Info.summary(&query).key("prepared", is_prepared).key("file", &name);
    summary.lines = vec![say!("command-indexed", size = query.subject.describe(), name = &*name)];
    context.answer(Report::from(summary), &OutputFile::default())
}
