//! Adjacency matrices, bare or labelled. Where rows and columns have different labels, they are the two sides of a
//! bipartite graph.

use super::*;

/// The value of an entry, or `None` if it is a word for "no edge".
pub fn entry_value(cell: &str) -> Result<Option<f64>> {
    match cell.parse::<f64>().or_else(|_| cell.replacen(',', ".", 1).parse()) {
        Ok(number) => Ok(number.is_finite().then_some(number)),
        Err(_) if is_any(cell, &["true", "false"]) => Ok(Some(is_any(cell, &["true"]).into())),
        Err(_) if is_any(cell, &["", "-", "--", "∞", "math.inf", "np.inf"]) || MISSING.contains(&cell) => Ok(None),
        Err(_) => Err(expected(Part::Number, cell)),
    }
}

/// The entries of a matrix that are edges.
pub struct Entries<'o> {
    options: &'o GraphReader,
    chunk: Chunk,
    /// Each edge's value, by which a matrix is symmetric or not.
    values: Vec<f64>,
    /// The value that stands for "no edge". If that is not 0, then 0 is a weight.
    no_edge: Option<f64>,
}

impl<'o> Entries<'o> {
    pub fn new(options: &'o GraphReader) -> Self {
        let no_edge = entry_value(options.missing.as_deref().unwrap_or("0")).unwrap_or(None);
        Self { options, chunk: Chunk::default(), values: Vec::new(), no_edge }
    }

    pub fn push(&mut self, ends: [u32; 2], cell: &str, line: u64) -> Result<()> {
        if cell == self.options.missing.as_deref().unwrap_or("0") {
            return Ok(());
        }
        let is_edge = |&number: &f64| Some(number) != self.no_edge && (number != 0.0 || ends[0] != ends[1]);
        let Some(number) = entry_value(cell)?.filter(is_edge) else { return Ok(()) };
        if self.options.weighted {
            let weight = if number == 1.0 { Weight::Integer(1) } else { self.chunk.marks.parse(cell, line, false)? };
            weight.push_to(&mut self.chunk.edges.weights);
        }
        self.chunk.saw_weights |= number != 1.0;
        self.chunk.mark_line(self.chunk.len(), line, 0);
        self.chunk.edges.ends.push(ends);
        self.values.push(number);
        Ok(())
    }

    /// With `is_half`, each edge was given once. Otherwise the graph is undirected if the matrix is symmetric.
    pub fn finish(self, names: Names, is_half: bool) -> Parsed {
        let triangle = |from: usize| {
            let half = self.chunk.edges.ends.iter().zip(&self.values).filter(|(ends, _)| ends[from] < ends[1 - from]);
            let mut half: Vec<_> = half.map(|(ends, value)| (ends[from], ends[1 - from], value.to_bits())).collect();
            half.sort_unstable();
            half
        };
        let is_directed = !is_half && triangle(0) != triangle(1);
        let note = (is_directed && self.options.direction.is_none()).then(|| Remark::Asymmetric.into());
        let parsed = Parsed::new(vec![self.chunk], names);
        Parsed { lists_neighbours: !is_half, is_directed, notes: Vec::from_iter(note), ..parsed }
    }
}

/// Where a matrix has the names of its vertices.
#[derive(Clone, Copy, Debug)]
pub struct MatrixLabels {
    pub above: bool,
    /// Whether a cell stands above the labels of the rows. R and pandas print none.
    pub has_corner: bool,
    pub left: RowLabels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowLabels {
    None,
    /// Row numbers, which name nothing.
    Index,
    Names,
}

/// Reads a matrix row by row.
pub struct Matrix<'o> {
    entries: Entries<'o>,
    labels: MatrixLabels,
    /// The labels of the columns, and then those of other rows.
    names: IndexSet<String>,
    columns: Option<usize>,
    rows: IndexSet<usize>,
    /// Whether an entry above the diagonal is written, and one below.
    halves: [bool; 2],
    last_line: u64,
}

impl<'o> Matrix<'o> {
    pub fn new(options: &'o GraphReader, labels: MatrixLabels) -> Self {
        let (entries, names, rows) = (Entries::new(options), IndexSet::new(), IndexSet::new());
        Self { entries, labels, names, columns: None, rows, halves: [false; 2], last_line: 1 }
    }

    pub fn push_row(&mut self, row: &Row<'_>) -> Result<()> {
        self.last_line = row.line;
        let is_header = self.labels.above && self.columns.is_none();
        if is_header { self.push_header(row) } else { self.push_entries(row) }.at(row.line)
    }

    fn push_header(&mut self, row: &Row<'_>) -> Result<()> {
        for name in row.cells[..row.width()].iter().skip(self.labels.has_corner.into()) {
            ensure!(self.names.insert(name.to_string()), Cause::LabelTwice { name: name.into() });
        }
        let last = self.names.last().map_or("", String::as_str);
        ensure!(!is_any(last, &TOTALS) && !is_any(last, &["all"]), Cause::Totals { name: last.into() });
        self.columns = Some(self.names.len());
        Ok(())
    }

    fn push_entries(&mut self, row: &Row<'_>) -> Result<()> {
        let (left, found) = (usize::from(self.labels.left != RowLabels::None), row.cells.len());
        let usual = left + *self.columns.get_or_insert(row.width().saturating_sub(left));
        let is_triangle = self.labels.above && found.abs_diff(left + self.rows.len()) <= 1;
        ensure!(row.width() <= usual, Cause::LongRow { found: row.width(), usual });
        ensure!(found >= usual || is_triangle, Cause::ShortRow { found, usual });
        let is_named = self.labels.left == RowLabels::Names;
        let vertex = if is_named { self.names.insert_full(row.cell(0).to_owned()).0 } else { self.rows.len() };
        ensure!(self.rows.insert(vertex), Cause::LabelTwice { name: row.cell(0).into() });
        for (column, cell) in row.cells.iter().skip(left).enumerate().filter(|(_, cell)| !cell.is_empty()) {
            self.halves[usize::from(column < vertex)] |= column != vertex;
            self.entries.push([vertex as u32, column as u32], cell, row.line)?;
        }
        Ok(())
    }

    /// With `is_cut`, more rows may follow.
    pub fn finish(self, is_cut: bool) -> Result<Parsed> {
        let (rows, columns) = (self.rows.len(), self.columns.ok_or(Cause::EmptyGraph)?);
        // Rows and columns whose labels differ only in case or punctuation are not two sides.
        let sides = HashSet::from_iter(self.names.iter().map(|name| columns::squash(name)));
        let are_alike = rows == columns && sides.len() == rows && sides.iter().any(|name| name.len() > 1);
        let is_bipartite = self.labels.above && self.names.len() == rows + columns && !are_alike;
        let not_square = Cause::NotSquare { rows: rows as u64, columns: columns as u64 };
        ensure!(is_bipartite || rows == columns || rows < columns && is_cut, not_square.at(self.last_line));
        if let Some(name) = self.names.get_index(columns).filter(|_| !is_bipartite) {
            return Err(Cause::RowWithoutColumn { name: name.into() }.into());
        }
        let names = match self.names.iter().map(|name| canonical(name)).collect::<Option<Vec<_>>>() {
            _ if self.names.len() < columns => Names::consecutive(0, columns as u32),
            Some(numbers) if numbers.is_sorted() => Names::from_ascending(numbers),
            _ => Names::from_texts(&self.names),
        };
        Ok(self.entries.finish(names, is_bipartite || self.halves[0] != self.halves[1]))
    }
}
