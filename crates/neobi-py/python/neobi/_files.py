"""What the readers of files share: paths, notes, and messages in Python's words."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from . import _checks

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]

_SWITCHES = {"weighted": "weighted=True", "directed": "directed=True", "undirected": "directed=False"}
_SWITCHES |= {"invert": "invert=True", "solid": "solid="}
_PHRASES = {
    "repeat the flag for each character": "give a list of single characters, as in ['#', '~']",
    "give it one flag": "give it to one keyword",
}
_FLAG = re.compile(
    r"(?<![^ (])--(?:(weighted|directed|undirected|invert|solid)\b"
    r"|(wall|open|free)[ =]('[^']*'|-?[\d.]*\d|\S(?![^ ,;]))"
    r"|(format|header|encoding|threshold|max-vertices|\w+-column|wall|open|free)\b"
    r"(?: (?!names another)(edges|adjacency|metis|chars|counts|names|none|cp949|windows-1252|utf-\d+|\d+)\b)?)"
)


class ReadWarning(UserWarning):
    """A reader guessed or skipped something, such as an encoding, a title or a header."""


def checked(path: Path) -> str:
    """Raises the `OSError` that `open` would. A pipe is left unopened, since it can be read only once."""
    name = os.fsdecode(path)
    if os.path.isfile(name) or os.path.isdir(name) or not os.path.exists(name):
        open(name, "rb").close()
    return name


def texts(**options: object) -> dict[str, str | None]:
    return {keyword: _checks.text(keyword, value) for keyword, value in options.items()}


def _as_keyword(found: re.Match[str]) -> str:
    switch, listed, mark, keyword, value = found.groups()
    if switch:
        return _SWITCHES[switch]
    if listed:
        return f"{listed}={mark}" if mark.startswith("'") else f"{listed}={mark!r}"
    shown = "" if value is None else value if value.isdigit() else repr(value)
    return f"{keyword.replace('-', '_')}={shown}"


def in_keywords(message: str) -> str:
    """The readers name the command's flags in their remedies."""
    for theirs, ours in _PHRASES.items():
        message = message.replace(theirs, ours)
    return _FLAG.sub(_as_keyword, message)


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(in_keywords(str(error))) from None


def warn(notes: Iterable[str], stacklevel: int = 3) -> None:
    """Blames the line that called the caller."""
    for note in notes:
        warnings.warn(in_keywords(note), ReadWarning, stacklevel=stacklevel)
