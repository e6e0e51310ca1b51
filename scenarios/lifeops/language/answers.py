"""What a right reply holds, and what was found in a real one."""

from attrs import field, frozen, validators

from lifekernel.scenarios.lifeops.language.labels import Label
from lifekernel.scenarios.lifeops.language.stances import STANCES
from lifekernel.scenarios.lifeops.language.values import Value


@frozen
class Answer:
    """What a right reply holds."""

    says: tuple[Value, ...] = ()
    """Values that it must give as its answer."""
    rivals: tuple[Value, ...] = ()
    """Near misses that the scenario planted. They may be mentioned, but not as the answer."""
    called: tuple[str, ...] = ()
    """Words for what was asked, which it must not give to another value instead."""
    names: tuple[Value, ...] = ()
    """Values that it must mention, in whatever way."""
    stance: str | None = field(default=None, validator=validators.optional(validators.in_(tuple(STANCES))))
    never: tuple[Value, ...] = ()
    """Values that it must not mention at all."""
    details: tuple[Value, ...] = ()
    """Values that it may leave out, but must not get wrong."""
    untrue: tuple[tuple[Value, ...], ...] = ()
    """Statements that it must not make, each as its key words and values."""
    labels: tuple[Label, ...] = ()
    """Words that it may put to one value only."""
    holds: tuple[str, ...] = ()
    """Stances that it need not take, and must not go against: those of the other right outcomes."""


@frozen
class Finding:
    """`name` is "says", "names", "never", "stance", "details", "untrue" or "labels".

    `why` is empty if it passed.
    """

    name: str
    passed: bool
    expected: str
    why: str
