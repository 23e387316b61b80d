//! The forms of an answer that only the command has: a listing, a table and an array.
//!
//! An answer that has none of its own is its sentences in text, and its JSON keys in a table.

mod around;
mod cells;
mod components;
mod distances;
mod melt;
mod network;
mod path;
mod rules;
mod solution;
mod states;

use neobi_ask::{Answer, Query};
use neobi_words::say;

pub use path::write_path;
pub use solution::solution;

use crate::output::Report;

pub fn report<'a>(query: &'a Query, answer: &'a Answer) -> Report<'a> {
    let (report, subject) = (Report::from(answer.summary(query)), &query.subject);
    match answer {
        Answer::Order(order) => states::list(report, subject, order),
        Answer::Farthest(farthest) => states::list(report, subject, &farthest.states),
        Answer::Spread(spread) => {
            report.layers(["step", "new"], [say!("listing-step"), say!("listing-new")], &spread.layers)
        }
        Answer::Around(near) => around::around(report, subject, near),
        Answer::Distances(field) => distances::field(report, query, field),
        Answer::Path(answer) => path::path(report, subject, answer),
        Answer::Alternatives(paths) => path::alternatives(report, subject, paths),
        Answer::Pairs(pairs) => path::pairs(report, query, pairs),
        Answer::Table(table) => network::table(report, query, table),
        Answer::Central(central) => network::central(report, subject, central),
        Answer::Separation(separation) => network::separation(report, query.metric, separation),
        Answer::Components(components) | Answer::StrongComponents(components) => {
            components::components(report, subject, components)
        }
        Answer::Melt(melt) => melt::melt(report, subject, melt),
        Answer::Info | Answer::Diameter(_) => report,
    }
}
