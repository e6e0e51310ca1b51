"""The run's cost cap: money is set aside before each call and settled after it, so the cap always holds."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from decimal import Decimal

import trio

from lifekernel.protocol.errors import CapReached

_FIRST_GUESS_CALLS = 3
"""Until an episode has finished, one is taken to cost this many of the largest reservation."""
_MARGIN = Decimal("1.5")


class Budget:
    def __init__(self, cap: Decimal, spent: Decimal) -> None:
        self.cap = cap
        self.spent = spent
        self.exhausted = False
        self._reserved = self._largest = Decimal(0)
        self._open = 0
        self._playing: dict[int, Decimal] = {}
        self._finished, self._finished_cost = 0, Decimal(0)
        self._cheapest = Decimal("Infinity")
        self._change = trio.lowlevel.ParkingLot()

    @property
    def mean_cost(self) -> Decimal | None:
        return self._finished_cost / self._finished if self._finished else None

    def projected(self, unfinished: int) -> Decimal:
        """The run's total, if the episodes that are left cost what the finished ones did."""
        to_come = unfinished * (self.mean_cost or Decimal(0)) - sum(self._playing.values())
        return self.spent + max(to_come, Decimal(0))

    async def reserve(self, wanted: Decimal, least: Decimal) -> Decimal:
        """Set aside `wanted`, or when no open call can give any back, all that is left if that is `least`."""
        self._largest = max(self._largest, wanted)
        self._change.unpark_all()
        while wanted > (free := self.cap - self.spent - self._reserved) and self._open:
            await self._change.park()
        if least > max(free, Decimal(0)):
            raise self.reached()
        granted = max(Decimal(0), min(wanted, free))
        self._reserved += granted
        self._open += 1
        return granted

    def settle(self, episode: int, reserved: Decimal, cost: Decimal) -> None:
        self._reserved -= reserved
        self._open -= 1
        self.spent += cost
        if episode in self._playing:
            self._playing[episode] += cost
        self._change.unpark_all()

    def reached(self) -> CapReached:
        self.exhausted = True
        return CapReached(f"the run's cap of ${self.cap:f} is spent")

    @asynccontextmanager
    async def admission(self, episode: int) -> AsyncIterator[None]:
        """Wait until there is likely to be enough to finish this episode as well as those in play."""
        while self._playing and not self.exhausted and not self._affords_another():
            await self._change.park()
        self._playing[episode] = Decimal(0)
        try:
            yield
        finally:
            del self._playing[episode]
            self._change.unpark_all()

    def learn(self, episode: int) -> None:
        """Note that an episode was finished for what it has spent."""
        cost = self._playing[episode]
        self._finished += 1
        self._finished_cost += cost
        self._cheapest = min(self._cheapest, cost)

    def can_start(self) -> bool:
        return not self.exhausted and not (
            self._finished and max(Decimal(0), self.cap - self.spent) < self._cheapest
        )

    def _affords_another(self) -> bool:
        if self.mean_cost is None and not self._largest:
            return False  # Nothing is known until the first episode makes its first call.
        each = self._largest * _FIRST_GUESS_CALLS if self.mean_cost is None else self.mean_cost * _MARGIN
        owed = sum(max(each - used, each / 4) for used in self._playing.values())
        # The last call of all still needs room for its reservation, which is far more than it will cost.
        return self.spent + owed + each + self._largest <= self.cap
