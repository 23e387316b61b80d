"""Graphs from columns, matrices, networkx and adjacency lists, in the forms that people have them."""

from collections import deque
from typing import Any

import neobi
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from scipy.sparse import csgraph

SOURCES, TARGETS, WEIGHTS = [0, 1, 0, 3], [1, 2, 2, 4], [1, 0, 5, 2]
SUMS = [0, 1, 1, np.inf, np.inf]
NUMBERS = ["u1", "i1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", ">u8", "f2", "f4", "f8", "g", "c16", "O"]


@pytest.mark.parametrize("vertices", [None, 5])
@pytest.mark.parametrize("step", [1, -1, 3])
@pytest.mark.parametrize("dtype", NUMBERS)
def test_columns_of_any_type_and_stride(dtype: str, step: int, vertices: int | None) -> None:
    def column(values: list[int]) -> Any:
        view = np.zeros(len(values) * abs(step), dtype)[::step]
        view[:] = values
        return view

    graph = neobi.Graph.from_edges(column(SOURCES), column(TARGETS), column(WEIGHTS), vertices=vertices)
    assert graph.vertices.tolist() == [0, 1, 2, 3, 4]
    assert graph.distances([0], weighted=True).tolist() == SUMS


@pytest.mark.parametrize(
    "make",
    [
        tuple,
        iter,
        pd.Series,
        pl.Series,
        pd.Categorical,
        pd.Index,
        lambda values: pd.Series(values).convert_dtypes(),
        lambda values: pd.Series(values, index=[7, 5, 3, 1]),
        lambda values: pl.concat([pl.Series(values[:2]), pl.Series(values[2:])], rechunk=False),
    ],
)
@pytest.mark.parametrize("name", [lambda n: n, lambda n: 10**15 * n - 3, lambda n: 7 * n, "역{}".format])
def test_columns_of_any_library(make: Any, name: Any) -> None:
    graph = neobi.Graph.from_edges(make([*map(name, SOURCES)]), make([*map(name, TARGETS)]), make(WEIGHTS))
    assert graph.vertices.tolist() == [name(n) for n in range(5)]
    assert graph.distances([name(0)], weighted=True).tolist() == SUMS
    assert graph.path(name(0), name(2), weighted=True) == [name(0), name(1), name(2)]


@pytest.mark.parametrize(
    "names",
    [
        [1, "1", (1,)],
        [2**64 - 1, 2**64 - 2, 0],
        [-1, 2**64 - 1, 2**64 - 2],
        [-1, 0, 1],
        [2**80, 2**80 + 1, 0],
        [0.5, 1.5, 2],
        [(0, 0), (0, 1), (1, 1)],
        list(np.array(["2020-01-01", "2020-01-02", "2020-01-03"], dtype="M8[ns]")),
    ],
)
def test_names_are_never_merged_or_changed(names: list[Any]) -> None:
    graph = neobi.Graph.from_edges(names[:2], names[1:])
    assert graph.path(names[0], names[2]) == graph.path([names[0]], [names[2]]) == names


def test_columns_of_different_types_name_the_same_vertices() -> None:
    big = 2**53 + 1
    graph = neobi.Graph.from_edges(np.array([big, 1], dtype="u8"), np.array([1, big + 1], dtype="i8"))
    assert graph.path(big, big + 1) == [big, 1, big + 1]
    assert (
        neobi.Graph.from_edges(np.array([0], "u1"), np.array([1], "i8"), np.array([True])).distance(0, 1, weighted=True)
        == 1
    )


@pytest.mark.parametrize(
    "column",
    [
        ["a", None],
        np.array([1.0, np.nan]),
        np.ma.array([1, 2], mask=[False, True]),
        pd.Series([1, None], dtype="Int64"),
        pd.Series(["a", None], dtype="string"),
        pl.Series([1, None]),
        pl.Series(["a", None]),
    ],
)
def test_a_missing_name_is_refused(column: Any) -> None:
    with pytest.raises(ValueError, match=r"targets has a missing value, .*, at index 1"):
        neobi.Graph.from_edges([0, 1], column)


def test_series_as_sources() -> None:
    graph = neobi.Graph.from_edges([0, 1], [1, 2])
    for make in (pd.Series, pl.Series):
        for sources in (make([2]), make([False, False, True])):
            assert graph.distances(sources).tolist() == [2, 1, 0]


def test_declared_vertices_and_no_edges() -> None:
    assert neobi.Graph.from_edges(["b"], ["a"], vertices=["a", "b", "c"]).distances(["a"]).tolist() == [0, 1, -1]
    empty = neobi.Graph.from_edges([], [], [])
    assert (len(empty.vertices), empty.components()[1], empty.diameter()) == (0, 0, None)


def test_the_input_may_change_afterwards() -> None:
    sources, targets = np.array([0, 1]), np.array([1, 2])
    graph = neobi.Graph.from_edges(sources, targets)
    sources[:] = targets[:] = 0
    assert graph.path(0, 2) == [0, 1, 2]


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("index", [np.int32, np.int64])
@pytest.mark.parametrize("kind", ["array", "matrix"])
@pytest.mark.parametrize("form", ["csr", "csc", "coo", "bsr", "lil", "dok"])
def test_stored_zeros_are_edges(form: str, kind: str, index: Any, directed: bool) -> None:
    rng = np.random.default_rng(3)
    rows, columns = np.divmod(rng.choice(29 * 29, 70, replace=False), 29)
    weights = rng.integers(3, size=70) / 2
    listed = getattr(sparse, f"coo_{kind}")((weights, (rows, columns)), shape=(29, 29))
    matrix = listed.asformat(form)
    for name in ("indices", "indptr", "row", "col"):
        if hasattr(matrix, name):
            setattr(matrix, name, getattr(matrix, name).astype(index))
    expected = csgraph.dijkstra(listed.tocsr(), directed)
    assert (expected == 0).sum() > 29
    graph = neobi.Graph.from_scipy(matrix, directed)
    assert np.array_equal([graph.distances([row], weighted=True) for row in range(29)], expected)
    assert matrix.nnz == 70


def test_padding_and_repeats_mean_what_they_do_in_scipy() -> None:
    diagonals = sparse.dia_array(np.array([[0, 2, 0], [0, 0, 0], [0, 0, 0]]))
    repeats = sparse.coo_array(([1, 2], ([0, 0], [1, 1])), shape=(3, 3))
    for matrix in (diagonals, repeats):
        found = neobi.Graph.from_scipy(matrix).distances([0], weighted=True)
        assert np.array_equal(found, csgraph.dijkstra(matrix.tocsr(), indices=0))


@pytest.mark.parametrize("dtype", ["?", "i1", "u8", "f4", "g", "c16"])
def test_matrices_of_any_type(dtype: str) -> None:
    matrix = sparse.csr_array(np.eye(3, k=1, dtype=dtype))
    assert neobi.Graph.from_scipy(matrix).distances([0], weighted=True).tolist() == [0, 1, 2]


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("make", [np.array, np.ndarray.tolist, np.asfortranarray, pd.DataFrame, pl.DataFrame])
def test_dense_matrices_mean_what_they_do_in_scipy(make: Any, directed: bool) -> None:
    matrix = np.random.default_rng(4).choice([0, np.inf, -np.inf, np.nan] * 9 + [0.5, 1, 7], size=(20, 20))
    graph = neobi.Graph.from_scipy(make(matrix), directed)
    moves = np.nan_to_num(csgraph.dijkstra(matrix, directed, unweighted=True), posinf=-1)
    assert np.array_equal([graph.distances([row]) for row in range(20)], moves)
    assert np.array_equal([graph.distances([row], True) for row in range(20)], csgraph.dijkstra(matrix, directed))


def test_an_unmasked_zero_is_an_edge() -> None:
    matrix = np.ma.masked_equal([[9, 0, 9], [9, 9, 2], [9, 9, 9]], 9)
    found = neobi.Graph.from_scipy(matrix).distances([0], weighted=True)
    assert found.tolist() == csgraph.dijkstra(matrix, indices=0).tolist() == [0, 0, 2]


@pytest.mark.parametrize("make", [sparse.csr_array, sparse.coo_matrix, lambda rows: np.ma.masked_equal(rows, 0)])
def test_a_stored_infinity_is_no_edge(make: Any) -> None:
    graph = neobi.Graph.from_scipy(make(np.array([[0, 2, np.inf], [0, 0, np.inf], [1, 0, 0]])))
    assert (graph.edge_count, graph.path(0, 2)) == (2, None)
    assert graph.distances([0], weighted=True).tolist() == [0, 2, np.inf]


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiGraph])
@pytest.mark.parametrize(
    ("weight", "directed"),
    [
        (lambda u, v, _: u + v, False),
        (lambda u, v, _: (u + v) % 3 or None, False),
        (lambda u, v, _: max(v - u, 0), True),
        (lambda u, v, _: 1 if u < v else None, True),
    ],
)
def test_a_weight_function_is_asked_about_each_direction(kind: Any, weight: Any, directed: bool) -> None:
    theirs = kind(nx.gnm_random_graph(20, 40, seed=5))
    ours = neobi.Graph.from_networkx(theirs, weight=weight)
    assert ours.directed == directed
    for source, lengths in nx.all_pairs_dijkstra_path_length(theirs, weight=weight):
        assert ours.distances([source], weighted=True).tolist() == [lengths.get(node, np.inf) for node in theirs]
        assert set(ours.order([source])) == set(lengths)


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiGraph])
def test_a_view_may_hide_one_direction(kind: Any) -> None:
    theirs = nx.path_graph(4, kind)
    view = nx.subgraph_view(theirs, filter_edge=lambda u, v, *_: u < v)
    assert neobi.Graph.from_networkx(view).order([1]).tolist() == list(nx.bfs_tree(view, 1)) == [1, 2, 3]
    assert not neobi.Graph.from_networkx(theirs.subgraph([0, 1, 2])).directed


@pytest.mark.parametrize(("weight", "error"), [(-1, ValueError), (np.nan, ValueError), ("far", TypeError)])
def test_a_bad_weight_spoils_only_weighted_searches(weight: Any, error: type[Exception]) -> None:
    graph = neobi.Graph.from_networkx(nx.Graph([("a", "b", {"weight": weight})]))
    assert graph.path("a", "b") == ["a", "b"]
    with pytest.raises(error, match=str(weight)):
        graph.reversed().distances(["a"], weighted=True)


def test_networkx_keeps_its_objects_and_its_idea_of_weight() -> None:
    a, b, c = object(), object(), object()
    theirs = nx.DiGraph([(a, b, {"weight": 5, "hours": 1}), (b, c, {"hours": 1}), (a, c, {"weight": 9, "hours": 7})])
    assert neobi.Graph.from_networkx(theirs).path(a, c, weighted=True) == [a, b, c]
    assert neobi.Graph.from_networkx(theirs).path(c, a) is None
    for weight in ("weight", "hours", None, lambda _, to, data: None if to is b else data["hours"]):
        found = neobi.Graph.from_networkx(theirs, weight=weight).distance(a, c, weighted=True)
        assert found == nx.shortest_path_length(theirs, a, c, weight)


def test_an_undirected_edge_counts_once_however_it_is_listed() -> None:
    for adjacency in ({0: [1], 1: [0, 2], 2: [1]}, {0: [1], 1: [2]}, [[1], [], [1]], [{1}, np.array([2]), ()]):
        graph = neobi.Graph.from_adjacency(adjacency)
        assert (graph.edge_count, graph.path(2, 0)) == (2, [2, 1, 0])
    assert neobi.Graph.from_adjacency({0: [1]}, directed=True).path(1, 0) is None


def test_pairs_that_are_vertices_are_no_weights() -> None:
    for adjacency in ({(0, 0): [(0, 1)]}, {"a": [("b", 1)], ("b", 1): []}, {"a": {("b", 1): 5}}, {"a": [("b", "c")]}):
        assert len(neobi.Graph.from_adjacency(adjacency).vertices) == 2


def test_a_series_of_lists_keeps_its_index() -> None:
    lists = pd.DataFrame({"from": [3, 1, 2], "to": [1, 2, 1]}).groupby("from")["to"].apply(list)
    assert neobi.Graph.from_adjacency(lists, directed=True).path(3, 2) == [3, 1, 2]


@pytest.mark.parametrize("make", [pd.Series, pd.Index, pl.Series, deque, lambda ends: dict.fromkeys(ends).keys()])
def test_ends_in_any_collection(make: Any) -> None:
    assert neobi.Graph.from_edges([0, 1, 2], [1, 2, 3]).path(make([0]), make([3, 2])) == [0, 1, 2]


def test_a_masked_entry_is_no_source() -> None:
    sources = np.ma.array([True, False, True], mask=[False, False, True])
    assert neobi.Graph.from_edges([0, 1], [1, 2]).distances(sources).tolist() == [0, 1, 2]


def test_booleans_may_be_the_vertices_themselves() -> None:
    assert neobi.Graph.from_adjacency({False: [True]}).distances([True]).tolist() == [1, 0]


@pytest.mark.parametrize(
    ("other", "dtype"),
    [(-5, "i8"), (np.int32(5), "i8"), (2**63, "O"), (np.uint64(2**63), "O"), (True, "O"), (5.0, "O"), ("5", "O")],
)
def test_integer_nodes_come_back_as_integers(other: Any, dtype: str) -> None:
    graph = neobi.Graph.from_networkx(nx.Graph([(7, other)]))
    assert graph.vertices.dtype == graph.order([7]).dtype == dtype
    assert graph.path(7, other) == [7, other]


def test_a_graph_without_weights_weighs_each_edge_one() -> None:
    for graph in (neobi.Graph.from_edges([0, 1], [1, 2]), neobi.Graph.from_networkx(nx.path_graph(3))):
        assert graph.distance(0, 2, weighted=True) == 2


def test_the_padding_of_blocks_is_no_edges() -> None:
    blocks = sparse.bsr_array(np.array([[0, 1], [0, 0]]), blocksize=(2, 2))
    graph = neobi.Graph.from_scipy(blocks)
    assert (graph.edge_count, graph.distance(0, 1), graph.distance(1, 0), blocks.nnz) == (1, 1, None, 4)
