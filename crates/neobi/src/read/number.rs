//! Reads ids, counts and weights from text.

use super::*;

/// The number that `name` spells, if printing that number gives `name` back: `7`, but not `007` or `+7`.
pub fn canonical(name: &str) -> Option<u64> {
    matches!(name.as_bytes(), [b'0'] | [b'1'..=b'9', ..]).then(|| name.parse().ok())?
}

/// The id in a name from an array of floats: `7.` as NumPy prints it, `7.0e+00` and `1e+05` as it, MATLAB and R write,
/// or a spreadsheet's `1.25E+02` if that is not rounded.
pub fn float_id(name: &str) -> Option<u64> {
    if let Some(whole) = name.strip_suffix('.') {
        return canonical(whole);
    }
    let [b'0'..=b'9', decimals @ .., b'e' | b'E', b'+', _, _] = name.as_bytes() else { return None };
    let is_float = matches!(decimals, [] | [b'.', ..]) && !is_rounded(name);
    name.parse::<f64>().ok().filter(|id| is_float && id.fract() == 0.0 && *id < 2f64.powi(53)).map(|id| id as u64)
}

/// Whether `name` is like `1.23457E+15`, in which a spreadsheet has left out the last digits.
pub fn is_rounded(name: &str) -> bool {
    let [b'1'..=b'9', decimals @ .., b'E', b'+', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] = name.as_bytes() else {
        return false;
    };
    decimals.len().max(1) <= usize::from(10 * (tens - b'0') + (ones - b'0')) && is_number(&name.replace(',', "."))
}

/// The whole number that `name` spells in any way that a program would write it, `7.0` included.
pub fn whole_id(name: &str) -> Option<u64> {
    canonical(name.strip_suffix(".0").unwrap_or(name)).or_else(|| float_id(name))
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is a number in figures. The words `inf` and `nan` are names.
pub fn is_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

/// Whether `text` was meant as a weight, be it a valid one or not.
pub fn looks_like_weight(text: &str) -> bool {
    let is_figure = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ',' | '-' | '−');
    text.parse::<f64>().is_ok() || text.chars().all(is_figure) && text.bytes().any(|byte| byte.is_ascii_digit())
}

/// What spreadsheets, databases and data frames write in an empty cell.
pub const MISSING: [&str; 10] = ["None", "NA", "N/A", "#N/A", "n/a", "NaN", "nan", "NULL", "null", "\\N"];

/// What a spreadsheet writes for a formula that failed.
pub const FORMULA_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

/// What labels a row or a column of sums.
pub const TOTALS: [&str; 4] = ["total", "sum", "합계", "총계"];

/// A count in a header.
pub fn parse_count(text: &str, line: u64) -> Result<u64> {
    text.parse().map_err(|_| expected(Part::Count, text).at(line))
}

/// The cost of an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Integer(u64),
    Real(f64),
}

impl Weight {
    pub fn real(self) -> f64 {
        match self {
            Self::Integer(integer) => integer as f64,
            Self::Real(real) => real,
        }
    }

    /// Reads a weight whose decimal mark is a point.
    pub fn parse(text: &str) -> Result<Self> {
        if let Ok(integer) = text.parse() {
            return Ok(Self::Integer(integer));
        }
        match text.parse::<f64>() {
            Ok(real) if real < 0.0 => Err(Cause::NegativeWeight { weight: text.into() }.into()),
            Ok(_) if is_digits(text.trim_start_matches('+')) => Err(Cause::LongWeight { weight: text.into() }.into()),
            // `abs` turns -0.0 into 0.
            Ok(real) if real.is_finite() => Ok(Self::Real(real.abs())),
            _ => Err(expected(Part::Weight, text)),
        }
    }
}

/// The decimal marks seen in a file's numbers. `1,234` and `1.234` mean different things in different countries, so
/// the other numbers must settle them.
#[derive(Clone, Debug, Default)]
pub struct DecimalMarks {
    /// A comma that can only be a decimal mark was seen.
    comma: bool,
    /// The first weight like `1,234`, and its line.
    doubtful_comma: Option<(u64, String)>,
    /// The first weight like `1.234`, and its line.
    doubtful_point: Option<(u64, String)>,
}

impl DecimalMarks {
    /// Reads a weight with either decimal mark. Between semicolons, a comma is always one.
    pub fn parse(&mut self, text: &str, line: u64, semicolons: bool) -> Result<Weight> {
        let fault = match Weight::parse(text) {
            Ok(weight) => {
                self.see_point(text, line);
                return Ok(weight);
            }
            Err(fault) => fault,
        };
        let pointed = text.replace(',', ".");
        if !text.contains(',') || pointed.parse::<f64>().is_err() {
            let grouped = text.parse::<f64>().is_err() && is_number(&text.replace([',', '.', ' ', '\''], ""));
            return Err(if grouped { Cause::Thousands { number: text.into() }.into() } else { fault });
        }
        if semicolons || !could_group_thousands(text, ',') {
            self.comma = true;
        } else if self.doubtful_comma.is_none() {
            self.doubtful_comma = Some((line, text.to_owned()));
        }
        Weight::parse(&pointed)
    }

    /// Takes a number that is read without [`parse`](Self::parse).
    pub fn see_point(&mut self, text: &str, line: u64) {
        if !self.has_doubtful_point() && could_group_thousands(text, '.') {
            self.doubtful_point = Some((line, text.to_owned()));
        }
    }

    /// Until it has one, it must see each weight with three decimals.
    pub fn has_doubtful_point(&self) -> bool {
        self.doubtful_point.is_some()
    }

    /// Adds what a later part of the file saw.
    pub fn merge(&mut self, later: Self) {
        self.comma |= later.comma;
        self.doubtful_comma = self.doubtful_comma.take().or(later.doubtful_comma);
        self.doubtful_point = self.doubtful_point.take().or(later.doubtful_point);
    }

    /// Refuses a weight whose mark may as well separate thousands.
    pub fn check(&self) -> Result<()> {
        match if self.comma { &self.doubtful_point } else { &self.doubtful_comma } {
            Some((line, text)) => Err(Cause::DecimalMark { number: text.into() }.at(*line)),
            None => Ok(()),
        }
    }
}

/// Refuses `1.200` between semicolons if the `cells` of a sample, each with its line, are otherwise whole numbers. Such
/// files come from countries that set thousands apart with a point.
pub fn refuse_grouped<'c>(cells: impl Iterator<Item = (&'c str, u64)> + Clone) -> Result<()> {
    let mut pointed = cells.clone().filter(|(cell, _)| cell.contains('.') && is_number(cell));
    let are_grouped = pointed.clone().all(|(cell, _)| could_group_thousands(cell, '.'));
    let first = pointed.next().filter(|_| are_grouped && cells.clone().any(|(cell, _)| is_digits(cell)));
    first.map_or(Ok(()), |(cell, line)| Err(Cause::DecimalMark { number: cell.into() }.at(line)))
}

fn could_group_thousands(text: &str, mark: char) -> bool {
    let is_group = |(left, right): (&str, &str)| matches!(canonical(left), Some(1..1000)) && right.len() == 3;
    text.split_once(mark).is_some_and(|parts| is_group(parts) && is_digits(parts.1))
}
