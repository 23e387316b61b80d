"""How few steps? Breadth-first search for graphs, grids, puzzles and your own states.

>>> import neobi
>>> neobi.Graph.from_edges([0, 1, 2], [1, 2, 3]).distances([0])
array([0, 1, 2, 3], dtype=int32)
>>> neobi.Grid([[1, 0, 1], [1, 1, 1]]).path((0, 0), (0, 2))
[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
>>> neobi.search(3, lambda x: (x + 1, 2 * x), goal=14)
[3, 6, 7, 14]
>>> neobi.puzzle.slide("1 2 3/4 0 6/7 5 8").moves
['D', 'R']

Every question takes the keywords of `Budget`, and raises `BudgetExceeded` when one of them runs out.
"""

import importlib as _importlib
import typing as _typing

from ._native import VERSION as _VERSION

__version__: str = _VERSION

__all__ = [
    "Budget",
    "BudgetExceeded",
    "Diameter",
    "Event",
    "Farthest",
    "Graph",
    "Grid",
    "Journey",
    "Melting",
    "Picture",
    "ReadWarning",
    "Rules",
    "Separation",
    "Smoothed",
    "Spread",
    "distances",
    "puzzle",
    "search",
    "verify",
]

if _typing.TYPE_CHECKING:
    from . import puzzle
    from ._budget import Budget, BudgetExceeded
    from ._files import ReadWarning
    from ._graph import Graph
    from ._grid import Grid
    from ._grid.rules import Rules
    from ._picture import Picture
    from ._results import Diameter, Event, Farthest, Journey, Melting, Separation, Smoothed, Spread
    from ._search import distances, search, verify
else:
    # The other names are those of results.
    _MODULES = {
        "Budget": "_budget",
        "BudgetExceeded": "_budget",
        "Graph": "_graph",
        "Grid": "_grid",
        "Picture": "_picture",
        "ReadWarning": "_files",
        "Rules": "_grid.rules",
        "distances": "_search",
        "puzzle": "puzzle",
        "search": "_search",
        "verify": "_search",
    }

    # The `neobi` command starts by importing this package, and NumPy would add a tenth of a second to every run.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'neobi' has no attribute {name!r}")
        module = _importlib.import_module(f"neobi.{_MODULES.get(name, '_results')}")
        globals()[name] = module if name == "puzzle" else getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
