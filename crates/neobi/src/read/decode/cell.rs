//! Text as a cell of CSV.

/// Appends `text` on one line, in quotes if it would otherwise be split or taken for a comment.
pub(super) fn write_text(text: &[u8], csv: &mut Vec<u8>) {
    let is_quoted = matches!(text, [b'#' | b'%', ..]) || text.iter().any(|byte| matches!(byte, b',' | b'"'));
    csv.extend(is_quoted.then_some(b'"'));
    for &byte in text {
        match byte {
            b'"' => csv.extend(b"\"\""),
            b'\r' | b'\n' => csv.push(b' '),
            _ => csv.push(byte),
        }
    }
    csv.extend(is_quoted.then_some(b'"'));
}
