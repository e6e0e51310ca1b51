from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def working_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Material, drafts and corpora are made in the working folder."""
    monkeypatch.chdir(tmp_path)
