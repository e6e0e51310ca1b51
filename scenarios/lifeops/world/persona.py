"""The owner of a world."""

from attrs import frozen


@frozen
class Relative:
    first_name: str
    relation: str


@frozen(kw_only=True)
class Persona:
    id: str
    name: str
    email: str
    city: str
    zone: str
    locale: str
    currency: str
    hour12: bool
    """Whether they write 3pm and not 15:00."""
    month_first: bool
    """Whether they write March 14 and not 14 March."""
    job: str = ""
    employer: str = ""
    projects: tuple[str, ...] = ()
    """What their work is about, in a few words each."""
    household: tuple[Relative, ...] = ()
    """Who they live with. All have the owner's surname."""
    hobbies: tuple[str, ...] = ()
    phone_formats: tuple[str, ...] = ()
    """Local ranges that are reserved for fiction, with # for any digit."""
    address_format: str = "{number} {street} Street"
