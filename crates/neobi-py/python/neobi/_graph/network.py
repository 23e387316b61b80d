"""The questions about the whole of a graph, and their pictures."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native
from .._budget import Budget, limits
from .._picture import Picture
from .._results import Diameter, Separation
from .._space import Sources
from .base import GraphBase

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Network(GraphBase):
    """Definitions are those of networkx with its defaults.

    An array has an entry for each of the graph's `vertices`, where an avoided one has 0. If `vertices` are given, as a
    sequence or a mask, it has an entry for each of those, and only they are searched from.
    """

    def _all_pairs(
        self, vertices: Sources | None, weighted: bool | None, budget: Mapping[str, Any]
    ) -> _native.AllPairs:
        chosen = None if vertices is None else self._positions("vertices", vertices)
        return _native.AllPairs(self._core, chosen, self._uses_costs(weighted), limits(budget))

    def closeness(
        self, vertices: Sources | None = None, *, weighted: bool | None = None, **budget: Unpack[Budget]
    ) -> NDArray[np.float64]:
        """For each vertex, or each of `vertices`: 1 over the mean distance to it from the others that reach it, times
        their share of all others.

        >>> neobi.Graph.from_edges([0, 0, 0], [1, 2, 3]).closeness()
        array([1. , 0.6, 0.6, 0.6])
        """
        return self._all_pairs(vertices, weighted, budget).scores("closeness")

    def harmonic(
        self, vertices: Sources | None = None, *, weighted: bool | None = None, **budget: Unpack[Budget]
    ) -> NDArray[np.float64]:
        """For each vertex, or each of `vertices`: the sum of 1 over the distance to it from each other vertex.

        >>> neobi.Graph.from_edges(["a", "b"], ["b", "c"], directed=True).harmonic(["c", "a"])
        array([1.5, 0. ])
        """
        return self._all_pairs(vertices, weighted, budget).scores("harmonic")

    def betweenness(self, *, weighted: bool | None = None, **budget: Unpack[Budget]) -> NDArray[np.float64]:
        """For each vertex, the share of the shortest paths between two others that pass it, as a mean over all pairs.

        It raises `ValueError` if edges of weight 0 form so many cycles that the paths along them cannot be listed.

        >>> neobi.Graph.from_edges([0, 1], [1, 2]).betweenness()
        array([0., 1., 0.])
        """
        return self._all_pairs(None, weighted, budget).scores("betweenness")

    def eccentricities(
        self, vertices: Sources | None = None, *, weighted: bool | None = None, **budget: Unpack[Budget]
    ) -> NDArray[Any]:
        """For each vertex, or each of `vertices`: the greatest distance from it to a vertex that it reaches.

        The array has the type that `distances` gives.

        >>> neobi.Graph.from_edges([0, 1], [1, 2]).eccentricities()
        array([2, 1, 2], dtype=int32)
        """
        return self._all_pairs(vertices, weighted, budget).eccentricities()

    def separation(self, *, weighted: bool | None = None, **budget: Unpack[Budget]) -> Separation:
        """How many ordered pairs of vertices a path joins, and how far apart they are.

        >>> neobi.Graph.from_edges([0, 0, 0], [1, 2, 3]).separation()
        Separation(pairs=12, mean=1.5, layers=array([6, 6]))
        """
        return Separation(*self._all_pairs(None, weighted, budget).separation())

    def components(self, *, strong: bool = False, **budget: Unpack[Budget]) -> tuple[NDArray[np.int32], int]:
        """Each vertex's component and their count. Labels count from 1, in vertex order.

        Direction is ignored, unless `strong` is True: then every vertex of a component reaches every other.

        >>> neobi.Graph.from_edges([0, 1], [3, 2]).components()
        (array([1, 2, 2, 1], dtype=int32), 2)
        >>> neobi.Graph.from_edges([0, 1, 1], [1, 0, 2], directed=True).components(strong=True)
        (array([1, 1, 2], dtype=int32), 2)
        """
        return self._core.components(_checks.flag("strong", strong), limits(budget))

    def diameter(self, *, weighted: bool | None = None, **budget: Unpack[Budget]) -> Diameter | None:
        """The greatest distance between two vertices that a path joins, exactly. None if there is no vertex.

        >>> neobi.Graph.from_edges([0, 1, 1], [1, 2, 3], weights=[1, 2, 4], directed=True).diameter()
        Diameter(distance=5, source=0, goal=3)
        """
        found = self._core.diameter(self._uses_costs(weighted), limits(budget))
        return None if found is None else Diameter(found[0], *map(self._names.name, found[1]))

    def draw_components(self, *, strong: bool = False, **budget: Unpack[Budget]) -> Picture:
        """A picture of the components, or of the strong ones.

        >>> neobi.Graph.from_edges([0, 1], [3, 2]).draw_components().save("components.svg")
        """
        return Picture(
            _native.Scene.components(self._core, _checks.flag("strong", strong), self._label, limits(budget))
        )

    def draw_central(
        self,
        by: Literal["closeness", "harmonic", "betweenness"] = "closeness",
        *,
        top: int | None = None,
        weighted: bool | None = None,
        **budget: Unpack[Budget],
    ) -> Picture:
        """A picture of the network in which a more central vertex is larger, and the `top` ones are pointed out.

        >>> neobi.Graph.from_edges(["a", "b", "c"], ["b", "c", "d"]).draw_central("betweenness", top=2).save("top.svg")
        """
        count = None if top is None else _checks.whole("top", top, least=1)
        return Picture(_native.Scene.central(self._from([], weighted, None, budget), str(by), count, self._label))

    def draw_separation(self, *, weighted: bool | None = None, **budget: Unpack[Budget]) -> Picture:
        """A histogram of the distances between all pairs of vertices.

        >>> neobi.Graph.from_edges([0, 1, 2], [1, 2, 3]).draw_separation().save("pairs.png")
        """
        return Picture(_native.Scene.separation(self._from([], weighted, None, budget)))
