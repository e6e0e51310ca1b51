"""Fuzz one target for some seconds of CPU, keeping the shortest input for each place that raises."""

import argparse
import os
import sys
import time
import traceback
from pathlib import Path
from random import Random

import atheris

from fuzz.mutation import mutate

MAX_BYTES = 16 << 10

with atheris.instrument_imports(include=["lifekernel"], exclude=["lifekernel.kernel"]):
    from fuzz.seeds import SEEDS
    from fuzz.targets import TARGETS


class Hunt:
    """libFuzzer would stop at the first failure, and would count seconds in which it had no CPU."""

    def __init__(self, target: str, folder: Path, seconds: float) -> None:
        self._target, self._folder, self._until = target, folder, time.process_time() + seconds
        self._tried = 0
        self._shortest: dict[str, int] = {}

    def attempt(self, data: bytes) -> None:
        self._tried += 1
        try:
            TARGETS[self._target](data)
        except Exception as error:
            self._keep(data, error)
        if time.process_time() > self._until:
            print(f"{self._target}: {self._tried} inputs, {len(self._shortest)} failures", flush=True)
            os._exit(bool(self._shortest))

    def _keep(self, data: bytes, error: Exception) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        place = [each for each in frames if "lifekernel" in each.filename or each is frames[1]][-1]
        name = f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
        if name not in self._shortest:
            print(f"{self._folder / name}: {str(error)[:200]}", flush=True)
        if len(data) < self._shortest.get(name, MAX_BYTES + 1):
            self._shortest[name] = len(data)
            (self._folder / name).write_bytes(data)


def _mutate(data: bytes, most: int, seed: int) -> bytes:
    chance = Random(seed)
    return (atheris.Mutate(data, most) if chance.random() < 0.2 else mutate(data, chance))[:most]


def main() -> None:
    parser = argparse.ArgumentParser("fuzz", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("runs/fuzz"))
    given = parser.parse_args()
    folder = given.out / given.target
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    seeds = list(SEEDS[given.target]())
    for number, text in enumerate(seeds):
        (corpus / f"seed{number}").write_text(text, "utf-8")
    with atheris.instrument_imports(include=["lifekernel"]):  # A target imports its suite when first used.
        TARGETS[given.target](seeds[0].encode())
    flags = {"seed": given.seed, "max_len": MAX_BYTES, "timeout": 60, "artifact_prefix": f"{folder}/"}
    flags |= {"mutate_depth": 2, "verbosity": 0}
    argv = [sys.argv[0], *(f"-{name}={value}" for name, value in flags.items()), str(corpus)]
    atheris.Setup(argv, Hunt(given.target, folder, given.seconds).attempt, custom_mutator=_mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
