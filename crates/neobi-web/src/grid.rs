//! A question about the grid in a file. It is read and asked as by `neobi grid`.

use neobi::read::Header;
use neobi::read::grid::{GridFile, GridReader};
use neobi_ask::subject::{GivenEnd, GivenRules, GridSubject, Movement, describe_open_cells};
use neobi_ask::{Choice, Error, Query, Question, Subject};
use neobi_words::{Message, say};
use serde::Deserialize;

use crate::choose;
use crate::source::Source;

const MAX_CELLS: usize = 1 << 20;

/// Named as the command's flags.
#[derive(Deserialize)]
pub struct GridRequest {
    #[serde(flatten)]
    pub question: Question,
    #[serde(flatten)]
    source: Source,
    /// Each as `row,column`. Without any, the file decides.
    #[serde(default)]
    from: Vec<String>,
    #[serde(default)]
    to: Vec<String>,
    moves: Option<String>,
    corners: Option<String>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    weighted: bool,
    #[serde(default)]
    breaks: u32,
    turn_cost: Option<f64>,
    facing: Option<String>,
    #[serde(default)]
    slide: bool,
    max_climb: Option<f64>,
}

impl GridRequest {
    pub fn is_melting(&self) -> bool {
        matches!(self.question, Question::Melt { .. })
    }

    /// Whether the cells' numbers are costs or heights.
    pub fn counts_numbers(&self) -> bool {
        self.weighted || self.max_climb.is_some()
    }

    pub fn rules(&self) -> Result<GivenRules, Error> {
        let Self { breaks, turn_cost, slide, max_climb, .. } = *self;
        let [visit, portal, hazard] = ["visit", "portal", "hazard"].map(|name| self.source.values(name));
        let (keys, facing) = (self.source.has("keys"), choose(self.facing.as_deref())?);
        Ok(GivenRules { breaks, keys, visit, turn_cost, facing, slide, max_climb, portal, hazard })
    }

    pub fn read(&self) -> Result<GridFile, Error> {
        let source = &self.source;
        let mut reader = self.rules()?.reader(GridReader::new()).max_cells(MAX_CELLS);
        reader = reader.weighted(self.weighted).melting(self.is_melting());
        reader = reader.invert(source.has("invert")).keep_margin(source.has("keep-margin"));
        reader = source.set(reader, "sheet", GridReader::sheet);
        reader = source.set(reader, "wall", GridReader::wall);
        reader = source.set(reader, "open", GridReader::open);
        reader = source.set(reader, "solid", GridReader::open);
        reader = source.set(reader, "free", GridReader::free);
        reader = source.set(reader, "from-mark", GridReader::mark);
        reader = source.set(reader, "to-mark", GridReader::mark);
        reader = source.set(reader, "row-labels", |reader, answer| reader.row_labels(answer == "yes"));
        reader = source.set_parsed(reader, "format", str::parse, GridReader::format)?;
        reader = source.set_parsed(reader, "header", Header::named, GridReader::header)?;
        let level = |text: &str| text.parse::<f64>().map_err(|_| say!("web-bad-threshold"));
        reader = source.set_parsed(reader, "threshold", level, GridReader::threshold)?;
        source.read(|input| reader.read(input))
    }

    pub fn query(&self, notes: &mut Vec<Message>) -> Result<Query, Error> {
        let file = self.read()?;
        notes.extend(file.notes().iter().map(Message::from).chain(describe_open_cells(&file, self.is_melting())));
        self.query_of(file, notes)
    }

    pub fn query_of(&self, file: GridFile, notes: &mut Vec<Message>) -> Result<Query, Error> {
        let movement = Movement {
            moves: choose(self.moves.as_deref())?,
            corners: choose(self.corners.as_deref())?,
            wrap: self.wrap,
            ..Movement::default()
        };
        let weighted = self.weighted.then_some(true);
        if !self.question.has_sources() {
            return Ok(Query::new(Subject::Grid(GridSubject::of_file(file, movement)?), weighted));
        }
        let marks = ["from-mark", "to-mark"].map(|name| self.source.values(name));
        let [sources, goals] = [(&self.from, &marks[0]), (&self.to, &marks[1])].map(|(cells, marks)| GivenEnd {
            cells,
            marks,
            points: &[],
        });
        let ends = (sources, self.question.has_goals().then_some(goals));
        self.rules()?.query(file, movement, weighted, ends, |note| notes.push(note))
    }
}
