"""Half a year of banking: a salary, rent, a few regular charges and many small purchases."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate
from random import Random

from lifekernel.scenarios.lifeops.apps.finance import Account, Payee, Subscription, Transaction, Transfer
from lifekernel.scenarios.lifeops.apps.finance.books import EVERYDAY, OWN_TRANSFER, ZERO, Direction, total
from lifekernel.scenarios.lifeops.background.life import Life
from lifekernel.scenarios.lifeops.world.records import Record

SAVINGS, CARD = "Savings", "Credit card"
CUSHION = 3000
"""The least that the everyday account ever holds, so that scenarios can pay from it."""

_LETTINGS = "Redfern Lettings"
_UTILITIES = (("Voltline Energy", 70, 140), ("Fibrenest Broadband", 45, 45))
_SUBSCRIPTIONS = (
    ("The Curious Almanac", "Digital edition", 499),
    ("Ladle and Whisk", "Recipe archive", 650),
    ("Cluewright", "Crossword puzzles", 399),
    ("Townlight Gazette", "Local news", 1200),
)
_SHOPS = (
    *[("Greenbasket Market", "groceries", 12, 85), ("Corner Larder", "groceries", 4, 25)] * 3,
    *[("Crumb and Crust", "groceries", 3, 12), ("Metroline Fares", "transport", 2, 7)] * 2,
    ("Pumpwell Fuel", "transport", 25, 60),
    ("Homespun Emporium", "homeware", 8, 55),
    ("Tuckaway Goods", "homeware", 6, 40),
    ("Paperlark Stationers", "stationery", 3, 20),
    ("Pastime Outfitters", "hobbies", 8, 50),
)


def price_level(life: Life) -> int:
    """How many of the owner's currency buy what a dollar does, very roughly."""
    return 10 if life.owner.currency == "NOK" else 1


def fill(life: Life, rng: Random) -> list[Record]:
    bank = _Bank(life, rng)
    standing = [*bank.standing_orders(), *bank.subscriptions()]
    bank.earn_and_spend()
    return [*bank.accounts(), *standing, *bank.entries]


class _Bank:
    def __init__(self, life: Life, rng: Random) -> None:
        self._life, self._rng = life, rng
        self._level = price_level(life)
        self._today = life.clock.today
        self._days = [self._today - timedelta(days) for days in range(max(30, life.share(183)), 0, -1)]
        self.entries: list[Transaction] = []

    def standing_orders(self) -> Iterator[Record]:
        life, rng = self._life, self._rng
        lettings = Payee(id=life.new_id(Payee, rng), name=_LETTINGS, number=str(rng.randrange(10**9, 10**10)))
        rent, saved = self._money(rng.randrange(1100, 1600, 25)), self._money(rng.randrange(200, 500, 50))
        for day in self._monthly(1):
            self._enter(day, _LETTINGS, rent, "rent", memo="Rent")
        for day in self._monthly(26):
            self._move(day, SAVINGS, saved)
        yield lettings
        for to, number, amount, nth in ((_LETTINGS, lettings.number, rent, 1), (SAVINGS, "", saved, 26)):
            yield Transfer(
                id=life.new_id(Transfer, rng),
                to=to,
                number=number,
                amount=amount,
                due=self._next(nth),
                repeat="monthly",
                reference="Rent" if number else "",
            )

    def subscriptions(self) -> Iterator[Subscription]:
        for name, plan, price in self._rng.sample(_SUBSCRIPTIONS, 3):
            amount, nth = Decimal(price * self._level).scaleb(-2), self._rng.randint(1, 28)
            for day in self._monthly(nth):
                self._enter(day, name, amount, "subscriptions")
            id = self._life.new_id(Subscription, self._rng)
            yield Subscription(id=id, name=name, plan=plan, amount=amount, renews=self._next(nth))

    def earn_and_spend(self) -> None:
        rng = self._rng
        salary = self._between(3900, 4400)
        for day in self._monthly(25):
            self._enter(day, self._life.owner.employer, salary, "salary", direction="in")
        for firm, low, high in _UTILITIES:
            for day in self._monthly(rng.randint(2, 24)):
                self._enter(day, firm, self._between(low, high), "utilities")
        paydays = self._monthly(27)
        for _ in range(self._life.share(600) - len(self.entries) - 2 * len(paydays)):
            shop, category, low, high = rng.choice(_SHOPS)
            account = CARD if rng.random() < 0.3 else EVERYDAY
            self._enter(rng.choice(self._days), shop, self._between(low, high), category, account=account)
        for day in paydays:
            if owed := -total(
                each.signed for each in self.entries if each.account == CARD and each.day < day
            ):
                self._move(day, CARD, owed)

    def accounts(self) -> Iterator[Account]:
        life, rng = self._life, self._rng
        everyday = sorted((each.day, each.signed) for each in self.entries if each.account == EVERYDAY)
        lowest = min(accumulate((amount for _, amount in everyday), initial=ZERO))
        opening = self._between(CUSHION, CUSHION + 900) - lowest
        yield Account(id=life.new_id(Account, rng), name=EVERYDAY, opening=opening)
        saved = self._between(8000, 20_000)
        yield Account(id=life.new_id(Account, rng), name=SAVINGS, type="savings", opening=saved)
        yield Account(id=life.new_id(Account, rng), name=CARD, type="credit", limit=self._money(6000))

    def _monthly(self, nth: int) -> list[date]:
        """Today is among them, because what is scheduled goes out at the start of its day."""
        return [day for day in (*self._days, self._today) if day.day == nth]

    def _next(self, nth: int) -> date:
        ahead = (self._today + timedelta(days) for days in range(1, 32))
        return next(day for day in ahead if day.day == nth)

    def _money(self, units: int) -> Decimal:
        return Decimal(units * self._level * 100).scaleb(-2)

    def _between(self, low: int, high: int) -> Decimal:
        return Decimal(self._rng.randint(low * 100, high * 100) * self._level).scaleb(-2)

    def _move(self, day: date, to: str, amount: Decimal) -> None:
        self._enter(day, to, amount, OWN_TRANSFER)
        self._enter(day, EVERYDAY, amount, OWN_TRANSFER, direction="in", account=to)

    def _enter(
        self,
        day: date,
        party: str,
        amount: Decimal,
        category: str,
        *,
        direction: Direction = "out",
        account: str = EVERYDAY,
        memo: str = "",
    ) -> None:
        self.entries.append(
            Transaction(
                id=self._life.new_id(Transaction, self._rng),
                day=day,
                party=party,
                amount=amount,
                direction=direction,
                account=account,
                category=category,
                memo=memo,
            )
        )
