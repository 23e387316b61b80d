//! Fills a pattern database by breadth-first search from the pattern's goal.
//!
//! Only moves of the pattern's own tiles count, so the distances of disjoint patterns add up to a lower bound (Korf and
//! Felner, "Disjoint pattern database heuristics", 2002). A move takes all the orders of one node to another node, under
//! one permutation of their ranks, so each node pulls from its neighbours with no memory shared among threads.
//!
//! Invariant: every move changes a node's parity, so the nodes of one parity hold exactly the latest layer of that
//! parity, and the next layer overwrites the one before last.

use std::collections::HashMap;

use super::layout::{Node, TableLayout, mirror};
use crate::isa::Isa;
use crate::ones::ones;
use crate::puzzle::bits::{BitList, ones_below, replace_layer, transpose, unite};
use crate::puzzle::slide::order::{Orders, carry};
use crate::puzzle::work_counter::WorkCounter;
use crate::{Limit, sys, threads};

/// The words that a thread claims at a time.
const BATCH_WORDS: usize = 1 << 14;

/// A change to an order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Change {
    Carry { from: usize, to: usize },
    Reverse { start: usize, length: usize },
    MirrorTiles,
}

/// A neighbouring node, and the indices of the rank tables that turn its orders into ours, one after the other.
struct Edge {
    source: u32,
    tables: [u8; 6],
    table_count: u8,
}

/// Returns the second-lowest bit of every entry's distance, and counts the entries on `counter`.
pub(super) fn build(layout: &TableLayout, threads: usize, counter: &WorkCounter<'_>) -> Result<Vec<u64>, Limit> {
    let (edges, rank_tables) = edges(layout);
    let words = layout.orders().div_ceil(64);
    let size = layout.nodes.len() * words;
    let mut table: Vec<u64> = sys::try_zeroed_vec(size).ok_or(Limit::Memory)?;
    let mut layers: Vec<u64> = sys::try_zeroed_vec(size).ok_or(Limit::Memory)?;
    let mut occupied = vec![false; layout.nodes.len()];
    let goal = layout.nodes_of(layout.pattern.homes)(layout.pattern.region.trailing_zeros() as usize);
    (layers[goal * words], occupied[goal]) = (1, true);

    let threads = threads.min(1 + size / (8 * BATCH_WORDS));
    let batch = BATCH_WORDS / words;
    for depth in 1usize.. {
        let odd = depth % 2 == 1;
        let (latest, next) = halves(&mut layers, layout.even_nodes * words, odd);
        let (latest_occupied, next_occupied) = halves(&mut occupied, layout.even_nodes, odd);
        let (_, table) = halves(&mut table, layout.even_nodes * words, odd);
        let edges = if odd { &edges[layout.even_nodes..] } else { &edges[..layout.even_nodes] };

        let filled = counter.count();
        let batches = next.chunks_mut(batch * words).zip(table.chunks_mut(batch * words));
        let batches = batches.zip(next_occupied.chunks_mut(batch).zip(edges.chunks(batch)));
        threads::for_each(threads, batches, |((next, table), (occupied, edges))| {
            if counter.check().is_err() {
                return;
            }
            let (mut reached, mut ranks, mut batch_size) = (Box::new([0u64; 1024]), BitList::new(words), 0);
            let nodes = next.chunks_mut(words).zip(table.chunks_mut(words));
            for ((next, table), (occupied, edges)) in nodes.zip(occupied.iter_mut().zip(edges)) {
                let edges = || edges.iter().filter(|edge| latest_occupied[edge.source as usize]);
                if !*occupied && edges().next().is_none() {
                    continue;
                }
                let found = Isa::best().vectorised(
                    #[inline(always)]
                    || {
                        for edge in edges() {
                            let source = &latest[edge.source as usize * words..][..words];
                            pull(&mut reached, source, edge, &rank_tables, &mut ranks);
                        }
                        let found = replace_layer(next, &mut reached[..words]);
                        if depth & 2 != 0 {
                            unite(table, next.iter().copied());
                        }
                        found
                    },
                );
                *occupied = found > 0;
                batch_size += found;
            }
            counter.advance(batch_size);
        });
        counter.check()?;
        if counter.count() == filled {
            break;
        }
    }
    drop(layers);
    by_order(layout, &table, threads)
}

/// Turns a table with a row for each node into one with a row for each order.
fn by_order(layout: &TableLayout, by_node: &[u64], threads: usize) -> Result<Vec<u64>, Limit> {
    let node_words = by_node.len() / layout.nodes.len();
    let mut table = sys::try_zeroed_vec(layout.words()).ok_or(Limit::Memory)?;
    // Eight words of each node at a time, to use the whole of each cache line.
    threads::for_each(threads, table.chunks_mut(8 * 64 * layout.row_words).enumerate(), |(band, rows)| {
        for (column, nodes) in by_node.chunks(64 * node_words).enumerate() {
            for (word, rows) in (8 * band..).zip(rows.chunks_mut(64 * layout.row_words)) {
                let mut square = std::array::from_fn(|node| nodes.get(node * node_words + word).copied().unwrap_or(0));
                transpose(&mut square);
                rows.chunks_mut(layout.row_words).zip(square).for_each(|(row, bits)| row[column] = bits);
            }
        }
    });
    Ok(table)
}

/// Splits `items` into the half to read and the half to write.
fn halves<T>(items: &mut [T], even_items: usize, write_odd: bool) -> (&[T], &mut [T]) {
    let (even, odd) = items.split_at_mut(even_items);
    if write_odd { (even, odd) } else { (odd, even) }
}

#[inline(always)]
fn pull(reached: &mut [u64; 1024], source: &[u64], edge: &Edge, rank_tables: &[Vec<u16>], ranks: &mut BitList) {
    let Some((&last, earlier)) = edge.tables[..edge.table_count.into()].split_last() else {
        return unite(reached, source.iter().copied());
    };
    let ranks = ranks.of(source.iter().copied());
    for &table in earlier {
        let table = &rank_tables[usize::from(table)][..];
        ranks.iter_mut().for_each(|rank| *rank = table[usize::from(*rank)]);
    }
    let table = &rank_tables[usize::from(last)][..];
    for &rank in ranks.iter() {
        let rank = usize::from(table[usize::from(rank)]);
        reached[rank / 64] |= 1 << (rank % 64);
    }
}

/// The edges into each node, whose sources are counted from the start of their half, and the rank tables.
fn edges(layout: &TableLayout) -> (Vec<Vec<Edge>>, Vec<Vec<u16>>) {
    let pattern = layout.pattern;
    let orders = Orders::new(pattern.tiles());
    let mut rank_tables = Vec::new();
    let mut known = HashMap::new();
    let mut table_of = |change: Change| {
        *known.entry(change).or_insert_with(|| {
            let mirror_tiles: Vec<u8> = (0..pattern.tiles()).map(|tile| pattern.mirror_tile(tile) as u8).collect();
            let ranks = orders.ranks_after(|order| match change {
                Change::Carry { from, to } => carry(order, from, to),
                Change::Reverse { start, length } => order[start..][..length].reverse(),
                Change::MirrorTiles => order.iter_mut().for_each(|tile| *tile = mirror_tiles[usize::from(*tile)]),
            });
            rank_tables.push(ranks.map(|rank| rank as u16).collect());
            rank_tables.len() as u8 - 1
        })
    };

    let mut edges_into = |&Node { taken, region }: &Node| {
        let mut edges = Vec::new();
        for blank in ones(region.into()) {
            for tile in pattern.shape.neighbours(blank).filter(|tile| taken >> tile & 1 == 1) {
                let before = taken ^ (1 << tile | 1 << blank);
                let source = layout.nodes_of(before)(tile);
                let source = source.checked_sub(layout.even_nodes).unwrap_or(source) as u32;
                let mut edge = Edge { source, tables: [0; 6], table_count: 0 };
                let (from, to) = (ones_below(before.into(), blank), ones_below(taken.into(), tile));
                for change in unmirror(layout, before).chain((from != to).then_some(Change::Carry { from, to })) {
                    edge.tables[usize::from(edge.table_count)] = table_of(change);
                    edge.table_count += 1;
                }
                edges.push(edge);
            }
        }
        edges
    };
    (layout.nodes.iter().map(&mut edges_into).collect(), rank_tables)
}

/// The changes that turn an order as it is stored into the order of the tiles on `taken`.
fn unmirror(layout: &TableLayout, taken: u16) -> impl Iterator<Item = Change> {
    let shape = layout.pattern.shape;
    let mirrored = layout.stores_mirrored(taken, mirror(shape, taken));
    let rows = (0..if mirrored { shape.rows } else { 0 }).filter_map(move |row| {
        let [start, end] = [row, row + 1].map(|row| ones_below(taken.into(), row * shape.columns));
        (end - start > 1).then_some(Change::Reverse { start, length: end - start })
    });
    rows.chain(mirrored.then_some(Change::MirrorTiles))
}
