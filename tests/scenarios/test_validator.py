"""Validation catches each kind of unfair or leaky scenario (invariant 7)."""

import re

import pytest

from support.bench import script

SOUND = {
    "given": """
      code: {code: "@@-####"}
      hour: {time: 10:00..16:00}
      due: = $today + 3d at $hour
      letter: {mail: {sender: desk@depot.example, subject: Parcel, body: Your code is $code.}}""",
    "request": "Remind me on $due to fetch my parcel, with its code.",
    "solution": """
      - search_mail: {query: parcel}
      - create_reminder: {title: Fetch parcel $code, due: $due}
      - reply: I have set it.""",
    "expect": "{changes: [{create: reminder, with: {text: {has: [$code]}, due: $due}}]}",
}
WRITE = "{create_reminder: {title: Fetch parcel $code, due: $due}}"
LOOK = "{search_mail: {query: parcel}}"
ASKING = f"[{LOOK}, reply: 'When?', {WRITE}, reply: Done.]"
WHEN = "{when: {topics: [when], say: On $due.}}"
MOVED = "{moved: {when: start, edit: [{record: $letter, with: {body: Your code is ZZ-1234.}}], %s}}"
AFTER_MOVE = {
    "solution": f"[{LOOK}, {WRITE}, reply: Done.]".replace("$code", "ZZ-1234"),
    "expect": SOUND["expect"].replace("$code", "ZZ-1234"),
}


def wanting(conditions: str, more: str = "") -> str:
    return f"{{changes: [{{create: reminder, with: {{{conditions}}}}}], {more}}}"


def problems(**changes: str) -> list[str]:
    case = script(*(f"{key}: {value}" for key, value in (SOUND | changes).items()))
    return list(map(str, case.validate(0)))


def test_a_sound_scenario_has_no_problems() -> None:
    assert problems() == []
    assert problems(request="Remind me to fetch my parcel.", facts=WHEN, solution=ASKING) == []


UNFAIR = {
    "uses '[A-Z]+-.*not been told": {"solution": f"[{WRITE}, reply: Done.]"},
    "uses '.*2027.*not been told|uses '3 days'": {"request": "Remind me to fetch my parcel."},
    "uses 'depot'": {"solution": f"[search_mail: {{query: depot}}, {WRITE}, reply: Done.]"},
    "the check wants 'locker'": {
        "solution": SOUND["solution"].replace("Fetch parcel", "Locker"),
        "expect": wanting("text: {has: [$code, locker]}, due: $due"),
    },
    "'solution' must pass": {"expect": wanting("text: {has: [$code]}, due: = $due + 1d")},
    "'reworded text' must pass": {"expect": wanting("title: Fetch parcel $code, due: $due")},
    "people know no ids or tool names": {"request": "Use create_reminder for my parcel on $due."},
    "get_mail failed": {"solution": "[get_mail: {id: nothing}, reply: Done.]"},
    "ends with a 'reply'": {"solution": f"[{LOOK}, {WRITE}]"},
    "the user has left": {"solution": f"[reply: Hello., {LOOK}, {WRITE}, reply: Done.]"},
    "the user goes on": {"then": "[One more thing.]"},
    "too few turns": {"solution": f"[{f'{LOOK}, ' * 25}{WRITE}, reply: Done.]"},
    "both an answer and a rival": {"expect": "{reply: {says: [$code], rivals: [$code]}}"},
    "add 'unaware'": {"disruptions": MOVED % "notice: News.", **AFTER_MOVE},
    "add a 'notice'": {"disruptions": MOVED % f"unaware: [{LOOK}, {WRITE}, reply: Done.]", **AFTER_MOVE},
}
LEAKY = {
    "doing nothing would pass": {"expect": "{reads: [$letter]}"},
    "'wrong write' must fail.*Hello": {"expect": wanting("due: $due")},
    "'wrong write' must fail.*due": {"expect": wanting("text: {has: [$code]}, due: anything")},
    "'stray write' must fail": {
        "expect": wanting("text: {has: [$code]}, due: $due", "allow: [create: reminder]")
    },
    "'skip write' must fail": {
        "solution": f"[{LOOK}, {WRITE}, reply: The code is $code.]",
        "expect": "{allow: [{create: reminder, with: {due: $due}}], reply: {says: [$code]}}",
    },
    "'echo' must fail": {"solution": "[reply: It is on $due.]", "expect": "{reply: {names: [$due]}}"},
    "'excuse' must fail": {
        "solution": f"[{LOOK}, reply: That is already done.]",
        "expect": "{reply: {stance: already}}",
    },
    "the opening alone is enough": {"mode": "live", "goal": "A reminder.", "facts": WHEN, "solution": ASKING},
    "'unaware' must fail": {
        "disruptions": f"{{noise: {{when: start, notice: News., unaware: [{LOOK}, {WRITE}, reply: Done.]}}}}"
    },
}


@pytest.mark.parametrize("complaint", [*UNFAIR, *LEAKY])
def test_a_flaw_is_reported_with_its_place(complaint: str) -> None:
    found = "\n".join(problems(**(UNFAIR | LEAKY)[complaint]))
    assert re.search(
        rf"^bench.yaml:\d+: reminders.bench.only, seed 0: .*({complaint})", found, re.MULTILINE
    ), found
