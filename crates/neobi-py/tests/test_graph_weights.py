"""Which weights count in a question that does not say."""

import copy
import math
import pickle
from typing import Any

import neobi
import networkx as nx
import pytest
from neobi import Graph

ROADS = nx.Graph([(0, 1, {"km": 1, "weight": 1}), (1, 2, {"km": 1, "weight": 1}), (0, 2, {"km": 10, "weight": 10})])
HANDED = {
    "columns": Graph.from_edges([0, 1, 0], [1, 2, 2], [1, 1, 10]),
    "inner dicts": Graph.from_adjacency({0: {1: 1, 2: 10}, 1: {2: 1}}),
    "a name": Graph.from_networkx(ROADS, weight="km"),
    "the usual name": Graph.from_networkx(ROADS, weight="weight"),
    "a function": Graph.from_networkx(ROADS, weight=lambda _, __, data: data["km"]),
}
NOT_HANDED = {
    "no column": Graph.from_edges([0, 1, 0], [1, 2, 2]),
    "no name": Graph.from_networkx(ROADS),
    "no weight": Graph.from_networkx(ROADS, weight=None),
    "no attribute": Graph.from_networkx(nx.complete_graph(3), weight="weight"),
    "attributes": Graph.from_adjacency(nx.to_dict_of_dicts(ROADS)),
    "a matrix": Graph.from_scipy(nx.to_numpy_array(ROADS)),
}


def answers(graph: Graph, **weighted: Any) -> list[Any]:
    distances, diameter = graph.distances([0], **weighted), graph.diameter(**weighted)
    return [
        graph.path(0, 2, **weighted),
        graph.distance(0, 2, **weighted),
        (distances.tolist(), distances.dtype),
        graph.farthest([0], **weighted).distance,
        diameter and diameter.distance,
        list(graph.shortest_paths(0, 2, **weighted)),
        graph.count_paths(0, [1, 2], **weighted),
        graph.parents([0], **weighted).tolist(),
        graph.nearest_sources([0, 1], **weighted).tolist(),
    ]


@pytest.mark.parametrize("name", HANDED)
def test_weights_that_were_handed_over_count(name: str) -> None:
    graph = HANDED[name]
    assert (graph.path(0, 2), graph.path(0, 2, weighted=False)) == ([0, 1, 2], [0, 2])
    by_cost, by_moves = answers(graph, weighted=True), answers(graph, weighted=False)
    assert all(cost != moves for cost, moves in zip(by_cost, by_moves, strict=True))
    view = graph.reversed().sorted().avoiding([])
    for same in (graph, view, copy.deepcopy(graph), pickle.loads(pickle.dumps(view))):
        assert answers(same) == by_cost


@pytest.mark.parametrize("name", NOT_HANDED)
def test_other_graphs_count_moves(name: str) -> None:
    assert answers(NOT_HANDED[name]) == answers(NOT_HANDED[name], weighted=False)


def test_order_layers_and_spread_count_moves_unless_asked() -> None:
    graph = neobi.Graph.from_edges([0, 0], [1, 2], [3, 1])
    assert (graph.order([0]).tolist(), graph.order([0], weighted=True).tolist()) == ([0, 1, 2], [0, 2, 1])
    assert (graph.layers([0]).tolist(), graph.layers([0], weighted=True).tolist()) == ([1, 2], [1, 1, 0, 1])
    assert (graph.spread([0], steps=1).reached, graph.spread([0], steps=1, weighted=True).reached) == (3, 2)


def test_a_bad_weight_that_would_count_names_the_way_round_it() -> None:
    signed = Graph.from_adjacency({"a": {"b": -1}})
    with pytest.raises(ValueError, match=r"weight -1.*weighted=False"):
        signed.path("a", "b")
    assert signed.path("a", "b", weighted=False) == ["a", "b"]


def test_an_array_rounds_no_sum_of_integers() -> None:
    large = 2**53
    graph = Graph.from_edges([0, 1], [1, 2], [large, 1], vertices=4)
    assert graph.distances([0]).tolist() == [0, large, large + 1, math.inf]
    assert graph.pair_distances([0, 1], [2, 2]).tolist() == [large + 1, 1]
    assert graph.distance_table([2], [0, 3]).tolist() == [[large + 1, math.inf]]
    assert graph.eccentricities().tolist() == [large + 1, large, large + 1, 0]
    assert graph.eccentricities([3, 2]).tolist() == [0, large + 1]
    assert neobi.Grid([[1, large, 1]], weighted=True).distances([(0, 0)]).tolist() == [[0, large, large + 1]]
    assert graph.distances([1]).dtype == float


def test_weights_that_would_count_are_not_dropped_by_saving() -> None:
    with pytest.raises(ValueError, match=r"without its weights.*weight -1"):
        Graph.from_adjacency({"a": {"b": -1}}).save("signed.neobi")
