"""The townspeople: who heads each house in each season, as they age, die and leave heirs."""

from collections.abc import Sequence

from attrs import frozen

from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.lifetime.town import House, Town


@frozen
class Person:
    name: str
    born: int
    """In seasons from the start, so negative for most."""
    since: int
    """The first season as head of the house. The one before has just died."""
    kinship: str = ""
    """`son` or `daughter`, for an heir."""


def head(line: Sequence[Person], t: int) -> Person:
    return next(person for person in reversed(line) if person.since <= t)


def lineages(town: Town, seed: int) -> dict[str, tuple[Person, ...]]:
    tolls = [0.0] * town.calendar.seasons
    for happening in town.history:
        for t in range(happening.start, min(happening.start + happening.seasons, len(tolls))):
            tolls[t] += happening.toll
    return {key: _line(town, house, tolls, seed) for key, house in town.houses.items()}


def _line(town: Town, house: House, tolls: Sequence[float], seed: int) -> tuple[Person, ...]:
    rng = stream(seed, "lineage", house.surname)
    line = [Person(f"{house.given} {house.surname}", -4 * house.age - rng.randrange(4), 0)]
    span = rng.randint(max(55, house.age + 1), max(82, house.age + 5))
    for t, toll in enumerate(tolls[:-1]):
        if t - line[-1].born >= 4 * span or (toll and rng.random() < toll):
            kinship = rng.choice(sorted(town.heirs))
            names = [f"{given} {house.surname}" for given in town.heirs[kinship]]
            name = rng.choice([name for name in names if name != line[-1].name])
            age = max(14, min(40, (t - line[-1].born) // 4 - rng.randint(20, 32)))
            line.append(Person(name, t - 4 * age - rng.randrange(4), t + 1, kinship))
            span = rng.randint(55, 82)
    return tuple(line)
