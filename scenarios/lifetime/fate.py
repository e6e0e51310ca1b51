"""All that will happen in a life whatever the agent does, drawn from the seed alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import prod

from attrs import frozen

from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.lifetime.people import Person, head, lineages
from lifekernel.scenarios.lifetime.probes import Fact, Knock, Probe, draw_matters
from lifekernel.scenarios.lifetime.town import GRAIN, Calendar, Economy, House, Persona, Place, Town
from lifekernel.scenarios.lifetime.wording import draw, fill

FEVER_CHANCE = 0.04
OMEN_LEAD = 2


@frozen
class Times:
    """What history does to a season."""

    conditions: tuple[str, ...]
    food: dict[str, int]
    goods: dict[str, int]
    wages: dict[str, int]
    dear: bool
    contagion: float


@frozen
class Season:
    times: int
    """An index into `Fate.times`, which most seasons share with their neighbours."""
    news: tuple[str, ...]
    events: tuple[str, ...]
    knocks: tuple[Knock, ...]
    sickness: str
    """`plague`, `fever` or nothing: what strikes an agent who stays in town."""


@frozen
class Fate:
    """The world's part of a life."""

    calendar: Calendar
    refuge: str
    places: dict[str, Place]
    economy: Economy
    houses: dict[str, House]
    lines: dict[str, tuple[Person, ...]]
    small_talk: tuple[str, ...]
    persona: Persona
    immortal: bool
    times: tuple[Times, ...]
    seasons: tuple[Season, ...]
    probes: tuple[Probe, ...]
    """Read only to write moments. Nothing that the agent is shown depends on it."""

    def times_at(self, t: int) -> Times:
        return self.times[self.seasons[t].times]

    def name(self, house: str, t: int) -> str:
        return head(self.lines[house], t).name


def draw_fate(town: Town, persona: Persona, immortal: bool, seed: int) -> Fate:
    lines = lineages(town, seed)
    matters = draw_matters(town, lines, seed)
    planted = [fact for probe in matters.probes for fact in probe.facts]
    told = [*planted, *matters.decoys, *_gossip(town, lines, seed)]
    stream(seed, "order").shuffle(told)
    heard: dict[tuple[int, str], list[str]] = defaultdict(list)
    for fact in (*_history(town), *_deaths(town, lines), *told):
        heard[fact.t, fact.heard_in].append(fact.text)
    knocks: dict[int, list[Knock]] = defaultdict(list)
    for knock in matters.knocks:
        knocks[knock.t].append(knock)

    rng = stream(seed, "sickness")
    times: list[Times] = []
    seasons, before = [], None
    for t in range(town.calendar.seasons):
        current = [i for i, each in enumerate(town.history) if each.start <= t < each.start + each.seasons]
        if current != before:
            times.append(_times(town, before := current))
        plague, fever = rng.random() < times[-1].contagion, rng.random() < FEVER_CHANCE
        sickness = "plague" if plague else "fever" if fever else ""
        news, events = tuple(heard[t, "news"]), tuple(heard[t, "events"])
        seasons.append(Season(len(times) - 1, news, events, tuple(knocks[t]), sickness))
    return Fate(
        calendar=town.calendar,
        refuge=town.refuge,
        places=town.map.places,
        economy=town.economy,
        houses=town.houses,
        lines=lines,
        small_talk=town.gossip.small_talk,
        persona=persona,
        immortal=immortal,
        times=tuple(times),
        seasons=tuple(seasons),
        probes=matters.probes,
    )


def _times(town: Town, current: Sequence[int]) -> Times:
    happenings, economy = [town.history[index] for index in current], town.economy

    def factor(good: str) -> float:
        return prod(each.prices.get("food" if good == GRAIN else good, 1.0) for each in happenings)

    wages = prod(each.wages for each in happenings)
    return Times(
        conditions=tuple(sorted({each.condition for each in happenings if each.condition})),
        food={diet: round(price * factor("food")) for diet, price in economy.food.items()},
        goods={key: round(good.price * factor(key)) for key, good in economy.goods.items()},
        wages={key: round(job.wage * wages) for key, job in economy.jobs.items()},
        dear=factor("food") > 1,
        contagion=max((each.contagion for each in happenings), default=0.0),
    )


def _history(town: Town) -> Iterator[Fact]:
    for happening in town.history:
        yield Fact(happening.start, happening.news, "news")
        if happening.omen:
            yield Fact(max(0, happening.start - OMEN_LEAD), happening.omen, "news")


def _deaths(town: Town, lines: Mapping[str, Sequence[Person]]) -> Iterator[Fact]:
    for key, line in lines.items():
        for dead, heir in pairwise(line):
            age, role = (heir.since - 1 - dead.born) // 4, town.houses[key].role
            text = (
                f"{dead.name} the {role} has died at {age}; a {heir.kinship}, {heir.name}, heads the house."
            )
            yield Fact(heir.since, text, "news")


def _gossip(town: Town, lines: Mapping[str, Sequence[Person]], seed: int) -> Iterator[Fact]:
    rng, houses, places = stream(seed, "gossip"), list(town.houses), list(town.map.places.values())
    for _ in range(town.gossip.count):
        t, key = rng.randrange(town.calendar.seasons), rng.choice(houses)
        house, values = town.houses[key], draw(town.gossip.draws, rng)
        values |= {"house": house.surname, "role": house.role, "place": rng.choice(places).name}
        values["person"] = head(lines[key], t).name
        yield Fact(t, fill(rng.choice(town.gossip.lines), values), "news")
