"""However shards spend, come back or are lost, their leases stay within the one cap."""

from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.kernel.shards.purse import Lease, Purse

STEPS = st.lists(st.tuples(st.booleans(), st.integers(1, 32), st.integers(0, 4), st.booleans()), max_size=40)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(0, 10_000), STEPS)
def test_what_is_spent_and_what_is_lent_never_pass_the_cap(cents: int, steps: list[tuple]) -> None:
    cap, spent, out = Decimal(cents) / 100, Decimal(0), list[Lease]()
    purse = Purse(cap)
    for lend, size, quarters, short in steps:
        if lend or not out:
            lease = purse.lend(size, workers=1 + quarters)
            assert lease or out, "a shard waits only for another"
            out += [lease] if lease else []
        else:
            lease = out.pop(size % len(out))
            spent += lease.amount * quarters / 4
            purse.settle(lease, lease.amount * quarters / 4)
            if short:
                purse.fell_short(lease)
        assert spent + sum(each.amount for each in out) <= cap


def test_leases_that_fall_short_grow_until_one_holds_all_the_money() -> None:
    purse, amounts = Purse(Decimal(100)), []
    while (lease := purse.lend(1, workers=2)) and not lease.is_everything:
        amounts.append(lease.amount)
        purse.settle(lease, Decimal(0))
        purse.fell_short(lease)
    assert amounts == [Decimal("0.25"), 1, 4, 16, 25, 50]
    assert lease is not None
    assert lease.amount == 100
