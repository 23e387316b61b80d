//! The questions that graphs and grids share.

mod path;
mod reach;

use std::convert::Infallible;
use std::fmt::Display;
use std::io;

use neobi::{Path, Search, Space, Weighted};
use neobi_view::Ask;
use neobi_view::scenes::Drawn;
use serde::Serialize;

use crate::args::Depth;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{Array, Distance, Out, OutputFile, Rows, write_joined};

pub use neobi_view::Metric;
pub use path::PathFlags;

pub type State<U> = <<U as Subject>::Space as Space>::State;

/// A graph or grid as it was read: the space, and what the user calls its states.
pub trait Subject {
    type Space: Space<State: Copy, Error = Infallible> + Weighted<u64> + Weighted<f64>;

    /// A state, in the singular and the plural.
    const NOUN: [&'static str; 2];

    /// The JSON key that counts the states of a path, if there is one.
    const PATH_LENGTH_KEY: Option<&'static str> = None;

    fn space(&self) -> &Self::Space;

    /// How many states a search could reach.
    fn state_count(&self) -> u64;

    /// Whether the input has weights, be they counted or not.
    fn has_weights(&self) -> bool {
        false
    }

    /// A state in text, safe for a terminal.
    fn label(&self, state: State<Self>) -> impl Display;

    fn json(&self, state: State<Self>) -> impl Serialize;

    /// The names of the columns that [`fields`](Self::fields) fills.
    fn columns(&self) -> &'static [&'static str];

    fn fields(&self, state: State<Self>, rows: &mut Rows<'_>) -> io::Result<()>;

    /// A list of states as `.npy`.
    fn array<'a>(&'a self, states: &'a [State<Self>]) -> Array<'a>;

    /// Shows a path, below the line that gives its length.
    fn write_path<C: Distance>(&self, out: &mut Out<'_>, path: &Path<State<Self>, C>) -> io::Result<()> {
        write_joined(out, path.states().iter().map(|&state| self.label(state)), " -> ")
    }

    fn scene(&self, ask: &Ask<'_, State<Self>>) -> Drawn;

    /// Puts a search's error in the user's terms.
    fn explain(&self, error: neobi::Error) -> Failure {
        error.into()
    }
}

/// All that the shared questions need.
pub struct Question<'a, U: Subject> {
    pub context: &'a Context,
    pub subject: &'a U,
    pub sources: Vec<State<U>>,
    pub metric: Metric,
    pub max_depth: Option<Depth>,
    pub file: &'a OutputFile,
}

impl<'a, U: Subject> Question<'a, U> {
    /// The question as a picture takes it.
    pub fn ask(&self) -> Ask<'static, State<U>> {
        let ask = Ask::new(self.sources.iter().copied()).metric(self.metric).budget(&self.context.picture_budget());
        ask.max_depth(self.max_depth.map(|depth| depth.real))
    }

    /// The picture of all that the sources reach.
    pub fn scene(&self) -> Drawn {
        self.subject.scene(&self.ask())
    }

    /// The search that counts moves, not yet limited in depth. See [`with_search`].
    pub fn unlimited_search(&self) -> Search<'a, U::Space> {
        Search::new(self.subject.space(), self.sources.iter().copied()).budget(&self.context.budget())
    }
}

/// Applies `--max-depth`.
pub fn within<S: Space, C: Distance>(search: Search<'_, S, C>, max_depth: Option<Depth>) -> Search<'_, S, C> {
    match max_depth {
        Some(depth) => search.max_depth(C::at_most(depth)),
        None => search,
    }
}

/// Evaluates `body` with the question's search, whose type of distance depends on the metric.
macro_rules! with_search {
    ($question:expr, |$search:ident| $body:expr) => {{
        let (search, max_depth) = ($question.unlimited_search(), $question.max_depth);
        match $question.metric {
            $crate::ask::Metric::Moves => {
                let $search = $crate::ask::within(search, max_depth);
                $body
            }
            $crate::ask::Metric::IntegerCosts => {
                let $search = $crate::ask::within(search.weighted::<u64>(), max_depth);
                $body
            }
            $crate::ask::Metric::RealCosts => {
                let $search = $crate::ask::within(search.weighted::<f64>(), max_depth);
                $body
            }
        }
    }};
}

pub(crate) use with_search;
