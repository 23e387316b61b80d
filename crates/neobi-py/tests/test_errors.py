"""Bad arguments raise the usual exceptions, with the cause."""

from typing import Any

import neobi
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from neobi import Graph, Grid, puzzle
from scipy import sparse

NAMES: dict[str, Any] = {
    **{"np": np, "sparse": sparse, "neobi": neobi, "puzzle": puzzle, "Graph": Graph, "Grid": Grid},
    **{"nx": nx, "pd": pd},
    "graph": Graph.from_edges([0, 1], [1, 2]),
    "grid": Grid([[1, 0], [1, 1]]),
    "step": lambda x: [x + 1],
}

VALUE_ERRORS = {
    "puzzle.Permutation(['dark red', 'blue'], {'A': [(1, 2)]})": "'dark red' cannot be a label",
    "puzzle.Permutation(['a,b', 'c'], {'A': [(1, 2)]})": "'a,b' cannot be a label",
    "puzzle.Permutation(['a', '', 'c'], {'A': [(1, 2)]})": "'' cannot be a label",
    "puzzle.solve('pancake:3', ['2 1', 3])": "'2 1' cannot be a label",
    "Graph.from_edges([1, 2, 3], [2, 3, 4]).avoiding([3]).path(1, 3)": "vertex 3 is avoided",
    "Graph.from_edges(['a'], ['b']).avoiding(['b']).avoiding(['b']).layers(['a', 'b'])": "vertex 'b' is avoided",
    "Graph.from_adjacency({'a': [('b', 1), ('c', 4)], 'b': [('c', 1)], 'c': []})": "inner dict",
    "Graph.from_adjacency({'a': [[0.5, 'b']]})": "inner dict",
    "Graph.from_adjacency({(0, 0): [((0, 1), 2)], (0, 1): []})": "inner dict",
    "Graph.from_adjacency([[(1, 1)], [(0, 1)]])": "inner dict",
    "Graph.from_adjacency([[False, True], [False, False]])": "looks like a matrix",
    "Graph.from_adjacency(pd.Series([[1], [2]], index=[0, 0]))": "names 0 twice",
    "Graph.from_networkx(nx.Graph([(0, 1, {'length': 5})]), weight='lenght')": "the edges have 'length'",
    "Graph.from_edges([0], [1, 2])": "sources has 1 entries, but targets has 2",
    "Graph.from_edges(np.ones((2, 2)), [1, 2])": "one column",
    "Graph.from_edges([0], [1], [1, 2])": "there are 1 edges",
    "Graph.from_edges(['a'], ['b'], [-1])": "from 'a' to 'b' has the weight -1",
    "Graph.from_edges([0], [1], [np.nan])": "the weight nan",
    "Graph.from_edges([0], [1], [np.inf])": "the weight inf",
    "Graph.from_edges([0], [1], [1j])": "imaginary",
    "Graph.from_edges([0], [1], [10**400])": "too large",
    "Graph.from_edges([0], [1], vertices=2**40)": "at most",
    "Graph.from_edges([0], [1], vertices=[0, 1, 0])": "names 0 twice",
    "Graph.from_edges([0, 1], [1, 2], [2**63] * 2).distances([0], weighted=True)": "too large",
    "Graph.from_edges([0, 1, 2], [1, 2, 0], [0] * 3).count_paths(0, 2, weighted=True)": "cycle of cost 0",
    "Graph.from_scipy(sparse.csr_array((2, 3)))": "square",
    "Graph.from_scipy([[0, 1, 1], [1, 0, 1]])": "square",
    "Graph.from_scipy(pd.DataFrame(np.eye(2), index=['a', 'b'], columns=['b', 'a']))": "different labels",
    "Graph.from_scipy(pd.crosstab(pd.Series([0, 1]), pd.Series([1, 2])))": "different labels",
    "Graph.from_adjacency([[0, 1, np.inf], [1, 0, 2], [np.inf, 2, 0]])": "use Graph.from_scipy",
    "Graph.from_adjacency([[0, 1, 0], [1, 0, 1], [0, 1, 0]])": "looks like a matrix",
    "graph.avoiding([1]).distances([1])": "avoid",
    "graph.distances(np.array([True]))": "mask",
    "graph.distances([0], max_depth=-1)": "max_depth must be 0 or more",
    "graph.distances([0], max_depth=np.nan)": "max_depth must be 0 or more",
    "graph.distances([0], threads=0)": "threads must be 1 or more",
    "graph.layers([0], time_limit=-1)": "time_limit",
    "graph.layers([0], memory_limit='lots')": "512M",
    "Grid([[1, -1]])": "cell (0, 1) holds -1",
    "Grid(np.array([[1, 1], [np.nan, 1]], order='F'))": "cell (1, 0) holds nan",
    "Grid(np.array([[1, np.nan]], 'f2'))": "cell (0, 1) holds nan",
    "Grid([[1, -1]], weighted=True)": "cell (0, 1) holds -1",
    "Grid([[1, 1], [1]])": "same length",
    "Grid([1, 1])": "2 or 3 dimensions",
    "Grid(np.ones((0, 3)))": "no cells",
    "Grid(np.broadcast_to(True, (2**20, 2**20)))": "past the limit",
    "Grid([[1]], moves=5)": "use 4, 8",
    "Grid([[1]], moves=26)": "2-D",
    "Grid([[1]], corners='never')": "only to moves=8",
    "Grid([[1]], 8, corners='some')": "always, one or never",
    "Grid([[1, 1]], costs=[[1, -2]])": "cell (0, 1) costs -2",
    "Grid([[1, 1]], costs=[1, 1])": "shape",
    "grid.distances([(0, 1)])": "is a wall",
    "grid.distances([(0, 0)] * 20 + [(2, 0)])": "(2, 0) is off the grid",
    "grid.distances([(0, 0)], weighted=True)": "no costs",
    "grid.path((0, 0), (-1, 0))": "off the grid",
    "grid.path((0, 0), (0, 2**70))": "off the grid",
    "grid.path((0, 0), (0, 0, 0))": "(row, column)",
    "grid.melt(5)": "sides",
    "grid.set_cost((0, 0), np.inf)": "finite",
    "grid.marked('S')": "Grid.read",
    "neobi.search(0, lambda x: [(1, -1)], 1, weighted=True)": "costs -1",
    "puzzle.slide('1 2/2 0')": "2",
    "puzzle.slide('1 2/3 0', '1 2 3/4 5 0')": "goal:1:1: this board is 2 x 3",
    "puzzle.census('slide:9x9')": "25",
    "puzzle.census('cube3')": "neither a puzzle nor a file",
    "puzzle.solve('pancake:3', [1, 2])": "3",
    "puzzle.numbers(0, 10**6)": "100000",
    "puzzle.numbers(0, 2**70)": "goal must be at most",
    "puzzle.numbers(0, 1, moves='%2')": "%2",
    "puzzle.coins('o..')": "coin",
    "puzzle.Permutation('a b', {'A': [(1, 3)]})": "3",
}

TYPE_ERRORS = {
    "puzzle.numbers(5, 17, moves=[-1, 1])": "a move is text",
    "Graph.from_edges([0], [1], vertices=range(2)).distances([False, True])": "mask",
    "Graph.from_edges(['a'], ['b']).avoiding([np.False_, np.True_])": "mask",
    "Graph.from_adjacency({0: [1]}).path(0, True)": "True is no vertex",
    "grid.distances([[False, False], [True, False]])": "mask",
    "Grid(np.ones((9, 2))).distances([[False, True]] * 9)": "mask",
    "Grid(np.ones((9, 2))).path((0, 0), list(np.ones((9, 2), bool)))": "mask",
    "grid.distances(np.ma.array([[0, 0], [1, 1]], mask=[[0, 0], [1, 0]]))": "whole numbers",
    "Graph.from_adjacency(pd.DataFrame([[0, 1], [1, 0]]))": "not a table",
    "Grid([[1]], 8, corners=False)": "corners must be text, not False",
    "grid.draw((0, 0)).render('svg', theme=1)": "theme must be text",
    "grid.distances([(0, 0)], True)": "max_depth must be a number, not True",
    "graph.distances([0], 1)": "weighted must be True or False, not 1",
    "graph.distances([0], 0, 2)": "weighted must be True or False, not 0",
    "graph.path(0, 2, 0)": "weighted must be True or False, not 0",
    "graph.layers([0], True)": "positional",
    "grid.path((0, 0), (1, 1), False)": "positional",
    "graph.spread([0], steps=np.True_)": "steps must be a whole number",
    "Graph.from_edges([0], [0], vertices=True)": "vertices must be a whole number",
    "Graph.from_edges({0: 10}, {0: 20})": "sources must be a column",
    "Graph.from_edges([0, 1], [1, 2], {0: 5, 1: 7})": "not a dict",
    "Graph.from_edges(['a', 'b'], {'c', 'd'})": "not a set",
    "grid.distances(np.where([[0, 0], [1, 1]]))": "np.argwhere",
    "Graph()": "from_edges",
    "Graph.from_edges('ab', 'bc')": "sequence",
    "Graph.from_edges([[0]], [[1]])": "unhashable",
    "Graph.from_edges([0], [1], ['far'])": "'far'",
    "Graph.from_edges([0], [1], [None])": "None",
    "Graph.from_edges([0], [1], directed='no')": "True or False",
    "Graph.from_scipy([[0, None], [1, 0]])": "must hold numbers",
    "Graph.from_networkx({})": "networkx",
    "Graph.from_adjacency([1, 2])": "neighbours",
    "graph.distances(0)": "write [0]",
    "graph.distances('0')": "write ['0']",
    "graph.distances([False, False, True])": "mask",
    "graph.distances([[0]])": "unhashable",
    "graph.distances([0], weighted='weight')": "True or False",
    "graph.distances([0], max_depth='2')": "max_depth must be a number",
    "graph.distances([0], threads=1.5)": "whole number",
    "graph.layers([0], timeout=1)": "'timeout'",
    "Grid([['.', '#']])": "numbers or booleans",
    "grid.distances((0, 0))": "write [(0, 0)]",
    "grid.distances([(0.5, 0)] * 20)": "whole numbers",
    "grid.path(0, (0, 0))": "(row, column)",
    "neobi.search(0, {0: [1]}, 1)": "function",
    "neobi.search([[0]], step, 1)": "unhashable",
    "neobi.search({0: 1}, step, 1)": "unhashable",
    "neobi.search(0, step, 1, return_distance=1)": "return_distance",
    "neobi.search(0, lambda x: None, 1)": "returned None for 0",
    "neobi.search(0, lambda x: 1, 1)": "not iterable",
    "neobi.search(0, step, 1, weighted=True)": "(state, cost)",
    "puzzle.numbers(0, 1, range=range(2))": "tuple",
    "puzzle.Permutation('a b', {'A': (1, 2)})": "list of cycles",
}

KEY_ERRORS = {
    "graph.distances([3])": "no vertex 3",
    "graph.distances([-1])": "no vertex -1",
    "graph.distances([0.5])": "no vertex 0.5",
    "graph.path(0, '1')": "no vertex '1'",
    "Graph.from_edges([0], [9]).path(0, 5)": "no vertex 5",
    "Graph.from_edges([0], [9]).path(0, 2**70)": "no vertex",
    "Graph.from_edges(['a'], ['b']).avoiding(['c'])": "no vertex 'c'",
    "Graph.from_edges([0], [2], vertices=2)": "no vertex 2",
    "Graph.from_edges([-1], [1], vertices=2)": "no vertex -1",
    "Graph.from_edges(np.array([-1], 'i1'), [1], vertices=300)": "no vertex -1",
    "Graph.from_edges(*np.array([[-1], [1]], 'i1'), vertices=300)": "no vertex -1",
    "Graph.from_edges(*np.array([[-1], [1]], 'i4'), [-1], vertices=2)": "no vertex -1",
    "Graph.from_edges([2**32], [1], vertices=2)": "no vertex 4294967296",
    "Graph.from_edges([2**32], np.array([1], 'i4'), vertices=2)": "no vertex 4294967296",
    "Graph.from_edges(['a'], ['b'], vertices=['a'])": "'b'",
    "Graph.from_adjacency([[1]])": "1",
}


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (call, error, cause)
        for error, cases in ((ValueError, VALUE_ERRORS), (TypeError, TYPE_ERRORS), (KeyError, KEY_ERRORS))
        for call, cause in cases.items()
    ],
)
def test_the_exception_names_the_cause(call: str, error: type[Exception], cause: str) -> None:
    with pytest.raises(error) as caught:
        eval(call, NAMES)
    assert cause in caught.value.args[0]


def test_limits_beyond_any_machine_are_no_limits() -> None:
    budget: Any = {"time_limit": np.inf, "memory_limit": 10**30, "max_states": 1e30, "threads": 10**30}
    for max_depth in (np.inf, 10**400, 2**32):
        assert NAMES["graph"].distances([0], max_depth=max_depth, **budget).tolist() == [0, 1, 2]
