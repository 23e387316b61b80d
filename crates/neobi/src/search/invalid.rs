//! The causes of [`Error::Invalid`], which holds each as its English.

use super::Error;

sentences! {
    /// Why a question makes no sense for a space. A sentence comes before any that its text would fit too.
    "engine" pub(crate) Invalid {
        DepthLimit { depth: String } => "the depth limit is {depth}, but must be 0 or more",
        Cost { cost: String } => "a move costs {cost}, but costs must be finite and 0 or more",
        Estimate { estimate: String } => "the heuristic gives {estimate}, but an estimate must be 0 or more",
        EarlyHeuristic => "the heuristic was given before weighted(), so it estimates moves: give it afterwards",
        CostsOnDisk => "layers on disk count moves, and cannot add up costs: leave out weighted()",
        PackedSize { bytes: usize, max: usize } => "a state packs into {bytes} bytes, but must take 1 to {max}",

        NoVertex { vertex: u32, vertices: usize } =>
            "there is no vertex {vertex}: the graph has {vertices} vertices, numbered from 0",
        Avoided { vertex: u32 } => "vertex {vertex} is avoided, so no path can start or end there",
        RealWeights => "the weights are real numbers, so distances must be f64",

        NoLayers { cell: String, shape: String } =>
            "cell {cell} is off the {shape} grid: a cell of a 2-D grid is row,column",
        OffLayers { cell: String, shape: String, last: usize } =>
            "cell {cell} is off the {shape} grid: layers go from 0 to {last}",
        OffRows { cell: String, shape: String, last: usize } =>
            "cell {cell} is off the {shape} grid: rows go from 0 to {last}",
        OffColumns { cell: String, shape: String, last: usize } =>
            "cell {cell} is off the {shape} grid: columns go from 0 to {last}",
        Wall { cell: String } => "cell {cell} is a wall",
        RealCosts => "this grid's costs or the lengths of its moves are real: use weighted::<f64>()",
        RealTurnCost => "the cost of a turn is no whole number: use weighted::<f64>()",
        PartitionedWrap => "a grid with walls between cells cannot wrap: no move crosses its outer wall",
        PartitionedMelt => "a grid with walls between cells is no solid, so it cannot melt",
        MeltingSides { sides: usize, max: usize } =>
            "a cell cannot need {sides} sides on air to melt: give a number from 1 to {max}",

        OtherBoard => "the board is of a puzzle of another size",
        OtherArrangement => "the arrangement is of another puzzle",
        OtherPattern => "the pattern is of another puzzle",
        OtherPlacement => "the placement is of another board",
        OutOfRange { number: i64, start: i64, end: i64 } => "{number} is outside the range {start}..{end}",

        RankTooHigh { rank: u64, count: u64 } => "a state has rank {rank}, but the rank count is {count}",
        StateRankTooHigh { state: String, rank: u64, count: u64 } =>
            "{state} has rank {rank}, but the rank count is {count}",
        WrongUnrank { state: String, rank: u64, back: String } => "{state} has rank {rank}, but that unranks to {back}",
        WrongRank { rank: u64, state: String, back: u64 } => "rank {rank} unranks to {state}, but that has rank {back}",
        Unstable { state: String } => "the successors of {state} change from one call to the next",
        UnstableEstimate { state: String } => "the estimate for {state} changes from one call to the next",
        Overestimate { estimate: String, state: String, distance: String } =>
            "the heuristic overestimates: it gives {estimate} for {state}, but a goal is {distance} away",
        Inconsistent { before: String, from: String, after: String, to: String, cost: String } =>
            "the heuristic is not consistent, so it may overestimate: it gives {before} for {from} and {after} for {to}, \
             but that move costs {cost}",
        OneMoveOut { from: String, to: String, back: usize } =>
            "the space is not undirected: 1 move leads from {from} to {to}, but {back} lead back",
        OneMoveBack { out: usize, from: String, to: String } =>
            "the space is not undirected: {out} moves lead from {from} to {to}, but 1 leads back",
        UnequalMoves { out: usize, from: String, to: String, back: usize } =>
            "the space is not undirected: {out} moves lead from {from} to {to}, but {back} lead back",
        OneMoveUnlisted { from: String, to: String, listed: usize } =>
            "1 move leads from {from} to {to}, but the predecessors of {to} list {listed}",
        MovesUnlisted { out: usize, from: String, to: String, listed: usize } =>
            "{out} moves lead from {from} to {to}, but the predecessors of {to} list {listed}",
    }
}

impl<E> From<Invalid> for Error<E> {
    #[cold]
    fn from(cause: Invalid) -> Self {
        Self::Invalid(cause.to_string())
    }
}
