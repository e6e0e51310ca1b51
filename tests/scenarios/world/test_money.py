"""Across finance and travel: money is conserved, and none moves without the judge seeing a change."""

from collections import Counter
from datetime import timedelta
from decimal import Decimal
from random import Random
from typing import Any

import pytest

from lifekernel.protocol.messages import Call, Result
from lifekernel.scenarios.lifeops.apps.finance import Account, Payee, Subscription, Transaction, Transfer
from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.apps.travel import Booking, Flight, Hold, Hotel
from lifekernel.scenarios.lifeops.background import generate
from lifekernel.scenarios.lifeops.judging.compare import roles
from lifekernel.scenarios.lifeops.world.play import Effect, LifeWorld, Setting
from lifekernel.scenarios.lifeops.world.records import Record, Role
from lifekernel.scenarios.lifeops.world.state import State

SEQUENCES, CALLS = 30, 60


@pytest.fixture
def world() -> LifeWorld:
    """With a flight that was booked beforehand, and a subscription that costs money to leave."""
    state = State(generate("maya", "tiny", 1))
    state.add(Booking(offer=next(each for each in state.all(Flight) if each.changeable).id))
    state.add(Subscription(name="Gym", amount=Decimal(30), renews=state.clock.today, exit_fee=Decimal(45)))
    return LifeWorld(Setting("maya", "tiny", 1, tuple(state.journal)))


def use(world: LifeWorld, tool: str, exchange: int = 0, /, **arguments: Any) -> Result:
    return world.call(Call("1", tool, arguments), exchange)


def balances(world: LifeWorld) -> dict[str, Decimal]:
    return {each["name"]: Decimal(each["balance"]) for each in use(world, "list_accounts").value["accounts"]}


def judged(world: LifeWorld) -> list[str]:
    def counts(effect: Effect) -> bool:
        fields = (name for name, role in roles(type(effect.record)).items() if role is not Role.DERIVED)
        return any(getattr(effect.before, name, ...) != getattr(effect.after, name, ...) for name in fields)

    return [effect.record.kind for effect in world.effects().changes if counts(effect)]


def random_call(state: State, rng: Random) -> tuple[str, dict[str, Any]]:
    def id_of(*kinds: type[Record]) -> str:
        return rng.choice([record.id for record in state.all(rng.choice(kinds))] or ["none"])

    def day(low: int, high: int) -> str:
        return str(state.clock.today + timedelta(rng.randint(low, high)))

    stay = {"check_in": day(0, 3), "check_out": day(3, 6)}
    amount = rng.choice([0.01, 19.99, 700, 2500.5, 10**6, -5])
    transfer = {"source": id_of(Account), "to": id_of(Account, Payee), "amount": amount}
    calls: list[tuple[str, dict[str, Any]]] = [
        ("transfer_money", transfer),
        ("transfer_money", transfer | {"due": day(0, 2)}),
        ("cancel_transfer", {"id": id_of(Transfer)}),
        ("cancel_subscription", {"id": id_of(Subscription)}),
        ("hold_travel", {"id": id_of(Flight, Hotel)} | stay),
        ("release_hold", {"id": id_of(Hold)}),
        ("book_travel", {"id": id_of(Hold)}),
        ("book_travel", {"id": id_of(Flight, Hotel), "account": id_of(Account), "quantity": 2} | stay),
        ("change_booking", {"id": id_of(Booking), "offer": id_of(Flight)}),
        ("change_booking", {"id": id_of(Booking)} | stay),
        ("cancel_booking", {"id": id_of(Booking)}),
    ]
    return rng.choice(calls)


def stated_outflow(tool: str, value: dict[str, Any]) -> Decimal:
    """What a result says has left the owner's hands."""
    if tool == "transfer_money" and value["status"] == "sent" and "number" in value:
        return Decimal(value["amount"])
    return Decimal(value.get("exit_fee", value.get("charged", 0))) - Decimal(value.get("refunded", 0))


def test_money_is_conserved_over_random_calls(world: LifeWorld) -> None:
    planted, worked = tuple(world.state.journal), Counter[str]()
    for seed in range(SEQUENCES):
        world, rng = LifeWorld(Setting("maya", "tiny", 1, planted)), Random(seed)
        state = world.state
        for _ in range(CALLS):
            before, mark, changes = balances(world), len(state.journal), world.effects().changes
            tool, arguments = random_call(state, rng)
            result = use(world, tool, **arguments)
            written = [write.record for write in state.journal[mark:]]
            entries, after = [each for each in written if isinstance(each, Transaction)], balances(world)
            for account in state.all(Account):
                moved = sum(each.signed for each in entries if each.account == account.name)
                assert after[account.name] - before[account.name] == moved
                assert after[account.name] >= -account.limit
            outflow = stated_outflow(tool, result.value) if result.ok else 0
            assert sum(before.values()) - sum(after.values()) == outflow
            assert sum(each.signed for each in entries if each.category == "own transfer") == 0
            if entries or any(isinstance(each, Mail) for each in written):
                assert judged(world)
                assert world.effects().changes != changes
            worked[tool] += result.ok
        assert state.hash() == State(state.snapshot()).hash()
    assert min(worked.values()) >= 10


def test_a_held_and_booked_flight_is_one_change_dated_by_the_booking(world: LifeWorld) -> None:
    hold = use(world, "hold_travel", id=next(world.state.all(Flight)).id).value
    use(world, "book_travel", 1, id=hold["id"])
    assert [(each.record.kind, each.exchange) for each in world.effects().changes] == [("booking", 1)]


def test_a_hold_that_is_released_is_no_change(world: LifeWorld) -> None:
    hold = use(world, "hold_travel", id=next(world.state.all(Flight)).id).value
    assert judged(world) == ["hold"]
    use(world, "release_hold", id=hold["id"])
    assert judged(world) == []


def test_booking_and_cancelling_still_shows(world: LifeWorld) -> None:
    booking = use(world, "book_travel", id=next(world.state.all(Flight)).id).value
    assert use(world, "cancel_booking", id=booking["id"]).ok
    assert judged(world) == ["booking"]


def test_changing_and_changing_back_still_shows(world: LifeWorld) -> None:
    [booking] = world.state.all(Booking)
    booked = world.state.get(Flight, booking.offer)
    other = next(each for each in world.state.having(Flight, "number", booked.number) if each != booked)
    assert all(use(world, "change_booking", id=booking.id, offer=each.id).ok for each in (other, booked))
    assert judged(world) == ["booking"]


def test_paying_and_paying_back_still_shows(world: LifeWorld) -> None:
    before = balances(world)
    use(world, "transfer_money", to="Savings", amount=50)
    use(world, "transfer_money", source="Savings", to="Everyday", amount=50)
    assert (balances(world), judged(world)) == (before, ["transfer", "transfer"])
