"""The measurements. Each method is a row that can be run alone, and gives lines of a table."""

import json
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from statistics import median
from typing import NamedTuple

from harnesses import AT_ONCE, CALLS, COLD_AGENT, LARGE_WORLD, LIFEKERNEL, Inspect, lifekernel, ours
from slow_model import WAIT, Ask, open_slow_model, share_of_ideal
from usage import Usage, measure

ROWS = ("episode", "turns", "plan", "world", "life", "start", "waiting", "corpus")

_ours = cache(ours)


class Line(NamedTuple):
    what: str
    measured: str
    against: str = ""
    ratio: str = ""
    target: str = ""


class Rows:
    def __init__(self, inspect: Inspect, size: float) -> None:
        self._inspect, self._size = inspect, size

    def episode(self) -> Iterator[Line]:
        warm, cold = _each(_ours, self._sized(1000)), _each(partial(ours, agent=COLD_AGENT), self._sized(200))
        yield _compare("CPU per episode, Python agent; Inspect", warm, self._theirs, 1 / 10)
        yield _compare("CPU per episode, cold `--agent-cmd`; Inspect", cold, self._theirs)

    def turns(self) -> Iterator[Line]:
        long, short = _per_turn(ours, self._sized(32), 640), _per_turn(ours, self._sized(1000), 20)
        yield _compare("CPU per turn at 640 turns; at 20", long, short, 1.2)
        turns = max(40, self._sized(640))
        long, short = _per_turn(self._inspect, 1, turns), _per_turn(self._inspect, self._sized(50), 20)
        yield _compare(f"Inspect's CPU per turn at {turns} turns; at 20", long, short)

    def plan(self) -> Iterator[Line]:
        many, few = self._sized(11_220), self._sized(1000)
        sizes = f"at {many:,} episodes; at {few:,}"
        yield _compare(f"CPU per episode {sizes}", _each(_ours, many), _each(_ours, few), 1.2)
        high, low = _ours(many).peak_mb, _ours(few).peak_mb
        target = _verdict("under 200 MB, and at most 1.1", high < 200 and high / low <= 1.1)
        yield Line(f"Peak memory {sizes}", f"{high:.0f} MB", f"{low:.0f} MB", f"{high / low:.2f}", target)

    def world(self) -> Iterator[Line]:
        large, medium = (_each(run, self._sized(1000)) for run in (partial(ours, command=LARGE_WORLD), _ours))
        yield _compare("CPU per episode in a world ten times the size; in the usual one", large, medium, 1.5)

    def life(self) -> Iterator[Line]:
        def live(lives: int) -> Usage:
            return lifekernel(
                "--agent", "scripted", "--scenario", "venice_1340", "--immortal", "--seeds", lives
            )

        life = _each(live, self._sized(48))
        yield _compare("CPU per 160-season life; Inspect's episode", life, self._theirs, 4)

    def start(self) -> Iterator[Line]:
        helps = (self._typical(partial(measure, [*command, "--help"])) for command in self._commands())
        yield from _compare_times("`--help`; Inspect's", *helps, most=1 / 10)
        theirs = self._typical(lambda: self._inspect(1))
        yield from _compare_times(
            "A run of one episode; Inspect's", self._typical(lambda: ours(1)), theirs, 1 / 3
        )
        built_in = self._typical(lambda: lifekernel("--agent", "perfect", "--limit", 1))
        yield from _compare_times("The first built-in scenario; Inspect's", built_in, theirs, 1 / 3)

    def waiting(self) -> Iterator[Line]:
        at_once = self._sized(256)
        with open_slow_model(CALLS) as (url, asked):
            agent = ("--agent", "openai", "--model", "openai/slow", "--price", "0.01,0.01")
            variables = {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "none"}
            ours(4 * at_once, agent=agent, at_once=at_once, variables=variables)
        share = share_of_ideal(asked, at_once)
        report = json.loads(self._inspect(4 * at_once, at_once=at_once, wait=WAIT).stdout)
        theirs = share_of_ideal([Ask(*each) for each in report["asked"]], at_once)
        what = f"Share of ideal throughput, {at_once} at once; Inspect's"
        yield Line(what, f"{share:.0%}", f"{theirs:.0%}", target=_verdict("at least 80%", share >= 0.8))

    def corpus(self) -> Iterator[Line]:
        """Real work, with nothing taken off: start-up, reading the scenarios, and making each world."""
        usage = lifekernel(
            "--agent", "perfect", "--mode", "all", "--seeds", self._sized(3), "--fail-under", 1
        )
        episodes = json.loads(usage.stdout)["episodes"]["scored"]
        what = f"CPU per episode, all in, of `perfect` on {episodes:,} built-in episodes; Inspect's errand"
        yield _compare(what, usage.cpu / episodes, self._theirs)

    @cached_property
    def _theirs(self) -> float:
        return _each(self._inspect, self._sized(300))

    def _commands(self) -> tuple[tuple[str, ...], ...]:
        return LIFEKERNEL, (str(self._inspect.programs / "inspect"),)

    def _sized(self, full: int) -> int:
        return max(1, round(full * self._size))

    def _typical(self, run: Callable[[], Usage]) -> Usage:
        runs = [run() for _ in range(self._sized(5))]
        return runs[0]._replace(
            cpu=median(each.cpu for each in runs), wall=median(each.wall for each in runs)
        )


def _each(run: Callable[[int], Usage], episodes: int) -> float:
    """CPU per episode, less start-up: what a run costs beyond one that fills each slot once."""
    episodes = max(episodes, 2 * AT_ONCE)
    return (run(episodes).cpu - run(AT_ONCE).cpu) / (episodes - AT_ONCE)


def _per_turn(run: Callable[[int, int], Usage], episodes: int, turns: int) -> float:
    """CPU per further turn. An episode's fixed cost is taken off, since it would flatter the long one."""
    return (run(episodes, turns - 1).cpu - run(episodes, CALLS).cpu) / (episodes * (turns - 1 - CALLS))


def _compare(what: str, seconds: float, against: float, most: float | None = None) -> Line:
    ratio = seconds / against
    target = "" if most is None else _verdict(f"at most {most:.2g}", ratio <= most)
    return Line(what, _milliseconds(seconds), _milliseconds(against), f"{ratio:.3f}", target)


def _compare_times(what: str, usage: Usage, against: Usage, most: float) -> Iterator[Line]:
    yield _compare(f"{what}: CPU", usage.cpu, against.cpu, most)
    yield _compare(f"{what}: wall clock", usage.wall, against.wall, most)


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 2}f} ms"


def _verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else '**missed**'}"
