"""Melting a grid from the outside."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .._budget import Budget, limits
from .._picture import Picture
from .._results import Melting
from .base import GridBase

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Melt(GridBase):
    # Whether it is a character map that was read without `solid`. None until the file has been looked through.
    _is_maze: bool | None = False

    def melt(self, sides: int = 1, **budget: Unpack[Budget]) -> Melting:
        """Melts the positive cells from the outside: each hour, those with at least `sides` sides on outside air.

        A hole joins the outside air once it is opened. Moves and wrapping play no part. A character map must have been
        read with `solid`, since its open cells are otherwise the air.

        >>> neobi.Grid(np.ones((5, 5))).melt()
        Melting(hours=3, last=1, layers=array([16,  8,  1]), remaining=0)
        """
        return Melting(*self._core.melt(self._melting_sides(sides), limits(budget)))

    def melting_hours(self, *, sides: int = 1, **budget: Unpack[Budget]) -> NDArray[np.int32]:
        """The hour at which each cell melts: from 1, or 0 for empty space, or -1 if it never does.

        >>> neobi.Grid(np.ones((3, 3))).melting_hours()[1]
        array([1, 2, 1], dtype=int32)
        """
        return self._core.melting_hours(self._melting_sides(sides), limits(budget)).reshape(self._shape)

    def draw_melt(self, *, sides: int = 1, **budget: Unpack[Budget]) -> Picture:
        """A picture of `melt`.

        >>> neobi.Grid(np.ones((5, 5))).draw_melt().save("cheese.html")
        """
        return Picture(_native.Scene.melt(self._core, self._melting_sides(sides), limits(budget)))

    def _was_read_as_maze(self) -> bool:
        if self._is_maze is None:
            self._is_maze = self._file is not None and any(self._file.holding(mark).size for mark in ".# ")
        return self._is_maze

    def _melting_sides(self, sides: int) -> int:
        # The native module refuses rooms, for which `solid` is no remedy.
        if self._is_maze is not False and self._was_read_as_maze() and self._core.partitions() is None:
            cause = "this character map was read as a maze, so its open cells would melt and not its walls"
            raise ValueError(f"{cause}; say what is solid, as in Grid.read(path, solid='#')")
        return _checks.whole("sides", sides, least=1)
