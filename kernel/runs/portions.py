"""The named portions of a corpus: its splits and its subsets. Both follow from the scenarios' names alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from hashlib import sha256

from lifekernel.protocol.suite import Scenario

_SPLITS = ("train", "train", "train", "dev", "test")
_SIZES = {"smoke": 20, "core": 200}


def split_of(scenario: Scenario) -> str:
    """A family stays in its split whatever else is added to the corpus."""
    return _SPLITS[int(_lot("split", scenario.family) * len(_SPLITS))]


def subset(name: str, scenarios: Sequence[Scenario]) -> list[Scenario]:
    """Takes turns among the domains and modes, so that a smaller subset lies within a larger one."""
    cells: dict[tuple[str, str], list[Scenario]] = defaultdict(list)
    for scenario in _families_in_turn(scenarios):
        cells[scenario.domain, scenario.mode].append(scenario)
    turns = {each: turn for cell in cells.values() for turn, each in enumerate(_tiers_in_proportion(cell))}
    return sorted(turns, key=lambda each: (turns[each], _lot(each.id)))[: _SIZES.get(name)]


def _families_in_turn(scenarios: Sequence[Scenario]) -> list[Scenario]:
    """Shuffled, with one of every family before a second of any."""
    taken: Counter[str] = Counter()
    rounds = {}
    for scenario in sorted(scenarios, key=lambda each: _lot(each.id)):
        rounds[scenario] = taken[scenario.family]
        taken[scenario.family] += 1
    return sorted(rounds, key=rounds.__getitem__)


def _tiers_in_proportion(cell: Sequence[Scenario]) -> list[Scenario]:
    """Each difficulty is spread evenly along the list, from a start of its own."""
    sizes = Counter(each.difficulty for each in cell)
    placed: Counter[str] = Counter()
    places = {}
    for each in cell:
        tier = each.difficulty
        places[each] = (placed[tier] + _lot(each.domain, each.mode, tier)) / sizes[tier]
        placed[tier] += 1
    return sorted(places, key=places.__getitem__)


def _lot(*names: str) -> float:
    """A number from 0 up to 1 that the names decide."""
    return int.from_bytes(sha256(" ".join(names).encode()).digest()[:6]) / 2**48
