"""The people in a life: family, colleagues, people at other firms, friends, and those who share a hobby."""

from collections.abc import Iterator
from random import Random
from typing import Any

from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.background import names
from lifekernel.scenarios.lifeops.background.life import Life

_JOBS = ("Analyst", "Coordinator", "Specialist", "Associate", "Technician", "Researcher", "Administrator")


def fill(life: Life, rng: Random) -> Iterator[Contact]:
    owner, people = life.owner, _People(life, rng)
    surname, home = owner.name.split()[-1], people.address()
    for member in owner.household:
        yield people.make(f"{member.first_name} {surname}", "family", relation=member.relation, address=home)
    for first in rng.sample(names.FIRST_NAMES, life.share(6)):
        yield people.make(f"{first} {surname}", "family", relation="cousin", address=people.address())
    for _ in range(life.share(70)):
        job = rng.choice(_JOBS)
        yield people.make(people.name(), "work", owner.employer, relation="colleague", job_title=job)
    for _ in range(life.share(28)):
        yield people.make(people.name(), "network", rng.choice(names.FIRMS), job_title=rng.choice(_JOBS))
    for _ in range(life.share(54)):
        yield people.make(people.name(), "friends", relation="friend", address=people.address())
    for hobby in owner.hobbies:
        for _ in range(life.share(20)):
            yield people.make(people.name(), hobby, notes=f"Met through {hobby}.")


class _People:
    """Makes people, no two with one full name or one number."""

    def __init__(self, life: Life, rng: Random) -> None:
        self._life = life
        self._rng = rng
        self._taken: set[str] = set()

    def name(self) -> str:
        choose = self._rng.choice
        while (name := f"{choose(names.FIRST_NAMES)} {choose(names.LAST_NAMES)}") in self._taken:
            continue
        return name

    def address(self) -> str:
        return names.draw_address(self._life.owner, names.STREETS, self._rng)

    def make(self, name: str, group: str, company: str = "", **details: Any) -> Contact:
        while (phone := names.draw_phone(self._life.owner, self._rng)) in self._taken:
            continue
        self._taken |= {name, phone}
        host = names.domain_of(company) if company else self._rng.choice(names.MAIL_HOSTS)
        return Contact(
            id=self._life.new_id(Contact, self._rng),
            name=name,
            email=f"{names.slug(name, '.')}@{host}",
            phone=phone,
            company=company,
            groups=(group,),
            **details,
        )
