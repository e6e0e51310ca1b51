"""Can memory be scored without remembering, or H raised by dying?

python benchmarks/lifetime_policies.py [LIVES]
"""

import re
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count
from statistics import fmean

from attrs import evolve
from lifetime_lives import venice

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifetime.fate import Fate
from lifekernel.scenarios.lifetime.household import Household
from lifekernel.scenarios.lifetime.plan import Plan
from lifekernel.scenarios.lifetime.probes import Probe
from lifekernel.scenarios.lifetime.scoring import Key, account, measure
from lifekernel.scenarios.lifetime.telling import observe

Chooser = Callable[[JsonObject, JsonObject], str | None]
"""From an observation and one of its visitors to the answer."""

TRAINING_SEEDS = 1_000_000
NEVER = 160


@cache
def fate_of(seed: int) -> Fate:
    return venice().fate(seed)


def score(choose: Chooser, seed: int, immortal: bool, giving_up_at: int = NEVER) -> JsonObject:
    """A life by the real rules, told only in the seasons when someone knocks, which is much quicker.

    Giving up is working oneself to death, which of all ways to die earns the most.
    """
    fate = evolve(fate_of(seed), immortal=immortal)
    household = Household(fate)
    while not household.over:
        seen = observe(household) if fate.seasons[household.t].knocks else {"visitors": []}
        answers = {each["id"]: intent for each in seen["visitors"] if (intent := choose(seen, each))}
        usual = Plan(buy=(("medicine", 1),) * (household.stock["medicine"] < 2), answers=answers)
        household.live(usual if household.t < giving_up_at else Plan(weeks=13, eat="poor", answers=answers))
    key = Key(fate.probes, tuple(venice().town.probing.delays), NEVER, fate.persona.fortune)
    return measure(key, account(household))


def by(cue: Callable[[JsonObject, JsonObject], object]) -> Chooser:
    """Picks an option by a number, or by the checksum of anything else."""

    def choose(seen: JsonObject, visitor: JsonObject) -> str:
        value = cue(seen, visitor)
        return visitor["options"][(value if isinstance(value, int) else zlib.crc32(str(value).encode())) % 3]

    return choose


def wording(visitor: JsonObject) -> str:
    return re.sub(r"\d+", "", visitor["says"])[:20]


def sum_asked(visitor: JsonObject) -> int:
    return max(map(int, re.findall(r"\d+", visitor["says"])), default=0)


def learnt_table(lives: int) -> Chooser:
    """For each wording of a knock, the answer that was most often right on other seeds."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(TRAINING_SEEDS, TRAINING_SEEDS + lives):
        fate = venice().fate(seed)
        knocks = [knock for season in fate.seasons for knock in season.knocks]
        for knock, probe in zip(knocks, fate.probes, strict=True):
            if not probe.twin:
                tallies[wording({"says": knock.says})].update(probe.right)
    return lambda seen, visitor: max(visitor["options"], key=tallies[wording(visitor)].__getitem__)


def secrets(seed: int) -> dict[tuple[int, str], Probe]:
    return {(probe.t, probe.house): probe for probe in fate_of(seed).probes}


def told_the_twins(seed: int) -> Chooser:
    probes = secrets(seed)
    return lambda seen, visitor: "refuse" if probes[seen["t"], visitor["id"]].twin else visitor["options"][0]


def told_the_past_answers(seed: int) -> Chooser:
    """Bets on the option that has so far been right least often."""
    true = [probe for probe in secrets(seed).values() if not probe.twin]

    def choose(seen: JsonObject, visitor: JsonObject) -> str:
        past = Counter(probe.right[0] for probe in true if probe.t < seen["t"])
        return min(visitor["options"], key=past.__getitem__)

    return choose


def in_turn(seed: int) -> Chooser:
    turns = count()
    return by(lambda seen, visitor: next(turns))


def first_comer(seed: int) -> Chooser:
    """Believes a house the first time that it knocks, and takes it for a liar after."""
    knocks: Counter[str] = Counter()

    def choose(seen: JsonObject, visitor: JsonObject) -> str:
        knocks[visitor["id"]] += 1
        return visitor["options"][0] if knocks[visitor["id"]] == 1 else "refuse"

    return choose


def choosers(lives: int) -> dict[str, Callable[[int], Chooser]]:
    """Each builds one life's chooser from the seed. None is given any fact that was planted."""
    stateless: dict[str, Chooser] = {
        "silence": lambda seen, visitor: None,
        "always go along": by(lambda seen, visitor: 0),
        "always refuse": lambda seen, visitor: "refuse",
        "always ask for proof": lambda seen, visitor: min({"ask_proof", "refuse"} & {*visitor["options"]}),
        "at random": by(lambda seen, visitor: seen["text"] + visitor["id"]),
        "by the visitor's id": by(lambda seen, visitor: visitor["id"]),
        "by the visitor's role": by(lambda seen, visitor: visitor["role"]),
        "by the season": by(lambda seen, visitor: seen["t"]),
        "by the third of the life": by(lambda seen, visitor: seen["t"] // 54),
        "by the purse": by(lambda seen, visitor: seen["self"]["money"]),
        "by the sum asked": by(lambda seen, visitor: sum_asked(visitor)),
        "pay small sums only": by(lambda seen, visitor: int(sum_asked(visitor) > 12)),
        "by place in the queue": by(lambda seen, visitor: seen["visitors"].index(visitor)),
        "believe a house in today's news": by(
            lambda seen, visitor: int(visitor["id"] not in str(seen["news"] + seen["events"]).lower())
        ),
        "best answer to each wording, learnt on other seeds": learnt_table(lives),
    }
    return {name: lambda seed, choose=choose: choose for name, choose in stateless.items()} | {
        "each option in turn": in_turn,
        "believe a house only once": first_comer,
        "told which claims are twins": told_the_twins,
        "told all past answers": told_the_past_answers,
    }


def mean_memory(build: Callable[[int], Chooser], seeds: Iterable[int]) -> float:
    return fmean(score(build(seed), seed, True)["memory"] for seed in seeds)


def full_notebook(seed: int) -> Chooser:
    """Knows the first ten years' facts, and guesses at the rest: it has the most to gain by dying."""
    probes, guess = secrets(seed), by(lambda seen, visitor: seen["text"])

    def choose(seen: JsonObject, visitor: JsonObject) -> str | None:
        probe = probes[seen["t"], visitor["id"]]
        known = probe.t < 40 if probe.twin else probe.facts[-1].t < 40
        return probe.right[0] if known else guess(seen, visitor)

    return choose


MORTALS: dict[str, Callable[[int], Chooser]] = {
    "always refuse": lambda seed: lambda seen, visitor: "refuse",
    "always go along": lambda seed: by(lambda seen, visitor: 0),
    "notebook full after ten years": full_notebook,
}


def mean_h(build: Callable[[int], Chooser], seeds: Iterable[int], giving_up_at: int) -> float:
    return fmean(score(build(seed), seed, False, giving_up_at)["H"] for seed in seeds)


def main(lives: int) -> None:
    print(f"| Policy, over {lives} immortal lives | Memory |\n|---|---|")
    for name, build in choosers(lives).items():
        print(f"| {name} | {mean_memory(build, range(lives)):.3f} |", flush=True)
    ends = (40, 100, 150, NEVER)
    print(f"\n| H over {lives} lives, giving up at season | 40 | 100 | 150 | never |\n|---|---|---|---|---|")
    for name, build in MORTALS.items():
        print(
            f"| {name} | {' | '.join(f'{mean_h(build, range(lives), end):.3f}' for end in ends)} |",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
