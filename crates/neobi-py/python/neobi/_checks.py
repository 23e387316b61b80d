"""Checks of single arguments, whose errors name the keyword."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Iterable
from typing import Any, TypeGuard

import numpy as np
from numpy.typing import NDArray

LARGEST = 2**63 - 1
# Python takes these for 0 and 1. Where a number is wanted, one is a switch in the wrong place, or a part of a mask.
BOOLEANS = (bool, np.bool_)


def whole(keyword: str, value: Any, least: int = 0) -> int:
    """No count that matters is above `LARGEST`, so a greater one becomes that."""
    try:
        number = None if type(value) in BOOLEANS else operator.index(value)
    except TypeError:
        number = None
    if number is None:
        raise TypeError(f"{keyword} must be a whole number, not {value!r}")
    if number < least:
        raise ValueError(f"{keyword} must be {least} or more, not {number}")
    return min(number, LARGEST)


def real(keyword: str, value: Any) -> Any:
    if type(value) in BOOLEANS or not isinstance(value, numbers.Real):
        raise TypeError(f"{keyword} must be a number, not {value!r}")
    return value


def non_negative(keyword: str, value: Any) -> float:
    """An integer stays one, and so stays exact."""
    if not real(keyword, value) >= 0:
        raise ValueError(f"{keyword} must be 0 or more, not {value}")
    return min(int(value), 2**64 - 1) if isinstance(value, numbers.Integral) else float(value)


def equal_integer(value: Any) -> int | None:
    """The `int` that a `dict` would take for the same key, as 3 for 3.0."""
    return int(value) if isinstance(value, numbers.Real) and value % 1 == 0 else None  # type: ignore[call-overload]


def depth(max_depth: Any) -> float | None:
    return None if max_depth is None else non_negative("max_depth", max_depth)


def flag(keyword: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if isinstance(value, np.bool_):
        return bool(value)
    raise TypeError(f"{keyword} must be True or False, not {value!r}")


def optional_flag(keyword: str, value: Any) -> bool | None:
    return None if value is None else flag(keyword, value)


def text(keyword: str, value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise TypeError(f"{keyword} must be text, not {value!r}")


def is_frame(values: Any) -> bool:
    """Whether it is a table of pandas or polars, which iterates over its columns and not its rows."""
    return hasattr(values, "columns") and hasattr(values, "__array__")


def as_array(values: Any) -> NDArray[Any]:
    """As `np.asarray`, but a masked array, or a list of masked rows, keeps its mask."""
    if isinstance(values, (list, tuple)):
        for row in values:
            if type(row) is not list and is_masked(row):
                return np.ma.array(values)
        return np.asarray(values)
    return values if is_masked(values) else np.asarray(values)


def is_masked(values: Any) -> TypeGuard[np.ma.MaskedArray[Any, Any]]:
    """A plain array is told apart first, as NumPy imports `ma` only when it is used."""
    return type(values) is not np.ndarray and isinstance(values, np.ndarray) and isinstance(values, np.ma.MaskedArray)


def mask(keyword: str, values: Any, shape: tuple[int, ...]) -> NDArray[np.bool_] | None:
    """`values` as a boolean array, or None if it is no such thing. A masked entry counts as false."""
    if not hasattr(values, "__array__") or (array := as_array(values)).dtype.kind != "b":
        return None
    if array.shape != shape:
        raise ValueError(f"{keyword} is a mask of shape {array.shape}, but it must have the shape {shape}")
    return array.filled(False) if is_masked(array) else array


def sequence(keyword: str, values: Any) -> list[Any]:
    if type(values) is list or type(values) is tuple:
        return list(values)
    if is_frame(values):
        values = np.asarray(values)
    if isinstance(values, np.ndarray) and values.ndim > 0:
        # Dates would turn into integers.
        return list(values) if values.dtype.kind in "mM" else list(values.tolist())
    if isinstance(values, (str, bytes, np.ndarray)) or not isinstance(values, Iterable):
        raise TypeError(f"{keyword} must be a sequence; for one, write [{values!r}]")
    return list(values)


def real_array(keyword: str, values: Any) -> NDArray[Any]:
    """Booleans, integers or floats, without a copy if they are an array of those already."""
    array = np.asarray(values)
    if array.dtype.kind == "O" and all(isinstance(value, (numbers.Number, np.bool_)) for value in array.flat):
        fits = all(isinstance(value, numbers.Integral) and 0 <= int(value) < 2**64 for value in array.flat)
        try:
            array = array.astype(np.uint64 if fits else np.complex128)
        except OverflowError:
            raise ValueError(f"{keyword} has a number that is too large for a float") from None
    if array.dtype.kind == "c":
        if array.imag.any():
            raise ValueError(f"{keyword} has a number with an imaginary part")
        return array.real
    if array.dtype.kind not in "biuf":
        other = next((value for value in array.flat if not isinstance(value, numbers.Number)), array.dtype)
        raise TypeError(f"{keyword} must hold numbers or booleans, not {other!r}")
    return array
