"""Every test runs in a folder of its own, and away from the user's cache."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NEOBI_CACHE_DIR", str(tmp_path / "cache"))
