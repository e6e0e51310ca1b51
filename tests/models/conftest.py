from collections.abc import Iterator
from pathlib import Path

import pytest

from support.errand_model import do_the_errand
from support.provider import Provider, open_provider


@pytest.fixture
def provider(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Provider]:
    """Every provider's address leads to it, and the working folder is an empty one with no `.env`."""
    monkeypatch.chdir(tmp_path)
    with open_provider(do_the_errand) as provider:
        provider.use(monkeypatch, "openai", "anthropic", "cerebras", "hermes")
        yield provider
