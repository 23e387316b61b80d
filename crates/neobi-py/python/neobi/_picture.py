"""Pictures of searches, for files and notebooks."""

from __future__ import annotations

import html
import os
from typing import Literal, cast

from . import _checks, _files, _native

Format = Literal["png", "svg", "gif", "html"]
Theme = Literal["light", "dark"]
Language = Literal["en", "ko"]


class Picture:
    """What a `draw` method returns. A notebook shows it as a player, and a console without HTML as a still.

    >>> picture = neobi.Graph.from_edges([0, 0, 1], [1, 2, 3]).draw(0, 3)
    >>> picture.save("search.html", lang="ko")
    >>> picture.render("png", theme="dark")[:4]
    b'\\x89PNG'
    """

    def __init__(self, scene: _native.Scene) -> None:
        self._scene = scene

    def render(self, format: Format, *, theme: Theme | None = None, lang: Language | None = None) -> bytes:
        """The bytes of a still ("png" or "svg"), an animation ("gif"), or a page that works offline ("html")."""
        return self._scene.render(str(format), _checks.text("theme", theme), _checks.text("lang", lang))

    def save(self, path: _files.Path, *, theme: Theme | None = None, lang: Language | None = None) -> None:
        """Writes a file in the format of its extension: .png, .svg, .gif or .html. A failure leaves what was there."""
        extension = os.path.splitext(os.fsdecode(path))[1].lower()
        if extension not in (".png", ".svg", ".gif", ".html"):
            raise ValueError(f"the name of a picture ends in .png, .svg, .gif or .html, unlike {os.fsdecode(path)!r}")
        data = self.render(cast(Format, extension[1:]), theme=theme, lang=lang)
        _native.write_file(os.fsdecode(path), data)

    def _repr_png_(self) -> bytes:
        return self.render("png")

    def _repr_html_(self) -> str:
        # A frame of its own keeps the page's styles, keys and script away from the notebook's.
        page = html.escape(self.render("html").decode())
        style = "width: 100%; height: 760px; border: 0"
        rights = 'sandbox="allow-scripts" allow="fullscreen *"'
        return f'<iframe title="neobi" {rights} style="{style}" srcdoc="{page}"></iframe>'

    def __repr__(self) -> str:
        return "<neobi.Picture>"
