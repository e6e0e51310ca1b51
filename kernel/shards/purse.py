"""Sharing the run's one cost cap among shards. The leases that are out never exceed what is left."""

from decimal import ROUND_DOWN, Decimal

from attrs import frozen

FIRST_DOLLARS_PER_EPISODE = Decimal("0.25")

_GROWTH = 4
_STEP = Decimal("1e-9")


@frozen
class Lease:
    amount: Decimal
    per_episode: Decimal | None
    """The allowance that it was made from, unless it is a share."""
    shares: int
    """Into how many the money was divided. A lease that is the only share holds all of it."""

    @property
    def is_everything(self) -> bool:
        return self.shares == 1


class Purse:
    """A lost lease counts as spent, so leases start small, and grow when they prove too small."""

    def __init__(self, left: Decimal) -> None:
        self._left, self._lent = left, Decimal(0)
        self._out = 0
        self._per_episode = FIRST_DOLLARS_PER_EPISODE
        self._most_shares: int | None = None

    def lend(self, episodes: int, workers: int) -> Lease | None:
        """None means that the money is so short that this shard must wait for another to come back."""
        shares = min(2 * workers, self._most_shares or 2 * workers)
        if self._out >= shares:
            return None
        free = max(Decimal(0), self._left - self._lent)
        share = (free / (shares - self._out)).quantize(_STEP, ROUND_DOWN)
        allowance = episodes * self._per_episode
        if shares > 1 and allowance < share:
            lease = Lease(allowance, self._per_episode, shares)
        else:
            lease = Lease(share, None, shares)
        self._lent += lease.amount
        self._out += 1
        return lease

    def settle(self, lease: Lease, cost: Decimal) -> None:
        self._left -= cost
        self._lent -= lease.amount
        self._out -= 1

    def fell_short(self, lease: Lease) -> None:
        """Make later leases larger than this one: a larger allowance, or else fewer shares."""
        if lease.per_episode is not None:
            self._per_episode = max(self._per_episode, lease.per_episode * _GROWTH)
        else:
            self._most_shares = min(max(1, lease.shares // 2), self._most_shares or lease.shares)
