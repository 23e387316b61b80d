//! `neobi grid distances`.

use std::io::Write;

use neobi::Search;
use neobi::grid::Grid;

use super::board::Board;
use super::field::CellValues;
use crate::ask::{Question, Subject, with_search};
use crate::failure::Outcome;
use crate::output::{Distance, List, Report, counted, grouped};

pub fn run(question: &Question<'_, Board>, with_nearest: bool) -> Outcome {
    with_search!(question, |search| answer(question, &search, with_nearest))
}

fn answer<C: Distance>(question: &Question<'_, Board>, search: &Search<'_, Grid, C>, with_nearest: bool) -> Outcome {
    let board = question.subject;
    let (grid, shape) = (&board.grid, board.grid.shape());
    let (distances, nearest) = if with_nearest {
        let nearest = search.nearest_sources()?;
        (nearest.distances().clone().into_vec(), Some(nearest.into_vec()))
    } else {
        (search.distances()?.into_vec(), None)
    };
    let reached = distances.iter().filter(|distance| distance.reached().is_some()).count() as u64;
    let field = CellValues { shape, values: &distances };
    let mut report = field
        .fill_files(Report::new())
        .line(format!("{} reached, of {} open.", counted(reached, Board::NOUN), grouped(grid.open_count())))
        .listing(move |out| field.write_text(out, grid))
        .scene(|| question.scene())
        .key("distances", field)
        .metric(question.metric)
        .key("reached", reached);
    if let Some(values) = &nearest {
        let field = CellValues { shape, values };
        report = field
            .fill_files(report)
            .listing(|out| writeln!(out, "The nearest source, counted from 0:"))
            .listing(move |out| field.write_text(out, grid))
            .key("sources", List(|| question.sources.iter().map(|&cell| board.coordinates(cell))))
            .scene(|| neobi_view::scenes::territories(grid, &question.ask(), &|source| source, None))
            .key("nearest", field);
    }
    question.context.answer(report, question.file)
}
