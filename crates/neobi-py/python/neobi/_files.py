"""What the readers of files share: paths and notes."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable

from . import _checks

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


def warn(notes: Iterable[str], stacklevel: int = 3) -> None:
    """Blames the line that called the caller."""
    for note in notes:
        warnings.warn(note, ReadWarning, stacklevel=stacklevel)
