"""Grids of every type and layout, held against scipy and networkx."""

import copy
import itertools
import math
import pickle
import tracemalloc
from typing import Any

import neobi
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import ndimage

PLANE = list(itertools.product(range(-2, 3), repeat=2))
SPACE = list(itertools.product(range(-1, 2), repeat=3))
OFFSETS: dict[Any, list[tuple[int, ...]]] = {
    4: [step for step in PLANE if np.dot(step, step) == 1],
    8: [step for step in PLANE if np.dot(step, step) in (1, 2)],
    "octile": [step for step in PLANE if np.dot(step, step) in (1, 2)],
    "knight": [step for step in PLANE if np.dot(step, step) == 5],
    "hex": [(-1, 0), (1, 0), (0, -1), (0, 1), (1, -1), (-1, 1)],
    6: [step for step in SPACE if np.dot(step, step) == 1],
    18: [step for step in SPACE if np.dot(step, step) in (1, 2)],
    26: [step for step in SPACE if any(step)],
}


def as_networkx(array: Any, moves: Any, wrap: bool, corners: str | None) -> Any:
    graph = nx.DiGraph()
    graph.add_nodes_from(map(tuple, np.argwhere(array).tolist()))
    needed = {"one": 1, "never": 2}.get("never" if moves == "octile" else corners or "", 0)
    for cell, step in itertools.product(list(graph), OFFSETS[moves]):
        to = tuple((np.add(cell, step) % array.shape if wrap else np.add(cell, step)).tolist())
        is_diagonal = needed > 0 and all(step)
        if to in graph and not (is_diagonal and ((cell[0], to[1]) in graph) + ((to[0], cell[1]) in graph) < needed):
            graph.add_edge(cell, to, weight=array[to] * (math.sqrt(2) if is_diagonal and moves == "octile" else 1))
    return graph


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize(("moves", "corners"), [*((moves, None) for moves in OFFSETS), (8, "one"), (8, "never")])
def test_searches_match_networkx(moves: Any, corners: Any, wrap: bool, weighted: bool) -> None:
    rng = np.random.default_rng([len(OFFSETS[moves]), wrap, weighted])
    array = rng.integers(4, size=(11, 19) if len(OFFSETS[moves][0]) == 2 else (4, 5, 6))
    theirs = as_networkx(array, moves, wrap, corners)
    ours = neobi.Grid(array, moves, corners=corners, wrap=wrap, weighted=weighted)
    source, other, goal = (list(theirs)[index] for index in rng.choice(len(theirs), 3))
    lengths = nx.multi_source_dijkstra_path_length(
        theirs, [source, other], weight="weight" if weighted else lambda *_: 1
    )
    expected = np.full(array.shape, np.inf if weighted else -1)
    expected[tuple(zip(*lengths, strict=True))] = list(lengths.values())
    for grid in (ours, pickle.loads(pickle.dumps(ours))):
        np.testing.assert_allclose(grid.distances([source, other], weighted=weighted), expected)
    assert set(map(tuple, ours.order([source, other], weighted=weighted))) == set(lengths)
    assert ours.farthest([source, other], weighted=weighted).distance == pytest.approx(max(lengths.values()))
    assert ours.distance([source, other], goal, weighted=weighted) == pytest.approx(lengths.get(goal))
    if moves != "octile" and nx.has_path(theirs, source, goal):
        paths = sorted(nx.all_shortest_paths(theirs, source, goal, "weight" if weighted else None))
        assert sorted(ours.shortest_paths(source, goal)) == paths
        assert ours.count_paths(source, goal) == len(paths)
        assert ours.path(source, goal) in paths


@pytest.mark.parametrize("density", [0.0, 0.3, 0.6, 1.0])
@pytest.mark.parametrize(
    ("shape", "moves", "connectivity"),
    [((301, 517), 4, 1), ((301, 517), 8, 2), ((1, 70), 4, 1), ((70, 1), 8, 2)]
    + [((9, 20, 67), moves, rank) for moves, rank in ((None, 1), (18, 2), (26, 3))],
)
def test_components_match_scipy(shape: tuple[int, ...], moves: Any, connectivity: int, density: float) -> None:
    mask = np.random.default_rng(connectivity).random(shape) < density
    expected, expected_count = ndimage.label(mask, ndimage.generate_binary_structure(len(shape), connectivity))
    grid = neobi.Grid(mask, moves)
    labels, count = grid.components()
    assert (count, labels.dtype) == (expected_count, expected.dtype)
    assert np.array_equal(labels, expected)
    assert np.array_equal(grid.component_sizes(), np.bincount(expected.ravel())[1:])
    assert grid.component_bounds() == ndimage.find_objects(expected)


@pytest.mark.parametrize(("moves", "metric"), [(4, "taxicab"), (8, "chessboard")])
def test_a_large_field_matches_the_chamfer_transform(moves: Any, metric: str) -> None:
    sources = np.random.default_rng(5).random((700, 900)) < 1e-4
    grid, expected = neobi.Grid(np.ones_like(sources), moves), ndimage.distance_transform_cdt(~sources, metric)
    for given in (sources, np.argwhere(sources), set(zip(*np.nonzero(sources), strict=True))):
        assert np.array_equal(grid.distances(given), expected)
    assert np.array_equal(grid.layers(sources), np.bincount(expected.ravel()))
    nearest = np.argwhere(sources)[grid.nearest_sources(sources)]
    gaps = np.abs(nearest - np.stack(np.indices(sources.shape), axis=-1))
    assert np.array_equal(gaps.sum(-1) if moves == 4 else gaps.max(-1), expected)


@pytest.mark.parametrize("sides", [1, 2, 3])
@pytest.mark.parametrize("seed", range(5))
def test_melting_matches_a_loop_over_scipy(seed: int, sides: int) -> None:
    cheese = np.random.default_rng(seed).random((23, 31)) < 0.75
    solid, hours, layers = np.pad(cheese, 1), -np.pad(cheese, 1).astype(int), []
    while True:
        outside = ~ndimage.binary_fill_holes(solid)
        exposed = ndimage.convolve(outside.astype(int), ndimage.generate_binary_structure(2, 1).astype(int))
        melts = solid & (exposed >= sides)
        if not melts.any():
            break
        layers.append(melts.sum())
        solid, hours[melts] = solid & ~melts, len(layers)
    melting = neobi.Grid(cheese).melt(sides)
    assert (melting.layers.tolist(), melting.last, melting.remaining) == (layers, layers[-1], solid.sum())
    assert melting.hours == (None if solid.any() else len(layers))
    assert np.array_equal(neobi.Grid(cheese).melting_hours(sides=sides), hours[1:-1, 1:-1])


def layouts(array: Any) -> list[Any]:
    spaced = np.repeat(np.repeat(array, 2, axis=0), 3, axis=-1)[::2, ..., ::3]
    frozen = array.copy()
    frozen.flags.writeable = False
    views = [array, np.asfortranarray(array), spaced, np.flip(np.flip(array).copy()), frozen, array.tolist()]
    if array.dtype != object:
        record = np.zeros(array.shape, [("flag", "u1"), ("value", array.dtype)])
        record["value"] = array
        views += [record["value"], array.astype(array.dtype.newbyteorder())]
    return views


@pytest.mark.parametrize("shape", [(9, 131), (3, 4, 70)])
@pytest.mark.parametrize("dtype", "? u1 i1 u2 i2 u4 i4 u8 i8 q Q f2 f4 f8 g c8 c16 O".split())  # noqa: SIM905
def test_any_type_and_layout_gives_the_same_answer(dtype: str, shape: tuple[int, ...]) -> None:
    array = np.random.default_rng(7).integers(2 if dtype == "?" else 3, size=shape)
    source = np.argwhere(array)[:1]
    costs = neobi.Grid(array, weighted=True).distances(source)
    for view in layouts(array.astype(dtype)):
        assert np.array_equal(neobi.Grid(view).components()[0], ndimage.label(array)[0])
        assert np.array_equal(neobi.Grid(view, weighted=True).distances(source), costs)


def test_values_that_a_cast_would_lose() -> None:
    for array in ([[256, 0, 2**32]], [[1e-300, -0.0, 1e300]], [[2**70, 0, 1]], np.ma.masked_equal([[1, 5, 1]], 5)):
        assert neobi.Grid(array).open_cells().tolist() == [[True, False, True]]
    assert neobi.Grid(np.broadcast_to(np.array([1, 0, 1]), (4, 3))).components()[1] == 2


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("dtype", ["?", "i4", "f8"])
def test_numpy_copies_neither_input_nor_result(dtype: str, order: Any) -> None:
    array = np.ones((600, 600), dtype, order)
    neobi.Grid([[1]]).distances([(0, 0)])
    tracemalloc.start()
    try:
        grid = neobi.Grid(array)
        results = grid.distances([(0, 0)]), grid.components()[0]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < array.size / 10
    assert all(result.flags.writeable and result.flags.c_contiguous for result in results)


def test_costs_of_their_own_may_be_zero() -> None:
    grid = neobi.Grid([[1, 1, 1], [1, 0, 1]], costs=[[9, 0, 2], [0, np.nan, 0.5]])
    assert grid.distances([(0, 0)]).tolist() == [[0, 0, 2], [0, np.inf, 2.5]]
    assert grid.distances([(0, 0)], weighted=False).tolist() == [[0, 1, 2], [1, -1, 3]]


def test_order_goes_up_down_left_right_and_parents_lead_back() -> None:
    grid = neobi.Grid(np.ones((3, 3)))
    assert grid.order([(1, 1)], max_depth=1).tolist() == [[1, 1], [0, 1], [2, 1], [1, 0], [1, 2]]
    assert grid.parents([(1, 1)], max_depth=1).tolist() == [[-1, 4, -1], [4, -1, 4], [-1, 4, -1]]


def test_a_cell_may_be_any_sequence_of_integers() -> None:
    grid = neobi.Grid(np.ones((2, 2)))
    for cell in ([0, 1], np.array([0, 1]), (np.uint8(0), np.int64(1))):
        assert grid.path((0, 0), cell) == [(0, 0), (0, 1)]


def test_a_change_leaves_a_listing_of_paths_alone() -> None:
    grid = neobi.Grid(np.ones((2, 2)))
    paths = grid.shortest_paths((0, 0), (1, 1))
    grid.set_open((0, 1), False)
    assert (len(list(paths)), grid.count_paths((0, 0), (1, 1))) == (2, 1)


def test_masks_of_masked_arrays_count() -> None:
    costs = np.ma.masked_equal([[1, -9999, 1], [1, 1, 1]], -9999)
    for given in (costs, list(costs)):
        for grid in (neobi.Grid(np.ones((2, 3), bool), costs=given), neobi.Grid(given, weighted=True)):
            assert grid.distances([(0, 0)]).tolist() == [[0, np.inf, 4], [1, 2, 3]]
    sources = np.ma.array([[True, False, True]], mask=[[False, False, True]])
    corridor = neobi.Grid([[1, 1, 1]])
    assert (corridor.distances(sources).tolist(), corridor.distance((0, 2), sources)) == ([[0, 1, 2]], 2)


def test_ends_in_any_collection() -> None:
    grid, cells = neobi.Grid(np.ones((3, 3))), [(2, 2), (2, 1)]
    frames = [pd.DataFrame(cells), pl.DataFrame(cells, orient="row"), pd.Series(cells)]
    for goals in (*frames, frozenset(cells), iter(cells), pd.Series([2, 1])):
        assert grid.distance((0, 0), goals) == 3


def test_a_pickle_keeps_large_costs_exact():
    grid = neobi.Grid(np.ones((1, 3)), costs=np.array([[1, 2**60 + 1, 1]]))
    assert pickle.loads(pickle.dumps(grid)).distance((0, 0), (0, 2)) == 2**60 + 2


def test_copies_and_pickles_keep_the_walls_between_cells() -> None:
    rooms, parted = neobi.Grid(np.ones((2, 3))), np.zeros((2, 3, 2), dtype=bool)
    parted[0, 0, 0] = parted[0, 1, 1] = True
    rooms._core = neobi._native.Grid.pack(np.ones((2, 3)), None, parted.ravel(), rooms._moves)
    rooms.set_cost((1, 1), 5)
    for grid in (rooms, copy.copy(rooms), copy.deepcopy(rooms), pickle.loads(pickle.dumps(rooms))):
        assert grid.distances([(0, 0)]).tolist() == [[0, 9, 8], [1, 6, 7]]
        with pytest.raises(ValueError, match="walls between cells"):
            grid.melt()


@pytest.mark.parametrize("shape", [(5, 7), (301, 203), (9, 41, 37)])
@pytest.mark.parametrize("share", [0, 0.001, 0.5])
def test_a_mask_gives_the_answers_of_its_cells(shape: tuple[int, ...], share: float) -> None:
    rng = np.random.default_rng(3)
    cells = rng.random(shape) < 0.8
    grid, mask = neobi.Grid(cells), np.asfortranarray(cells & (rng.random(shape) < share))
    for depth in (None, 2):
        for question in (grid.distances, grid.layers, grid.nearest_sources, grid.parents):
            assert np.array_equal(question(mask, max_depth=depth), question(np.argwhere(mask), max_depth=depth))
        masked, listed = (grid.farthest(sources, max_depth=depth) for sources in (mask, np.argwhere(mask)))
        assert (masked.distance, masked.farthest.tolist()) == (listed.distance, listed.farthest.tolist())
    for costs in (rng.integers(0, 4, shape), rng.random(shape) + 0.5):
        costly = neobi.Grid(cells, costs=costs)
        for depth in (None, 2.5):
            assert np.array_equal(costly.distances(mask, depth), costly.distances(np.argwhere(mask), depth))
    with pytest.raises(ValueError, match="wall"):
        grid.distances(~cells)


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
def test_inf_is_a_wall(kind):
    cells = np.array([[1, np.inf, 2], [1, 3, 1]], kind)
    assert neobi.Grid(cells).open_cells().tolist() == [[True, False, True], [True, True, True]]
    assert neobi.Grid(cells, weighted=True).distance((0, 0), (0, 2)) == 7
    assert neobi.Grid(np.ones((2, 3)), costs=cells).distance((0, 0), (0, 2)) == 7


def test_a_colour_image_is_a_volume_only_with_moves():
    image = np.ones((16, 20, 3), np.uint8)
    with pytest.raises(ValueError, match="colour image"):
        neobi.Grid(image)
    assert neobi.Grid(image, moves=6).shape == neobi.Grid(image > 0).shape == (16, 20, 3)
    assert neobi.Grid(image[:15]).shape == (15, 20, 3)
