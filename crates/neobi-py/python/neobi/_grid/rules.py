"""The keywords that add rules to a grid, checked and put as the native module takes them."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks
from . import arrays

# The rules on cells, as plain data.
Plan = dict[str, Any]
# What the cells of a file hold: one value, or several.
Marks = str | float | Iterable[str | float] | None

_MAX_BREAKS = 2**32 - 2


class Rules(TypedDict, total=False):
    """The keywords of `Grid` and `Grid.read` that add a rule to every move. They combine, as the command's flags do.

    `Grid` takes cells as a sequence or a boolean mask. `Grid.read` takes what they hold instead, one value or several.

    breaks: at most so many moves may enter a wall.
    keys, doors: the cells of each key and of its doors, by a name of one character. For `read`, `keys=True` makes
        each lower-case letter a key and its capital a door.
    visit: a path passes all these cells. It then needs no goal.
    turn_cost, facing: each quarter turn costs so much more, and the first too if it starts facing some way.
    slide: a move goes on until something stops it, and costs 1.
    max_climb, heights: a move may rise by at most so much. Without `heights`, the numbers of the array or the file are
        the heights, and every finite one is open.
    portal: these cells are one move from each other. A mapping gives several sets, and so do several values.
    hazard: it spreads from these cells, a move a step. No cell is entered in or after the step in which it arrives.

    >>> corridor = neobi.Grid([[1, 1, 1, 1]], keys={"a": [(0, 0)]}, doors={"a": [(0, 2)]})
    >>> corridor.path((0, 1), (0, 3))
    [(0, 1), (0, 0), (0, 1), (0, 2), (0, 3)]
    """

    breaks: int
    keys: Mapping[str, Any] | bool
    doors: Mapping[str, Any]
    visit: Any
    turn_cost: float
    facing: Literal["up", "down", "left", "right"]
    slide: bool
    max_climb: float
    heights: ArrayLike
    portal: Any
    hazard: Any


def _settings(rules: Rules) -> Plan:
    """The part of a plan that names no cell."""
    if unknown := sorted(set(rules) - set(Rules.__annotations__)):
        raise TypeError(f"a grid takes no keyword {unknown[0]!r}")
    amounts: Plan = {"turn_cost": rules.get("turn_cost"), "max_climb": rules.get("max_climb")}
    return {
        **{name: None if each is None else float(_checks.non_negative(name, each)) for name, each in amounts.items()},
        "breaks": min(_checks.whole("breaks", rules.get("breaks", 0)), _MAX_BREAKS),
        "facing": _checks.text("facing", rules.get("facing")),
        "slide": _checks.flag("slide", rules.get("slide", False)),
    }


def _heights(given: ArrayLike) -> NDArray[np.float64]:
    """A masked height becomes NaN."""
    array = _checks.as_array(given)
    heights = _checks.real_array("heights", array).astype(np.float64)
    return np.where(array.mask, np.nan, heights) if _checks.is_masked(array) else heights


def take_heights(array: ArrayLike, rules: Rules, weighted: bool, by_value: bool) -> ArrayLike:
    """The cells. If the array holds the heights, those move into `rules`."""
    if rules.get("max_climb") is None or rules.get("heights") is not None:
        return array
    if weighted or by_value:
        other = "weighted" if weighted else "by_value"
        raise ValueError(f"max_climb cannot go with {other}, which has its own use for the numbers; give heights too")
    rules["heights"] = heights = _heights(array)
    return np.isfinite(heights)


def _positions(keyword: str, cells: Any, shape: tuple[int, ...]) -> list[int]:
    mask = _checks.mask(keyword, cells, shape)
    return arrays.positions(keyword, cells, shape) if mask is None else list(np.flatnonzero(mask).tolist())


def on_cells(rules: Rules, shape: tuple[int, ...]) -> Plan:
    """For an array."""
    plan, landmarks, heights = _settings(rules), [], rules.get("heights")
    for kind, named in [("key", rules.get("keys")), ("door", rules.get("doors"))]:
        if named is not None and not isinstance(named, Mapping):
            raise TypeError(f"{kind}s must give cells by name, as in {{'a': [(0, 1)]}}; an array holds no letters")
        for name, cells in (named or {}).items():
            if not isinstance(name, str) or len(name) != 1:
                raise ValueError(f"the name of a {kind} is one character, not {name!r}")
            landmarks.append((kind, name, _positions(f"{kind}s[{name!r}]", cells, shape)))
    portal = rules.get("portal")
    portals = [("portal", cells) for cells in (portal.values() if isinstance(portal, Mapping) else [portal])]
    for kind, cells in [("visit", rules.get("visit")), ("hazard", rules.get("hazard")), *portals]:
        if cells is not None:
            landmarks.append((kind, " ", _positions(kind, cells, shape)))
    if heights is not None:
        heights = _heights(heights)
        if plan["max_climb"] is None:
            raise ValueError("heights matter only to max_climb; give max_climb, or leave out heights")
        if heights.shape != shape:
            raise ValueError(f"heights has the shape {heights.shape}, but the grid has the shape {shape}")
        heights = heights.ravel()
    return {**plan, "landmarks": landmarks, "heights": heights}


def mark_text(keyword: str, mark: object) -> str:
    if not isinstance(mark, (str, numbers.Real, np.bool_)):
        raise TypeError(f"{keyword} takes what a cell holds, as text or a number, not {mark!r}")
    return str(mark)


def mark_texts(keyword: str, marks: Any) -> list[str]:
    if marks is None:
        return []
    is_one = isinstance(marks, (str, bytes)) or not isinstance(marks, Iterable)
    return [mark_text(keyword, mark) for mark in ([marks] if is_one else _checks.sequence(keyword, marks))]


def on_marks(rules: Rules) -> Plan:
    """For a file, which is still to give the landmarks and the heights."""
    if "doors" in rules or "heights" in rules:
        raise TypeError("a file holds its own doors and heights; give keys=True or max_climb")
    named = {keyword: mark_texts(keyword, rules.get(keyword)) for keyword in ("visit", "portal", "hazard")}
    return {**_settings(rules), **named, "keys": _checks.flag("keys", rules.get("keys", False))}
