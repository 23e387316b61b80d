"""Real units on a grid: its spacing, a robot's radius, a map's metres, and smoothed paths."""

from __future__ import annotations

import numbers
from collections.abc import Iterable
from typing import Any, Literal

from .. import _checks, _native
from .._results import Smoothed
from . import arrays
from .base import GridBase

Spacing = Iterable[float] | None
StepCost = Literal["enter", "mean"]


class Units(GridBase):
    def _set_units(self, spacing: Spacing, step_cost: StepCost, radius: float | None) -> None:
        if spacing is None and step_cost == "enter" and radius is None:
            return
        if step_cost == "mean" and not self._has_costs:
            raise ValueError("step_cost='mean' averages the costs of cells, so it needs weighted=True or costs")
        if isinstance(spacing, numbers.Real):
            raise TypeError(f"spacing has a step for each axis; write {(spacing,) * len(self._shape)}")
        steps = (
            None
            if spacing is None
            else [_checks.real("a step of spacing", step) for step in _checks.sequence("spacing", spacing)]
        )
        placement = steps, _checks.text("step_cost", step_cost) or "enter", None
        _native.set_units(self._core, placement, None if radius is None else _checks.real("radius", radius))

    @property
    def spacing(self) -> tuple[float, ...] | None:
        """The steps along the axes, if they were given or read from a ROS map."""
        steps = _native.units(self._core)[0]
        return None if steps is None else tuple(steps)

    def cell_at(self, x: float, y: float) -> tuple[int, ...]:
        """The cell under a point in the metres of a ROS map, open or not. It raises if the point is off the map.

        >>> _ = Path("hall.pgm").write_text("P2 3 2 255  254 254 254  254 0 254")
        >>> _ = Path("hall.yaml").write_text("image: hall.pgm\\nresolution: 0.5\\norigin: [-1.0, 0.0, 0.0]")
        >>> hall = neobi.Grid.read("hall.yaml")
        >>> hall.cell_at(0.2, 0.1), hall.xy((1, 2))
        ((1, 2), (0.25, 0.25))
        >>> hall.distance(hall.cell_at(-0.8, 0.1), hall.cell_at(0.2, 0.1))
        2.0
        """
        return _native.cell_at(self._core, _checks.real("x", x), _checks.real("y", y))

    def xy(self, cell: tuple[int, ...]) -> tuple[float, float]:
        """The centre of a cell in the metres of a ROS map. See `cell_at`."""
        point = _native.xy(self._core, arrays.position(cell, self._shape))
        if point is None:
            raise ValueError("only a ROS map has metres; read its .yaml with Grid.read")
        return point

    def smooth(self, path: Iterable[Any]) -> Smoothed:
        """Pulls a path straight wherever the line is clear. No line touches a closed cell, even at a corner.

        With costs, a line must cost no more than the part of the path that it replaces. It raises for a diagonal that
        squeezes between closed cells, and for a knight, hexagons or wrapped edges.

        >>> room = neobi.Grid(np.ones((4, 5)))
        >>> room.smooth(room.path((0, 0), (3, 4)))
        Smoothed(corners=[(0, 0), (3, 4)], length=5.0)
        """
        if self._core.has_rules:
            raise ValueError("a straight line would not follow the grid's rules, so a path under them is not smoothed")
        if path is None:
            raise TypeError("path is None, so there was no path to smooth")
        corners, length = _native.smooth(self._core, arrays.positions("path", path, self._shape))
        return Smoothed(self._as_list(corners), length)
