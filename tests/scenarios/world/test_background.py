import os
import re
import subprocess
import sys
from collections import Counter
from datetime import time, timedelta
from itertools import pairwise, permutations
from random import Random

import orjson
import pytest

from lifekernel.protocol.errors import InputError
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.apps.calendar import Event, occurrences
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.apps.reminders import Reminder
from lifekernel.scenarios.lifeops.background import PERSONAS, company, generate, names, stranger
from lifekernel.scenarios.lifeops.world.records import to_json
from lifekernel.scenarios.lifeops.world.state import Snapshot, State

RESERVED = (
    *names.RESERVED_FIRST_NAMES,
    *names.RESERVED_LAST_NAMES,
    *names.RESERVED_STREETS,
    *names.RESERVED_BRANDS,
    *names.RESERVED_TRADES,
)
LEFT_TO_SCENARIOS = """
    accountant appointment birthday boss brother coffee dentist dinner doctor father flight gym hotel
    insurance invoice landlord lunch manager meeting mother neighbour parcel party payment plumber receipt
    school sister standup
"""


@pytest.fixture(params=[(id, size) for id in PERSONAS for size in ("tiny", "medium")], ids="-".join)
def world(request: pytest.FixtureRequest) -> State:
    return State(generate(*request.param, 7))


def test_every_record_is_settled_and_has_an_ordinary_id(world: State) -> None:
    for kind in KINDS.values():
        for record in world.all(kind):
            assert to_json(record.settled(world)) == to_json(record)
            assert re.fullmatch(kind.prefix + "_[0-9a-f]{8}", record.id)


def test_it_is_a_weekday_morning_in_2027(world: State) -> None:
    now = world.clock.now
    assert (now.year, now.weekday() < 5) == (2027, True)
    assert time(7, 30) <= now.time() <= time(9)


def test_people_are_distinct_fictional_and_belong_together(world: State) -> None:
    contacts = list(world.all(Contact))
    for detail in ("name", "email", "phone"):
        assert len({getattr(contact, detail) for contact in contacts}) == len(contacts)
    assert all(contact.email.endswith(".example") for contact in contacts)
    assert {each.name.split()[-1] for each in contacts if "family" in each.groups} == {
        world.owner.name.split()[-1]
    }
    assert len({each.email.partition("@")[2] for each in contacts if each.relation == "colleague"}) == 1


def test_mail_is_past_and_replies_answer_their_originals(world: State) -> None:
    for mail in world.all(Mail):
        assert mail.at is not None
        assert mail.at < world.clock.now
        assert mail.folder == "inbox" or not mail.unread
        if mail.in_reply_to:
            original = world.get(Mail, mail.in_reply_to)
            assert (mail.to, mail.root) == ((original.sender,), original.root)
            assert mail.order() < original.order()


def test_events_are_with_contacts_by_day_and_never_overlap(world: State) -> None:
    now, emails = world.clock.now, {contact.email for contact in world.all(Contact)}
    timed = [
        each for each in occurrences(world, now - timedelta(60), now + timedelta(200)) if each.blocks_time
    ]
    assert all(earlier.finish <= later.start for earlier, later in pairwise(timed))
    assert all(9 <= event.start.hour <= 19 and emails.issuperset(event.attendees) for event in timed)
    assert any(event.repeat != "none" for event in timed)


def test_the_background_keeps_to_its_own_vocabulary(world: State) -> None:
    words = (*RESERVED, *LEFT_TO_SCENARIOS.split())
    assert [word for word in words for kind in KINDS.values() if any(world.search(kind, word))] == []


def test_no_reserved_name_begins_another() -> None:
    assert [pair for pair in permutations(RESERVED, 2) if pair[0].startswith(pair[1])] == []


def test_sizes() -> None:
    medium, tiny = (State(generate("maya", size, 7)) for size in ("medium", "tiny"))
    kinds = (Contact, Mail, Event, Reminder)
    assert [len(list(medium.all(kind))) for kind in kinds] == [200, 2500, 120, 60]
    assert [len(list(tiny.all(kind))) for kind in kinds] == [13, 125, 8, 3]
    assert Counter(mail.folder for mail in medium.all(Mail))["inbox"] == 36


def test_an_unknown_persona_gets_a_suggestion() -> None:
    with pytest.raises(InputError, match="did you mean 'maya'"):
        generate("mayo", "tiny", 0)


def test_a_snapshot_survives_json() -> None:
    snapshot = generate("declan", "medium", 7)
    data = orjson.loads(orjson.dumps(snapshot.to_json()))
    copy = Snapshot.from_json(data, KINDS.values())
    assert (copy.owner, copy.clock) == (snapshot.owner, snapshot.clock)
    assert State(copy).hash() == State(snapshot).hash()
    assert list(State(copy).all(Event)) == list(State(snapshot).all(Event))


def test_a_world_depends_on_its_seed_and_not_on_the_machine() -> None:
    program = (
        "import orjson; from lifekernel.scenarios.lifeops.background import generate;"
        "print(orjson.dumps(generate('priya', 'medium', 7).to_json()).decode())"
    )
    elsewhere = os.environ | {"PYTHONHASHSEED": "4242", "TZ": "Asia/Kathmandu", "LC_ALL": "C"}
    printed = subprocess.run([sys.executable, "-c", program], env=elsewhere, capture_output=True, check=True)
    assert printed.stdout.strip() == orjson.dumps(generate("priya", "medium", 7).to_json())
    assert State(generate("priya", "tiny", 7)).hash() != State(generate("priya", "tiny", 8)).hash()


def test_strangers_share_no_name_or_number() -> None:
    state, rng = State(generate("declan", "medium", 7)), Random(1)
    avoid = names.RESERVED_FIRST_NAMES[:40]
    people = [state.add(stranger(state, rng, avoid=avoid)) for _ in range(40)]
    parts = [part for person in people for part in person.name.split()]
    assert len(set(parts) - set(avoid)) == 80
    assert all(list(state.having(Contact, "phone", person.phone)) == [person] for person in people)


def test_namesakes_at_one_firm_have_their_own_addresses(state: State) -> None:
    rng = Random(1)
    firm = company(rng)
    twins = [state.add(stranger(state, rng, first="Zoë", last="Roe", company=firm)) for _ in range(2)]
    host = firm.lower().replace(" ", "") + ".example"
    assert [twin.email for twin in twins] == [f"zoe.roe@{host}", f"zoe.roe2@{host}"]
