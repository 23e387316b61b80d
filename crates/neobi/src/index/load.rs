//! Opening a stored index, under the settings of a reader.

use std::borrow::Cow;

use super::Result;
use super::header::{Header, HierarchySides, SIGNATURE, Sides, SourceWeights, WeightType};
use super::names::NameLists;
use super::stream::Source;
use crate::graph::{Direction, Graph, Hierarchy, RowLists, UpwardRows, Weights};
use crate::read::graph::{Costs, Format, GraphFile, GraphReader};
use crate::read::problem::{Cause, Damage};
use crate::read::{Input, ReadError, Setting};
use crate::threads;

/// A smaller graph is not worth a second thread.
const MIN_THREADED_ARCS: u64 = 1 << 16;

/// Whether the settings or the first bytes say so.
pub(crate) fn is_index(options: &GraphReader, input: &mut Input<'_>) -> Result<bool> {
    Ok(options.format == Some(Format::Index) || input.peek(SIGNATURE.len() as u64)? == SIGNATURE)
}

pub(crate) fn load(options: &GraphReader, input: Input<'_>) -> Result<GraphFile> {
    let (name, mut source) = (input.name().to_owned(), Source::new(input));
    let header = Header::read(&mut source)?;
    check_settings(options, &header)?;
    let keeps_weights = wants_weights(options, &header)?;
    let mut rows = Vec::new();
    for _ in 0..if header.sides == Sides::Directed { 2 } else { 1 } {
        let (offsets, targets) = (source.list(header.vertices + 1)?.into(), source.list(header.arcs)?.into());
        let weights = source.weights(header.weights, header.arcs)?;
        rows.push(RowLists {
            offsets,
            targets,
            weights: Cow::Owned(if keeps_weights { weights } else { Weights::None }),
        });
    }
    let names = NameLists::read(&mut source, &header)?;

    // The hierarchy is for the stored weights, so it is false without them.
    let keeps_hierarchy = keeps_weights || header.weights == WeightType::None;
    let threads = if header.arcs < MIN_THREADED_ARCS { 1 } else { options.thread_count() };
    let (mut hierarchy, mut graph) = (Ok(None), None);
    let jobs: [Box<dyn FnOnce() + Send>; 2] = [
        Box::new(|| hierarchy = read_rest(source, &header, keeps_hierarchy)),
        Box::new(|| graph = Graph::from_row_lists(rows, header.sides != Sides::Undirected, threads)),
    ];
    threads::for_each(threads, jobs.into_iter(), |job| job());
    // A wrong checksum is the likelier cause, so it is reported first.
    let (hierarchy, graph) = (hierarchy?, graph.ok_or(Damage::Inconsistent)?);
    if let Some(hierarchy) = hierarchy {
        graph.preparation().get_or_init(|| Some(hierarchy));
    }
    let costs = match header.source_weights {
        SourceWeights::None | SourceWeights::Numbers => Costs::None,
        SourceWeights::OtherCosts => Costs::Other,
        SourceWeights::Costs => Costs::Chosen,
        SourceWeights::CostsBesideWeight => Costs::ChosenOverWeight,
    };
    let (names, has_weights) =
        (names.into_names(header.vertices as u32)?, header.source_weights != SourceWeights::None);
    Ok(GraphFile::stored(graph, names, &name, header.edges, has_weights, costs))
}

/// Reads the hierarchy and the last checksum.
fn read_rest(mut source: Source<'_>, header: &Header, keeps_hierarchy: bool) -> Result<Option<Hierarchy>> {
    let vertices = source.list(if header.hierarchy == HierarchySides::None { 0 } else { header.vertices })?;
    let mut sides = Vec::new();
    for arcs in [header.rising_arcs, header.falling_arcs].into_iter().take(header.hierarchy as usize) {
        sides.push(UpwardRows {
            offsets: source.list(header.vertices + 1)?,
            uppers: source.list(arcs)?,
            weights: source.weights(header.hierarchy_weights, arcs)?,
            middles: source.list(arcs)?,
        });
    }
    source.check_seal()?;
    source.check_end()?;
    let mut sides = sides.into_iter();
    let Some(rising) = sides.next().filter(|_| keeps_hierarchy) else { return Ok(None) };
    super::require((header.weights == WeightType::F64) == (header.hierarchy_weights == WeightType::F64))?;
    Ok(Some(Hierarchy::checked(vertices, rising, sides.next()).ok_or(Damage::Inconsistent)?))
}

/// Refuses the settings that were settled when the index was made.
fn check_settings(options: &GraphReader, header: &Header) -> Result<()> {
    let direction = if header.sides == Sides::Undirected { Direction::Undirected } else { Direction::Directed };
    let settings = [
        ("format", options.format.is_some_and(|format| format != Format::Index)),
        ("header", options.header.is_some()),
        ("separator", options.separator.is_some()),
        ("comments", options.comments.is_some()),
        ("sheet", options.sheet.is_some()),
        ("source column", options.source_column.is_some()),
        ("target column", options.target_column.is_some()),
        ("weight column", options.weight_column.is_some()),
        ("missing", options.missing.is_some()),
        ("nodes", options.nodes.is_some()),
        ("label", options.label.is_some()),
    ];
    if let Some((setting, _)) = settings.into_iter().find(|&(_, is_set)| is_set) {
        return Err(Cause::IndexSetting { setting }.into());
    }
    match (options.direction.filter(|&wanted| wanted != direction), options.max_vertices) {
        (Some(Direction::Directed), _) => Err(Cause::UndirectedIndex.into()),
        (Some(Direction::Undirected), _) => Err(Cause::DirectedIndex.into()),
        (None, Some(limit)) if header.vertices > limit as u64 => {
            let error = ReadError::from(Cause::TooManyVertices { limit: limit as u64 });
            Err(error.or_with([Setting::MaxVertices(header.vertices)]))
        }
        (None, _) => Ok(()),
    }
}

/// Whether the reader would have taken weights from the file that the graph came from. Those must be stored.
fn wants_weights(options: &GraphReader, header: &Header) -> Result<bool> {
    let cause = match (header.source_weights, options.weighted, options.costs) {
        (_, false, false) | (SourceWeights::None | SourceWeights::Numbers, false, true) => return Ok(false),
        (SourceWeights::None, true, _) => Cause::NoWeights,
        (SourceWeights::OtherCosts, false, true) | (SourceWeights::CostsBesideWeight, true, _) => {
            Cause::IndexWithoutWeights
        }
        _ if header.weights == WeightType::None => Cause::IndexWithoutWeights,
        _ => return Ok(true),
    };
    Err(ReadError::from(cause).or_with([Setting::Weighted(false)]))
}
