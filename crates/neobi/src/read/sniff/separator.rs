//! What separates the cells of a table, be it of edges, of vertices or of a grid.

use super::*;

/// What may separate cells, in the order in which they are tried.
pub const MARKS: [&str; 4] = ["\t", ";", "|", ","];

/// Takes Excel's `sep=;` line, if there is one, and gives the splitter of the rows. `comments` says whether lines such
/// as `#rust` are comments, which otherwise they are unless such a name stands in another row.
pub fn splitter(
    lines: &mut Lines<'_>,
    chosen: Option<&str>,
    marks: &[&'static str],
    comments: Option<bool>,
) -> Splitter {
    let declared = lines.text.strip_prefix("sep=").and_then(|rest| rest.lines().next()).filter(|mark| mark.len() == 1);
    *lines = lines.skip_to(lines.line + u64::from(declared.is_some()));
    let is_row = |text: &&str| !is_comment(text) || comments == Some(false) && is_tag(text);
    let texts: Vec<&str> = lines.filled().map(|line| line.text).filter(is_row).take(200).collect();
    let splitter = match chosen.or(declared) {
        Some(" ") => Splitter::BLANKS,
        Some(mark) => Splitter { mark: mark.replace("\\t", "\t").into(), ..Splitter::BLANKS },
        None => Splitter::at(separator(&texts, marks).unwrap_or("")),
    };
    let has_tag = |text: &&str| splitter.cells(text).iter().take(2).any(|cell| is_tag(cell));
    let are_comments = comments.unwrap_or_else(|| !texts.iter().any(has_tag));
    Splitter { comments: if are_comments { Comments::Usual } else { Comments::BesideTags }, ..splitter }
}

/// The first of `marks` that splits half of the lines, and nearly as many as any other does.
pub fn separator(texts: &[&str], marks: &[&'static str]) -> Option<&'static str> {
    let count = |mark| texts.iter().filter(|text| splits(text, mark)).count();
    let most = marks.iter().map(|&mark| count(mark)).max().filter(|&most| most > 0)?;
    let mark = marks.iter().copied().find(|&mark| 2 * count(mark) >= texts.len() && 10 * count(mark) >= 9 * most);
    mark.filter(|&mark| mark != "\t" || !tabs_only_align(texts))
}

/// Whether `mark` separates the cells of `text`, and is not only in its quotes, its attributes or a decimal number.
fn splits(text: &str, mark: &'static str) -> bool {
    let is_tuple = |word: &str| word.starts_with('(') && word.ends_with(')');
    let is_name = |word: &Cow<'_, str>| !word.contains(mark) || is_tuple(word) || text.contains(&format!("\"{word}\""));
    let is_data = |word: &Cow<'_, str>| looks_like_weight(word) || word.starts_with('{');
    let is_edge =
        |words: Cells<'_>| words.len() >= 2 && words[..2].iter().all(is_name) && words[2..].iter().all(is_data);
    let ends_statement = mark == ";" && text.find(';') == text.len().checked_sub(1) && text.contains(' ');
    let is_inside = text.contains(mark) && !ends_statement && Splitter::at(mark).cells(text).len() != 1;
    is_inside && (mark == "\t" || !is_edge(Splitter::BLANKS.cells(text)))
}

fn tabs_only_align(texts: &[&str]) -> bool {
    let rows: Vec<_> = texts.iter().map(|text| Splitter::at("\t").cells(text)).collect();
    let filled = |row: &Cells<'_>| row.iter().filter(|cell| !cell.is_empty()).count();
    let mut spaced = rows.iter().filter(|row| row.len() > 1).flatten().filter(|cell| cell.contains(' ')).peekable();
    if spaced.peek().is_some() {
        return spaced.all(|cell| cell.split_whitespace().all(is_number));
    }
    let usual = rows.last().map_or(0, filled);
    rows.iter().any(|row| row.len() == 1 && row[0].split_whitespace().count() == usual)
        || rows.iter().all(|row| filled(row) == usual) && rows.iter().any(|row| row.len() != rows[0].len())
}
