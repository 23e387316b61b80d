"""Checks of single arguments, whose errors name the keyword."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Iterable
from typing import Any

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


def non_negative(keyword: str, value: Any) -> float:
    """An integer stays one, and so stays exact."""
    if type(value) in BOOLEANS or not isinstance(value, numbers.Real):
        raise TypeError(f"{keyword} must be a number, not {value!r}")
    if value < 0 or value != value:
        raise ValueError(f"{keyword} must be 0 or more, not {value}")
    return min(int(value), 2**64 - 1) if isinstance(value, numbers.Integral) else float(value)


def depth(max_depth: Any) -> float | None:
    return None if max_depth is None else non_negative("max_depth", max_depth)


def flag(keyword: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if isinstance(value, np.bool_):
        return bool(value)
    raise TypeError(f"{keyword} must be True or False, not {value!r}")


def sequence(keyword: str, values: Any) -> list[Any]:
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
