"""Searching Python objects with Python callbacks."""

import gc
import random
import weakref
from fractions import Fraction
from typing import Any

import neobi
import networkx as nx
import numpy as np
import pytest


class Trouble(BaseException):
    pass


@pytest.mark.parametrize("seed", range(20))
def test_it_matches_networkx(seed: int) -> None:
    graph, rng = nx.gnm_random_graph(40, 70, seed, directed=seed % 2 == 1), random.Random(seed)
    nx.set_edge_attributes(graph, {edge: rng.randint(0, 5) for edge in graph.edges}, "weight")

    def priced(node: int) -> Any:
        return ((to, data["weight"]) for to, data in graph[node].items())

    for weighted, successors in ((False, graph.neighbors), (True, priced)):
        expected = dict(nx.shortest_path_length(graph, 0, weight="weight" if weighted else None))
        assert neobi.distances([0], successors, weighted=weighted) == expected
        for goal in range(0, 40, 7):
            for target in (goal, goal.__eq__):
                path = neobi.search(0, successors, target, weighted=weighted, undirected=not graph.is_directed())
                assert (path is None) == (goal not in expected)
                if path is not None:
                    cost = nx.path_weight(graph, path, "weight")
                    assert (path[0], path[-1], cost if weighted else len(path) - 1) == (0, goal, expected[goal])


@pytest.mark.parametrize("seed", range(10))
def test_several_sources_and_goals_with_the_distance(seed: int) -> None:
    graph, rng = nx.gnm_random_graph(40, 60, seed, directed=seed % 2 == 1), random.Random(seed)
    nx.set_edge_attributes(graph, {edge: rng.randint(0, 5) for edge in graph.edges}, "weight")
    sources, goals = rng.sample(range(40), 3), set(rng.sample(range(40), 3))
    depths = nx.multi_source_dijkstra_path_length(graph, sources)
    found = neobi.search(
        sources,
        lambda node: [(to, data["weight"]) for to, data in graph[node].items()],
        goals,
        weighted=True,
        undirected=not graph.is_directed(),
        return_distance=True,
    )
    assert (found and found[1]) == min((depths[goal] for goal in goals if goal in depths), default=None)
    if found:
        path, distance = found
        assert path[0] in sources and path[-1] in goals and nx.path_weight(graph, path, "weight") == distance


def test_only_what_cannot_be_a_state_is_several() -> None:
    assert neobi.search((0, 1), lambda pair: [pair[::-1]], (1, 0), return_distance=True) == ([(0, 1), (1, 0)], 1)
    assert neobi.search(frozenset[int](), lambda held: [held | {1}], frozenset({1})) == [frozenset(), frozenset({1})]
    assert neobi.search({0, 7}, lambda x: [x + 1], lambda x: x == 9) == [7, 8, 9]
    assert neobi.search([], lambda x: [x + 1], 3) is None
    assert neobi.search(0, lambda x: [x + 1], set(), return_distance=True) is None


def test_the_depth_limit_is_part_of_the_question() -> None:
    assert neobi.search(0, lambda x: [x + 1], 3, max_depth=3) == [0, 1, 2, 3]
    assert neobi.search(0, lambda x: [x + 1], 3, max_depth=2) is None


def test_states_compare_as_the_keys_of_a_dict() -> None:
    nan = float("nan")
    assert hash(-1) == hash(-2)
    assert neobi.distances([1], lambda _: (1.0, True, -1, -2, nan, nan, None)) == {1: 0, -1: 1, -2: 1, nan: 1, None: 1}
    edges = [sign * (2**bits + step) for sign in (1, -1) for bits in (0, 31, 61, 63, 64) for step in (-2, -1, 0, 1)]
    states = [*edges, *map(float, edges), *map(Fraction, edges)]
    assert list(neobi.distances(states, lambda _: ())) == list(dict.fromkeys(states))
    assert neobi.search(0, lambda _: [None], goal=None) == [0, None]


@pytest.mark.parametrize("place", ["call", "iteration", "predicate", "truth", "hash", "equality"])
def test_an_exception_comes_through_unchanged(place: str) -> None:
    trouble = Trouble(place)

    def fail(*_: Any) -> Any:
        raise trouble

    def one_then_fail(state: int) -> Any:
        yield state + 1
        fail()

    unhashable = type("State", (), {"__hash__": fail})
    incomparable = type("State", (), {"__hash__": lambda _: 99, "__eq__": fail})
    successors = {
        "call": fail,
        "iteration": one_then_fail,
        "hash": lambda _: [unhashable()],
        "equality": lambda _: [incomparable()],
    }.get(place, lambda x: [x + 1])
    goal = {"predicate": fail, "truth": lambda _: type("Answer", (), {"__bool__": fail})()}.get(place, -5)
    with pytest.raises(Trouble) as caught:
        neobi.search(0, successors, goal)
    assert caught.value is trouble
    assert caught.traceback[-1].name == "fail"


def test_stop_iteration_in_a_callback_is_not_the_end_of_its_moves() -> None:
    with pytest.raises(StopIteration):
        neobi.search(0, lambda _: next(iter(())), 1)


def test_a_callback_may_search() -> None:
    assert neobi.search(0, lambda x: neobi.search(x, lambda y: [y + 1], x + 2) or [], 4) == [0, 2, 4]


def test_no_state_outlives_its_search() -> None:
    alive: weakref.WeakSet[Any] = weakref.WeakSet()
    state = type("State", (), {})

    def successors(_: Any) -> Any:
        alive.update(fresh := [state(), state()])
        return fresh

    assert neobi.search(0, successors, 1, max_depth=5) is None
    with pytest.raises(neobi.BudgetExceeded):
        neobi.search(0, successors, 1, max_states=50)
    gc.collect()
    assert len(alive) == 0


@pytest.mark.parametrize("goals", [range(3, 10**18), (number for number in (5, 3)), {"a": 3, "b": 4}.values()])
def test_goals_may_be_a_range_or_come_from_an_iterator(goals):
    assert neobi.search(0, lambda x: [x + 1], goal=goals, max_depth=10) == [0, 1, 2, 3]


def test_a_range_of_goals_is_not_scanned_for_other_states_than_ints():
    assert neobi.search("start", lambda x: [np.int64(0) if x == "start" else x + 1], range(2, 10**18))[1:] == [0, 1, 2]


def test_a_sum_of_whole_costs_is_never_rounded():
    costs = {0: [(1, 2**53 + 1), (2, 2**53), (3, 5)], 1: [], 2: [], 3: []}
    assert neobi.search(0, costs.get, 3, weighted=True) == [0, 3]
    with pytest.raises(ValueError, match="as floats"):
        neobi.search(0, costs.get, {1, 2}, weighted=True)
    with pytest.raises(ValueError, match="as floats"):
        neobi.distances([0], costs.get, weighted=True)
    assert neobi.search(0, lambda x: [(x + 1, 1e300)], 1, weighted=True) == [0, 1]


def test_a_range_is_a_goal_of_its_own_where_states_are_ranges():
    assert neobi.search(range(3), lambda x: [x[:-1]], goal=range(1)) == [range(3), range(2), range(1)]


def test_verify_finds_a_broken_promise():
    steps, uneven = (lambda x: [(x + 1, 1.0)]), {0: 3, 1: 0, 2: 1}
    neobi.verify(0, steps, {3}, weighted=True, heuristic=lambda x: uneven.get(x, 0), states=9)
    with pytest.raises(ValueError, match="not consistent"):
        neobi.verify(0, steps, weighted=True, heuristic=lambda x: uneven.get(x, 0))
    with pytest.raises(ValueError, match="overestimates"):
        neobi.verify(0, steps, lambda x: x == 2, weighted=True, heuristic=lambda x: uneven.get(x, 0))
    with pytest.raises(ValueError, match="leads from 'a' to 'aa', but 0 lead back"):
        neobi.verify("a", lambda word: [word + "a"], undirected=True)
    with pytest.raises(ZeroDivisionError):
        neobi.verify(0, lambda x: [x + 1], lambda x: 1 / x, heuristic=lambda x: 0)
