//! CSV and TSV.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

/// Writes a whole table.
pub(super) type Table<'a> = dyn Fn(&mut Rows<'_>) -> io::Result<()> + 'a;

/// Takes a table field by field.
pub struct Rows<'a> {
    writer: csv::Writer<&'a mut dyn Write>,
    field: String,
    raw: bool,
    escaped: u64,
}

impl<'a> Rows<'a> {
    pub(super) fn new(out: &'a mut dyn Write, separator: u8, raw: bool) -> Self {
        let writer =
            csv::WriterBuilder::new().delimiter(separator).flexible(true).buffer_capacity(1 << 16).from_writer(out);
        Self { writer, field: String::new(), raw, escaped: 0 }
    }

    /// A whole row of column names.
    pub fn header<'n>(&mut self, names: impl IntoIterator<Item = &'n str>) -> io::Result<()> {
        self.writer.write_record(names).map_err(into_io)
    }

    /// Text that may come from a user. If a spreadsheet would run it, an apostrophe goes before it.
    pub fn text(&mut self, text: impl Display) -> io::Result<()> {
        self.format(text);
        // Where the decimal mark is a comma, a spreadsheet splits a row at its semicolons.
        if !self.raw && self.field.split(';').any(is_formula) {
            let escape = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
            self.field = self.field.split(';').map(escape).collect::<Vec<_>>().join(";");
            self.escaped += 1;
        }
        self.writer.write_field(&self.field).map_err(into_io)
    }

    pub fn number(&mut self, number: impl Display) -> io::Result<()> {
        self.format(number);
        self.writer.write_field(&self.field).map_err(into_io)
    }

    /// A number, or an empty field.
    pub fn optional(&mut self, number: Option<impl Display>) -> io::Result<()> {
        match number {
            Some(number) => self.number(number),
            None => self.number(""),
        }
    }

    pub fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(into_io)
    }

    /// How many fields were escaped.
    pub(super) fn finish(mut self) -> io::Result<u64> {
        self.writer.flush().map(|()| self.escaped)
    }

    fn format(&mut self, value: impl Display) {
        self.field.clear();
        write!(self.field, "{value}").expect("a string takes any text");
    }
}

/// Keeps the kind of an I/O error, which the crate's own conversion hides.
fn into_io(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

fn is_formula(text: &str) -> bool {
    let is_number = || text.ends_with(|last: char| last.is_ascii_digit() || last == '.') && text.parse::<f64>().is_ok();
    // East Asian spreadsheets take the full-width signs too.
    let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(signs) && !is_number()
}

#[cfg(test)]
mod tests {
    use super::is_formula;

    #[test]
    fn formulas_are_told_from_numbers() {
        for text in ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "-inf", "＝1"] {
            assert!(is_formula(text), "{text}");
        }
        for text in ["-1", "+2.5", "-1e-3", "a=b", "서울", ""] {
            assert!(!is_formula(text), "{text}");
        }
    }
}
