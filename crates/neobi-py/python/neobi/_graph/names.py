"""What the vertices of a graph are called, and where each is in a result array."""

from __future__ import annotations

import unicodedata
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _native

MAX_VERTICES = 2**32 - 2


class Names(ABC):
    @abstractmethod
    def position(self, name: Any) -> int:
        """Raises `KeyError` for an unknown name."""

    @abstractmethod
    def _make_array(self) -> NDArray[Any]: ...

    @cached_property
    def array(self) -> NDArray[Any]:
        array = self._make_array()
        array.flags.writeable = False
        return array

    def at(self, positions: NDArray[np.uint32]) -> NDArray[Any]:
        return self.array.take(positions)

    @cached_property
    def lookup(self) -> int | NDArray[Any]:
        """What the native module names a path by: the first of consecutive integers, or an array."""
        array = self.array
        if array.dtype != np.int64:
            return array.astype(object, copy=False)
        return int(array[0]) if array.size and array[0] <= array[-1] and (np.diff(array) == 1).all() else array

    def name(self, position: int) -> Any:
        return self.at(np.array([position], dtype=np.uint32)).item()

    def ranks(self) -> NDArray[np.int64] | None:
        """Each vertex's place in ascending order of name, or None if that is its position."""
        return None

    def subset(self, positions: NDArray[np.uint32]) -> Names:
        """The names of a subgraph, whose vertices are at these ascending positions."""
        return Objects(self.at(positions).tolist())

    def __getstate__(self) -> dict[str, Any]:
        """An array would come back writeable."""
        return {name: value for name, value in vars(self).items() if name not in ("array", "lookup")}


def _no_vertex(boolean: Any) -> TypeError:
    return TypeError(f"{boolean} is no vertex; a mask of vertices must be an array, not a list")


def _integer(name: Any) -> int | None:
    if type(name) is int:
        return name
    if type(name) in _checks.BOOLEANS:
        raise _no_vertex(name)
    hash(name)
    return _checks.equal_integer(name)


def _objects(names: Iterable[Any], count: int) -> NDArray[Any]:
    """`np.array` would take tuples apart."""
    return np.fromiter(names, dtype=object, count=count)


class Numbered(Names):
    """0, 1, 2, ..."""

    lookup = 0

    def __init__(self, count: int) -> None:
        if count > MAX_VERTICES:
            raise ValueError(f"a graph can have at most {MAX_VERTICES} vertices")
        self._count = count

    def position(self, name: Any) -> int:
        number = _integer(name)
        if number is None or not 0 <= number < self._count:
            raise KeyError(f"there is no vertex {name!r}: the graph has {self._count} vertices, numbered from 0")
        return number

    def _make_array(self) -> NDArray[np.int64]:
        return np.arange(self._count, dtype=np.int64)

    def at(self, positions: NDArray[np.uint32]) -> NDArray[np.int64]:
        return positions.astype(np.int64)


class Ascending(Names):
    """Integers with gaps between them."""

    def __init__(self, ascending: NDArray[Any]) -> None:
        self._numbers = ascending

    def position(self, name: Any) -> int:
        number = _integer(name)
        # A memoryview gives Python's integers, which compare exactly with any other.
        numbers: Any = self._numbers.data
        if number is not None and (place := bisect_left(numbers, number)) < len(numbers) and numbers[place] == number:
            return place
        raise KeyError(f"there is no vertex {name!r}: no edge names it")

    def _make_array(self) -> NDArray[Any]:
        return self._numbers


class Objects(Names):
    """Anything that can be the key of a `dict`, in the order of first mention."""

    def __init__(self, names: Iterable[Hashable]) -> None:
        self._places: dict[Any, int] = {name: place for place, name in enumerate(dict.fromkeys(names))}

    def __len__(self) -> int:
        return len(self._places)

    def position(self, name: Any) -> int:
        place = self._places.get(name)
        # A dict would find 1 for True.
        if type(name) in _checks.BOOLEANS and (place is None or type(self.array[place]) not in _checks.BOOLEANS):
            raise _no_vertex(name)
        if place is None:
            raise KeyError(f"there is no vertex {name!r}")
        return place

    def positions(self, names: Iterable[Any]) -> NDArray[np.uint32]:
        try:
            return np.fromiter(map(self._places.__getitem__, names), dtype=np.uint32)
        except KeyError as unknown:
            raise KeyError(f"an edge names {unknown.args[0]!r}, which is not among the vertices") from None

    def _make_array(self) -> NDArray[Any]:
        kinds = set(map(type, self._places))
        if all(kind is int or (issubclass(kind, np.integer) and np.dtype(kind).kind in "iu") for kind in kinds):
            with suppress(OverflowError):
                return np.fromiter(map(int, self._places), dtype=np.int64, count=len(self))
        return _objects(self._places, len(self))

    def ranks(self) -> NDArray[np.int64]:
        return self.array.argsort(kind="stable").argsort().astype(np.int64)


def _spelling(name: Any) -> str:
    number = _integer(name)
    if number is None and not isinstance(name, str):
        raise KeyError(f"there is no vertex {name!r}: a file's vertices are integers or text")
    return str(name if number is None else number)


class InFile(Names):
    """A file's names: integers if all of them are, and otherwise text. Either form finds a vertex."""

    def __init__(self, file: _native.GraphFile) -> None:
        self._file = file

    def position(self, name: Any) -> int:
        return self._file.position(str(name) if type(name) is int else _spelling(name))

    def _make_array(self) -> NDArray[Any]:
        as_numbers = self._file.numbers()
        if as_numbers is not None:
            return as_numbers
        texts = self._file.names()
        return _objects(texts, len(texts))

    def ranks(self) -> NDArray[np.int64]:
        return self._file.ranks()

    def subset(self, positions: NDArray[np.uint32]) -> Names:
        return CopiedFromFile(self.array, self.ranks()).subset(positions)

    def __reduce__(self) -> tuple[type[CopiedFromFile], tuple[NDArray[Any], NDArray[np.int64]]]:
        return CopiedFromFile, (self.array, self.ranks())


class CopiedFromFile(Names):
    """What `InFile` is in a pickle or a subgraph. It finds a vertex by the same forms, and has the same order."""

    def __init__(self, names: NDArray[Any], ranks: NDArray[np.int64]) -> None:
        self._names, self._ranks = names, ranks

    @cached_property
    def _places(self) -> dict[str, int]:
        return {str(name): place for place, name in enumerate(self._names.tolist())}

    def position(self, name: Any) -> int:
        place = self._places.get(unicodedata.normalize("NFC", _spelling(name).strip()))
        if place is None:
            raise KeyError(f"there is no vertex {name!r}")
        return place

    def _make_array(self) -> NDArray[Any]:
        return self._names

    def ranks(self) -> NDArray[np.int64]:
        return self._ranks

    def subset(self, positions: NDArray[np.uint32]) -> Names:
        return CopiedFromFile(self._names[positions], self._ranks[positions])

    def __reduce__(self) -> tuple[type[CopiedFromFile], tuple[NDArray[Any], NDArray[np.int64]]]:
        return CopiedFromFile, (self._names, self._ranks)
