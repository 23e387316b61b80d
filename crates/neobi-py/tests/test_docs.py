"""The examples in the docstrings and the manual run, and the stubs describe the module that was built."""

import doctest
import importlib
import inspect
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

import neobi
import numpy as np
import pytest

DOCS = Path(__file__).parents[3] / "docs"


def test_docstrings() -> None:
    modules = [neobi, *(importlib.import_module(part.name) for part in pkgutil.walk_packages(neobi.__path__, "neobi."))]
    results = [doctest.testmod(module, extraglobs={"neobi": neobi, "np": np, "Path": Path}) for module in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 50


@pytest.mark.parametrize("page", ["python.md", "python-migration.md", "../README.md", "../README.ko.md"])
def test_the_manual(page: str) -> None:
    text = (DOCS / page).read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert result.attempted > 0 and result.failed == 0


def test_all_that_is_public_has_a_docstring_and_is_in_the_manual() -> None:
    manual = (DOCS / "python.md").read_text(encoding="utf-8")
    public = [(owner, name) for owner in (neobi, neobi.puzzle) for name in owner.__all__]
    classes = (neobi.Graph, neobi.Grid, neobi.Picture)
    methods = [(owner, name) for owner in classes for name in dir(owner) if name[0] != "_"]
    for owner, name in [*public, *methods]:
        assert inspect.getdoc(getattr(owner, name)), name
        assert name in manual


def test_the_stubs_match_the_built_module() -> None:
    search_path = {"MYPYPATH": str(Path(neobi.__file__).parents[1])}
    check = [sys.executable, "-m", "mypy.stubtest", "neobi._native"]
    subprocess.run(check, env=os.environ | search_path, check=True)
