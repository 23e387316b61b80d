//! Markdown tables, printed a row at a time so that a long run shows life.

use std::fmt::Display;

/// Prints its heading before its first row, so a table without wanted rows prints nothing.
pub struct Table {
    heading: Option<String>,
}

impl Table {
    pub fn new(title: &str, columns: &[&str]) -> Self {
        Self {
            heading: Some(format!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()))),
        }
    }

    pub fn row(&mut self, name: &str, cells: impl IntoIterator<Item = impl Display>) {
        if let Some(heading) = self.heading.take() {
            println!("{heading}");
        }
        println!("| {name} |{}", cells.into_iter().map(|cell| format!(" {cell} |")).collect::<String>());
    }
}
