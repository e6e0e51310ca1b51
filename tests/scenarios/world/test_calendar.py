from collections.abc import Callable
from datetime import date, time, timedelta
from typing import Any

import pytest

from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.apps.calendar import Event, free_slots, occurrences, vacate
from lifekernel.scenarios.lifeops.world.records import to_json
from lifekernel.scenarios.lifeops.world.state import Snapshot, State

Call = Callable[..., Any]

TUESDAY = "2027-03-09T10:00"


def starts(call: Call, start: str = "2027-01-01", end: str = "2027-12-31") -> list[str]:
    return [event["start"][5:16] for event in call("search_events", start=start, end=end)["events"]]


@pytest.fixture
def weekly(call: Call) -> str:
    return str(call("create_event", title="Choir", start=TUESDAY, repeat="weekly", count=4)["id"])


def test_an_event_lasts_an_hour_and_leaves_the_owner_out(call: Call, state: State) -> None:
    event = call(
        "create_event", title="Tea", start=TUESDAY, attendees=["Al <AL@x.example>", state.owner.email]
    )
    assert (event["end"], event["weekday"]) == ("2027-03-09T11:00:00-06:00", "tuesday")
    assert event["attendees"] == ["al@x.example"]
    assert call("get_event", id=event["id"]) == event


@pytest.mark.parametrize(
    "spellings",
    [
        [
            {"start": "2027-03-13", "end": "2027-03-14"},
            {"start": "2027-03-13T00:00", "end": "2027-03-15T00:00"},
            {"start": "2027-03-13T00:00", "end": "2027-03-14T23:59:59"},
            {"start": "2027-03-13T09:00", "end": "2027-03-14T17:00", "all_day": True},
        ],
        [
            {"repeat": "weekly", "count": 3},
            {"weekdays": "Tue", "until": "2027-03-29"},
            {"repeat": "daily", "interval": 7, "until": "2027-03-23"},
            {"repeat": "weekly", "count": 3, "skipped": ["2027-03-17"]},
            {"repeat": "weekly", "until": "2027-03-30", "skipped": ["2027-03-30"]},
            {"start": "2027-03-08T10:00", "repeat": "weekly", "weekdays": ["tuesday"], "count": 3},
        ],
        [
            {"repeat": "daily", "weekdays": "tue,thu"},
            {"repeat": "weekly", "weekdays": ["thursday", "tuesday"]},
        ],
        [{"repeat": "monthly", "interval": 12}, {"repeat": "yearly"}],
        [{}, {"repeat": "daily", "count": 1}, {"start": "2027-03-09T16:00Z", "end": "2027-03-09T17:00Z"}],
    ],
)
def test_equal_meanings_are_stored_alike(empty: Snapshot, spellings: list[dict[str, Any]]) -> None:
    states = [State(empty) for _ in spellings]
    for state, spelling in zip(states, spellings, strict=True):
        TOOLBOX.call(state, "create_event", {"title": "Tea", "start": TUESDAY} | spelling)
    assert len({state.hash() for state in states}) == 1


def test_a_series_keeps_its_wall_clock_time_over_both_clock_changes(call: Call) -> None:
    call("create_event", title="Run", start="2027-03-13T07:00", repeat="daily")
    spring = call("search_events", start="2027-03-13", end="2027-03-14")["events"]
    autumn = call("search_events", start="2027-11-06", end="2027-11-07")["events"]
    assert [event["start"][11:] for event in spring + autumn] == [
        *("07:00:00-06:00", "07:00:00-05:00"),
        *("07:00:00-05:00", "07:00:00-06:00"),
    ]


def test_an_all_day_series_fills_a_short_day_and_no_more(call: Call) -> None:
    call("create_event", title="Market", start="2027-03-07", repeat="weekly")
    (event,) = call("search_events", start="2027-03-14", end="2027-03-14")["events"]
    assert (event["start"], event["end"]) == ("2027-03-14T00:00:00-06:00", "2027-03-14T23:59:00-05:00")
    assert starts(call, "2027-03-15", "2027-03-20") == []


def test_a_monthly_series_falls_on_the_last_day_of_a_short_month(call: Call) -> None:
    call("create_event", title="Books", start="2027-01-31T09:00", repeat="monthly", count=3)
    assert starts(call) == ["01-31T09:00", "02-28T09:00", "03-31T09:00"]


def test_an_endless_series_is_paged(call: Call) -> None:
    call("create_event", title="Run", start="1900-01-01T07:00", repeat="daily")
    found = call("search_events", start="2100-01-01", limit=3, offset=3)
    assert (found["events"][0]["start"][:10], found["next_offset"]) == ("2100-01-04", 6)
    assert "total" not in found


def test_with_no_span_upcoming_events_come_first_and_a_series_once(call: Call) -> None:
    for title, day in (("Old", "01-05"), ("Recent", "03-01"), ("Late", "04-01")):
        call("create_event", title=title, start=f"2027-{day}T10:00")
    call("create_event", title="Series", start="2027-01-05T12:00", repeat="weekly")
    events = call("search_events")["events"]
    assert [event["title"] for event in events] == ["Series", "Late", "Recent", "Old"]
    assert events[0]["next"].startswith("2027-03-09")


def test_search_by_attendee_calendar_and_words(call: Call) -> None:
    call("create_contact", name="Ilse Zamora", email="iz@x.example")
    call("create_event", title="Budget review", start=TUESDAY, calendar="work", attendees="iz@x.example")
    call("create_event", title="Café", start=TUESDAY)
    for search in (
        {"attendee": "ilse"},
        {"attendee": "IZ@x.example"},
        {"calendar": "work"},
        {"query": "budg"},
    ):
        assert [event["title"] for event in call("search_events", **search)["events"]] == ["Budget review"]
    nearest = call("search_events", query="the cafe meeting", start="2027-03-09")
    assert (nearest["events"][0]["title"], "note" in nearest) == ("Café", True)
    assert "only letters and digits" in call("search_events", query="€", start="2027-03-09")["note"]
    assert "note" not in call("search_events", query="*", start="2027-03-09")


def test_a_clash_is_reported_and_allowed(call: Call, weekly: str) -> None:
    clashing = call("create_event", title="Tea", start="2027-03-16T10:30")
    assert [(other["id"], other["start"][:10]) for other in clashing["clashes"]] == [(weekly, "2027-03-16")]
    assert "clashes" not in call("update_event", id=clashing["id"], start="2027-03-16T11:00")


def test_moving_keeps_the_length_and_a_date_keeps_the_time(call: Call) -> None:
    id = call("create_event", title="Tea", start=TUESDAY, end="2027-03-09T10:45", location="Home")["id"]
    moved = call("update_event", id=id, start="2027-03-19", location="")
    assert (moved["start"], moved["end"]) == ("2027-03-19T10:00:00-05:00", "2027-03-19T10:45:00-05:00")
    assert "location" not in moved


def test_all_day_events_move_by_days_and_can_become_timed(call: Call, refusal: Call) -> None:
    id = call("create_event", title="Fair", start="2027-03-13", end="2027-03-14")["id"]
    assert call("update_event", id=id, start="2027-04-03")["end"] == "2027-04-04T23:59:00-05:00"
    assert "time of day" in refusal("update_event", id=id, all_day=False)
    assert call("update_event", id=id, start="2027-04-03T14:00")["end"] == "2027-04-03T15:00:00-05:00"
    assert call("update_event", id=id, all_day=True)["end"] == "2027-04-03T23:59:00-05:00"


def test_attendees_come_and_go(call: Call, refusal: Call) -> None:
    id = call("create_event", title="Tea", start=TUESDAY, attendees="a@x.example")["id"]
    event = call("update_event", id=id, add_attendees="b@x.example", remove_attendees="A@x.example")
    assert event["attendees"] == ["b@x.example"]
    assert "who are: b@x.example" in refusal("update_event", id=id, remove_attendees="c@x.example")
    assert "search_contacts" in refusal("update_event", id=id, add_attendees="Bea")


def test_a_series_needs_to_be_told_how_much_of_it(refusal: Call, weekly: str) -> None:
    assert "'occurrence'" in refusal("update_event", id=weekly, title="Band")
    assert "'whole_series'" in refusal("delete_event", id=weekly)
    assert "it has on 2027-03-16" in refusal("delete_event", id=weekly, occurrence="2027-03-17")


def test_editing_an_occurrence_is_a_skip_and_a_new_event(call: Call, state: State, weekly: str) -> None:
    by_hand = State(state.snapshot())
    call("update_event", id=weekly, occurrence="2027-03-16", start="2027-03-17T15:00")
    TOOLBOX.call(by_hand, "delete_event", {"id": weekly, "occurrence": "2027-03-16"})
    TOOLBOX.call(by_hand, "create_event", {"title": "Choir", "start": "2027-03-17T15:00"})
    assert starts(call) == ["03-09T10:00", "03-17T15:00", "03-23T10:00", "03-30T10:00"]
    assert state.hash() == by_hand.hash()


def test_a_moved_series_keeps_its_weeks(call: Call, weekly: str) -> None:
    call("delete_event", id=weekly, occurrence="2027-03-16")
    call("update_event", id=weekly, whole_series=True, start="2027-03-11T09:00")
    assert starts(call) == ["03-11T09:00", "03-25T09:00", "04-01T09:00"]


def test_a_change_to_the_rule_implies_the_series(call: Call, weekly: str) -> None:
    assert call("update_event", id=weekly, until="2027-03-20")["until"] == "2027-03-16"
    assert "until" not in call("update_event", id=weekly, clear="until")
    call("update_event", id=weekly, repeat="none")
    assert starts(call) == ["03-09T10:00"]


def test_a_series_goes_with_its_last_occurrence(call: Call, state: State, weekly: str) -> None:
    for day in ("09", "30", "16", "23"):
        call("delete_event", id=weekly, occurrence=f"2027-03-{day}")
    assert state.find(Event, weekly) is None


def test_a_deleted_event_can_be_made_again(call: Call, state: State) -> None:
    original = state.add(
        Event(
            title="Sync",
            start=state.clock.at(date(2027, 3, 9), time(10)),
            calendar="work",
            attendees=("a@x.example",),
            organizer="b@x.example",
            response="tentative",
            repeat="weekly",
            interval=2,
            weekdays=("tuesday", "friday"),
            until=date(2027, 6, 1),
            skipped=(date(2027, 3, 23),),
        )
    )
    before = state.hash()
    call("delete_event", id=original.id, whole_series=True)
    assert state.hash() != before
    call("create_event", **{name: value for name, value in to_json(original).items() if name != "id"})
    assert state.hash() == before


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"end": "2027-03-09T09:00"}, "after the start"),
        ({"end": "2030-01-01T09:00"}, "a year at most"),
        ({"title": " "}, "cannot be empty"),
        ({"count": 3}, "'repeat'"),
        ({"repeat": "daily", "count": 10**9}, "1 to 1000"),
        ({"repeat": "daily", "interval": -1}, "1 to 365"),
        ({"repeat": "daily", "until": "2027-01-01"}, "never happen"),
        ({"repeat": "monthly", "weekdays": "monday"}, "weekly"),
    ],
)
def test_an_unsound_event_is_refused(refusal: Call, arguments: dict[str, Any], advice: str) -> None:
    assert advice in refusal("create_event", **{"title": "Tea", "start": TUESDAY} | arguments)


def test_only_an_invitation_can_be_answered(call: Call, refusal: Call, weekly: str) -> None:
    invitation = call("create_event", title="Talk", start=TUESDAY, organizer="a@x.example")
    assert call("search_events", response="pending")["total"] == 1
    assert call("respond_to_event", id=invitation["id"], response="Decline")["response"] == "declined"
    assert refusal("respond_to_event", id=weekly, response="accepted").startswith("not_allowed")


def test_free_time_ignores_all_day_and_declined_events(call: Call, state: State, weekly: str) -> None:
    call("create_event", title="Fair", start="2027-03-09")
    call("create_event", title="Talk", start="2027-03-09T14:00", organizer="a@x.example", response="declined")
    call("create_event", title="Inside", start="2027-03-09T10:15", end="2027-03-09T10:30")
    slots = call("find_free_time", start="2027-03-09", earliest="09:00", latest="17:00")["slots"]
    assert [(slot["start"][11:16], slot["minutes"]) for slot in slots] == [("09:00", 60), ("11:00", 360)]
    nine, eleven, five = (state.clock.at(date(2027, 3, 9), time(hour)) for hour in (9, 11, 17))
    assert free_slots(state, nine, five, timedelta(minutes=61)) == [(eleven, five)]


def test_free_time_starts_now_and_counts_real_minutes(call: Call) -> None:
    assert call("find_free_time", start="2027-03-08")["slots"][0]["start"] == "2027-03-08T08:00:00-06:00"
    assert call("find_free_time", start="2027-03-14")["slots"][0]["minutes"] == 23 * 60
    assert "past" in call("find_free_time", start="2027-03-01")["note"]


def test_vacating_a_day_spares_the_rest_of_a_series(call: Call, state: State, weekly: str) -> None:
    call("create_event", title="Night shift", start="2027-03-15T22:00", end="2027-03-16T06:00")
    vacate(state, date(2027, 3, 16))
    left = occurrences(state, state.clock.now, state.clock.at(date(2027, 4, 1)))
    assert [(event.id, event.start.day) for event in left] == [(weekly, 9), (weekly, 23), (weekly, 30)]
