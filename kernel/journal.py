"""What the core writes down while an episode is in play, so that a crash loses neither money nor a life."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Protocol

from attrs import frozen

from lifekernel.protocol.models.calls import Attempt, Model, Role, Usage
from lifekernel.protocol.outcome import Entry


@frozen
class Paid:
    """A model's answer, and what it cost."""

    attempt: Attempt
    cost: Decimal | None


@frozen
class Checkpoint:
    """A life at a restart. Its moves so far are in the trace."""

    episode: str
    home: bytes
    turns: int
    calls: int
    tokens: int
    cost: Decimal | None


class Answers(Protocol):
    """Models' answers, by a digest of the request and of where in which episode it was made."""

    def recall(self, key: str) -> Paid | None: ...

    def remember(self, key: str, number: int, answer: Paid) -> None: ...

    def forget(self, key: str) -> None: ...


class Journal(Answers, Protocol):
    """It keeps answers and checkpoints until the episode with that `number` is scored."""

    def reserve(self, number: int, episode: str, role: Role, model: Model, amount: Decimal | None) -> int:
        """Record a call as costing all that it may, before it is made. Returns the record's id."""

    def settle(self, id: int, usage: Usage | None, cost: Decimal | None, *, estimated: bool) -> None: ...

    def save(self, number: int, checkpoint: Checkpoint, entries: Sequence[Entry]) -> None:
        """`entries` are those since the last checkpoint."""

    def restore(self, number: int) -> tuple[Checkpoint, list[Entry]] | None: ...
