"""Proving the scenarios of a catalogue, in this process or in several."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeAlias

from attrs import frozen

from lifekernel.actors.suites import load_suite
from lifekernel.kernel.runs.catalogue import Catalogue
from lifekernel.protocol.errors import Problem
from lifekernel.protocol.suite import Scenario, Script, Source, Variant


@frozen
class _Proof:
    """One scenario on one seed, in a form that can be sent to another process."""

    suite: str
    source: Source
    scenario: Scenario
    seed: int


_Prover: TypeAlias = Callable[[Iterable[_Proof]], Iterable[Sequence[Problem]]]


def find_problems(catalogue: Catalogue, seeds: Iterable[int], workers: int) -> list[Problem]:
    """In the order of their files and lines, however many workers there are."""
    scripts = [entry.script for entry in catalogue.entries if not entry.framing]
    problems = [*catalogue.problems, *catalogue.suite.duplicates(scripts)]
    sound = list(catalogue.entries)
    with _open_prover(min(workers, len(sound))) as prove:
        # Seed by seed, because scenarios share the worlds of one seed.
        for seed in seeds:
            found = list(prove(_Proof(catalogue.name, each.source, each.scenario, seed) for each in sound))
            problems += (problem for some in found for problem in some)
            # Other seeds would mostly repeat what the first bad one has shown.
            sound = [entry for entry, some in zip(sound, found, strict=True) if not some]
    return sorted(problems, key=lambda problem: (problem.file, problem.line))


@contextmanager
def _open_prover(workers: int) -> Iterator[_Prover]:
    if workers <= 1:
        yield partial(map, _prove)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_follow_parent)
    try:
        yield partial(pool.map, _prove)
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it even if it is killed."""
    parent = parent_process()
    assert parent is not None

    def wait() -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()


def _prove(proof: _Proof) -> Sequence[Problem]:
    script = _scripts(proof.suite, proof.source)[proof.scenario.base]
    if proof.scenario.framing:
        script = script.vary(Variant(proof.scenario.framing))
    return script.validate(proof.seed)


@cache
def _scripts(suite: str, source: Source) -> dict[str, Script]:
    return {script.scenario.id: script for script in load_suite(suite).load(source)}
