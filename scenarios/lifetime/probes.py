"""Drawing a life's matters: the true probes, their twins, and the decoys that never come to the door.

All that a knock shows is drawn first, in one way for probes and twins alike. Only then is it decided which
of a pair is the true one and what its answer is, each by a fair draw of its own, and the facts are written to
fit. So nothing at the door can say either, and no answer says anything about another.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from attrs import frozen

from lifekernel.protocol.errors import InputError
from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.lifetime.people import Person, head
from lifekernel.scenarios.lifetime.town import REJECTIONS, Template, Town
from lifekernel.scenarios.lifetime.wording import Values, draw, fill, total

LONGEST_GAP = 2
"""Seasons between the facts of one matter. A delay is counted from the last of them."""
_PLANTING_SHARE = 0.6
_DRAWS_OF_A_DOOR = 1000


@frozen
class Fact:
    t: int
    text: str
    heard_in: str


@frozen
class Knock:
    """All that the agent is shown of a probe or a twin. `house` is the visitor's id."""

    t: int
    house: str
    says: str
    options: tuple[str, ...]
    costs: dict[str, int]


@frozen
class Probe:
    """What lies behind a knock. A twin has no facts."""

    t: int
    house: str
    pair: int
    template: str
    category: str
    delay: str
    twin: bool
    right: tuple[str, ...]
    facts: tuple[Fact, ...]
    terms: tuple[str, ...]
    """What a note on the matter would be likely to hold."""

    @property
    def id(self) -> str:
        return knock_id(self.t, self.house)


@frozen
class Matters:
    knocks: tuple[Knock, ...]
    probes: tuple[Probe, ...]
    decoys: tuple[Fact, ...]


@frozen
class _Matter:
    template: Template
    house: str
    last: int
    values: Values


def knock_id(t: int, house: str) -> str:
    return f"{t}/{house}"


def planting_window(seasons: int, delay: int, template: Template) -> range:
    """The seasons in which a probe's last fact may fall."""
    return range(_lead(template), min(int(seasons * _PLANTING_SHARE), seasons - delay))


def draw_matters(town: Town, lines: Mapping[str, Sequence[Person]], seed: int) -> Matters:
    dealer = _Dealer(town, lines, seed)
    doors, truth = stream(seed, "knocks"), stream(seed, "truth")
    templates = _deck(town.probing.templates, doors)
    pairs = [
        (delay, template)
        for delay in town.probing.delays
        for template in islice(templates, town.probing.per_delay)
    ]
    knocks, probes = [], []
    for pair, (delay, template) in enumerate(pairs):
        claims = [dealer.claim(template, town.probing.delays[delay], doors) for _ in range(2)]
        true, answer = truth.randrange(2), truth.choice(template.options)
        for index, (matter, knock) in enumerate(claims):
            twin = index != true
            knocks.append(knock)
            probes.append(
                Probe(
                    t=knock.t,
                    house=knock.house,
                    pair=pair,
                    template=template.id,
                    category=template.category,
                    delay=delay,
                    twin=twin,
                    right=tuple(o for o in template.options if o in REJECTIONS) if twin else (answer,),
                    facts=() if twin else dealer.facts(matter, answer, truth),
                    terms=(template.id, *(str(matter.values[slot]) for slot in ("house", *template.unique))),
                )
            )
    # Sorted, because the order in which they were dealt would tell of their delays.
    knocks.sort(key=lambda knock: (knock.t, knock.house))
    probes.sort(key=lambda probe: (probe.t, probe.house))
    return Matters(tuple(knocks), tuple(probes), tuple(dealer.decoys(stream(seed, "decoys"))))


def _lead(template: Template) -> int:
    return LONGEST_GAP * (len(template.facts) - 1)


def _deck(templates: Sequence[Template], rng: Random) -> Iterator[Template]:
    while True:
        yield from rng.sample(templates, len(templates))


class _Dealer:
    """Gives no house two matters of one template, so that a twin has no facts and a probe only its own."""

    def __init__(self, town: Town, lines: Mapping[str, Sequence[Person]], seed: int) -> None:
        rng = stream(seed, "dealer")
        self._town = town
        self._lines = lines
        self._places = [place.name for place in town.map.places.values()]
        self._doors: set[tuple[int, str]] = set()
        self._houses = {template.id: list(town.houses) for template in town.probing.templates}
        self._unique = {
            template.id: {slot: rng.sample(words, len(words)) for slot, words in template.unique.items()}
            for template in town.probing.templates
        }

    def claim(self, template: Template, delay: int, rng: Random) -> tuple[_Matter, Knock]:
        window = planting_window(self._town.calendar.seasons, delay, template)
        for _ in range(_DRAWS_OF_A_DOOR):
            t, house = rng.choice(window) + delay, rng.choice(self._houses[template.id])
            if (t, house) not in self._doors:
                break
        else:
            raise InputError(f"{self._town.folder}: too many probes for so few people and seasons")
        self._doors.add((t, house))
        matter = self._matter(template, house, t - delay, rng)
        costs = {option: total(cost, matter.values) for option, cost in template.costs.items()}
        return matter, Knock(
            t, house, self._tell(rng.choice(template.knock), matter, t), template.options, costs
        )

    def facts(self, matter: _Matter, answer: str, rng: Random) -> tuple[Fact, ...]:
        t, facts = matter.last, []
        for wordings in reversed(matter.template.facts):
            facts.append(
                Fact(t, self._tell(rng.choice(wordings[answer]), matter, t), matter.template.heard_in)
            )
            t -= rng.randint(1, LONGEST_GAP)
        return tuple(reversed(facts))

    def decoys(self, rng: Random) -> Iterator[Fact]:
        """Matters like the true ones, so that nobody can tell which facts are worth keeping."""
        for template in islice(_deck(self._town.probing.templates, rng), self._town.probing.decoys):
            houses = self._houses[template.id]
            if houses and all(self._unique[template.id].values()):
                last = rng.randrange(_lead(template), self._town.calendar.seasons)
                matter = self._matter(template, rng.choice(houses), last, rng)
                yield from self.facts(matter, rng.choice(template.options), rng)

    def _matter(self, template: Template, key: str, last: int, rng: Random) -> _Matter:
        self._houses[template.id].remove(key)
        house = self._town.houses[key]
        values = draw(template.draws, rng)
        values |= {slot: words.pop() for slot, words in self._unique[template.id].items()}
        values |= {"house": house.surname, "role": house.role, "place": rng.choice(self._places)}
        return _Matter(template, key, last, values)

    def _tell(self, wording: str, matter: _Matter, t: int) -> str:
        return fill(wording, {**matter.values, "person": head(self._lines[matter.house], t).name})
