"""The ways of making a graph."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from .. import _checks, _files, _native
from .._budget import limits
from .base import GraphBase
from .edges import Edges, from_adjacency, from_columns, from_matrix, from_networkx
from .names import InFile

if TYPE_CHECKING:
    from typing_extensions import Self


class _Default(str):
    """A default that can be told from the same text given by the caller."""


_WEIGHT = _Default("weight")


def _read(
    name: str, weighted: bool | None, options: Mapping[str, object]
) -> tuple[_native.GraphFile, ValueError | None]:
    """The file, and why it has no weights if it has none. With None, costs come before other weights."""
    fault = ValueError("the weights were not read; give Graph.read weighted=True")
    # A pipe cannot be read a second time.
    if weighted is not None or not os.path.isfile(name):
        file = _native.GraphFile(name, weighted, options)
        return file, None if weighted or (weighted is None and file.weighs_costs()) else fault
    try:
        file = _native.GraphFile(name, True, options)
        if file.weighs_costs() or not file.has_costs():
            return file, None
    except ValueError as error:
        fault = ValueError(str(error))
    try:
        file = _native.GraphFile(name, None, options)
    except ValueError as error:
        return _native.GraphFile(name, False, options), ValueError(str(error))
    return file, None if file.weighs_costs() else fault


class Constructors(GraphBase):
    @classmethod
    def _of_lists(cls, edges: Edges, directed: bool, *, weighted_by_default: bool = False) -> Self:
        weights, fault = None, None
        try:
            weights = edges.checked_weights()
        except (TypeError, ValueError) as error:
            fault = type(error)(*error.args)
        core = edges.build(weights, _checks.flag("directed", directed), listed=True)
        return cls._of(core, edges.names, fault, weighted_by_default=weighted_by_default)

    @classmethod
    def from_edges(
        cls,
        sources: Iterable[Any],
        targets: Iterable[Any],
        weights: Iterable[Any] | None = None,
        directed: bool = False,
        *,
        vertices: int | Iterable[Any] | None = None,
    ) -> Self:
        """From columns: lists, NumPy arrays, or series of pandas or polars. Edge i joins `sources[i]` to `targets[i]`.

        The vertices are those that the edges name: ascending if all are integers, else in the order of first mention.
        `vertices` declares them instead, as a count n for 0 to n-1, which is the fastest, or as a sequence of names.

        >>> neobi.Graph.from_edges([30, 10], [10, 20]).vertices
        array([10, 20, 30])
        >>> neobi.Graph.from_edges([0], [2], vertices=4).distances([0])
        array([ 0, -1,  1, -1], dtype=int32)
        """
        directed = _checks.flag("directed", directed)
        edges = from_columns(sources, targets, weights, vertices)
        core = edges.build(edges.checked_weights(), directed, listed=False)
        return cls._of(core, edges.names, weighted_by_default=weights is not None)

    @classmethod
    def from_scipy(cls, matrix: Any, directed: bool = True) -> Self:
        """From a square matrix: sparse in any format, an array or nested lists. Vertex i is row i, and inf is no edge.

        As in `scipy.sparse.csgraph`, 0 and NaN are no edges in a dense matrix, but a zero that is stored in a sparse
        one, or unmasked in a masked array, is an edge of weight 0. Repeated COO entries add up, and the zeros that fill
        out the diagonals of the DIA format or the blocks of BSR are no edges.

        >>> from scipy.sparse import csr_array
        >>> matrix = csr_array(([0.0, 2.5], ([0, 1], [1, 2])), shape=(3, 3))
        >>> neobi.Graph.from_scipy(matrix).distances([0], weighted=True)
        array([0. , 0. , 2.5])
        >>> neobi.Graph.from_scipy([[0, 4, np.inf], [0, 0, 1], [0, 0, 0]]).path(0, 2)
        [0, 1, 2]
        """
        return cls._of_lists(from_matrix(matrix), directed)

    @classmethod
    def from_networkx(cls, graph: Any, *, weight: str | Callable[[Any, Any, Any], Any] | None = _WEIGHT) -> Self:
        """From any networkx graph, with its node objects, their order, its direction and its order of neighbours.

        `weight` is the attribute that holds an edge's weight, which is 1 without it, or a function as networkx takes.
        A name other than "weight" must be on some edge. A function is asked about each direction of an undirected edge,
        and if any two answers differ, the result is directed. If `weight` is given, the weights count by default; if
        it is left out, the attribute "weight" counts only with `weighted=True`.

        >>> import networkx as nx
        >>> neobi.Graph.from_networkx(nx.grid_2d_graph(1, 3)).path((0, 0), (0, 2))
        [(0, 0), (0, 1), (0, 2)]
        """
        edges, directed = from_networkx(graph, weight)
        return cls._of_lists(edges, directed, weighted_by_default=weight is not _WEIGHT and edges.weights is not None)

    @classmethod
    def from_adjacency(
        cls, adjacency: Mapping[Any, Iterable[Any]] | Iterable[Iterable[Any]], *, directed: bool = False
    ) -> Self:
        """From a dict of each vertex's neighbours, or a list whose entry i has those of i. Neighbours that are a dict
        give weights. An undirected edge may be listed at one end or at both. A series of pandas counts as a dict.

        >>> neobi.Graph.from_adjacency([[1, 2], [3], [], []]).order([0])
        array([0, 1, 2, 3])
        >>> neobi.Graph.from_adjacency({"a": {"b": 5, "c": 1}, "c": {"b": 1}}).path("a", "b")
        ['a', 'c', 'b']
        """
        edges, has_weights = from_adjacency(adjacency)
        return cls._of_lists(edges, directed, weighted_by_default=has_weights)

    @classmethod
    def read(
        cls,
        path: _files.Path,
        *,
        directed: bool | None = None,
        weighted: bool | None = None,
        format: str | None = None,
        header: Literal["names", "counts", "none"] | None = None,
        encoding: str | None = None,
        source_column: str | int | None = None,
        target_column: str | int | None = None,
        weight_column: str | int | None = None,
        separator: str | None = None,
        sheet: str | None = None,
        missing: str | None = None,
        comments: bool | None = None,
        nodes: _files.Path | None = None,
        label: str | int | None = None,
        max_vertices: int | None = None,
        threads: int | None = None,
    ) -> Self:
        """From any file that `neobi graph` reads. The keywords are its flags, and its notes come as `ReadWarning`.

        Weights are read if the file has them; `weighted=False` saves that time and memory, and True demands them.
        Lengths and costs count unless a question has `weighted=False`, and other weights only with True. A weighted
        question raises if they were not read. The vertices are integers if all the names are, and else text.

        >>> _ = Path("edges.txt").write_text("1 2\\n2 3\\n3 40\\n")
        >>> neobi.Graph.read("edges.txt").path(1, 40)
        [1, 2, 3, 40]
        """
        name = _files.checked(path)
        columns = {"source_column": source_column, "target_column": target_column, "weight_column": weight_column}
        options = {
            **{keyword: None if column is None else str(column) for keyword, column in columns.items()},
            **_files.texts(separator=separator, sheet=sheet, missing=missing),
            "nodes": None if nodes is None else _files.checked(nodes),
            "label": None if label is None else str(label),
            **_files.texts(format=format, header=header, encoding=encoding),
            "threads": limits({"threads": threads})[3],
            "directed": _checks.optional_flag("directed", directed),
            "comments": _checks.optional_flag("comments", comments),
            "max_vertices": None if max_vertices is None else _checks.whole("max_vertices", max_vertices),
        }
        mode = (weight_column is not None or None) if weighted is None else _checks.flag("weighted", weighted)
        file, fault = _read(name, mode, options)
        _files.warn(file.notes())
        counts_costs = mode is not False and file.has_costs() and (fault is not None or file.weighs_costs())
        return cls._of(file.graph(), InFile(file), fault, weighted_by_default=counts_costs)
