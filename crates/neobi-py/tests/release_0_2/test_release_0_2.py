"""Programs written against what release 0.2 added. They must pass unchanged in every later one."""

import functools
import inspect
import json
from pathlib import Path

import neobi
import numpy as np
import pytest

SIGNATURES = json.loads(Path(__file__).with_name("signatures.json").read_text(encoding="utf-8"))
STORED = Path(__file__).parents[3] / "neobi-cli/tests/release_0_2"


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


def roads():
    return neobi.Graph.from_edges(["a", "a", "c", "b"], ["b", "c", "b", "d"], [7, 1, 2, 1], directed=True)


def test_routes():
    graph = roads().prepare()
    assert graph.prepared and graph.distances(["a"]).tolist() == [0, 3, 1, 4]
    assert graph.paths(["a", "d"], ["b", "a"]) == [["a", "c", "b"], None]
    assert graph.pair_distances(["a", "d"], ["b", "a"]).tolist() == [3, np.inf]
    assert graph.distance_table(["a", "c"], ["d"], weighted=False).tolist() == [[2], [2]]
    assert graph.alternatives("a", "d", 5) == [["a", "c", "b", "d"], ["a", "b", "d"]]
    assert graph.avoiding_edges([("c", "b")]).distance("a", "d") == 8
    graph.save("roads.neobi")
    assert neobi.Graph.read("roads.neobi").path("a", "d") == ["a", "c", "b", "d"]


@pytest.mark.parametrize(
    ("name", "source", "goal", "distance"),
    [
        ("ring", 1, 3, 2),
        ("labels", "서울", "부산", 4),
        ("one-way", "a", "d", 4),
        ("real", 10, 70, 1.75),
        ("long", 3, 1, 5_000_000_001),
    ],
)
def test_stored_indexes_open_prepared(name, source, goal, distance):
    graph = neobi.Graph.read(STORED / f"indexes/{name}.neobi")
    assert graph.prepared and graph.distance(source, goal) == distance


def test_whole_networks():
    line = neobi.Graph.from_edges([0, 1], [1, 2])
    assert (line.closeness([1]).tolist(), line.harmonic().tolist()) == ([1], [1.5, 2, 1.5])
    assert (line.betweenness().tolist(), line.eccentricities().tolist()) == ([0, 1, 0], [2, 1, 2])
    apart = line.separation()
    assert (apart.pairs, apart.mean, list(apart.layers)) == (6, pytest.approx(4 / 3), [4, 2])
    assert list(line.around([0], max_depth=1).vertices) == [0, 1]
    assert (roads().components(strong=True)[1], roads().spread(["c"]).unreached) == (4, 1)
    assert b"<svg" in line.draw_central("betweenness", top=1).render("svg")


@pytest.mark.parametrize(
    ("rules", "distance"),
    [
        ({"keys": {"a": [(0, 0)]}, "doors": {"a": [(0, 3)]}}, 5),
        ({"visit": [(0, 0)]}, 5),
        ({"turn_cost": 2, "facing": "left"}, 7),
        ({"slide": True}, 1),
        ({"max_climb": 1, "heights": np.array([[0, 0, 2, 2, 2]])}, None),
        ({"portal": [(0, 1), (0, 4)]}, 1),
        ({"hazard": [(0, 3)]}, None),
    ],
)
def test_each_rule(rules, distance):
    assert neobi.Grid(np.ones((1, 5)), **rules).distance((0, 1), (0, 4)) == distance


def test_journeys():
    journey = neobi.Grid([[1, 0, 1]], breaks=1).journey((0, 0), (0, 2))
    assert (journey.distance, journey.path) == (2, [(0, 0), (0, 1), (0, 2)])
    assert [(event.step, event.cell, event.event) for event in journey.events] == [(1, (0, 1), "break")]


def test_regions_and_units():
    scan = neobi.Grid([[4, 4, 9, 9], [0, 4, 4, 9]], by_value=True)
    labels, count = scan.components(min_size=4, dtype=np.uint16)
    assert (labels.tolist(), labels.dtype, count) == ([[1, 1, 0, 0], [0, 1, 1, 0]], np.uint16, 1)
    assert scan.component_centroids(min_size=4).tolist() == [[0.5, 1]]
    assert neobi.Grid([[1, 3]], weighted=True, spacing=(1, 5), step_cost="mean").distance((0, 0), (0, 1)) == 10
    assert neobi.Grid([[0, 1, 1]], radius=1).open_cells().tolist() == [[False, False, True]]

    floor = neobi.Grid.read(STORED / "files/floor.yaml", moves="octile")
    assert (floor.cell_at(1.2, 3.7), floor.xy((0, 0)), floor.spacing) == ((0, 0), (1.25, 3.75), (0.5, 0.5))
    straight = floor.smooth(floor.path((0, 0), (0, 5)))
    assert (straight.corners, straight.length) == ([(0, 0), (0, 5)], 2.5)


def test_own_states():
    def hops(x):
        return (x + 1, 2), (x + 3, 3)

    guide = {"weighted": True, "heuristic": lambda x: max(6 - x, 0)}
    assert neobi.search(0, hops, 6, return_distance=True, **guide) == ([0, 3, 6], 6)
    with pytest.raises(ValueError):
        neobi.verify(0, lambda x: [(x + 1) % 3], undirected=True)
