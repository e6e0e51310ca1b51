import sys
from pathlib import Path

import pytest

# The quick form of benchmarks/intervals.py runs here, and benchmarks are scripts and not a package.
sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))


@pytest.fixture(autouse=True)
def working_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
