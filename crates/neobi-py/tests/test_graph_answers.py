"""Every question about a graph, held against networkx and scipy on seeded random graphs."""

import math
import pickle
import random
from collections import Counter
from itertools import product
from typing import Any

import neobi
import networkx as nx
import numpy as np
import pytest
from scipy.sparse import csgraph, csr_array

SEEDS = range(40)


def random_graph(seed: int) -> Any:
    """Of each kind in turn, with nodes of mixed types, loops, parallel edges, and whole or real weights."""
    rng = random.Random(seed)
    graph = [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph][seed % 4]()
    nodes = [rng.choice([n, f"v{n}", (n, "x"), frozenset([n])]) for n in range(rng.randint(1, 40))]
    rng.shuffle(nodes)
    graph.add_nodes_from(nodes)
    unit = 0.25 if seed % 8 >= 4 else 1
    for _ in range(rng.randint(0, 3 * len(nodes))):
        graph.add_edge(rng.choice(nodes), rng.choice(nodes), weight=unit * rng.randint(1, 4))
    return graph


def lengths(graph: Any, sources: list[Any], weighted: bool, cutoff: float | None = None) -> dict[Any, float]:
    weight = "weight" if weighted else (lambda *_: 1)
    return dict(nx.multi_source_dijkstra_path_length(graph, sources, cutoff, weight))


def reached(graph: neobi.Graph, distances: Any) -> dict[Any, float]:
    return {vertex: far for vertex, far in zip(graph.vertices, distances, strict=True) if 0 <= far < math.inf}


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_questions_from_sources(seed: int, weighted: bool) -> None:
    theirs, rng = random_graph(seed), random.Random(seed)
    ours = neobi.Graph.from_networkx(theirs)
    sources, limit = rng.choices(list(theirs), k=rng.randint(1, 3)), rng.choice([None, None, 0, 2, 2.5])
    expected = lengths(theirs, sources, weighted, limit)

    distances = ours.distances(sources, weighted, limit)
    assert reached(ours, distances) == expected
    assert distances.dtype == (np.float64 if weighted else np.int32)
    assert (distances == (np.inf if weighted else -1)).sum() == len(theirs) - len(expected)

    steps = Counter(map(math.ceil, expected.values()))
    assert ours.layers(sources, weighted=weighted, max_depth=limit).tolist() == [
        steps[step] for step in range(max(steps) + 1)
    ]

    farthest = ours.farthest(sources, weighted=weighted, max_depth=limit)
    assert (farthest.distance, farthest.reached) == (max(expected.values()), len(expected))
    assert list(farthest.farthest) == [node for node in theirs if expected.get(node) == farthest.distance]
    assert farthest.count == len(farthest.farthest)

    each = [lengths(theirs, [source], weighted, limit) for source in sources]
    nearest = [
        next(i for i, own in enumerate(each) if own.get(node) == expected[node]) if node in expected else -1
        for node in theirs
    ]
    assert ours.nearest_sources(sources, weighted=weighted, max_depth=limit).tolist() == nearest

    for node, parent in zip(theirs, ours.parents(sources, weighted=weighted, max_depth=limit), strict=True):
        assert (parent == -1) == (node in sources or node not in expected)
        if parent != -1:
            before = ours.vertices[parent]
            step = nx.path_weight(theirs, [before, node], "weight")
            assert expected[before] + (step if weighted else 1) == expected[node]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_paths(seed: int, weighted: bool) -> None:
    theirs, rng = random_graph(seed), random.Random(seed)
    ours = neobi.Graph.from_networkx(theirs)
    for _ in range(5):
        source, goal = rng.choices(list(theirs), k=2)
        has_path = nx.has_path(theirs, source, goal)
        expected = list(nx.all_shortest_paths(theirs, source, goal, "weight" if weighted else None)) if has_path else []
        assert Counter(map(tuple, ours.shortest_paths(source, goal, weighted=weighted))) == Counter(
            map(tuple, expected)
        )
        assert ours.count_paths(source, goal, weighted=weighted) == len(expected)
        assert ours.path(source, goal, weighted) in (expected or [None])
        assert ours.distance(source, goal, weighted=weighted) == lengths(theirs, [source], weighted).get(goal)


@pytest.mark.parametrize("seed", SEEDS)
def test_order_and_spread(seed: int) -> None:
    theirs = random_graph(seed)
    ours, source = neobi.Graph.from_networkx(theirs), next(iter(theirs))
    assert list(ours.order([source])) == [source, *(node for _, node in nx.bfs_edges(theirs, source))]
    layers = [len(layer) for layer in nx.bfs_layers(theirs, [source])][:3]
    spread = ours.spread([source], steps=2)
    assert (spread.reached, spread.layers.tolist()) == (sum(layers), layers)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_whole_graph(seed: int) -> None:
    theirs = random_graph(seed)
    ours = neobi.Graph.from_networkx(theirs)
    parts = list(nx.connected_components(theirs.to_undirected()))
    labels, count = ours.components()
    assert [set(ours.vertices[labels == label]) for label in range(1, count + 1)] == parts
    for weighted in (False, True):
        table = {node: lengths(theirs, [node], weighted) for node in theirs}
        diameter = ours.diameter(weighted=weighted)
        assert diameter is not None
        assert diameter.distance == table[diameter.source][diameter.goal]
        assert diameter.distance == max(max(row.values()) for row in table.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_views_and_their_pickles(seed: int) -> None:
    theirs = random_graph(seed)
    source, *others = theirs
    view = neobi.Graph.from_networkx(theirs).avoiding(others[:3]).reversed()
    theirs.remove_nodes_from(others[:3])
    expected = lengths(theirs.reverse() if theirs.is_directed() else theirs, [source], True)
    copy = pickle.loads(pickle.dumps(view))
    assert reached(view, view.distances([source], True)) == reached(copy, copy.distances([source], True)) == expected
    assert list(copy.order([source])) == list(view.order([source]))
    assert copy.components()[0].tolist() == view.components()[0].tolist()


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("threads", [1, 3])
def test_a_graph_large_enough_for_threads(directed: bool, threads: int) -> None:
    rng, count = np.random.default_rng(1), 60_000
    ends = rng.integers(count, size=(2, 5 * count))
    matrix = csr_array((rng.integers(1000, size=5 * count).astype(float), tuple(ends)), shape=(count, count))
    graph = neobi.Graph.from_scipy(matrix, directed)
    moves = csgraph.dijkstra(matrix, directed, indices=0, unweighted=True)
    assert np.array_equal(graph.distances([0], threads=threads), np.where(np.isinf(moves), -1, moves))
    sums = csgraph.dijkstra(matrix, directed, indices=[0, 7], min_only=True)
    assert np.array_equal(graph.distances([0, 7], weighted=True, threads=threads), sums)
    labels, parts = graph.components(threads=threads)
    expected_parts, expected_labels = csgraph.connected_components(matrix, directed=False)
    assert parts == expected_parts
    assert np.array_equal(labels, expected_labels + 1)


def test_several_ends_and_masks() -> None:
    line = neobi.Graph.from_edges(range(9), range(1, 10))
    assert line.path([0, 5], [9, 3]) == [5, 4, 3]
    assert line.path(0, []) is None
    assert line.distances(line.vertices % 5 == 0).tolist() == [0, 1, 2, 2, 1, 0, 1, 2, 3, 4]
    assert line.distances([]).tolist() == [-1] * 10


def test_sorted_goes_by_name() -> None:
    star = neobi.Graph.from_edges(["m"] * 3, ["z", "a", "k"])
    assert list(star.order(["m"])) == ["m", "z", "a", "k"]
    assert list(star.sorted().order(["m"])) == ["m", "a", "k", "z"]


def test_a_count_longer_than_python_will_parse() -> None:
    stages = 4800
    stage, here, there = np.indices((stages, 8, 8)).reshape(3, -1)
    graph = neobi.Graph.from_edges(8 * stage + here, 8 * stage + 8 + there, directed=True)
    assert graph.count_paths(0, 8 * stages) == 8 ** (stages - 1) > 10**4300


def test_paths_are_listed_lazily() -> None:
    paths = neobi.Graph.from_networkx(nx.grid_2d_graph(40, 40)).shortest_paths((0, 0), (39, 39))
    assert len({tuple(next(paths)) for _ in range(3)}) == 3


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_a_pickle_gives_the_same_answers_ties_included(seed: int, directed: bool) -> None:
    rng = np.random.default_rng(seed)
    edges = rng.integers([9, 9, 3], size=(rng.integers(40), 3))
    if seed % 4 < 2:
        edges = edges[edges[:, seed % 4].argsort(kind="stable")]
    built = neobi.Graph.from_edges(*edges.T, directed=directed, vertices=rng.permutation(9))

    def answers(graph: neobi.Graph) -> list[Any]:
        asked = product((graph, graph.reversed()), range(8), (False, True))
        return [graph.edge_count] + [
            (way.order([end], weighted=weighted).tolist(), way.path(0, end, weighted)) for way, end, weighted in asked
        ]

    for view in (built, built.reversed(), built.sorted(), built.avoiding([8]), built.reversed().avoiding([8]).sorted()):
        assert answers(pickle.loads(pickle.dumps(view))) == answers(view)


@pytest.mark.parametrize("skew", [1, 4])
def test_a_pickle_keeps_the_order_of_many_shuffled_arcs(skew: int) -> None:
    ends = (500 * np.random.default_rng(skew).random((2, 6000)) ** skew).astype(int)
    graph = neobi.Graph.from_edges(*ends, directed=True, vertices=500)
    other = pickle.loads(pickle.dumps(graph))
    for ours, theirs in ((graph, other), (graph.reversed(), other.reversed())):
        for vertex in range(500):
            assert np.array_equal(ours.order([vertex], max_depth=1), theirs.order([vertex], max_depth=1))


def test_masks_pick_the_sources_and_the_avoided_vertices() -> None:
    vertices = np.arange(20)
    line = neobi.Graph.from_edges(vertices[:-1], vertices[1:]).avoiding(vertices == 11)
    assert line.distances(vertices == 9).tolist() == [*range(9, 0, -1), 0, 1] + [-1] * 9
    with pytest.raises(ValueError, match="vertex 11 is avoided"):
        line.distances(vertices > 9)
