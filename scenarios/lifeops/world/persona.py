"""The owner of a world."""

from attrs import frozen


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
