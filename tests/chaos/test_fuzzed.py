"""What the fuzzer has found, each in found/TARGET/, and the inputs that it starts from."""

from pathlib import Path

import pytest

from fuzz.seeds import SEEDS
from fuzz.targets import TARGETS

FOUND = sorted(Path(__file__).parent.glob("found/*/*"))


@pytest.mark.parametrize("file", FOUND, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_what_once_broke_a_parser_no_longer_does(file: Path) -> None:
    TARGETS[file.parent.name](file.read_bytes())


@pytest.mark.parametrize("name", TARGETS)
def test_each_target_takes_its_first_seed(name: str) -> None:
    TARGETS[name](next(SEEDS[name]()).encode())
