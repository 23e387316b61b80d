"""Programs written against release 0.1. They must pass unchanged in every later one."""

import functools
import inspect
import json
from pathlib import Path

import neobi
import numpy as np
import pytest

SIGNATURES = json.loads(Path(__file__).with_name("signatures.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SIGNATURES)
def test_every_call_still_takes_its_arguments(name):
    """A signature is its parameters with their defaults, and those after `*` go by keyword only."""
    signature = inspect.signature(functools.reduce(getattr, name.split("."), neobi))
    positional, _, keywords = (part.split() for part in SIGNATURES[name].partition(" * "))
    names = [[parameter.partition("=")[0] for parameter in part] for part in (positional, keywords)]
    assert list(signature.parameters)[: len(positional)] == names[0]
    signature.bind(*names[0], **dict.fromkeys(names[1]))
    for parameter, has_default, default in (word.partition("=") for word in positional + keywords):
        if has_default:
            assert repr(signature.parameters[parameter].default).replace(" ", "") == default


def test_graphs():
    graph = neobi.Graph.from_edges(["a", "a", "c", "x"], ["b", "c", "b", "y"], [7, 1, 2, 4])
    assert (list(graph.vertices), graph.edge_count, graph.directed) == (["a", "b", "c", "x", "y"], 4, False)
    moves, costs = graph.distances(["a"], weighted=False), graph.distances(["a"], weighted=True)
    assert (moves.tolist(), moves.dtype) == ([0, 1, 1, -1, -1], np.int32)
    assert (costs.tolist(), costs.dtype) == ([0, 3, 1, np.inf, np.inf], np.float64)
    assert (graph.path("a", "b", weighted=True), graph.path("a", "x")) == (["a", "c", "b"], None)
    labels, count = graph.components()
    assert (labels.tolist(), count) == ([1, 1, 1, 2, 2], 2)
    far, spread, diameter = graph.farthest(["x"], weighted=False), graph.spread(["a"]), graph.diameter(weighted=True)
    assert (far.distance, far.count, list(far.farthest), far.reached) == (1, 1, ["y"], 2)
    assert (spread.reached, list(spread.layers)) == (3, [1, 2])
    assert (diameter.distance, {diameter.source, diameter.goal}) == (4, {"x", "y"})
    with pytest.raises(KeyError):
        graph.path("a", "z")


def test_grids():
    Path("maze.txt").write_text("A maze\nS#.\n...\n")
    with pytest.warns(neobi.ReadWarning):
        maze = neobi.Grid.read("maze.txt")
    assert (maze.shape, maze.marked("S")) == ((2, 3), [(0, 0)])
    assert maze.distances([(0, 0)]).tolist() == [[0, -1, 4], [1, 2, 3]]
    assert maze.path((0, 0), (1, 1)) == [(0, 0), (1, 0), (1, 1)]
    assert b"<svg" in maze.draw((0, 0)).render("svg")
    melting = neobi.Grid(np.ones((3, 3))).melt()
    assert (melting.hours, melting.last, list(melting.layers), melting.remaining) == (2, 1, [8, 1], 0)


def test_own_states_and_puzzles():
    assert neobi.search(3, lambda x: (x + 1, 2 * x), goal=14) == [3, 6, 7, 14]
    assert neobi.distances([0], lambda x: [(x + 1) % 3]) == {0: 0, 1: 1, 2: 2}
    solution = neobi.puzzle.numbers(1, 9, moves=["+1", "*3"], count=True)
    assert (solution.distance, solution.moves, solution.path, solution.path_count) == (2, ["*3", "*3"], [1, 3, 9], 1)
    census = neobi.puzzle.census("pancake:4")
    assert (list(census.layers), census.states) == ([1, 3, 6, 11, 3], 24)


def test_budgets():
    with pytest.raises(neobi.BudgetExceeded) as raised:
        neobi.puzzle.census("slide:4x4", max_states=30, time_limit=60, memory_limit="1G", threads=1)
    spent = raised.value
    assert (spent.stopped, list(spent.layers[:3]), spent.lower_bound) == ("max_states", [1, 2, 4], None)
