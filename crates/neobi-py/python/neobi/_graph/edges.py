"""Columns, matrices, networkx graphs and adjacency lists, turned into numbered edges."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .names import MAX_VERTICES, Ascending, Names, Numbered, Objects

Column = NDArray[Any] | list[Any]


class Edges(NamedTuple):
    """`sources` and `targets` are positions. Neither their range nor `weights` has been checked."""

    names: Names
    vertex_count: int
    sources: NDArray[Any]
    targets: NDArray[Any]
    weights: Any = None

    def build(self, weights: NDArray[Any] | None, directed: bool, listed: bool) -> _native.Graph:
        """With `listed`, an undirected edge may be named at both its ends."""
        size = 8 if self.sources.itemsize == self.targets.itemsize == 8 else 4
        # The build refuses an end that is out of range, as a negative one is when its bits are read without a sign. So
        # a pass of our own is needed only to name it, or where narrowing could hide it.
        if self.sources.itemsize != self.targets.itemsize or self.vertex_count > 2**31:
            self._check_ends()
        ends = _unsigned(self.sources, size), _unsigned(self.targets, size)
        try:
            return _native.Graph(self.vertex_count, ends, weights, directed, listed)
        except ValueError as error:
            refusal = error
        self._check_ends()
        raise refusal

    def _check_ends(self) -> None:
        if self.sources.size:
            for end in (self.sources.min(), self.sources.max(), self.targets.min(), self.targets.max()):
                Numbered(self.vertex_count).position(int(end))

    def checked_weights(self) -> NDArray[Any] | None:
        if self.weights is None:
            return None
        weights = _checks.real_array("weights", self.weights)
        if weights.shape != self.sources.shape:
            raise ValueError(f"there are {len(self.sources)} edges, but weights has the shape {weights.shape}")
        if weights.dtype.kind == "f":
            weights = np.require(weights, np.float64, ["C", "A"])
        least, greatest = (weights.min(), weights.max()) if weights.size else (0, 0)
        if not (least >= 0 and greatest < np.inf):
            self._check_ends()
            edge = int(np.argmin((weights >= 0) & (weights < np.inf)))
            source, target = self.names.name(self.sources[edge]), self.names.name(self.targets[edge])
            cause = f"the edge from {source!r} to {target!r} has the weight {weights[edge]}"
            raise ValueError(f"{cause}; a weight must be finite and 0 or more")
        return weights if weights.dtype.kind == "f" else _unsigned(weights, 4 if int(greatest) < 2**32 else 8)


def _unsigned(values: NDArray[Any], size: int) -> NDArray[Any]:
    """Without a copy, if their bits can be read as that."""
    if values.itemsize == size and values.dtype.isnative:
        values = values.view(f"u{size}")
    return np.require(values, f"u{size}", ["C", "A"])


def from_columns(sources: Any, targets: Any, weights: Any, vertices: Any) -> Edges:
    for keyword, column in (("sources", sources), ("targets", targets), ("weights", weights)):
        # A dict would give its keys, and a set has no order in which to pair its entries.
        if isinstance(column, (Mapping, set, frozenset)):
            raise TypeError(f"{keyword} must be a column with an entry for each edge, not a {type(column).__name__}")
    tails, heads = _column("sources", sources), _column("targets", targets)
    if len(tails) != len(heads):
        raise ValueError(f"sources has {len(tails)} entries, but targets has {len(heads)}")
    if isinstance(weights, np.ma.MaskedArray):
        weights = weights.tolist() if np.ma.is_masked(weights) else weights.data
    if isinstance(weights, Iterable) and not hasattr(weights, "__array__"):
        weights = _exactly(_checks.sequence("weights", weights))
    if isinstance(vertices, numbers.Integral):
        edges = _numbered(_checks.whole("vertices", vertices), tails, heads)
    elif vertices is None and isinstance(tails, np.ndarray) and isinstance(heads, np.ndarray):
        edges = _ascending(tails, heads)
    else:
        edges = _objects(tails, heads, vertices)
    return edges._replace(weights=weights)


def _exactly(values: list[Any]) -> NDArray[Any]:
    """NumPy would round integers of 64 bits beside small ones to floats, and turn numbers beside text into text."""
    kinds = set(map(type, values))
    if all(issubclass(kind, (int, np.signedinteger)) for kind in kinds):
        try:
            return np.array(values, dtype=np.int64)
        except OverflowError:
            pass
    elif kinds <= {int, float, np.float64}:
        try:
            return np.array(values, dtype=np.float64)
        except OverflowError:
            pass
    return np.fromiter(values, dtype=object, count=len(values))


def _column(keyword: str, values: Any) -> Column:
    """An array if all are whole numbers, and otherwise a list."""
    if isinstance(values, np.ma.MaskedArray):
        values = values.tolist()
    if hasattr(values, "__array__"):
        array = np.asarray(values)
        if array.ndim != 1:
            raise ValueError(f"{keyword} must be one column, but it has the shape {array.shape}")
        if array.dtype.kind in "iu":
            return array
        if array.dtype.kind in "bfc" and (abs(array) < np.float64(2**63)).all():
            integers = array.real.astype(np.int64)
            if (integers == array).all():
                return integers
        values = array
    listed = _checks.sequence(keyword, values)
    kinds = set(map(type, listed))
    if all(kind is int or issubclass(kind, np.integer) for kind in kinds):
        for dtype in (np.int64, np.uint64):
            try:
                return np.array(listed if kinds <= {int} else list(map(int, listed)), dtype=dtype)
            except OverflowError:
                continue
    elif kinds != {str}:
        for row, name in enumerate(listed):
            if _is_missing(name):
                raise ValueError(f"{keyword} has a missing value, {name!r}, at index {row}")
    return listed


def _is_missing(name: Any) -> bool:
    hash(name)
    try:
        return name is None or bool(name != name)
    except TypeError:
        # pandas's NA will not say whether it differs from itself.
        return True


def _numbered(count: int, tails: Column, heads: Column) -> Edges:
    names = Numbered(count)

    def positions(column: Column) -> NDArray[Any]:
        if isinstance(column, list):
            return np.array([names.position(name) for name in column], dtype=np.uint32)
        return column

    return Edges(names, count, positions(tails), positions(heads))


def _ascending(tails: NDArray[Any], heads: NDArray[Any]) -> Edges:
    if tails.size == 0:
        return Edges(Numbered(0), 0, tails, heads)
    least, greatest = min(int(tails.min()), int(heads.min())), max(int(tails.max()), int(heads.max()))
    if least >= 0 and greatest < min(8 * tails.size + 1024, MAX_VERTICES):
        is_named = np.zeros(greatest + 1, dtype=bool)
        is_named[tails] = is_named[heads] = True
        if is_named.all():
            return Edges(Numbered(greatest + 1), greatest + 1, tails, heads)
        named, places = np.flatnonzero(is_named), is_named.cumsum(dtype=np.uint32) - np.uint32(1)
        return Edges(Ascending(named), len(named), places[tails], places[heads])
    if least < 0 and greatest > _checks.LARGEST:
        return _objects(tails, heads, None)
    both = np.concatenate([tails, heads], dtype=np.uint64 if greatest > _checks.LARGEST else np.int64, casting="unsafe")
    distinct, inverse = np.unique(both, return_inverse=True)
    return Edges(Ascending(distinct), len(distinct), inverse[: len(tails)], inverse[len(tails) :])


def _refuse_repeats(keyword: str, first: list[Any], names: Objects) -> None:
    """`names` was made from `first`, and perhaps more."""
    moved = np.flatnonzero(names.positions(first) != np.arange(len(first)))
    if moved.size:
        raise ValueError(f"{keyword} names {first[moved[0]]!r} twice")


def _objects(tails: Column, heads: Column, vertices: Any) -> Edges:
    tails, heads = _checks.sequence("sources", tails), _checks.sequence("targets", heads)
    if vertices is None:
        names = Objects(chain.from_iterable(zip(tails, heads, strict=True)))
    else:
        declared = _checks.sequence("vertices", vertices)
        names = Objects(declared)
        if len(names) < len(declared):
            _refuse_repeats("vertices", declared, names)
    return Edges(names, len(names), names.positions(tails), names.positions(heads))


def from_matrix(matrix: Any) -> Edges:
    is_sparse = hasattr(matrix, "tocsr")
    if not is_sparse:
        _refuse_unlike_labels(matrix)
        matrix = _checks.as_array(matrix)
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"matrix must be square, but it has the shape {matrix.shape}")
    count = int(matrix.shape[0])
    names = Numbered(count)
    sources, targets, weights = _sparse_entries(matrix.tocsr()) if is_sparse else _dense_entries(matrix)
    if is_sparse and getattr(matrix, "blocksize", (1, 1)) != (1, 1):
        # BSR fills out its blocks with zeros.
        sources, targets, weights = (entries[weights != 0] for entries in (sources, targets, weights))
    if weights.dtype.kind in "fc" and not (is_edge := weights != np.inf).all():
        sources, targets, weights = sources[is_edge], targets[is_edge], weights[is_edge]
    return Edges(names, count, sources, targets, weights)


def _refuse_unlike_labels(matrix: Any) -> None:
    """Row i and column i are one vertex, so a table that labels both must label them alike."""
    if _checks.is_frame(matrix) and hasattr(matrix, "index"):
        rows, columns = list(map(str, matrix.index)), list(map(str, matrix.columns))
        if rows != columns and (matrix.index.name is not None or rows != list(map(str, range(len(rows))))):
            remedy = "give both the same ones with reindex, or pass matrix.to_numpy() to ignore them"
            raise ValueError(f"the rows and the columns of matrix have different labels; {remedy}")


def _sparse_entries(rows: Any) -> tuple[NDArray[Any], ...]:
    sources = np.repeat(np.arange(rows.shape[0], dtype=np.uint32), np.diff(rows.indptr))
    return sources, rows.indices[: len(sources)], rows.data[: len(sources)]


def _dense_entries(matrix: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    """As in `scipy.sparse.csgraph`, a mask alone says which entries count, so that 0 can be a weight."""
    if _checks.is_masked(matrix):
        values, is_edge = _checks.real_array("matrix", matrix.filled(0)), ~np.ma.getmaskarray(matrix)
    else:
        values = _checks.real_array("matrix", matrix)
        is_edge = (values != 0) & np.isfinite(values)
    return *np.nonzero(is_edge), values[is_edge]


def _from_lists(names: Objects, lists: list[Any], weights: list[Any] | None) -> Edges:
    """`lists` has the neighbours of the first vertices."""
    sources = np.repeat(np.arange(len(lists), dtype=np.uint32), np.fromiter(map(len, lists), dtype=np.intp))
    targets = names.positions(chain.from_iterable(lists))
    return Edges(names, len(names), sources, targets, None if weights is None else _exactly(weights))


def _is_symmetric(rows: Mapping[Any, Mapping[Any, Any]]) -> bool:
    columns: dict[Any, dict[Any, Any]] = {node: {} for node in rows}
    for node, row in rows.items():
        for to, value in row.items():
            columns[to][node] = value
    return columns == rows


def from_networkx(graph: Any, weight: str | Callable[[Any, Any, Any], Any] | None) -> tuple[Edges, bool]:
    """Also says whether the edges are directed, as those of an undirected graph are if their two directions differ."""
    if not hasattr(graph, "is_multigraph"):
        raise TypeError(f"graph must be a networkx graph, not {type(graph).__name__}")
    adjacency = dict(graph.adjacency())
    rows = {node: adjacency[node] for node in graph}
    weights: list[Any] | None = None
    if callable(weight):
        # As in networkx, the function hides an edge by returning None.
        shown = {
            node: {to: cost for to, data in row.items() if (cost := weight(node, to, data)) is not None}
            for node, row in rows.items()
        }
        weights = [cost for row in shown.values() for cost in row.values()]
        edges = _from_lists(Objects(rows), list(shown.values()), weights)
        return edges, graph.is_directed() or not _is_symmetric(shown)
    lists = list(rows.values())
    attributes = [data for row in lists for data in row.values()]
    if graph.is_multigraph():
        lists = [[to for to, parallel in row.items() for _ in parallel] for row in lists]
        attributes = [data for parallel in attributes for data in parallel.values()]
    if weight is not None and any(weight in data for data in attributes):
        weights = [data.get(weight, 1) for data in attributes]
    elif attributes and weight not in (None, "weight"):
        known = ", ".join(map(repr, dict.fromkeys(chain.from_iterable(attributes)))) or "none"
        raise ValueError(f"no edge has the attribute {weight!r} that weight names; the edges have {known}")
    # Views are frozen, and the filter of one may hide a single direction.
    is_directed = graph.is_directed() or (getattr(graph, "frozen", False) and not _is_symmetric(rows))
    return _from_lists(Objects(rows), lists, weights), is_directed


def _refuse_weighted_pairs(keys: Iterable[Any], lists: list[list[Any]]) -> None:
    """Raises if all neighbours are pairs of a vertex and a weight, which would become vertices of their own."""
    known, sample, names_a_key = None, None, False
    for pair in chain.from_iterable(lists):
        if not (isinstance(pair, (tuple, list)) and len(pair) == 2):
            return
        known = set(keys) if known is None else known
        if tuple(pair) in known or not any(isinstance(part, numbers.Real) for part in pair):
            return
        sample, names_a_key = sample or pair, names_a_key or not known.isdisjoint(pair)
    # Where the keys are tuples, as cells are, so may a vertex be that has no list.
    if known and (names_a_key or not any(isinstance(key, tuple) for key in known)):
        cause = f"the neighbour {sample!r} looks like a vertex with its weight"
        remedy = "give weights as an inner dict, as in {'a': {'b': 4}}, or if it is a vertex, make it a key too"
        raise ValueError(f"{cause}; {remedy}")


def _looks_like_matrix(lists: list[list[Any]]) -> bool:
    count = len(lists)
    if count > 0 and lists[0] and type(lists[0][0]) in _checks.BOOLEANS:
        return True
    if any(len(row) != count for row in lists):
        return False
    # With three vertices or more, lists as long as this must repeat a neighbour, which a matrix of 0 and 1 explains.
    repeats = count > 2 and all(len(set(row)) < count for row in lists)
    return repeats or any(isinstance(entry, float) and not entry.is_integer() for entry in chain.from_iterable(lists))


def from_adjacency(adjacency: Any) -> tuple[Edges, bool]:
    """Also says whether an inner dict holds a number. Those of networkx hold attributes, which are no weights."""
    if _checks.is_frame(adjacency):
        remedy = "for columns of edges use Graph.from_edges, and for a matrix Graph.from_scipy"
        raise TypeError(f"adjacency must be a dict or a list of neighbours, not a table; {remedy}")
    # A series of pandas is no `Mapping`, yet its index names the vertices.
    is_mapping = hasattr(adjacency, "items")
    keys: Any = [key for key, _ in adjacency.items()] if is_mapping else None
    rows = [row for _, row in adjacency.items()] if is_mapping else _checks.sequence("adjacency", adjacency)
    lists = [_checks.sequence("each list of neighbours", row) for row in rows]
    weights, has_weights = None, False
    if any(isinstance(row, Mapping) for row in rows):
        values = chain.from_iterable(row.values() for row in rows if isinstance(row, Mapping))
        has_weights = any(isinstance(value, numbers.Number) for value in values)
        pairs = zip(rows, lists, strict=True)
        weights = [row[to] if isinstance(row, Mapping) else 1 for row, listed in pairs for to in listed]
    else:
        _refuse_weighted_pairs(keys if is_mapping else range(len(rows)), lists)
    if is_mapping:
        names = Objects(chain(keys, *lists))
        if not isinstance(adjacency, Mapping):
            _refuse_repeats("adjacency", keys, names)
        return _from_lists(names, lists, weights), has_weights
    count = len(lists)
    if _looks_like_matrix(lists):
        remedy = "use Graph.from_scipy(matrix), or a dict if they are lists"
        raise ValueError(f"adjacency looks like a matrix, not like lists of neighbours; {remedy}")
    return _from_lists(Objects(range(count)), lists, weights)._replace(names=Numbered(count)), has_weights
