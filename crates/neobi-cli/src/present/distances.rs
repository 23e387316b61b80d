//! The distance to every vertex or cell.

use std::io::Write;

use neobi::grid::Grid;
use neobi_ask::question::DistanceField;
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Distance, Number, Query, Subject, with_values};
use neobi_words::{Message, say};

use super::cells::{fill_files, write_values};
use super::states::with_names;
use crate::output::{Array, Report, write_line};

/// Another vertex for each vertex.
#[derive(Clone)]
struct Column {
    name: &'static str,
    heading: Message,
    vertices: Vec<Option<u32>>,
}

pub fn field<'a>(report: Report<'a>, query: &'a Query, field: &'a DistanceField) -> Report<'a> {
    match &query.subject {
        Subject::Graph(graph) => of_graph(report, query, graph, field),
        Subject::Grid(grid) => of_grid(report, &grid.grid, field),
    }
}

fn of_grid<'a>(report: Report<'a>, grid: &'a Grid, field: &'a DistanceField) -> Report<'a> {
    let report = with_values!(&field.distances, |values| {
        fill_files(report, grid.shape(), values).listing(|out| write_values(out, grid, values))
    });
    let Some(nearest) = &field.nearest else { return report };
    fill_files(report, grid.shape(), nearest)
        .listing(|out| write_line(out, &say!("listing-nearest-source")))
        .listing(|out| write_values(out, grid, nearest))
}

fn of_graph<'a>(report: Report<'a>, query: &'a Query, graph: &'a GraphSubject, field: &'a DistanceField) -> Report<'a> {
    let (subject, distances, sources) = (&query.subject, &field.distances, Vec::from_iter(query.sources.iter()));
    let nearest = field.nearest.iter().map(|places| {
        let vertices = places.iter().map(|place| Some(sources[place.reached()? as usize])).collect();
        Column { name: "nearest", heading: say!("listing-nearest"), vertices }
    });
    let parents = field.parents.iter().map(|parents| {
        let vertices = parents.iter().map(|parent| parent.reached()).collect();
        Column { name: "parent", heading: say!("listing-parent"), vertices }
    });
    let columns: std::rc::Rc<[Column]> = nearest.chain(parents).collect();
    let (listed, vertices) = (columns.clone(), 0..subject.position_count() as u32);

    // An array has no room for the other columns, and dropping them would go unnoticed.
    let array =
        columns.is_empty().then(|| with_values!(distances, |values| Array::of_distances(&[values.len()], values)));
    let report = array.into_iter().fold(report, |report, array| report.array(with_names(array, subject)));
    let reached = vertices.clone().filter_map(|vertex| Some((vertex, distances.get(vertex)?)));
    report
        .listing(move |out| {
            let headings = listed.iter().map(|column| column.heading.clone());
            let headings = [say!("listing-vertex"), say!("listing-distance")].into_iter().chain(headings);
            write_line(out, &Message::join(headings, "\t"))?;
            for (vertex, distance) in reached.clone() {
                write!(out, "{}\t{distance}", subject.label(vertex))?;
                for other in listed.iter().filter_map(|column| column.vertices[vertex as usize]) {
                    write!(out, "\t{}", subject.label(other))?;
                }
                writeln!(out)?;
            }
            Ok(())
        })
        .table(move |rows| {
            rows.header(["vertex", "distance"].into_iter().chain(columns.iter().map(|column| column.name)))?;
            for vertex in vertices.clone() {
                rows.text(graph.name(vertex))?;
                rows.optional(distances.get(vertex).map(Distance::exact))?;
                for column in columns.iter() {
                    rows.text(column.vertices[vertex as usize].map(|other| graph.name(other)).unwrap_or_default())?;
                }
                rows.end_row()?;
            }
            Ok(())
        })
}
