//! What a search reports while it runs.

use crate::sentence::Sentence;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a few words for people: usually "searching".
    pub task: &'static str,
    /// The distance being explored.
    pub depth: u64,
    /// States reached so far.
    pub states: u64,
    /// What `states` can come to, when that is known.
    pub total: Option<u64>,
    /// Bytes that the search holds.
    pub memory: usize,
}

impl Progress {
    pub(crate) fn new(depth: u64, states: u64, memory: usize) -> Self {
        Self { task: Task::Searching.template(), depth, states, total: None, memory }
    }

    pub(crate) fn during(self, task: Task) -> Self {
        Self { task: task.template(), ..self }
    }

    /// The [`task`](Self::task), for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        Sentence::parse(self.task, Task::TEMPLATES)
    }
}

sentences! {
    "engine" pub(crate) Task {
        Searching => "searching",
        TracingPaths => "tracing paths",
        CountingPaths => "counting paths",
        JoiningComponents => "joining components",
        BoundingEccentricities => "bounding eccentricities",
        Preparing => "preparing routes",
        Labelling => "labelling",
        Melting => "melting",
        BuildingDatabase => "building a pattern database",
        Batch => "running searches",
        MakingResult => "making the result",
    }
}

sentences! {
    /// A kernel, as [`Budget::on_kernel`](crate::Budget::on_kernel) names it.
    "engine" pub(crate) Method {
        Queue => "a queue",
        ZeroOneAndDijkstra => "0-1 search and Dijkstra's method",
        BothEnds => "a search from both ends",
        AStar => "A*, guided by the heuristic",
        HashTables => "hash tables",
        ThreeLayers => "hash tables of three layers",
        RankArray => "an array of two bits a rank",
        SortedRuns => "sorted, compressed runs, merged to remove duplicates",
        PushOrPull => "a search that pushes or pulls each layer",
        ZeroOne => "a 0-1 search",
        DeltaStepping => "delta-stepping",
        SerialStepping => "delta-stepping on one thread",
        PulledArcs => "long arcs, pulled",
        Yen => "Yen's method, guided by the distances to the goals",
        Contraction => "contraction of vertices, in rounds",
        Hierarchy => "a contraction hierarchy",
        ManySources => "searches from many sources at once, with a bit for each",
        HierarchySweeps => "sweeps of the contraction hierarchy, from many sources at once",
        Rounds => "rounds of Bellman and Ford's method, from many sources at once",
        BrandesInLanes => "Brandes' method, from many sources at once",
        Brandes => "Brandes' method over Dijkstra's",
        UnionFind => "union-find",
        Tarjan => "Tarjan's depth-first search",
        EccentricityBounds => "bounds on eccentricities",
        CellQueue => "a queue of cells",
        Tiles => "tiles of 16 x 16 bits",
        GridDijkstra => "Dijkstra's method on an array",
        GridAStar => "A* on an array",
        JumpPoints => "jump points",
        Labels => "the labels of components, without a search",
        RuleArray => "Dijkstra's method on an array of cells and their states",
        RuleTable => "Dijkstra's method on a hash table of cells and their states",
        RuleLayers => "layers of cells, each with the breaks that are left",
        RuleTiles => "tiles of cells, each with the breaks that are left",
        RulePlaces => "A* over the keys, doors and stops",
        Cosets => "two bits a state, in cosets of a subgroup",
        GroupTest => "a test of what the moves can do, without a search",
        Remainders => "the numbers' remainders, without a search",
        Deepening => "iterative-deepening A* over pattern databases",
        BoardBits => "one bit a board, moved a word at a time",
        Parity => "parity and the tiles' distances from home, without a search",
        CoinTest => "a test of whether any coin can reach the edge",
    }
}
