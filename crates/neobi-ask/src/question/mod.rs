//! The questions about graphs and grids. Each file has a method of [`Query`], its result, and that one's summary.

mod alternatives;
mod around;
mod central;
mod components;
mod diameter;
mod distances;
mod info;
mod melt;
mod pairs;
mod path;
mod reach;
mod ruled;
mod separation;
mod shared_sources;
mod smooth;
mod table;

use neobi::Budget;
use neobi::graph::Separation;
use neobi_words::say;
use serde::Deserialize;

pub use around::around_sentence;
pub use central::{Central, Centrality};
pub use components::{ComponentAnswer, Components, Island};
pub use diameter::Diameter;
pub use distances::DistanceField;
pub use melt::Melt;
pub use pairs::Pair;
pub use path::{AllPaths, Path, PathAnswer};
pub use reach::{Farthest, Spread};
pub use ruled::{Happening, describe_action};

use crate::{Distances, Error, Query, Subject, Summary};

/// What is asked. In JSON, the key `question` has its name, and its settings are beside that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "question", rename_all = "lowercase")]
#[allow(missing_docs, reason = "each variant says what its fields add")]
pub enum Question {
    /// The subject's size, and how it was read.
    Info,
    /// The order in which a queue visits the states.
    Order,
    /// The distance to every state, perhaps with its `nearest` source, and its parent in the search `tree`.
    Distances {
        #[serde(default)]
        nearest: bool,
        #[serde(default)]
        tree: bool,
    },
    /// A shortest path, perhaps with the `count` of them, `all` of them, and on a grid its `smooth` form.
    Path {
        #[serde(default)]
        count: bool,
        #[serde(default)]
        all: bool,
        #[serde(default)]
        smooth: bool,
    },
    /// The `k` shortest paths through a graph that repeat no vertex.
    Alternatives { k: usize },
    /// A shortest path from each source to the goal at the same place, perhaps with the `count` of them.
    Pairs {
        #[serde(default)]
        count: bool,
    },
    /// The distance from each source to each goal.
    Table,
    /// The vertices of a graph `by` a centrality, or the `top` ones.
    Central {
        #[serde(default)]
        by: Centrality,
        top: Option<usize>,
    },
    /// How far apart the vertices of a graph are.
    Separation,
    /// The states that are farthest from the sources.
    Farthest,
    /// How many states are reached in each step, up to so many `steps`.
    Spread { steps: Option<u64> },
    /// The subgraph on the vertices that are reached.
    Around,
    /// The parts of a graph in which every vertex reaches every other.
    #[serde(rename = "strong")]
    StrongComponents,
    /// The connected parts, perhaps with the `labels` of a grid's cells. A grid drops those below `min_size`.
    #[serde(alias = "islands")]
    Components {
        #[serde(default)]
        labels: bool,
        #[serde(default)]
        min_size: u64,
    },
    /// The greatest distance in a graph.
    Diameter,
    /// How a grid melts where so many `sides` touch the outside air, perhaps with the `hours` of its cells.
    Melt {
        sides: usize,
        #[serde(default)]
        hours: bool,
    },
}

/// The result of the [`Question`] of the same name.
#[allow(missing_docs, reason = "the questions have the documentation")]
pub enum Answer {
    Info,
    Order(Vec<u32>),
    Distances(DistanceField),
    Path(PathAnswer),
    Alternatives(Vec<Path>),
    Pairs(Vec<Pair>),
    Table(Distances),
    Central(Central),
    Separation(Separation),
    Farthest(Farthest),
    Spread(Spread),
    Around(neobi::graph::Subgraph),
    StrongComponents(ComponentAnswer),
    Components(ComponentAnswer),
    Diameter(Option<Diameter>),
    Melt(Melt),
}

impl Question {
    /// Whether a graph's costs count without being asked for. They do not in what is joined, or in counting steps.
    pub fn is_about_distance(self) -> bool {
        !matches!(
            self,
            Self::Info
                | Self::Order
                | Self::Spread { .. }
                | Self::Around
                | Self::Components { .. }
                | Self::StrongComponents
        )
    }

    /// Whether it needs sources.
    pub fn has_sources(self) -> bool {
        !matches!(
            self,
            Self::Info
                | Self::StrongComponents
                | Self::Components { .. }
                | Self::Diameter
                | Self::Melt { .. }
                | Self::Central { .. }
                | Self::Separation
        )
    }

    /// Whether it needs goals.
    pub fn has_goals(self) -> bool {
        matches!(self, Self::Path { .. } | Self::Alternatives { .. } | Self::Pairs { .. } | Self::Table)
    }
}

impl Query {
    /// Answers any question.
    pub fn answer(&self, question: Question, budget: &Budget<'_>) -> Result<Answer, Error> {
        let answer = match (question, &self.subject) {
            (Question::Info, _) => Ok(Answer::Info),
            (
                Question::Order | Question::Distances { nearest: true, .. } | Question::Distances { tree: true, .. },
                _,
            ) if self.ruled().is_some() => {
                return Err(say!("rules-other-question").into());
            }
            (Question::Order, _) => self.order(budget).map(Answer::Order),
            (Question::Distances { nearest, tree }, _) => self.field(nearest, tree, budget).map(Answer::Distances),
            (Question::Path { count, all, smooth }, _) => match self.paths(count, all, budget) {
                Ok(paths) if smooth => {
                    Ok(Answer::Path(PathAnswer { smoothed: Some(self.smooth(paths.path.as_ref())?), ..paths }))
                }
                paths => paths.map(Answer::Path),
            },
            (Question::Pairs { .. }, _) if self.sources.iter().count() != self.goals.iter().count() => {
                return Err(say!("ask-unequal-pairs").into());
            }
            (Question::Pairs { count }, _) => self.pairs(count, budget).map(Answer::Pairs),
            (Question::Table, _) => return self.table(budget).map(Answer::Table),
            (Question::Central { by, top }, Subject::Graph(graph)) => {
                graph.central(by, top, self.metric, budget).map(Answer::Central)
            }
            (Question::Separation, Subject::Graph(graph)) => {
                graph.all_pairs(self.metric, budget).separation().map(Answer::Separation)
            }
            (Question::Alternatives { k }, Subject::Graph(graph)) => {
                self.alternatives(&graph.view, k, budget).map(Answer::Alternatives)
            }
            (Question::Around, Subject::Graph(graph)) => self.around(&graph.view, budget).map(Answer::Around),
            (Question::StrongComponents, Subject::Graph(graph)) => {
                graph.strong_components(budget).map(Answer::StrongComponents)
            }
            (Question::Farthest, _) => self.farthest(budget).map(Answer::Farthest),
            (Question::Spread { steps }, _) => self.spread(steps, budget).map(Answer::Spread),
            (Question::Components { labels, min_size }, subject) => {
                subject.sorted_components(labels, min_size, budget).map(Answer::Components)
            }
            (Question::Diameter, Subject::Graph(graph)) => graph.diameter(self.metric, budget).map(Answer::Diameter),
            (Question::Melt { sides, hours }, Subject::Grid(grid)) => {
                return grid.melt(sides, hours, budget).map(Answer::Melt).map_err(|error| grid.explain_melt(error));
            }
            _ => return Err(say!("ask-other-subject").into()),
        };
        answer.map_err(|error| self.subject.explain(error))
    }
}

impl Answer {
    /// The sentences and JSON of the answer to `query`.
    pub fn summary<'a>(&'a self, query: &'a Query) -> Summary<'a> {
        match self {
            Self::Info => info::summary(&query.subject),
            Self::Order(order) => Summary::default().key("order", query.subject.labels(order)),
            Self::Distances(field) => field.summary(query),
            Self::Path(paths) => paths.summary(query),
            Self::Alternatives(paths) => alternatives::summary(paths, query),
            Self::Pairs(pairs) => pairs::summary(pairs, query),
            Self::Around(near) => around::summary(near, query),
            Self::StrongComponents(components) => components.strong_summary(query),
            Self::Table(table) => table::summary(table, query),
            Self::Central(central) => central.summary(query),
            Self::Separation(separation) => separation::summary(separation, query),
            Self::Farthest(farthest) => farthest.summary(query),
            Self::Spread(spread) => spread.summary(query),
            Self::Components(components) => components.summary(query),
            Self::Diameter(diameter) => diameter::summary(*diameter, query),
            Self::Melt(melt) => melt.summary(query),
        }
    }
}
