//! METIS: a header `n m [fmt [ncon]]`, then a line of neighbours for each vertex. An empty line is a vertex too.

use super::*;

fn is_row(line: &Line<'_>) -> bool {
    !line.text.trim_start().starts_with(['%', '#'])
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    context.refuse_columns()?;
    let Line { text, number: line } = lines.filled().find(is_row).ok_or(Cause::EmptyGraph)?;
    let words: Vec<&str> = text.split_whitespace().take(5).collect();
    let flags = u8::from_str_radix(words.get(2).unwrap_or(&"0"), 2).unwrap_or(u8::MAX);
    ensure!(flags < 8 && (2..=4).contains(&words.len()), expected(Part::MetisHeader, text).at(line));
    let [has_weights, has_vertex_weights, has_sizes] = [1, 2, 4].map(|flag| flags & flag != 0);
    let constraints = parse_count(words.get(3).unwrap_or(&"1"), line)?.clamp(1, 1 << 30) as usize;
    // These numbers open each line.
    let skipped = usize::from(has_sizes) + if has_vertex_weights { constraints } else { 0 };
    let counts = Counts::new(parse_count(words[0], line)?, Some(parse_count(words[1], line)?), line)?;
    ensure!(has_weights || !context.options.weighted, Cause::NoWeights.at(line));

    // Each block numbers its rows from 0, since those above it are not yet counted.
    let mut chunks = context.parse_blocks(lines.skip_to(line + 1), &Splitter::BLANKS, |lines, into| {
        for Line { text, number } in lines.all().filter(is_row) {
            let (first, mut words) = (into.chunk.len(), text.split_ascii_whitespace().skip(skipped));
            while let Some(neighbour) = words.next() {
                into.chunk.edges.ends.push([into.chunk.rows, counts.ids.vertex(neighbour).at(number)?]);
                if has_weights {
                    into.weigh(words.next().ok_or(Cause::Lacking { wanted: Part::Weight }).at(number)?).at(number)?;
                }
                into.chunk.mark_line(first, number, 0);
            }
            into.chunk.rows += 1;
        }
        Ok(())
    })?;
    number_rows(context, counts, &mut chunks)?;
    Ok(Parsed { lists_neighbours: true, edge_count: counts.edges, ..Parsed::new(chunks, counts.ids.names()) })
}

/// Numbers the rows through the whole file, and holds them to the counts.
fn number_rows(context: &Context<'_>, counts: Counts, chunks: &mut [Chunk]) -> Result<()> {
    let (vertices, edges, mut rows) = (u64::from(counts.ids.count), counts.edges.unwrap_or(0), 0);
    let miscount = |found| Cause::miscount(Part::Vertices, found, vertices, counts.line);
    for chunk in &mut *chunks {
        let surplus = chunk.edges.ends.partition_point(|&[row, _]| rows + u64::from(row) < vertices);
        ensure!(surplus == chunk.len(), miscount(vertices + 1).at(chunk.line_of(surplus)));
        chunk.edges.ends.iter_mut().for_each(|[row, _]| *row += rows as u32);
        rows += u64::from(chunk.rows);
    }
    let (entries, twice) = (count_edges(chunks), edges.saturating_mul(2));
    let loops = || all_ends(chunks).filter(|[source, target]| source == target).count() as u64;
    let is_directed = context.options.direction == Some(Direction::Directed);
    let edges_fit = entries == twice || entries + loops() == twice || is_directed && entries == edges;
    // A last vertex without neighbours leaves no trace in a file that lacks its final line end.
    ensure!(context.is_cut || rows + u64::from(edges_fit) >= vertices, miscount(rows).at(counts.line + rows));
    ensure!(context.is_cut || edges_fit, Cause::MetisEdges { edges, entries }.at(counts.line));
    Ok(())
}
