"""A world while it is being filled."""

from random import Random

from attrs import Factory, define

from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.persona import Persona
from lifekernel.scenarios.lifeops.world.records import Record


@define
class Life:
    """Fillers build records that are already settled: `State.add` would take several times as long."""

    owner: Persona
    clock: Clock
    scale: float
    records: list[Record] = Factory(list)
    _ids: set[str] = Factory(set)

    def share(self, medium: int) -> int:
        """How many this world has of something that a medium one has `medium` of."""
        return max(1, round(medium * self.scale))

    def new_id(self, kind: type[Record], rng: Random) -> str:
        """An id that cannot be told from those of planted records."""
        while (id := f"{kind.prefix}_{rng.getrandbits(32):08x}") in self._ids:
            continue
        self._ids.add(id)
        return id

    def circle(self, group: str) -> list[Contact]:
        return [each for each in self.records if isinstance(each, Contact) and group in each.groups]


def first_name(name: str) -> str:
    return name.partition(" ")[0]


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
