//! Asking a question about a graph or grid, and giving its answer.

use neobi_ask::question::AllPaths;
use neobi_ask::{Answer, Query, Question};
use neobi_view::scenes;

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::OutputFile;
use crate::present;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct PathFlags {
    #[arg(long, display_order = 6, help = "help-path-count")]
    pub count: bool,
    #[arg(long, display_order = 6, help = "help-path-all")]
    pub all: bool,
}

impl From<PathFlags> for Question {
    fn from(PathFlags { count, all }: PathFlags) -> Self {
        Self::Path { count, all, smooth: false }
    }
}

impl Context {
    pub fn ask(&self, query: &Query, question: Question, file: &OutputFile) -> Outcome {
        let budget = self.budget();
        // An object or a file must be whole or absent, but text can be listed as it comes.
        if let Question::Path { count, all: true, smooth } = question
            && !self.json()
            && !file.is_wanted()
        {
            let answer = query.answer(Question::Path { count, all: false, smooth }, &budget)?;
            let paths = query.all_paths(&budget).map_err(|error| query.subject.explain(error))?;
            let outcome = self.answer(answer.summary(query).into(), file)?;
            self.print_paths(query, paths)?;
            return self.draw(|| scenes::of(query, &answer, &self.picture_budget())).map(|()| outcome);
        }
        self.give(query, &query.answer(question, &budget)?, file)
    }

    pub fn give(&self, query: &Query, answer: &Answer, file: &OutputFile) -> Outcome {
        let report = present::report(query, answer).scene(|| scenes::of(query, answer, &self.picture_budget()));
        self.answer(report, file)
    }

    /// Each state of each path counts against `--max-states`.
    fn print_paths(&self, query: &Query, paths: AllPaths) -> Result<(), Failure> {
        let (mut states, mut stop) = (0, Ok(()));
        let mut paths = paths.take_while(|path| {
            states += path.len() as u64;
            stop = self.check(states);
            stop.is_ok()
        });
        self.print(|out| paths.try_for_each(|path| present::write_path(out, &query.subject, &path)))?;
        Ok(stop?)
    }
}
