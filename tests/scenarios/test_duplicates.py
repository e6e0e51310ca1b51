"""A case that only retells another is flagged, and one with a trap or an outcome of its own is not."""

import json
from pathlib import Path

import pytest

from lifekernel.protocol.suite import Source
from lifekernel.scenarios.lifeops.suite import LifeOps
from support.commands import cli

FIRST = """\
family: reminders.first
about: Remind the user of a parcel.
world: tiny
cases:
  only:
    about: One mail has the code.
    given:
      code: {code: "@@-####"}
      due: = $today + 3d at 10:00
      letter: {mail: {sender: desk@depot.example, subject: Parcel, body: Your code is $code.}}
    request: Remind me on $due to fetch my parcel, with its code.
    solution:
      - search_mail: {query: parcel}
      - create_reminder: {title: Fetch parcel $code, due: $due}
      - reply: I have set it.
    expect: {changes: [{create: reminder, with: {text: {has: [$code]}, due: $due}}]}
"""
RETOLD = {
    "nothing": {},
    "names": {"$code": "$pin", "  code:": "  pin:", "letter:": "slip:"},
    "wording": {
        "Your code is": "Collect it with",
        "Remind me": "Nudge me",
        "subject: Parcel": "subject: Box",
    },
    "dates": {"3d at 10:00": "2w at 16:30"},
    "the way that a value is drawn": {'{code: "@@-####"}': "{number: 1000..9999}"},
    "persona and mode": {"world: tiny": "persona: wei\nmode: live\ngoal: A reminder."},
    "the order of keys": {"text: {has: [$code]}, due: $due": "due: $due, text: {has: [$code]}"},
    "the solution": {"query: parcel": "query: code"},
    "a value that nothing uses": {"    given:\n": "    given:\n      spare: {number: 1..9}\n"},
}
NEW = {
    "a decoy": {"    request:": "      old: {mail: {sender: a@depot.example, body: Void.}}\n    request:"},
    "another app": {"{mail: {sender: desk@depot.example, subject: Parcel,": "{note: {title: Parcel,"},
    "a fact held back": {"    request:": "    facts: {when: {topics: [when], say: On $due.}}\n    request:"},
    "a follow-up": {"    request:": "    then: [Make it later.]\n    request:"},
    "a disruption": {
        "    request:": "    disruptions: {d: {when: start, fails: {app: mail, calls: 1}}}\n    request:"
    },
    "another outcome": {"expect: {": "expect: {reply: {says: [$code]}, "},
    "a value in another place": {"Your code is $code.": "Come on $due."},
}


def second(edits: dict[str, str]) -> str:
    text = FIRST.replace("reminders.first", "reminders.second")
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("change", [*RETOLD, *NEW])
def test_only_the_situation_counts(change: str) -> None:
    suite, texts = LifeOps(), {"first.yaml": FIRST, "second.yaml": second((RETOLD | NEW)[change])}
    found = suite.duplicates([script for each in texts.items() for script in suite.load(Source(*each))])
    assert [problem.file for problem in found] == (["second.yaml"] if change in RETOLD else [])


def test_validate_names_both_cases_and_takes_no_framing_for_a_duplicate(tmp_path: Path) -> None:
    (tmp_path / "a.yaml").write_text(FIRST)
    (tmp_path / "b.yaml").write_text(second(RETOLD["names"]))
    result = cli("scenario", "validate", tmp_path, "--seeds", 1, "--framings", "--json")
    [problem] = json.loads(result.stdout)["problems"]
    assert (result.exit_code, Path(problem["file"]).name, problem["line"]) == (1, "b.yaml", 5)
    assert problem["message"].startswith(
        "reminders.second.only has the same structure as reminders.first.only"
    )
