use neobi::Search;
use neobi::graph::Direction;
use neobi::grid::Cell;
use neobi::read::graph::{self, GraphReader};
use neobi::read::grid::{self, EndsRule, GridReader, Scenario};
use neobi::read::{Encoding, Header, Input, ReadError, puzzle};

fn text(content: &str) -> Input<'_> {
    Input::from_bytes("file", content.as_bytes())
}

#[test]
fn inputs_and_errors() {
    let input = Input::from_reader("stream", &b"\xB0\xA1 b\n"[..]).encoding(Encoding::Cp949);
    assert_eq!(input.name(), "stream");
    let file = GraphReader::new().read(input.max_bytes(100).max_line_bytes(100)).unwrap();
    assert_eq!(file.names().name(0).as_deref(), Some("가"));
    assert!(Input::open("no such file").is_err() && !Input::stdin().name().is_empty());

    let error = GridReader::new().read(text("...\n.x.\n")).unwrap_err();
    assert_eq!((error.name(), error.line()), (Some("file"), Some(2)));
    assert_eq!(puzzle::slide(text("1 2\n3 x\n")).unwrap_err().column(), Some(3));
    assert!(error.to_string().contains(error.cause()) && error.remedy().is_some());
}

#[test]
fn graphs() -> Result<(), ReadError> {
    let reader = GraphReader::new().format(graph::Format::Csv).header(Header::Names).direction(Direction::Directed);
    let reader = reader.weighted(true).source_column("u").target_column("v").weight_column("km");
    let file = reader.max_vertices(10).threads(1).read(text("km,v,u\n7,b,a\n2,c,b\n"))?;
    assert_eq!((file.format(), file.edge_count(), file.has_weights()), (graph::Format::Csv, 2, true));
    assert!(file.notes().iter().all(|note| !note.text().is_empty() && note.line() != Some(0)));

    let names = file.names();
    let (a, c) = (names.vertex("a")?, names.vertex("c")?);
    assert_eq!((names.len(), names.is_empty(), names.ranks().len()), (3, false, 3));
    assert_eq!((names.read_vertices(text("c\n"))?.0, names.read_pairs(text("a c\n"))?.0), (vec![c], vec![(a, c)]));
    let search = Search::new(file.graph(), [a]).weighted::<u64>();
    assert_eq!(search.path_to(&c).unwrap().unwrap().distance(), 9);
    assert!(file.locate_overflow(&search.path_to(&9).unwrap_err()).is_none());
    Ok(())
}

#[test]
fn grids() -> Result<(), ReadError> {
    let file = GridReader::new().format(grid::Format::Chars).header(Header::None).mark("x").read(text("S.x\n#.E\n"))?;
    let ends = file.default_ends();
    assert_eq!((ends.sources(), ends.goals()), (&file.source_marks()[..], &file.goal_marks()[..]));
    assert_eq!((ends.rule(), file.cells_holding("x")), (EndsRule::Marks, vec![Cell::new(0, 2)]));
    assert_eq!((file.format(), file.notes().len(), file.grid().open_count()), (grid::Format::Chars, 0, 5));

    let query = Scenario::read_all(text("version 1\n0 m 3 2 0 0 2 0 2\n"), &file.into_grid())?.0[0];
    assert_eq!((query.line(), query.length()), (2, 2.0));
    assert_eq!((query.source(), query.goal()), (Cell::new(0, 0), Cell::new(0, 2)));

    let new = || GridReader::new().max_cells(6);
    for (reader, open) in [
        (new().wall("5"), 5),
        (new().open("5"), 1),
        (new().invert(true), 2),
        (new().threshold(2.0), 2),
        (new().weighted(true).free("0"), 6),
        (new().melting(true), 4),
    ] {
        assert_eq!(reader.read(text("0 1 5\n1 0 3\n"))?.grid().open_count(), open);
    }
    Ok(())
}

#[test]
fn puzzles() -> Result<(), ReadError> {
    let puzzle::Setup { puzzle: slide, start, notes, .. } = puzzle::slide(text("1 2/0 3"))?;
    assert_eq!((slide.tiles(start), notes.len()), (vec![1, 2, 0, 3], 0));
    assert_eq!(puzzle::board(text("1 2/3 0"), &slide)?.0, slide.solved());
    let pattern = puzzle::board_pattern(text("? ?/3 ?"), &slide)?.0;
    assert_eq!(Search::new(&slide, [start]).path_to_patterns(&[pattern]).unwrap().unwrap().distance(), 1);

    let ring = puzzle::permutation(text("goal = \"a b c\"\n[moves]\nT = \"(1 2 3)\"\n"))?.puzzle;
    let (start, pattern) = (puzzle::arrangement(text("c a b"), &ring)?.0, puzzle::pattern(text("a ? ?"), &ring)?.0);
    assert_eq!(Search::new(&ring, [start]).path_to_patterns(&[pattern]).unwrap().unwrap().distance(), 2);
    assert_eq!(puzzle::coins(text("1 3\noo.\n"), Some(Header::Counts))?.puzzle.shape(), (1, 3));
    Ok(())
}
