"""Drawing to files and in notebooks. What a scene looks like has tests of its own."""

import html
import pickle
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import neobi
import numpy as np
import pytest
from neobi import puzzle

MAZE = neobi.Grid([[1, 0, 1], [1, 1, 1]])
ROADS = neobi.Graph.from_edges(["서울", "대전", "제주"], ["대전", "부산", "서귀포"], [140, 200.5, 40])
SIGNATURES = {"png": b"\x89PNG", "gif": b"GIF89a", "svg": b"<svg", "html": b"<!doctype html"}

# Each picture, and words that its answer must have.
PICTURES: dict[str, Any] = {
    "5 moves": lambda: neobi.Grid(np.ones((3, 4))).draw((0, 0), (2, 3)),
    "no path": lambda: MAZE.draw((0, 0), (0, 2), max_depth=3),
    "340.5": lambda: ROADS.draw("서울", "부산", weighted=True),
    "서귀포": lambda: ROADS.draw(["서울", "제주"]),
    "2 components": ROADS.draw_components,
    "3 islands": neobi.Grid([[1, 0, 1, 0, 1]]).draw_components,
    "3 hours": neobi.Grid(np.ones((5, 5))).draw_melt,
    "120 states": puzzle.census("pancake:5").draw,
}


def words(picture: neobi.Picture, **style: Any) -> str:
    return " ".join(ElementTree.fromstring(picture.render("svg", **style)).itertext())


@pytest.mark.parametrize("answer", PICTURES)
def test_a_picture_has_its_answer(answer: str) -> None:
    assert answer in words(PICTURES[answer]())


def test_a_picture_saves_in_every_format() -> None:
    picture = MAZE.draw((0, 0), (0, 2))
    for extension, signature in SIGNATURES.items():
        picture.save(Path(f"그림.{extension.upper()}"))
        assert signature.lower() in Path(f"그림.{extension.upper()}").read_bytes()[:100].lower()


def test_solutions_draw_and_pickle() -> None:
    ring = pickle.loads(pickle.dumps(puzzle.Permutation("a b c", {"A": [(1, 2, 3)]})))
    coins = puzzle.coins(["####", ".oo.", "####"])
    for found in (puzzle.slide("1 2 3/4 0 6/7 5 8"), puzzle.solve(ring, "c a b"), puzzle.numbers(5, 11), coins):
        assert found and re.search(r"\b2 (moves|presses|steps)", words(found.draw()))
        assert pickle.loads(pickle.dumps(found)) == found


def test_the_style_reaches_the_renderer() -> None:
    picture = MAZE.draw((0, 0), (0, 2))
    assert re.search("[가-힣]", words(picture, lang="ko")) and not re.search("[가-힣]", words(picture))
    assert picture.render("png", theme="dark") != picture.render("png")


def test_a_notebook_gets_the_page_in_a_frame_and_names_stay_text() -> None:
    name = '"><b>x'
    picture = neobi.Graph.from_edges([name], ["y"]).draw(name, "y")
    frame = re.fullmatch(r'<iframe [^<>]*srcdoc="([^"<>]*)"></iframe>', picture._repr_html_())
    assert frame and html.unescape(frame[1]) == picture.render("html").decode()
    assert name in words(picture)
    assert picture._repr_png_().startswith(SIGNATURES["png"])


def test_a_failed_save_leaves_the_file_alone() -> None:
    style: Any = {"theme": "sepia"}
    Path("old.png").write_text("old")
    with pytest.raises(ValueError, match="light or dark"):
        MAZE.draw((0, 0)).save("old.png", **style)
    with pytest.raises(ValueError, match=r"\.png"):
        MAZE.draw((0, 0)).save("new.jpg")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("old.png", "old")]


def test_an_exception_from_a_name_comes_through() -> None:
    shy = type("Shy", (), {"__str__": lambda _: 1 / 0})()
    with pytest.raises(ZeroDivisionError):
        neobi.Graph.from_edges([shy], [1]).draw(1)
