//! Pajek: `*Vertices N` with optional labels, then sections of `*Arcs` or `*Edges`, their `list` forms, or a `*Matrix`.

use super::*;

/// Sections of a project that hold a value for each vertex, below a `*Vertices` of their own.
const VALUES: [&str; 4] = ["*partition", "*vector", "*permutation", "*cluster"];

pub fn opens(lines: Lines<'_>) -> bool {
    is_any(lines.text.split_whitespace().next().unwrap_or(""), &["*vertices", "*network"])
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    let (mut section, mut counts, mut first_side, mut entries) = (String::new(), None, 0, 0);
    Document::read(context, lines, |document| {
        document.default("weight", "1");
        for Line { text, .. } in contents(lines).filter(|line| !line.text.starts_with('%')) {
            let row = Row { line: document.advance_to(text), cells: Splitter::BLANKS.cells(text) };
            let (first, has_values) = (row.cell(0), is_any(&section, &VALUES));
            if is_any(first, &["*vertices"]) && !(has_values && counts.is_some()) {
                ensure!(counts.is_none(), Cause::SecondGraph);
                counts = Some(Counts::new(parse_count(row.cell(1), row.line)?, None, row.line)?);
                (section, first_side) = (first.to_lowercase(), row.cell(2).parse().unwrap_or(0));
            } else if first.starts_with('*') && !is_any(first, &["*vertices"]) {
                (section, entries) = (first.to_lowercase(), 0);
            }
            if first.starts_with('*') || has_values {
                continue;
            }
            let ids = counts.ok_or_else(|| expected(Part::PajekHeader, first))?.ids;
            let id = |text: &str| ids.vertex(text).map(|vertex| (vertex + 1).to_string());
            let mut edge = |source: &str, target: &str, weight: &str| -> Result<()> {
                document.edge(&id(source)?, &id(target)?)?;
                document.way(Some(section.starts_with("*arcs") || section == "*matrix" && first_side == 0));
                document.attribute("weight", if looks_like_weight(weight) { weight } else { "" });
                Ok(())
            };
            // A relation's number may open a row, as in `2: 1 3`.
            let cell = |column: usize| row.cell(column + usize::from(first.ends_with(':')));
            match &*section {
                "*vertices" => document.vertex_attribute(&id(first)?, "label", row.cell(1)),
                "*arcs" | "*edges" => edge(cell(0), cell(1), cell(2))?,
                "*arcslist" | "*edgeslist" => row.filled().skip(1).try_for_each(|target| edge(first, target, ""))?,
                // In a network of two sides, the rows are the first side and the columns the second.
                "*matrix" => {
                    let columns = u64::from(ids.count.saturating_sub(first_side).max(1));
                    for value in row.filled() {
                        let (source, target) = (1 + entries / columns, 1 + u64::from(first_side) + entries % columns);
                        entries += 1;
                        if value.parse::<f64>().map_err(|_| expected(Part::Number, value))? != 0.0 {
                            edge(&source.to_string(), &target.to_string(), value)?;
                        }
                    }
                }
                _ => return Err(expected(Part::PajekSection, &section)),
            }
        }
        let counts = counts.ok_or(Cause::EmptyGraph)?;
        let [count, side] = [counts.ids.count, first_side].map(u64::from);
        let declared = count.saturating_sub(side) * if side > 0 { side } else { count };
        ensure!(
            section != "*matrix" || entries == declared,
            Cause::miscount(Part::Entries, entries, declared, counts.line)
        );
        counts.check_vertices(context.options, document.edge_count() as u64)?;
        (1..=counts.ids.count).try_for_each(|id| document.vertex(&id.to_string()))
    })
}
