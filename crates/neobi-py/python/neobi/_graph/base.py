"""What a graph holds, and how its vertices become positions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .._space import Ends, Space
from .names import Names

if TYPE_CHECKING:
    from typing_extensions import Self


class View(NamedTuple):
    """How a graph differs from the one that was built. The order in which that was asked for does not matter."""

    is_reversed: bool = False
    is_sorted: bool = False
    avoided: frozenset[int] = frozenset()


class GraphBase(Space[Any]):
    _core: _native.Graph
    _names: Names
    # Why the input's weights cannot be used. A search that counts moves does not mind.
    _weight_fault: Exception | None
    # Whether the weights count in a question that does not say.
    _weighted_by_default: bool
    # `_core` before `_view` was applied.
    _built: _native.Graph
    _view: View = View()

    @classmethod
    def _of(
        cls, core: _native.Graph, names: Names, fault: Exception | None = None, *, weighted_by_default: bool = False
    ) -> Self:
        graph = cls.__new__(cls)
        graph._core, graph._built, graph._names, graph._weight_fault = core, core, names, fault
        graph._shape, graph._weighted_by_default = (core.vertex_count,), weighted_by_default
        return graph

    @property
    def vertices(self) -> NDArray[Any]:
        """The names of the vertices, in the order of every result array. It is read-only."""
        return self._names.array

    @property
    def edge_count(self) -> int:
        """How many edges the graph was made from. An undirected edge counts once."""
        return self._core.edge_count

    @property
    def directed(self) -> bool:
        """Whether edges lead one way only."""
        return self._core.directed

    def _positions(self, keyword: str, states: Any) -> Ends:
        positions = self._located(keyword, states)
        if isinstance(positions, bytes):
            if picked := [place for place in self._view.avoided if positions[place // 8] >> place % 8 & 1]:
                raise self._avoided_end(min(picked))
        elif self._view.avoided and not self._view.avoided.isdisjoint(positions):
            raise self._avoided_end(next(filter(self._view.avoided.__contains__, positions)))
        return positions

    def _pair_ends(self, keyword: str, states: Any) -> Ends:
        return self._located(keyword, states)

    def _avoided_end(self, position: int) -> ValueError:
        """The native module would name the position."""
        return ValueError(f"vertex {self._names.name(position)!r} is avoided, so no path can start or end there")

    def _located(self, keyword: str, states: Any) -> Ends:
        bits = self._bits(keyword, states)
        return list(map(self._names.position, _checks.sequence(keyword, states))) if bits is None else bits

    def _ends(self, keyword: str, end: Any) -> Ends:
        # What cannot be hashed cannot be a vertex. A tuple can.
        if type(end).__hash__ is None and isinstance(end, Iterable):
            return self._positions(keyword, end)
        position = self._names.position(end)
        if position in self._view.avoided:
            raise self._avoided_end(position)
        return [position]

    def _as_list(self, positions: NDArray[np.uint32]) -> list[Any]:
        return _native.vertices(positions, self._names.lookup)

    def _as_array(self, positions: NDArray[np.uint32]) -> NDArray[Any]:
        return self._names.at(positions)

    def _uses_costs(self, weighted: bool | None) -> bool:
        if not (self._weighted_by_default if weighted is None else _checks.flag("weighted", weighted)):
            return False
        if self._weight_fault is not None:
            has_remedy = weighted is not None or "weighted=False" in str(self._weight_fault)
            remedy = "" if has_remedy else "; to count moves, give weighted=False"
            raise type(self._weight_fault)(f"{self._weight_fault}{remedy}")
        return True

    def _weighted_in_steps(self, weighted: bool | None) -> bool | None:
        return False if weighted is None else weighted

    def _label(self, position: int) -> str:
        return str(self.vertices[position])
