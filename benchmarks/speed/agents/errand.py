"""The work that both harnesses are given: look some things up, set a reminder, and say so."""

from itertools import cycle, islice
from typing import Any

REQUEST = "Remind me to water the ferns."
REPLY = "I have set a reminder to water the ferns."

_LOOKS = (
    ("search_reminders", {"query": "ferns"}),
    ("search_events", {"query": "ferns"}),
    ("search_mail", {"query": "ferns"}),
    ("search_contacts", {"query": "a", "limit": 3}),
)


def steps(calls: int) -> list[tuple[str, dict[str, Any]]]:
    return [*islice(cycle(_LOOKS), calls - 1), ("create_reminder", {"title": "Water the ferns"})]
