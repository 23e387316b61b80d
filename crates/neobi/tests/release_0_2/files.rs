use neobi::graph::{Direction, Graph};
use neobi::grid::Cell;
use neobi::read::Input;
use neobi::read::graph::{self, GraphFile, GraphReader};
use neobi::read::grid::{self, GridReader};

use crate::Outcome;

fn text(content: &str) -> Input<'_> {
    Input::from_bytes("file", content.as_bytes())
}

#[test]
fn graphs() -> Outcome {
    let reader = GraphReader::new().separator("~").comments(false).missing("").costs(true);
    let file = reader.nodes(text("id,city\nNA,Oslo\n#b,Kiel\n"))?.label("city").read(text("from~to~km\nNA~#b~7\n"))?;
    assert!(file.has_costs() && file.names().vertex("Oslo").is_ok() && file.names().vertex("Kiel").is_ok());
    assert_eq!(GraphReader::new().read(text("digraph { a -> b }"))?.format(), graph::Format::Dot);
    assert!(GraphReader::new().sheet("edges").read(text("")).is_err());
    Ok(())
}

#[test]
fn an_index() -> Outcome {
    let graph = Graph::from_weighted_edges(2, [(0, 1, 7)], Direction::Directed)?;
    let (file, mut bytes) = (GraphFile::from_graph(graph, Some(&["a".into(), "b".into()]), true)?, Vec::new());
    file.write_index(&mut bytes)?;
    let folder = tempfile::tempdir()?;
    file.save(folder.path().join("x.neobi"))?;
    for input in [Input::from_bytes("x", &bytes), Input::open(folder.path().join("x.neobi"))?] {
        let again = GraphReader::new().costs(true).read(input)?;
        assert_eq!((again.format(), again.names().vertex("b")?, again.has_costs()), (graph::Format::Index, 1, true));
    }
    Ok(())
}

#[test]
fn grids() -> Outcome {
    let keyed = GridReader::new().keys(true).keep_margin(true).read(text("Sa#\n.AE\n"))?;
    assert_eq!((keyed.grid().open_count(), keyed.ends()?.goals()), (5, &[Cell::new(1, 2)][..]));
    assert_eq!(GridReader::new().heights(true).read(text("0 1\n5 3\n"))?.numbers(), [0.0, 1.0, 5.0, 3.0]);
    assert!(GridReader::new().by_value(true).read(text("aab\nabb\n"))?.grid().is_by_value());
    assert_eq!(GridReader::new().row_labels(true).read(text("0,1,1\n1,1,0\n"))?.grid().shape().columns(), 2);
    assert_eq!(GridReader::new().read(text("+--+--+\n|     |\n+--+--+\n"))?.format(), grid::Format::Rooms);
    assert!(GridReader::new().sheet("maze").read(text("")).is_err());
    Ok(())
}
