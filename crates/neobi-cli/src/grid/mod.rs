//! `neobi grid`.

mod flags;
mod rules;
mod scenarios;
mod table;
mod units;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use neobi::read::grid::GridReader;
use neobi_ask::subject::{EndMarks, GivenEnd, GivenRules, GridSubject, Movement, read_cell_pairs};
use neobi_ask::{Query, Question, Subject};

use crate::args::{MaxDepth, whole_number};
use crate::ask::PathFlags;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;
use flags::{FileFlags, Goals, GridFlags, Sources};
use rules::RuleFlags;

#[derive(Subcommand)]
pub enum Command {
    #[command(about = "help-grid-info")]
    #[command(after_help = examples!("neobi grid info examples/maze.txt"))]
    Info {
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        grid: GridFlags,
    },
    #[command(about = "help-grid-order")]
    #[command(after_help = examples!("neobi grid order examples/maze.txt --from 0,0"))]
    Order(Start),
    #[command(about = "help-grid-distances")]
    #[command(after_help = examples!("neobi grid distances examples/maze.txt --from 0,0", "neobi grid distances examples/maze.txt --from 0,0 --from 4,0 --nearest"))]
    Distances {
        #[arg(long, conflicts_with = "RuleFlags", help = "help-grid-nearest")]
        nearest: bool,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        rules: RuleFlags,
    },
    #[command(about = "help-grid-path")]
    #[command(after_help = examples!("help-grid-path-details"; "neobi grid path examples/maze.txt", "neobi grid path examples/dungeon.txt --moves 8 --count", "neobi grid path examples/terrain.csv --weighted --from 0,0 --to 4,5"))]
    Path {
        #[arg(long, value_name = "FILE", display_order = 7, help = "help-grid-pairs")]
        #[arg(conflicts_with_all = ["from", "from_mark", "to", "to_mark", "from_xy", "to_xy", "all", "smooth"])]
        pairs: Option<PathBuf>,
        #[arg(long, display_order = 8, help = "help-grid-smooth")]
        smooth: bool,
        #[command(flatten)]
        flags: PathFlags,
        #[command(flatten)]
        goals: Goals,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        rules: RuleFlags,
    },
    #[command(about = "help-table")]
    #[command(after_help = examples!("neobi grid table examples/maze.txt --from 0,0 --from 4,0"))]
    Table(table::Flags),
    #[command(about = "help-grid-farthest")]
    #[command(after_help = examples!("neobi grid farthest examples/maze.txt --from 0,0"))]
    Farthest {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        rules: RuleFlags,
    },
    #[command(about = "help-grid-spread")]
    #[command(after_help = examples!("neobi grid spread examples/virus.txt --from-mark 2 --steps 3"))]
    Spread {
        #[arg(long, value_name = "T", value_parser = whole_number, allow_negative_numbers = true)]
        #[arg(help = "help-common-steps")]
        steps: Option<u64>,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        rules: RuleFlags,
    },
    #[command(about = "help-grid-components")]
    #[command(
        visible_alias = "islands",
        after_help = examples!("help-grid-islands-details"; "neobi grid islands examples/islands.txt", "neobi grid islands examples/islands.txt --moves 8 -o labels.csv")
    )]
    Components {
        #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
        #[arg(help = "help-grid-min-size")]
        min_size: Option<u64>,
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        grid: GridFlags,
    },
    #[command(about = "help-grid-melt")]
    #[command(after_help = examples!("help-grid-melt-details"; "neobi grid melt examples/cheese.txt"))]
    Melt {
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number, allow_negative_numbers = true)]
        #[arg(help = "help-grid-sides")]
        sides: u64,
        #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-grid-solid")]
        solid: Vec<String>,
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        file: FileFlags,
    },
    #[command(about = "help-grid-scenarios")]
    #[command(after_help = examples!("neobi grid scenarios examples/rooms.map examples/rooms.map.scen"))]
    Scenarios(scenarios::Scenarios),
}

/// The flags of every question that starts from somewhere.
#[derive(Args)]
pub struct Start {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    grid: GridFlags,
}

pub fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Info { output, grid } => {
            let subject = GridSubject::of_file(grid.read(context, [])?, grid.movement_for_info(context))?;
            context.ask(&Query::new(Subject::Grid(subject), None), Question::Info, &output)
        }
        Command::Order(start) => start.ask(context, Question::Order, None, RuleFlags::default()),
        Command::Distances { nearest, start, rules } => {
            start.ask(context, Question::Distances { nearest, tree: false }, None, rules)
        }
        Command::Table(flags) => table::run(flags, context),
        Command::Farthest { start, rules } => start.ask(context, Question::Farthest, None, rules),
        Command::Spread { steps, start, rules } => start.ask(context, Question::Spread { steps }, None, rules),
        Command::Path { pairs: Some(pairs), flags, start, rules, .. } => {
            start.ask_pairs(context, &pairs, flags.count, rules)
        }
        Command::Path { goals, flags: PathFlags { count, all }, smooth, start, rules, .. } => {
            start.ask(context, Question::Path { count, all, smooth }, Some(goals.given()), rules)
        }
        Command::Components { min_size, output, grid } => {
            let subject = Subject::Grid(GridSubject::of_file(grid.read(context, [])?, grid.movement(context))?);
            context.say_what_was_read(|| subject.describe());
            let question = Question::Components { labels: output.is_wanted(), min_size: min_size.unwrap_or(0) };
            context.ask(&Query::new(subject, None), question, &output)
        }
        Command::Melt { sides, solid, output, file } => {
            let reader = solid.iter().fold(GridReader::new().melting(true), |reader, value| reader.open(value));
            let subject = GridSubject::of_file(file.read(context, reader, true)?, Movement::default())?;
            context.say_what_was_read(|| subject.describe(true));
            let question = Question::Melt { sides: sides.try_into().unwrap_or(usize::MAX), hours: output.is_wanted() };
            context.ask(&Query::new(Subject::Grid(subject), None), question, &output)
        }
        Command::Scenarios(scenarios) => scenarios.run(context),
    }
}

impl Start {
    fn ask_pairs(&self, context: &Context, file: &Path, count: bool, rules: RuleFlags) -> Outcome {
        let (input, mut notes) = (context.open(Some(file))?, Vec::new());
        let rules = GivenRules::from(rules);
        let file = self.grid.read_with(context, rules.reader(GridReader::new()), [])?;
        let rules =
            rules.place(&file, EndMarks { given: &[], are_spare: [true; 2] }, &mut |note| context.note(note))?;
        let grid = GridSubject::of_file(file, self.grid.movement(context))?.with_rules(rules)?;
        context.say_what_was_read(|| grid.describe(false));
        let pairs = read_cell_pairs(input, grid.grid.shape(), &mut notes)?;
        context.notes(notes);
        let [sources, goals] = [0, 1].map(|end| Vec::from_iter(pairs.iter().map(|pair| grid.position(pair[end]))));
        let query = Query::new(Subject::Grid(grid), self.grid.weighted()).from(sources).to(goals);
        context.ask(&query.within(self.depth.max_depth), Question::Pairs { count }, &self.output)
    }

    fn ask(&self, context: &Context, question: Question, goals: Option<GivenEnd<'_>>, rules: RuleFlags) -> Outcome {
        let (grid, sources, rules) = (&self.grid, self.sources.given(), GivenRules::from(rules));
        let file = grid.read_with(
            context,
            rules.reader(GridReader::new()),
            sources.marks.iter().chain(goals.unwrap_or_default().marks),
        )?;
        let note = |note| context.note(note);
        let query = rules.query(file, grid.movement(context), grid.weighted(), (sources, goals), note)?;
        context.say_what_was_read(|| query.subject.describe());
        context.ask(&query.within(self.depth.max_depth), question, &self.output)
    }
}
