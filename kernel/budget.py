"""The run's cost cap: money is set aside before each call and settled after it, so the cap always holds."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from decimal import Decimal

import trio

from lifekernel.protocol.errors import CapReached

MAX_CUT_SHORT = 8
"""When this many episodes in a row run out of money, no more are tried. One alone may just be a glutton."""

_MARGIN = Decimal("1.5")
_NOTHING = Decimal(0)


class Budget:
    def __init__(self, cap: Decimal, spent: Decimal, max_turns: int) -> None:
        self.cap = cap
        self.spent = spent
        self.max_cut_short = MAX_CUT_SHORT
        # Until an episode has finished, one is taken to cost this many reservations. A call costs a small
        # part of its reservation, and an episode takes a part of its turns.
        self._first_guess = max(3, max_turns // 16)
        self._reserved, self._open = _NOTHING, 0
        self._largest: Decimal | None = None
        self._granted = self._least = _NOTHING
        """What the latest call was given, and the least that it could have done with."""
        self._playing: dict[int, Decimal] = {}
        self._finished, self._finished_cost = 0, _NOTHING
        self._cut_short: list[Decimal] = []
        self._change = trio.lowlevel.ParkingLot()

    @property
    def mean_cost(self) -> Decimal | None:
        return self._finished_cost / self._finished if self._finished else None

    def projected(self, unfinished: int) -> Decimal:
        """The run's total, if the episodes that are left cost what the finished ones did."""
        to_come = unfinished * (self.mean_cost or _NOTHING) - sum(self._playing.values())
        return self.spent + max(to_come, _NOTHING)

    async def reserve(self, wanted: Decimal, least: Decimal) -> Decimal:
        """Set aside `wanted`, or when no open call can give any back, all that is left if that is `least`."""
        while wanted > (free := max(_NOTHING, self._left - self._reserved)) and self._open:
            await self._change.park()
        if least > free:
            raise self.reached(f"a call that may cost ${least:.4f}")
        granted = min(wanted, free)
        self._reserved += granted
        self._open += 1
        self._granted, self._least, self._largest = granted, least, max(granted, self._largest or _NOTHING)
        self._change.unpark_all()
        return granted

    def settle(self, episode: int, reserved: Decimal, cost: Decimal) -> None:
        self._reserved -= reserved
        self._open -= 1
        self.spent += cost
        if episode in self._playing:
            self._playing[episode] += cost
        self._change.unpark_all()

    def reached(self, wanted: str) -> CapReached:
        return CapReached(
            f"the run's cap of ${self.cap:f} has ${self._left:.4f} left, too little for {wanted}"
        )

    @asynccontextmanager
    async def admission(self, episode: int) -> AsyncIterator[bool]:
        """Wait until this episode is likely to be finished as well as those in play, or until none is.

        Gives whether it is worth starting.
        """
        while self._playing and not self._affords_another():
            await self._change.park()
        self._playing[episode] = _NOTHING
        try:
            yield self._affords_one()
        finally:
            del self._playing[episode]
            self._change.unpark_all()

    def finished(self, episode: int) -> None:
        self._finished += 1
        self._finished_cost += self._playing[episode]
        self._cut_short.clear()

    def cut_short(self, episode: int) -> None:
        self._cut_short.append(self._playing[episode])

    @property
    def _left(self) -> Decimal:
        return max(_NOTHING, self.cap - self.spent)

    def _affords_one(self) -> bool:
        each = max(self._cut_short, default=_NOTHING) if self.mean_cost is None else self.mean_cost
        return len(self._cut_short) < self.max_cut_short and each + self._least <= self._left

    def _affords_another(self) -> bool:
        if self.mean_cost is not None:
            each = self.mean_cost * _MARGIN
        elif self._largest is not None:
            each = self._largest * self._first_guess
        else:
            return False  # Nothing is known until the first episode makes its first call.
        owed = sum(max(each - used, each / 4) for used in self._playing.values())
        # The last call of all still needs room for its reservation, which is far more than it will cost.
        return owed + each + self._granted <= self._left
