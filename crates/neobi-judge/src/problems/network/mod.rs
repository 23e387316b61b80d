//! Programmers 43162: how many components a graph has that is given as a matrix.

use super::prelude::*;
use crate::shared::components::{self, components_input};
use crate::shared::groups;

/// An undirected graph. The input numbers its vertices from 0.
pub struct Computers(Network);

impl Computers {
    fn matrix(&self) -> Board {
        let mut matrix =
            Board::from_fn(self.0.vertices, self.0.vertices, |cell| b'0' + u8::from(cell.row == cell.column));
        for edge in self.0.edges.iter().flat_map(|&edge| [edge, edge.reversed()]) {
            matrix[Cell::new(edge.from as usize - 1, edge.to as usize - 1)] = b'1';
        }
        matrix
    }
}

impl Problem for Computers {
    const INFO: Info = Info::new("programmers-43162", "network", "problem-title-network")
        .function("int solution(int n, int[][] computers)");
    const CORNERS: &[&str] = &[
        "2/[[1,1],[1,1]]",
        "1/[[1]]",
        "2/[[1,0],[0,1]]",
        "3/[[1,0,1],[0,1,0],[1,0,1]]",
        "3/[[1,0,1],[0,1,1],[1,1,1]]",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 200, 15_000, true)),
        |_| Self(Network::chain(200)),
        |rng| Self(Network::sized(rng, 200, 100, false)),
    ];

    components_input!(0, 200);

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let vertices = json::argument(reader, "n", |reader| reader.count("reader-vertices", 1..=200))?;
        let matrix = json::digits(reader, "computers", 1..=200, 1)?;
        if (matrix.rows(), matrix.columns()) != (vertices, vertices) {
            return Err(reader.error(say!("reader-matrix-size", vertices)));
        }
        let has_zero = || (0..vertices).any(|vertex| matrix[Cell::new(vertex, vertex)] == b'0');
        reader.refuse_if(reader.last(), has_zero, "reader-diagonal")?;
        reader.warn_if(reader.last(), || matrix != matrix.transposed(), "reader-asymmetric");
        let is_new = |cell: &Cell| cell.row < cell.column || matrix[Cell::new(cell.column, cell.row)] == b'0';
        let edges = matrix.find(b'1').filter(is_new).map(|cell| Edge::new(cell.row + 1, cell.column + 1, 0));
        Ok(Self(Network::new(vertices, edges)))
    }

    fn print(&self) -> String {
        line(self.0.vertices) + &json::print_digits(&self.matrix())
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (matrix, count) = (self.matrix(), self.0.vertices);
        if slips.has("advice-matrix-as-a-map") {
            return line(groups::count(slips, &slips.field(&matrix, b'0'), &FOUR));
        }
        let all = |advice| slips.one_of(advice, 2).map_or(0..count, |way| [1..count, 0..count - 1][way].clone());
        let (seeds, others, is_half) =
            (all("advice-seed-skipped"), all("advice-column-skipped"), slips.has("advice-half-the-matrix"));
        let is_linked = |from: usize, to: usize| {
            matrix[Cell::new(from, to)] == b'1' && if is_half { from < to } else { from != to }
        };
        components::count(
            slips,
            &slips.search(seeds).groups(|from| others.clone().filter(move |&to| is_linked(from, to))),
        )
    }
}
