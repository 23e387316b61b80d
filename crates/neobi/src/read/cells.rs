//! Splits lines into rows of cells, for every table: of edges, of vertices, of a grid or of a board.
//!
//! A CSV library would not do: rows are also split at runs of blanks, quotes may follow a space, and a quote
//! that is never closed must be an error instead of swallowing the rest of the file.

use super::*;

/// The cells of a row take many times the memory of its text.
const MAX_ROW_BYTES: usize = 16 << 20;

pub type Cells<'t> = Vec<Cow<'t, str>>;

/// Which lines are no rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Comments {
    /// Those of [`is_comment`].
    #[default]
    Usual,
    /// The same, but that `#rust` is a name.
    BesideTags,
    /// Only Markdown's, since `#` is a wall. A cell of spaces is then a space.
    OfGrid,
}

/// How lines are split.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splitter {
    /// What stands between two cells. If it is empty, any run of spaces and tabs does.
    pub mark: Cow<'static, str>,
    pub comments: Comments,
}

impl Splitter {
    pub const BLANKS: Self = Self::at("");

    pub const fn at(mark: &'static str) -> Self {
        Self { mark: Cow::Borrowed(mark), comments: Comments::Usual }
    }

    pub fn is_marked(&self) -> bool {
        !self.mark.is_empty()
    }

    /// Whether the first line of `text` is no row.
    pub fn skips(&self, text: &str) -> bool {
        let text = text.trim_start_matches([' ', '\t']);
        match self.comments {
            Comments::Usual => is_comment(text),
            Comments::BesideTags => is_comment(text) && !is_tag(text),
            Comments::OfGrid => is_markdown(text),
        }
    }

    /// Takes the next row that holds anything, and gives its line.
    pub fn next_row<'t>(&self, lines: &mut Lines<'t>, cells: &mut Cells<'t>) -> Result<Option<u64>> {
        while !lines.text.is_empty() {
            let line = lines.line;
            if self.skips(lines.text) {
                lines.pop();
            } else if self.split(lines, cells).map(|()| filled_width(cells) > 0)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The rows of `lines`, each in memory of its own.
    pub fn rows<'t>(&self, mut lines: Lines<'t>) -> impl Iterator<Item = Result<Row<'t>>> {
        std::iter::from_fn(move || {
            let mut cells = Vec::new();
            let line = self.next_row(&mut lines, &mut cells).inspect_err(|_| lines.text = "").transpose()?;
            Some(line.map(|line| Row { line, cells }))
        })
    }

    /// The cells of one line. There are none if a quote in it is not closed.
    pub fn cells<'t>(&self, line: &'t str) -> Cells<'t> {
        let mut cells = Vec::new();
        self.split(&mut Lines::of(line), &mut cells).map_or(Vec::new(), |()| cells)
    }

    /// Takes one line, or several if a quoted cell has line ends.
    pub fn split<'t>(&self, lines: &mut Lines<'t>, cells: &mut Cells<'t>) -> Result<()> {
        cells.clear();
        let (Lines { text, line }, bytes) = (*lines, lines.text.as_bytes());
        let Some(&mark) = self.mark.as_bytes().first() else {
            return lines.pop().map_or(Ok(()), |line| self.split_at_blanks(line, cells));
        };
        let is_mark = |at: usize| bytes[at] == mark && (self.mark.len() == 1 || text[at..].starts_with(&*self.mark));
        let cell_end = |from| (from..bytes.len()).find(|&at| bytes[at] == b'\n' || is_mark(at)).unwrap_or(bytes.len());
        let mut at = 0;
        while at <= MAX_ROW_BYTES {
            let (start, mut end) = (skip(bytes, at, |byte| byte == b' '), cell_end(at));
            let mut cell = Cow::Borrowed(trim(&text[at..end]));
            if start < end && bytes[start] == b'"' {
                let close = closing_quote(bytes, start).ok_or_else(|| Cause::OpenQuote.at(line))?;
                let (after, line_ends) = (cell_end(close + 1), text[start..close].matches('\n').count() as u64);
                // Otherwise the quotes are only a part of the cell.
                if text[close + 1..after].trim().is_empty() {
                    (cell, end) = (unquote(&text[start + 1..close]), after);
                    lines.line += line_ends;
                }
                ensure!(end == after || line_ends == 0, Cause::OpenQuote.at(line));
            }
            let is_last = bytes.get(end).is_none_or(|&byte| byte == b'\n');
            let is_space =
                || self.comments == Comments::OfGrid && text[at..end].contains(' ') && (!is_last || start < end);
            cells.push(if cell.is_empty() && is_space() { Cow::Borrowed(" ") } else { cell });
            if is_last {
                *lines = Lines { text: text.get(end + 1..).unwrap_or(""), line: lines.line + 1 };
                return Ok(());
            }
            at = end + self.mark.len();
        }
        Err(long_row(line))
    }

    /// After two cells of an edge, `#` begins a comment and `{` a last cell of attributes.
    fn split_at_blanks<'t>(&self, Line { text, number }: Line<'t>, cells: &mut Cells<'t>) -> Result<()> {
        ensure!(text.len() <= MAX_ROW_BYTES, long_row(number));
        let (bytes, is_blank) = (text.as_bytes(), |byte| matches!(byte, b' ' | b'\t'));
        let mut at = skip(bytes, 0, is_blank);
        while let Some(&first) = bytes.get(at) {
            let is_after_edge = cells.len() >= 2 && self.comments != Comments::OfGrid;
            let close = match first {
                b'#' if is_after_edge => break,
                b'{' if is_after_edge => Some(bytes.len() - 1),
                b'"' => closing_quote(bytes, at),
                // networkx writes the vertices of a lattice as `(3, 4)`.
                b'(' => bytes[at..].iter().take(64).position(|&byte| byte == b')').map(|length| at + length),
                _ => None,
            };
            let close = close.filter(|close| bytes.get(close + 1).is_none_or(|&byte| is_blank(byte)));
            let end = close.map_or_else(|| skip(bytes, at, |byte| !is_blank(byte)), |close| close + 1);
            let is_quoted = first == b'"' && close.is_some();
            cells.push(if is_quoted { unquote(&text[at + 1..end - 1]) } else { Cow::Borrowed(trim(&text[at..end])) });
            at = skip(bytes, end, is_blank);
        }
        Ok(())
    }

    /// Whether `text`, which begins a row, stops inside a quoted cell.
    pub fn ends_inside_quotes(&self, text: &str) -> bool {
        let is_odd = || memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1;
        self.is_marked() && is_odd() && self.rows(Lines::of(text)).any(|row| row.is_err())
    }
}

/// A row that is kept.
#[derive(Clone, Debug)]
pub struct Row<'t> {
    pub line: u64,
    pub cells: Cells<'t>,
}

impl Row<'_> {
    /// The number of cells, less the empty ones at the end.
    pub fn width(&self) -> usize {
        filled_width(&self.cells)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn names(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| &**cell).collect()
    }

    /// The row as a message quotes it.
    pub fn text(&self) -> String {
        self.filled().take(40).collect::<Vec<_>>().join(" ")
    }
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// These follow an emoji, and only choose how it is drawn.
pub const SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

/// Each character of `text`, as a part of it.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).filter(|letter| !letter.starts_with(SELECTORS))
}

/// Whether `text` is one of `words`, in any case.
pub fn is_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn filled_width(cells: &[Cow<'_, str>]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// The lines that are neither blank nor comments, trimmed.
pub fn contents(lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    lines.filled().filter(|line| !is_comment(line.text))
}

/// Whether the first line of `text`, given without its indent, is a comment. A `%` or `/` may also begin a name,
/// and `#N/A` is a cell.
pub fn is_comment(text: &str) -> bool {
    let is_percent = matches!(text.as_bytes(), [b'%'] | [b'%', b' ' | b'\t' | b'%' | b'-' | b'\n', ..]);
    let is_hash = text.starts_with('#') && !FORMULA_ERRORS.iter().any(|error| text.starts_with(error));
    is_percent || is_hash || matches!(text.as_bytes(), [b'/', b'/', b' ' | b'\t', ..]) || is_markdown(text)
}

/// Whether `text` begins with a name such as `#rust`, and so could be a comment.
pub fn is_tag(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#', second, ..] if !b"# \t\n".contains(second)) && is_comment(text)
}

/// Whether the first line of `text` is a fence, or the rule under a table's header: `|---|--:|` or `----+----`.
#[inline]
fn is_markdown(text: &str) -> bool {
    let (rule, rest) = text.split_at(skip(text.as_bytes(), 0, |byte| matches!(byte, b'-' | b'|' | b'+' | b':' | b' ')));
    let is_whole_line = rule.len() > 3 && (rest.is_empty() || rest.starts_with('\n'));
    text.starts_with("```")
        || is_whole_line && rule.contains(['|', '+']) && (rule.contains("--") || rule.starts_with("|-"))
}

fn long_row(line: u64) -> ReadError {
    Cause::LongLine { limit: Bytes(MAX_ROW_BYTES as u64) }.at(line)
}

fn skip(bytes: &[u8], from: usize, passes: impl Fn(u8) -> bool) -> usize {
    bytes[from..].iter().position(|&byte| !passes(byte)).map_or(bytes.len(), |length| from + length)
}

/// `str::trim`, quick for the usual cell.
fn trim(cell: &str) -> &str {
    let is_bare = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_bare(cell.as_bytes().first()) && is_bare(cell.as_bytes().last()) { cell } else { cell.trim() }
}

/// Inside quotes, a quote is doubled.
fn closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    let mut quotes = memchr::memchr_iter(b'"', &bytes[open + 1..]).map(|at| open + 1 + at).step_by(2);
    quotes.find(|at| bytes.get(at + 1) != Some(&b'"'))
}

fn unquote(inside: &str) -> Cow<'_, str> {
    let inside = trim(inside);
    if inside.as_bytes().contains(&b'"') { Cow::Owned(inside.replace("\"\"", "\"")) } else { Cow::Borrowed(inside) }
}
