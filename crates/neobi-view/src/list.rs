//! A path, an order of visits or an output, as text under the picture.

use neobi_words::{Lang, Message, grouped};
use serde::Serialize;

use crate::words::{Printable, cut};

/// How many characters of a list a page holds, and how many an image or a terminal prints.
const MAX_CHARS: usize = 100_000;
const MAX_PRINTED_CHARS: usize = 600;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct List {
    name: Printable,
    separator: &'static str,
    /// The first of `count` items.
    items: Vec<String>,
    count: usize,
    /// Whether an image and a terminal print it too. A page always does.
    #[serde(skip)]
    pub is_printed: bool,
}

impl List {
    pub fn new(name: Message, separator: &'static str, all: impl ExactSizeIterator<Item = String>) -> Self {
        let (count, mut room) = (all.len(), MAX_CHARS);
        let take = |item: String| {
            let item = (room > 0).then(|| cut(&item, MAX_CHARS))?;
            room = room.saturating_sub(item.chars().count() + 1);
            Some(item)
        };
        Self { name: name.into(), separator, items: all.map_while(take).collect(), count, is_printed: false }
    }

    pub fn printed(self) -> Self {
        Self { is_printed: true, ..self }
    }

    /// One line. Of a long list it has the first items and the last, and says how many lie between.
    pub fn line(&self, lang: Lang) -> String {
        let separator = if self.separator == "\n" { " / " } else { self.separator };
        let mut used = 0;
        let fits = |item: &&String| {
            let is_within = used < MAX_PRINTED_CHARS;
            used += item.chars().count() + separator.chars().count();
            is_within
        };
        let mut shown: Vec<String> =
            self.items.iter().take_while(fits).map(|item| cut(item, MAX_PRINTED_CHARS)).collect();
        let last = self.items.last().filter(|_| self.items.len() == self.count && shown.len() < self.count);
        let hidden = self.count - shown.len() - usize::from(last.is_some());
        shown.extend((hidden > 0).then(|| format!("… +{}", grouped(hidden as u64))));
        shown.extend(last.map(|item| cut(item, MAX_PRINTED_CHARS)));
        format!("{}: {}", self.name.get(lang), shown.join(separator))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_keeps_its_last_item_and_counts_the_rest() {
        let line = |count: u32| {
            List::new(Message::verbatim("n"), ", ", (1000..1000 + count).map(|n| n.to_string())).line(Lang::EN)
        };
        assert_eq!(line(2), "n: 1000, 1001");
        assert!(line(101).ends_with("1099, 1100") && !line(101).contains('…'));
        assert!(line(500).ends_with("1099, … +399, 1499"), "{}", line(500));
        assert!(line(50_000).ends_with("1099, … +49,900"), "{}", line(50_000));
    }
}
