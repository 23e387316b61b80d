"""The components of a grid, and grids by value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .. import _checks, _native
from .._budget import Budget, limits
from .._picture import Picture
from . import arrays
from .base import GridBase

if TYPE_CHECKING:
    from typing_extensions import Unpack


def set_values(core: _native.Grid, values: NDArray[Any]) -> None:
    """Only equality matters, so any type is read as unsigned bits, and the array is copied only if it has gaps."""
    if values.dtype.kind == "f" and np.isnan(values.min()):
        cell = arrays.first(np.isnan(values))
        raise ValueError(f"cell {cell} holds nan, which equals nothing; make it a wall with np.nan_to_num(array)")
    if values.dtype.itemsize > 8:
        ranks = np.empty_like(values, dtype=np.intp)
        ranks[...] = np.unique(values, return_inverse=True)[1].reshape(values.shape) + 1
        ranks[(values == 0) | (values == np.inf)] = 0
        values = ranks
    if not (values.flags.forc and values.flags.aligned):
        values = values.copy(order="F" if abs(values.strides[0]) < abs(values.strides[-1]) else "C")
    walls = np.array([0.0, -0.0, np.inf] if values.dtype.kind == "f" else [0], values.dtype)
    unsigned = f"u{values.dtype.itemsize}"
    _native.set_values(core, values.view(unsigned), walls.view(unsigned))


class Regions(GridBase):
    """Each method drops the components of fewer than `min_size` cells."""

    def _components(self, min_size: int, budget: Budget) -> _native.Components:
        return _native.Components(self._core, _checks.whole("min_size", min_size), limits(budget))

    def components(
        self, *, min_size: int = 0, dtype: DTypeLike = np.int32, **budget: Unpack[Budget]
    ) -> tuple[NDArray[Any], int]:
        """The islands and their count, as `scipy.ndimage.label` gives them: 0 for walls, and labels in scan order.

        Those of fewer than `min_size` cells get 0 too. `dtype=np.uint16` takes half the memory, and raises if there are
        more than 65,535. A grid by value gives its labels the memory order of its array.

        >>> neobi.Grid([[1, 0, 1], [1, 0, 0]]).components()
        (array([[1, 0, 2],
               [1, 0, 0]], dtype=int32), 2)
        >>> neobi.Grid([[7, 5, 5], [8, 8, 5]], by_value=True).components(min_size=2)
        (array([[0, 1, 1],
               [2, 2, 1]], dtype=int32), 2)
        """
        found = self._components(min_size, budget)
        labels: NDArray[Any]
        if dtype is np.int32 or np.dtype(dtype) == np.int32:
            labels, is_column_major, count = found.labels()
        elif np.dtype(dtype) == np.uint16:
            labels, is_column_major, count = found.short_labels()
        else:
            raise ValueError(f"dtype must be int32 or uint16, not {np.dtype(dtype)}")
        return labels.reshape(self._shape, order="F" if is_column_major else "C"), count

    def component_sizes(self, *, min_size: int = 0, **budget: Unpack[Budget]) -> NDArray[np.int64]:
        """The number of cells with label 1, 2, ... It writes no labels, so it is the fastest way to count islands.

        >>> neobi.Grid([[1, 0, 1], [1, 0, 0]]).component_sizes()
        array([2, 1])
        """
        return self._components(min_size, budget).sizes()

    def component_bounds(self, *, min_size: int = 0, **budget: Unpack[Budget]) -> list[tuple[slice, ...]]:
        """The smallest box round label 1, 2, ..., as `scipy.ndimage.find_objects` gives it.

        >>> neobi.Grid([[0, 1, 1], [0, 0, 1]]).component_bounds()
        [(slice(0, 2, None), slice(1, 3, None))]
        """
        return self._components(min_size, budget).bounds()

    def component_centroids(self, *, min_size: int = 0, **budget: Unpack[Budget]) -> NDArray[np.float64]:
        """A row for label 1, 2, ...: the mean of its cells' indices. Multiply it by `spacing` for real units.

        >>> neobi.Grid([[1, 0, 1], [1, 0, 0]]).component_centroids()
        array([[0.5, 0. ],
               [0. , 2. ]])
        """
        return self._components(min_size, budget).centroids().reshape(-1, len(self._shape))

    def draw_components(self, *, min_size: int = 0, **budget: Unpack[Budget]) -> Picture:
        """A picture of the islands.

        >>> neobi.Grid([[1, 0, 1], [1, 0, 0]]).draw_components().save("islands.png")
        """
        return Picture(self._components(min_size, budget).scene())
