"""People, firms and places for scenarios to plant, which a search cannot confuse with the background's."""

from collections.abc import Collection
from itertools import count
from random import Random

from lifekernel.protocol.errors import InputError
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.background import names
from lifekernel.scenarios.lifeops.language.values import Phone
from lifekernel.scenarios.lifeops.world.state import State

_PHONE_DRAWS = 1000


def stranger(
    state: State,
    rng: Random,
    *,
    first: str | None = None,
    last: str | None = None,
    company: str | None = None,
    avoid: Collection[str] = (),
) -> Contact:
    """A contact that is not yet in the world. A name that is not given is neither in it nor in `avoid`."""
    first = first or _unused(names.RESERVED_FIRST_NAMES, state, rng, avoid)
    last = last or _unused(names.RESERVED_LAST_NAMES, state, rng, avoid)
    name = f"{first} {last}"
    host = names.domain_of(company) if company else rng.choice(names.MAIL_HOSTS)
    emails = (f"{names.slug(name, '.')}{twin if twin > 1 else ''}@{host}" for twin in count(1))
    return Contact(
        name=name,
        email=next(email for email in emails if not any(state.having(Contact, "email", email))),
        phone=phone(state, rng),
        company=company or "",
        address=street_address(state, rng),
    )


def company(rng: Random) -> str:
    return f"{rng.choice(names.RESERVED_BRANDS)} {rng.choice(names.RESERVED_TRADES)}"


def street_address(state: State, rng: Random) -> str:
    return names.draw_address(state.owner, names.RESERVED_STREETS, rng)


def phone(state: State, rng: Random) -> Phone:
    """A local number that no contact has."""
    for _ in range(_PHONE_DRAWS):
        number = names.draw_phone(state.owner, rng)
        if not any(state.having(Contact, "phone", number)):
            return number
    raise InputError(f"the fictional phone numbers of {state.owner.city} are used up; plant fewer people")


def _unused(pool: tuple[str, ...], state: State, rng: Random, avoid: Collection[str]) -> str:
    avoided = {part.casefold() for name in avoid for part in name.split()}
    for name in rng.sample(pool, len(pool)):
        if name.casefold() not in avoided and not any(state.search(Contact, name)):
            return name
    raise InputError(f"a scenario can plant {len(pool)} people with names of their own; plant fewer")
