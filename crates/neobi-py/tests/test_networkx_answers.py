"""Every function of the backend beside networkx's own, on seeded random graphs: values, types, order and errors."""

import inspect
import math
import random
from collections.abc import Iterator

import networkx as nx
import numpy as np
import pytest
from neobi._networkx import get_info, registry

ROUNDS = 70
CLASSES = [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph]
NAMES = [
    lambda n: n,
    lambda n: f"v{n}",
    lambda n: (n % 3, n),
    lambda n: 1024 * n - 5000,
    lambda n: n if n % 2 else str(n),
]
WEIGHTS = [
    lambda rng: rng.randint(1, 3),
    lambda rng: rng.randint(0, 2),
    lambda rng: rng.randint(1, 9) / 10,
    lambda rng: rng.choice([1, 1.0, 2, 0.5]),
    lambda rng: rng.random(),
    lambda rng: 2**44 + rng.randint(0, 2),
]
# These add up floats in another order than networkx.
SUMS = {
    "average_shortest_path_length",
    "betweenness_centrality",
    "closeness_centrality",
    "floyd_warshall_numpy",
    "global_efficiency",
    "harmonic_centrality",
    "harmonic_diameter",
    "wiener_index",
}


def random_graph(rng):
    G, name, weight = rng.choice(CLASSES)(), rng.choice(NAMES), rng.choice(WEIGHTS)
    nodes = [name(n) for n in rng.sample(range(40), rng.choice([0, 1, 2, 3, 6, 9, 14, 14, 25, 25]))]
    G.add_nodes_from(nodes)
    edges = [(rng.choice(nodes), rng.choice(nodes)) for _ in range(rng.randint(0, 3) * len(nodes))]
    edges += list(zip(nodes, nodes[1:] + nodes[:1], strict=True)) if rng.random() < 0.6 else []
    rng.shuffle(edges)
    some_lack_weights = rng.random() < 0.2
    for u, v in edges:
        G.add_edge(
            u, v, **({} if some_lack_weights and rng.random() < 0.3 else {"weight": weight(rng), "km": weight(rng)})
        )
    if rng.random() < 0.15:
        return nx.restricted_view(G, nodes[:1], [])
    return G.reverse(copy=False) if G.is_directed() and rng.random() < 0.15 else G


def random_arguments(name, G, rng):
    def node():
        return rng.choice(list(G)) if len(G) and rng.random() < 0.96 else "absent"

    def nodes():
        return rng.choice([list, set, tuple])(node() for _ in range(rng.choice([0, 1, 2, 5, 9])))

    def flag():
        return rng.random() < 0.5

    def weight():
        return rng.choice([None, "weight", "km", "none"])

    choices = {
        **dict.fromkeys(["source", "target", "n", "u"], node),
        **dict.fromkeys(["sources", "nbunch"], nodes),
        **dict.fromkeys(["reverse", "return_seen", "wf_improved", "normalized", "endpoints", "usebounds"], flag),
        **dict.fromkeys(["cutoff", "depth_limit"], lambda: rng.choice([None, -1, 0, 0.5, 1, 2, 2.5, 4, math.inf])),
        "v": lambda: rng.choice([node, nodes])(),
        "weight": weight,
        "distance": (lambda: rng.randint(-1, 4)) if name == "descendants_at_distance" else weight,
        "nodelist": lambda: rng.sample(list(G), len(G)) if rng.random() < 0.9 else list(G)[1:],
        "method": lambda: "dijkstra",
    }
    if name == "bfs_layers":
        choices["sources"] = lambda: rng.choice([node, nodes])()
    parameters = list(inspect.signature(getattr(nx, name)).parameters.values())[1:]
    wanted = [each.name for each in parameters if each.name in choices and (each.default is each.empty or flag())]
    return {parameter: choices[parameter]() for parameter in wanted}


def described(value, is_sum):
    """With every type and order made visible."""
    if isinstance(value, nx.Graph):
        return type(value), list(value), list(value.edges)
    if isinstance(value, np.ndarray):
        return value.dtype, described(value.tolist(), is_sum)
    if isinstance(value, dict):
        return type(value), [(key, described(each, is_sum)) for key, each in value.items()]
    if isinstance(value, (list, tuple, set, Iterator)):
        return "iterator" if isinstance(value, Iterator) else type(value), [described(each, is_sum) for each in value]
    return type(value), Near(value) if is_sum else value


class Near(float):
    def __eq__(self, other):
        return math.isclose(self, other, rel_tol=1e-11, abs_tol=1e-13) or (math.isnan(self) and math.isnan(other))


def outcome(name, G, arguments, backend):
    stage = "when called"
    try:
        result = getattr(nx, name)(G, **arguments, backend=backend)
        stage = "when iterated"
        return described(result, name in SUMS)
    except (nx.NetworkXException, KeyError, TypeError, ValueError, ZeroDivisionError) as error:
        return "raised", type(error), str(error), stage


@pytest.mark.parametrize("name", get_info()["functions"])
def test_the_answers_are_networkxs(name, monkeypatch):
    answered, attempt = [], registry.attempt
    monkeypatch.setattr(registry, "attempt", lambda *args: answered.append(attempt(*args)) or answered[-1])
    for seed in range(ROUNDS):
        rng = random.Random(f"{name} {seed}")
        G = random_graph(rng)
        # The second call finds some rows read already.
        for _ in range(2):
            arguments = random_arguments(name, G, rng)
            try:
                ours = outcome(name, G, arguments, "neobi")
            except NotImplementedError:
                continue
            assert ours == outcome(name, G, arguments, "networkx"), (seed, arguments)
    assert sum(answer is not None for answer in answered) >= 15


def test_the_functions_are_those_announced_and_have_networkxs_parameters():
    from neobi._networkx import interface

    assert sorted(registry.ENTRIES) == sorted(get_info()["functions"])
    for name in registry.ENTRIES:
        ours, theirs = (inspect.signature(each).parameters for each in (getattr(interface, name), getattr(nx, name)))
        assert [(each.name, each.kind, each.default) for each in ours.values()] == [
            (each.name, each.kind, each.default) for each in theirs.values() if "backend" not in each.name
        ]
        assert "neobi" in getattr(nx, name).__doc__


@pytest.mark.parametrize("directed", [False, True])
def test_a_graph_large_enough_for_the_fast_kernels(directed):
    G = nx.gnm_random_graph(600, 1300, seed=1, directed=directed)
    for name in ["closeness_centrality", "harmonic_centrality"]:
        assert outcome(name, G, {}, "neobi") == outcome(name, G, {}, "networkx")
    ours, theirs = (nx.closeness_centrality(G, wf_improved=False, backend=each) for each in ("neobi", "networkx"))
    assert ours == theirs
