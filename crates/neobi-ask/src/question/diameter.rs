//! The greatest distance between two vertices that a path joins.

use neobi::{Budget, Error, graph};
use neobi_words::{Message, say};

use crate::subject::GraphSubject;
use crate::{Distance, Metric, Number, Query, Summary};

/// The greatest distance in a graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Diameter {
    /// How far it is.
    pub distance: Distance,
    /// A source and a goal that are that far apart.
    pub ends: [u32; 2],
}

impl GraphSubject {
    /// `None` if there is no vertex.
    pub fn diameter(&self, metric: Metric, budget: &Budget<'_>) -> Result<Option<Diameter>, Error> {
        fn of<C: Number>(found: graph::Diameter<C>) -> Diameter {
            Diameter { distance: found.distance().distance(), ends: found.ends().into() }
        }
        Ok(match metric {
            Metric::Moves => self.view.diameter(budget)?.map(of),
            Metric::IntegerCosts => self.view.weighted_diameter::<u64>(budget)?.map(of),
            Metric::RealCosts => self.view.weighted_diameter::<f64>(budget)?.map(of),
        })
    }
}

pub fn summary(diameter: Option<Diameter>, query: &Query) -> Summary<'_> {
    let label = |end: usize| diameter.map(|diameter| query.subject.label(diameter.ends[end]));
    let sentence = |diameter: Diameter| {
        let [source, goal] = diameter.ends.map(|end| Message::verbatim(query.subject.label(end)));
        say!("answer-diameter", distance = diameter.distance.to_string(), source, goal)
    };
    let distance = diameter.map(|diameter| diameter.distance);
    Summary::new(diameter.map_or(say!("answer-no-diameter"), sentence))
        .no_if(diameter.is_none())
        .key("diameter", distance)
        .key("distance", distance)
        .metric(query.metric)
        .key("from", label(0))
        .key("to", label(1))
}
