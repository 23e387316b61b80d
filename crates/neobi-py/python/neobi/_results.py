"""Answers that have several parts. Their fields are named as the keys of the command's JSON."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Farthest:
    """The `count` states that are `farthest` from the sources, their `distance`, and how many were `reached` in all."""

    distance: float
    count: int
    farthest: NDArray[Any]
    reached: int


@dataclass(frozen=True, eq=False)
class Spread:
    """How many states were `reached`, the sources included, and how many open ones were left `unreached`.

    `layers` has how many were new at step 0, 1, ...
    """

    reached: int
    layers: NDArray[np.int64]
    unreached: int


@dataclass(frozen=True)
class Event:
    """Something that happens at `path[step]`, which is `cell`.

    event: "break", "portal", "door", "key", "visit" or "turn". key: the one that is taken, or that opens the door.
    turns: the quarter turns before the next move.
    """

    step: int
    cell: tuple[int, ...]
    event: str
    key: str | None = None
    turns: int | None = None


@dataclass(frozen=True)
class Journey:
    """A shortest `path` on a grid, its `distance`, and the `events` that its rules cause on the way."""

    distance: float
    path: list[tuple[int, ...]]
    events: list[Event]


@dataclass(frozen=True)
class Diameter:
    """The greatest `distance` in a graph, and a `source` and a `goal` that are that far apart."""

    distance: float
    source: Any
    goal: Any


@dataclass(frozen=True, eq=False)
class Separation:
    """How many ordered `pairs` of distinct vertices a path joins, and their `mean` distance, or None without any.

    `layers` has how many are 1, 2, ... moves apart. It is None if weights were added up.
    """

    pairs: int
    mean: float | None
    layers: NDArray[np.int64] | None


@dataclass(frozen=True, eq=False)
class Melting:
    """How a solid melted.

    hours: until nothing is left, or None if some cells never melt. last: the cells that melt in the last hour in which
    any do. layers: the cells that melt in hour 1, 2, ... remaining: the cells that never melt.
    """

    hours: int | None
    last: int
    layers: NDArray[np.int64]
    remaining: int


@dataclass(frozen=True)
class Smoothed:
    """A path as straight lines: the `corners` at which they meet, with both ends, and their Euclidean `length`."""

    corners: list[tuple[int, ...]]
    length: float


def exact(digits: str) -> int:
    """`int` refuses text of more than 4,300 digits, which a count of paths can have."""
    return int(Decimal(digits))
