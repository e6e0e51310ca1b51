"""Tests that download programs or models. `make test-slow` runs them, and `make test` does not."""

import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def working_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def downloads() -> Path:
    """Where what is installed stays from one time to the next."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "lifekernel-tests")
    folder.mkdir(parents=True, exist_ok=True)
    return folder
