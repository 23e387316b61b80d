//! What the playground's page may ask. `web/editor.js` in `neobi-view` is the other side.

use neobi::Budget;
use neobi::graph::Direction;
use neobi::grid::{Cell, Grid, Moves, Shape};
use neobi::read::graph::GraphReader;
use neobi::read::grid::GridReader;
use neobi::read::{Header, Input, Note};
use neobi_judge::{InputError, Strictness, catalog};
use neobi_view::{Ask, Format, Metric, Scene, Style, Theme, page, scenes};
use neobi_words::Message;
use serde::Deserialize;
use serde_json::json;

use super::http::{LONGEST_BODY, Response};
use crate::failure::Failure;

const MAX_CELLS: usize = 1 << 20;
const MAX_VERTICES: usize = 1 << 20;
const MAX_NOTES: usize = 3;

#[derive(Deserialize)]
struct Order {
    #[serde(flatten)]
    subject: Subject,
    lang: Option<String>,
    theme: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Subject {
    Grid(Painting),
    Graph(Edges),
    Judge { problem: String, text: String },
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Path,
    Distances,
    Islands,
    Melt,
}

impl Question {
    /// What is painted is land or cheese to these, and a wall to the rest.
    fn paints_open_cells(self) -> bool {
        matches!(self, Self::Islands | Self::Melt)
    }
}

#[derive(Deserialize)]
struct Painting {
    /// `#` is painted.
    rows: Vec<String>,
    source: (usize, usize),
    goal: (usize, usize),
    question: Question,
    moves: String,
    sides: usize,
}

#[derive(Deserialize)]
struct Edges {
    text: String,
    question: Question,
    header: Option<String>,
    from: String,
    to: String,
    directed: bool,
    weighted: bool,
}

/// The picture of a search, as the page's JSON or as a file.
pub fn draw(body: &[u8], format: &str, budget: &Budget<'_>) -> Result<Response, Failure> {
    let order: Order = serde_json::from_slice(body).map_err(Failure::bad_input)?;
    let scene = match &order.subject {
        Subject::Grid(painting) => painting.scene(budget)?,
        Subject::Graph(edges) => edges.scene(budget)?,
        Subject::Judge { problem, text } => judge(problem, text, budget)?,
    };
    let style = Style {
        lang: order.lang.and_then(|lang| lang.parse().ok()),
        theme: order.theme.map(|theme| if theme == "dark" { Theme::Dark } else { Theme::Light }),
    };
    let (kind, format) = match format {
        "json" => {
            return Ok(Response::new(
                "application/json",
                serde_json::to_vec(&page::data(&scene)).map_err(Failure::bad_input)?,
            ));
        }
        "png" => ("image/png", Format::Png),
        "svg" => ("image/svg+xml", Format::Svg),
        "gif" => ("image/gif", Format::Gif),
        "html" => ("text/html; charset=utf-8", Format::Html),
        _ => return Err(Failure::bad_input("a picture is json, png, svg, gif or html")),
    };
    Ok(Response::new(kind, scene.render(format, style)))
}

/// A dropped file, as text or as the painting for a question.
pub fn read(body: &[u8], purpose: &str) -> Result<Response, Failure> {
    let input = input("the file", body);
    if purpose == "text" {
        return Ok(Response::new(Response::TEXT, input.text()?.as_str()));
    }
    let question: Question = serde_json::from_value(purpose.into()).map_err(Failure::bad_input)?;
    let file = GridReader::new().melting(question == Question::Melt).max_cells(MAX_CELLS).read(input)?;
    let (grid, shape, ends) = (file.grid(), file.grid().shape(), file.default_ends());
    if shape.is_3d() {
        return Err(Failure::bad_input("a 3-D grid cannot be painted; `neobi grid` draws its slices with --draw"));
    }
    if grid.has_partitions() {
        return Err(Failure::bad_input("a maze of rooms cannot be painted; `neobi grid` draws it with --draw"));
    }
    let paint =
        |row, column| if grid.is_open(Cell::new(row, column)) == question.paints_open_cells() { '#' } else { '.' };
    let rows: Vec<String> =
        (0..shape.rows()).map(|row| (0..shape.columns()).map(|column| paint(row, column)).collect()).collect();
    let [source, goal] =
        [ends.sources(), ends.goals()].map(|cells| cells.first().map_or([0, 0], |cell| [cell.row, cell.column]));
    Ok(Response::new("application/json", json!({ "rows": rows, "source": source, "goal": goal }).to_string()))
}

/// The limit holds after unzipping too.
fn input<'a>(name: &str, bytes: &'a [u8]) -> Input<'a> {
    Input::from_bytes(name, bytes).max_bytes(LONGEST_BODY as u64)
}

impl Painting {
    fn scene(&self, budget: &Budget<'_>) -> Result<Scene, Failure> {
        let columns = self.rows.first().map_or(0, String::len);
        if self.rows.iter().any(|row| row.len() != columns) || self.rows.len() * columns > MAX_CELLS {
            return Err(Failure::bad_input(format!("a grid has rows of one length, and up to {MAX_CELLS} cells")));
        }
        let shape = Shape::new(self.rows.len(), columns).map_err(Failure::bad_input)?;
        let is_open =
            |cell: Cell| (self.rows[cell.row].as_bytes()[cell.column] == b'#') == self.question.paints_open_cells();
        let all = [Moves::Four, Moves::Eight, Moves::Octile, Moves::Knight, Moves::Hex];
        let moves = all.into_iter().find(|moves| moves.to_string() == self.moves);
        let moves = moves.ok_or_else(|| Failure::bad_input("the moves are 4, 8, octile, knight or hex"))?;
        let mut grid = Grid::from_fn(shape, is_open);
        if self.question == Question::Melt {
            return Ok(scenes::melt(&grid, self.sides, budget)?);
        }
        grid = grid.with_moves(moves).map_err(Failure::bad_input)?;
        if self.question == Question::Islands {
            return Ok(scenes::islands(&grid, budget)?);
        }
        // An end that is dragged over a wall opens it for as long as it stays.
        let (source, goal) =
            (Cell::from(self.source), (self.question == Question::Path).then_some(Cell::from(self.goal)));
        goal.into_iter().chain([source]).try_for_each(|end| grid.set_open(end, true)).map_err(Failure::bad_input)?;
        let metric = if grid.has_real_costs() { Metric::RealCosts } else { Metric::Moves };
        Ok(scenes::grid(&grid, &Ask::new([source]).metric(metric).budget(budget).solve(&grid, goal)?)?)
    }
}

impl Edges {
    fn scene(&self, budget: &Budget<'_>) -> Result<Scene, Failure> {
        let mut reader = GraphReader::new().weighted(self.weighted).max_vertices(MAX_VERTICES).threads(1);
        let headers = [("counts", Header::Counts), ("names", Header::Names), ("none", Header::None)];
        let header = headers.into_iter().filter(|&(name, _)| self.header.as_deref() == Some(name));
        reader = header.fold(reader, |reader, (_, header)| reader.header(header));
        reader = self.directed.then_some(Direction::Directed).into_iter().fold(reader, GraphReader::direction);
        let file = reader.read(input("the edges", self.text.as_bytes()))?;
        let (graph, names) = (file.graph(), file.names());
        let name = |vertex| names.name(vertex).unwrap_or_default().into_owned();
        let end = |typed: &str, default| if typed.trim().is_empty() { Ok(default) } else { names.vertex(typed.trim()) };
        let scene = if self.question.paints_open_cells() || names.is_empty() {
            scenes::components(graph, &name, budget)?
        } else {
            let goal = (self.question == Question::Path).then(|| end(&self.to, names.len() as u32 - 1)).transpose()?;
            let metric = if graph.weight_kind().is_some() { Metric::RealCosts } else { Metric::Moves };
            scenes::graph(
                graph,
                &name,
                &Ask::new([end(&self.from, 0)?]).metric(metric).budget(budget).solve(graph, goal)?,
            )?
        };
        Ok(file
            .notes()
            .iter()
            .take(MAX_NOTES)
            .map(Note::to_string)
            .fold(scene, |scene, note| scene.noted(Message::verbatim(note))))
    }
}

fn judge(problem: &str, text: &str, budget: &Budget<'_>) -> Result<Scene, Failure> {
    let (entry, text) = (catalog::find(problem)?, input("the input", text.as_bytes()).text()?);
    let at_line = |error: InputError| Failure::bad_input(format!("line {}: {}", error.line, error.cause));
    let (case, _) = entry.read_pasted(text.as_str()).map_err(at_line)?;
    // The judge's limits bound the memory that a board may take.
    if let Err(error) = entry.read(&case.text(), Strictness::Strict) {
        return Err(Failure::bad_input(format!(
            "{}; `neobi judge solve` draws inputs past the judge's rules",
            error.cause
        )));
    }
    Ok(neobi_judge::scenes::of(entry, &case, &case.solve(budget)?, budget)?)
}
