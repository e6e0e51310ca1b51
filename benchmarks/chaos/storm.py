"""Runs in one arrangement after another, each struck by faults until it is complete."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from decimal import Decimal
from itertools import count, product
from pathlib import Path
from random import Random

from chaos.checks import Ledger
from chaos.disk import is_small_disk
from chaos.faults import FAULTS, KILLS
from chaos.plays import spendthrift, write_plays
from chaos.trial import Breach, Trial
from support.provider import open_provider

_WEIGHTS = {"kill an agent": 6, "kill an actor": 8, "kill a worker": 5, "kill the kernel": 3}
"""Each of the other faults has a weight of 1."""
_MAX_SHORT_RUNS = 5
_AMPLE = Decimal(10_000)


class Storm:
    def __init__(self, seed: int, size: int, flags: Sequence[str]) -> None:
        """`flags` are added to those of every run."""
        self.tally = Counter[str]()
        self.breaches: list[str] = []
        self._seed, self._flags = seed, flags
        self._plays = write_plays(size)
        self._calm: dict[str, Ledger] = {}
        self._faults = [name for name in FAULTS if name != "fill the disk" or is_small_disk(Path("disk"))]

    @property
    def kills(self) -> int:
        return sum(self.tally[name] for name in KILLS)

    def rage(self, kills: int) -> None:
        arrangements = list(product(self._plays, ("task", "process"), (1, 2)))
        Random(self._seed).shuffle(arrangements)
        for number in count():
            if self.kills >= kills or len(self.breaches) == len(arrangements):
                return
            play, actors, workers = arrangements[number % len(arrangements)]
            absent = {"kill an actor": actors == "task", "kill a worker": workers == 1}
            faults = [name for name in self._faults if not absent.get(name)]
            chance = Random(f"{self._seed}/{number}")
            with self._trial(play, ("--actors", actors, "--workers", workers), chance) as trial:
                while not trial.complete and self.kills < kills:
                    [name] = chance.choices(faults, [_WEIGHTS.get(name, 1) for name in faults])
                    self._strike(trial, name, chance)

    def brush(self, play: str, faults: Sequence[str]) -> None:
        """The short form: each of these faults in turn, in one run unless it is complete too soon."""
        chance, to_come = Random(self._seed), list(faults)
        for _ in range(_MAX_SHORT_RUNS):
            with self._trial(play, (), chance) as trial:
                while to_come and not trial.complete:
                    if self._strike(trial, to_come[0], chance):
                        del to_come[0]
            if self.breaches or not to_come:
                return
        self.breaches.append(f"there was never a chance to {to_come[0]}")
        print(self.breaches[-1])

    def _strike(self, trial: Trial, name: str, chance: Random) -> bool:
        calls, delay = chance.choice([0, 0, 1, 1, 2, 3]), chance.random()
        trial.kernel = trial.kernel or trial.start()
        trial.await_calls(calls)
        trial.check()
        # With no call to wait for, the moment may fall in the kernel's start.
        time.sleep(delay * (0.1 if calls else 1))
        if struck := trial.running and FAULTS[name](trial, chance):
            self.tally[name] += 1
            print(f"  {name}, with {len(trial.ledger.finished)} episodes finished", flush=True)
        if trial.running:
            trial.check()
        else:
            trial.see_out()
        return struck

    @contextmanager
    def _trial(self, play: str, arrangement: Sequence[object], chance: Random) -> Iterator[Trial]:
        """Its first cap is too low to finish on, so that every run meets it."""
        flags = (*self._plays[play], "--concurrency", 3, *arrangement, *self._flags)
        calm, title = self._calm_run(play), " ".join(map(str, (play, *arrangement)))
        cap = round(calm.spent * chance.randint(60, 95) / 100, 2)
        with open_provider(spendthrift) as provider, closing(Trial(flags, provider, cap, calm)) as trial:
            try:
                yield trial
                trial.finish()
            except Breach as breach:
                self.breaches.append(f"{title}: {breach}")
                print(f"BREACH in {self.breaches[-1]}", flush=True)
            self.tally.update({"runs": 1, "episodes": len(trial.ledger.finished), "caps met": trial.caps_met})
            print(f"{title}: charged ${provider.spent:.2f} of ${trial.cap}; {self.kills} kills", flush=True)

    def _calm_run(self, play: str) -> Ledger:
        if play not in self._calm:
            flags = self._plays[play]
            with open_provider(spendthrift) as provider, closing(Trial(flags, provider, _AMPLE, None)) as run:
                run.finish()
                self._calm[play] = run.ledger
        return self._calm[play]
