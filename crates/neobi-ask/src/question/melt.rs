//! A solid that melts from the outside.

use neobi::Budget;
use neobi::grid::Melting;
use neobi_words::say;

use crate::json::CellValues;
use crate::subject::GridSubject;
use crate::{Error, Part, Query, Subject, Summary, Topic};

/// How a solid melted.
pub struct Melt {
    /// How many sides of a cell had to touch the outside air.
    pub sides: usize,
    /// The cells of each hour.
    pub melting: Melting,
    /// The hour in which each cell melts: 0 for air, and `u32::MAX` for never.
    pub hours: Option<Vec<u32>>,
}

impl GridSubject {
    /// Melts the open cells. `hours` asks for [`Melt::hours`].
    pub fn melt(&self, sides: usize, hours: bool, budget: &Budget<'_>) -> Result<Melt, neobi::Error> {
        if hours {
            self.grid.melting_hours(sides, budget).map(|(melting, hours)| Melt { sides, melting, hours: Some(hours) })
        } else {
            self.grid.melt(sides, budget).map(|melting| Melt { sides, melting, hours: None })
        }
    }

    pub(super) fn explain_melt(&self, error: neobi::Error) -> Error {
        match error {
            neobi::Error::Invalid(_) if !self.grid.has_partitions() => {
                Error::Refused(Topic::Value(Part::Sides), error.sentence().into())
            }
            error => error.into(),
        }
    }
}

impl Melt {
    pub(super) fn summary<'a>(&'a self, query: &'a Query) -> Summary<'a> {
        let (melting, subject) = (&self.melting, &query.subject);
        let sentence = match melting.hours() {
            Some(0) => say!("answer-nothing-to-melt"),
            Some(hours) => say!("answer-melted", hours, last = subject.counted(melting.last())),
            None => say!("answer-never-melts", cells = subject.counted(melting.remaining())),
        };
        let summary = Summary::new(sentence)
            .no_if(melting.hours().is_none())
            .key("hours", melting.hours())
            .key("last", melting.last())
            .key("layers", melting.layers())
            .key("remaining", melting.remaining());
        match (subject, &self.hours) {
            (Subject::Grid(grid), Some(hours)) => summary.bulk_key("melts_at", CellValues(grid.grid.shape(), hours)),
            _ => summary,
        }
    }
}
