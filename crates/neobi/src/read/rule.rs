//! The line that Markdown and database shells draw under a table's header.

/// Whether the first line of `text` is like `|---|--:|` or `----+----`.
#[inline]
pub(crate) fn is_table_rule(text: &str) -> bool {
    let length = text.bytes().take_while(|byte| matches!(byte, b'-' | b'|' | b'+' | b':' | b' ')).count();
    let (rule, rest) = text.split_at(length);
    length > 3
        && (rest.is_empty() || rest.starts_with('\n'))
        && rule.contains('-')
        && rule.contains(['|', '+'])
        && (rule.contains("--") || rule.starts_with('|'))
}
