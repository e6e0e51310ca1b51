"""Validation catches each kind of unfair or leaky scenario (invariant 7)."""

import re

import pytest

from lifekernel.protocol.messages import Calls, Observation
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
    "an agent may round later": {"given": SOUND["given"] + "\n      two_thirds: = 1 / 3 * 2"},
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


def errands(count: int, looks: int = 0) -> dict[str, str]:
    """A case of so many writes, after reads that it could do without."""
    jobs = ["ferns", "orchids", "cacti", "begonias", "tulips"][:count]
    steps = ["{search_reminders: {query: mist}}"] * looks + [
        f"{{create_reminder: {{title: Mist {job}}}}}" for job in jobs
    ]
    changes = [f"{{create: reminder, with: {{text: {{has: [{job}]}}}}}}" for job in jobs]
    return {
        "request": f"Remind me to mist each of the {' and '.join(jobs)}.",
        "solution": f"[{', '.join(steps)}, reply: Done.]",
        "expect": f"{{changes: [{', '.join(changes)}]}}",
    }


THREE_APPS = {
    "given": SOUND["given"] + "\n      memo: {note: {title: Parcel, body: Fetch it on $due.}}",
    "request": "Remind me to fetch my parcel, with its code, at the time in my notes.",
    "solution": f"[{LOOK}, search_notes: {{query: parcel}}, {WRITE}, reply: Done.]",
}
HASTY = "{create_reminder: {title: Fetch parcel, due: $due}}"
HARD = {
    "five calls": (errands(5), ""),
    "three apps": (THREE_APPS, ""),
    "a constraint": ({"naive": f"[{HASTY}, reply: Done.]"}, ""),
    "four calls": (errands(4), "cannot be left out (this has 4)"),
    "four calls and padding": (errands(4, looks=3), "cannot be left out (this has 4)"),
    "two apps": ({}, "in 3 apps (this has 2)"),
    "a third app for show": ({**THREE_APPS, "request": SOUND["request"]}, "in 3 apps (this has 2)"),
    "naive steps that pass": ({"naive": f"[{LOOK}, {WRITE}, reply: Done.]"}, "'naive' must fail"),
    "naive steps that break": ({"naive": "[get_mail: {id: nothing}, reply: Done.]"}, "calls that work"),
    "naive steps with no call": ({"naive": "[reply: Done.]"}, "calls that work"),
    "naive steps with no reply": ({"naive": f"[{HASTY}]"}, "end with a 'reply'"),
}


@pytest.mark.parametrize("claim", HARD)
def test_hard_has_to_be_earned(claim: str) -> None:
    changes, complaint = HARD[claim]
    found = problems(difficulty="hard", **changes)
    assert [complaint in problem for problem in found] == ([True] if complaint else []), found


def test_naive_steps_must_fail_in_a_standard_case_too() -> None:
    [problem] = problems(**HARD["naive steps that pass"][0])
    assert problem.endswith("make 'expect' depend on the constraint that 'naive' misses")


def test_the_naive_agent_plays_the_naive_steps() -> None:
    case = script(*(f"{key}: {value}" for key, value in (SOUND | HARD["a constraint"][0]).items()))
    move = case.solver("naive", 0).move(Observation("Hello.", {}))
    assert isinstance(move, Calls)
    assert (move.calls[0].name, move.calls[0].arguments["title"]) == ("create_reminder", "Fetch parcel")
