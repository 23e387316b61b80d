"""What a grid holds, and how its cells become positions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .._space import Ends, Space
from . import arrays
from .rules import Plan

Cell = tuple[int, ...]


class GridBase(Space[Cell]):
    _core: _native.Grid
    _has_costs: bool
    # The keywords `moves`, `corners` and `wrap`.
    _moves: tuple[str | None, str | None, bool]
    _file: _native.GridFile | None = None
    _plan: Plan | None = None

    def _positions(self, keyword: str, states: Any) -> Ends:
        bits = self._bits(keyword, states)
        return arrays.positions(keyword, states, self._shape) if bits is None else bits

    def _ends(self, keyword: str, end: Any) -> Ends:
        if end is None and keyword == "goal" and self._plan and any(at[0] == "visit" for at in self._plan["landmarks"]):
            return []
        if type(end) is not tuple and isinstance(end, Iterable) and not isinstance(end, (str, bytes)):
            if hasattr(end, "__array__"):
                end = _checks.as_array(end)
            elif isinstance(end, (Set, Mapping)):
                return self._positions(keyword, end)
            else:
                end = list(end)
        is_row = isinstance(end, (tuple, list)) or (isinstance(end, np.ndarray) and end.ndim > 0)
        if is_row and (len(end) == 0 or (type(end[0]) is not int and np.iterable(end[0]))):
            return self._positions(keyword, end)
        return [arrays.position(end, self._shape)]

    def _as_list(self, positions: NDArray[np.uint32]) -> list[Cell]:
        return _native.cells(positions, self._shape)

    def _as_array(self, positions: NDArray[np.uint32]) -> NDArray[np.intp]:
        return np.stack(np.unravel_index(positions, self._shape), axis=1)

    def _uses_costs(self, weighted: bool | None) -> bool:
        has_costs = self._has_costs or self._moves[0] == "octile" or self._core.has_spacing
        if self._plan is not None and self._plan["turn_cost"] is not None:
            if weighted is not None and not _checks.flag("weighted", weighted):
                raise ValueError("weighted=False counts moves, but this grid has a turn_cost; leave out one of them")
            return True
        if weighted is None:
            return has_costs
        if _checks.flag("weighted", weighted) and not has_costs:
            raise ValueError("this grid has no costs; make it with weighted=True to use its numbers as costs")
        return bool(weighted)
