"""Arrays and cells, checked and put as the native module takes them."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _checks

_PACKED_AS_THEY_ARE = frozenset(map(np.dtype, ["u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f4", "f8"]))


def _rectangular(keyword: str, rows: Any) -> Any:
    """A plain array or a masked one."""
    try:
        return _checks.as_array(rows)
    except ValueError:
        if hasattr(rows, "__array__"):
            raise
        raise ValueError(f"the rows of {keyword} must all have the same length") from None


def numbers(array: Any) -> NDArray[Any]:
    """A masked cell is a wall."""
    if type(array) is not np.ndarray:
        array = _rectangular("a grid", array)
        array = array if type(array) is np.ndarray else array.filled(0)
    array = _checks.real_array("a grid", array)
    if array.ndim not in (2, 3):
        raise ValueError(f"a grid has 2 or 3 dimensions, but this array has the shape {array.shape}")
    return np.asarray(array)


def refuse_colours(array: NDArray[Any]) -> None:
    """As a volume, an image's red, green and blue would be three cells side by side."""
    if array.dtype == np.uint8 and array.ndim == 3 and array.shape[2] in (3, 4) and min(array.shape[:2]) >= 16:
        remedy = "pass a mask such as array[..., :3].mean(axis=2) >= 128, or give moves=6 for a volume"
        raise ValueError(f"this array of the shape {array.shape} looks like a colour image; {remedy}")


def packable(array: NDArray[Any]) -> NDArray[Any]:
    """The array itself, unless its type or its place in memory is one that the processor does not read directly."""
    if array.dtype.kind == "b":
        return array.view(np.uint8)
    if array.dtype in _PACKED_AS_THEY_ARE and array.flags.aligned:
        return array
    return np.where(array >= 0, (array > 0) & (array < np.inf), np.int8(-1))


def first(wrong: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(int(wrong.argmax()), wrong.shape)))


def with_costs(cells: NDArray[Any], given: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    """The cells, with a wall where a cost is masked or inf, and their costs in scan order.

    A wall keeps a valid cost that was given apart from the cells, for when it is opened. Any other wall costs 1.
    """
    array, is_own = _rectangular("costs", given), given is cells
    if array.shape != cells.shape:
        raise ValueError(f"costs has the shape {array.shape}, but the grid has the shape {cells.shape}")
    if _checks.is_masked(array):
        cells, array = np.where(array.mask, np.zeros((), cells.dtype), cells), array.filled(1)
    array = _checks.real_array("costs", array)
    # Most rasters have no walls among their costs, and need no copy.
    if array.dtype == np.float64 and array.size and array.min() > 0 and array.max() < np.inf and array.flags.aligned:
        return cells, array.ravel()
    if array.dtype.kind == "f":
        cells = np.where((array == np.inf) | (cells == np.inf), np.zeros((), cells.dtype), cells)
    is_kept = cells > 0 if is_own else (cells > 0) | ((array >= 0) & (array < np.inf))
    array = np.where(is_kept, array, np.ones((), array.dtype))
    if array.size and not (array.min() >= 0):
        cell = first(~(array >= 0))
        raise ValueError(f"cell {cell} costs {array[cell]}; a cost must be 0 or more, and a wall is a 0 or inf")
    return cells, np.ascontiguousarray(array, np.float64 if array.dtype.kind == "f" else np.uint64).ravel()


def _form(shape: tuple[int, ...]) -> str:
    return "(row, column)" if len(shape) == 2 else "(layer, row, column)"


def _index(index: Any) -> int:
    if type(index) in _checks.BOOLEANS:
        raise TypeError
    return operator.index(index)


def _has_booleans(values: Any) -> bool:
    if isinstance(values, np.ndarray):
        return bool(values.dtype == bool)
    return type(values) in _checks.BOOLEANS or (isinstance(values, (list, tuple)) and any(map(_has_booleans, values)))


def position(cell: Any, shape: tuple[int, ...]) -> int:
    try:
        indices = tuple(cell)
        for index in indices:
            if type(index) is not int:
                indices = tuple(map(_index, indices))
                break
    except TypeError:
        remedy = "; a mask of cells must be an array, not a list" if _has_booleans(cell) else ""
        raise TypeError(f"a cell is {_form(shape)} in whole numbers, not {cell!r}{remedy}") from None
    if len(indices) != len(shape):
        raise ValueError(f"a cell of this grid is {_form(shape)}, not {indices}")
    place = 0
    for index, side in zip(indices, shape, strict=True):
        if not 0 <= index < side:
            raise ValueError(f"cell {indices} is off the grid, which has the shape {shape}")
        place = place * side + index
    return place


def positions(keyword: str, cells: Any, shape: tuple[int, ...]) -> list[int]:
    # Read as cells, the rows and the columns of two cells would be two other cells.
    if isinstance(cells, tuple) and len(cells) == len(shape) and all(isinstance(axis, np.ndarray) for axis in cells):
        remedy = "pass the mask itself, np.argwhere(mask), or a list of cells"
        raise TypeError(f"{keyword} looks like the axes that np.where gives, not like cells; {remedy}")
    cells = _checks.as_array(cells) if hasattr(cells, "__array__") else cells
    listed = cells if type(cells) is np.ndarray and cells.ndim == 2 else _checks.sequence(keyword, cells)
    if len(listed) > 8:
        try:
            if (array := np.asarray(listed)).dtype.kind in "iu" and array.ndim == 2:
                return list(np.ravel_multi_index(tuple(array.T), shape).tolist())
        except (TypeError, ValueError):
            pass  # The loop below says which cell is wrong.
    if len(listed) > 0 and isinstance(listed[0], (int, np.integer)):
        raise TypeError(f"{keyword} must be a sequence of cells; for one, write [{tuple(listed)}]")
    return [position(cell, shape) for cell in listed]
