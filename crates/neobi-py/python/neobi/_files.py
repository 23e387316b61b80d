"""What the readers of files share: paths and notes."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping

from . import _checks, _native

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]


class ReadWarning(UserWarning):
    """A reader concluded or skipped something, such as an encoding, a title or a header."""


def checked(path: Path) -> str:
    """Raises the `OSError` that `open` would. A pipe is left unopened, since it can be read only once."""
    name = os.fsdecode(path)
    if os.path.isfile(name) or os.path.isdir(name) or not os.path.exists(name):
        open(name, "rb").close()
    return name


def texts(**options: object) -> dict[str, str | None]:
    return {keyword: _checks.text(keyword, value) for keyword, value in options.items()}


def read_graph(
    name: str, weighted: bool | None, options: Mapping[str, object]
) -> tuple[_native.GraphFile, ValueError | None]:
    """The file, and why it has no weights if it has none. With None, costs come before other weights."""
    fault = ValueError("the weights were not read; give Graph.read weighted=True")
    # A pipe cannot be read a second time.
    if weighted is not None or not os.path.isfile(name):
        file = _native.GraphFile(name, weighted, options)
        return file, None if weighted or (weighted is None and file.weighs_costs()) else fault
    try:
        file = _native.GraphFile(name, True, options)
        if file.weighs_costs() or not file.has_costs():
            return file, None
    except ValueError as error:
        fault = ValueError(str(error))
    try:
        file = _native.GraphFile(name, None, options)
    except ValueError as error:
        return _native.GraphFile(name, False, options), ValueError(str(error))
    return file, None if file.weighs_costs() else fault


def warn(notes: Iterable[str], stacklevel: int = 3) -> None:
    """Blames the line that called the caller."""
    for note in notes:
        warnings.warn(note, ReadWarning, stacklevel=stacklevel)
