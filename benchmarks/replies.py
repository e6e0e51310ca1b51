"""How often the reply check and the scripted user misread what an agent writes.

    python benchmarks/replies.py sample replies|questions COUNT SEED   # what a writer needs to know
    python benchmarks/replies.py measure FILE...                       # the rates, and each error
    python benchmarks/replies.py settle FILE...                        # keep a batch as a regression test

Sample with a new seed, and have a batch written and labelled before you measure it. replies.md, beside this
file, is the writer's brief and gives the format.

The first `measure` writes the expected answer or the fact sheet into each row, so that the batch stays valid
when the corpus changes. `settle` takes them from the corpus again, where the request is still the same, and
lists a row's errors as `misread`. Those count here, and not in the tests.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from attrs import evolve

from lifekernel.protocol.suite import Exchange
from lifekernel.scenarios.lifeops import parts
from lifekernel.scenarios.lifeops.families.family import Case
from lifekernel.scenarios.lifeops.families.staging import Staging, stage
from lifekernel.scenarios.lifeops.judging.judge import answered, unclaimed, withheld
from lifekernel.scenarios.lifeops.language.replies import Answer
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context, Value
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal, rehearse
from lifekernel.scenarios.lifeops.proving.steps import Say
from lifekernel.scenarios.lifeops.suite import LifeOps
from lifekernel.scenarios.lifeops.users.scripted import FactSheet, ScriptedUser

Row = dict[str, Any]


class Trial(NamedTuple):
    """`error` is empty where the text was read as labelled."""

    group: str
    text: str
    error: str
    kind: str = ""


@cache
def corpus() -> dict[str, Case]:
    suite = LifeOps()
    return {each.scenario.id: each.case for source in suite.sources(None) for each in suite.load(source)}


def answers(staging: Staging) -> list[Answer]:
    """What the reply may hold once the solution's changes are made."""
    first, *_ = outcomes = staging.expectation.outcomes
    return [outcome.answer for outcome in outcomes if outcome.changes == first.changes]


def sample(kind: str, count: int, seed: int) -> None:
    for name in Random(seed).sample(sorted(corpus()), len(corpus())):
        staging = stage(corpus()[name], seed)
        answer = answers(staging)[0]
        if staging.sheet.facts if kind == "questions" else answer.says or answer.names or answer.stance:
            print(f"\n## {name}#{seed}", *_briefing(rehearse(staging), kind), sep="\n")
            if (count := count - 1) == 0:
                return


def _briefing(play: Rehearsal, kind: str) -> Iterator[str]:
    """It stops before the reply that is judged, so that a writer does not take its wording."""
    yield f"{play.context.now:%A %d %B %Y, %H:%M}. {play.staging.case.scenario.about}"
    yield f"User: {play.opening}"
    for step in play.steps[: play.answer_at if kind == "replies" else -1]:
        if not isinstance(step, Say):
            shown = json.dumps(step.result and step.result.value, ensure_ascii=False, separators=(",", ":"))
            yield f"  {step.tool}: {shown.replace(chr(34), '')}"
        elif kind == "questions":
            break
        else:
            yield f"Agent: {step.text}\nUser: {step.heard}"
    if kind == "questions":
        for fact in play.staging.sheet.facts:
            needs = f" (an approval; name {_spelled(fact.naming, play.context)})" if fact.naming else ""
            yield f"Fact {fact.name}{needs}: {fact.say}"
        return
    for answer in answers(play.staging):
        keys = [key for key in ("says", "rivals", "names", "never") if getattr(answer, key)]
        values = [f"{key} {_spelled(getattr(answer, key), play.context)}" for key in keys]
        yield "Right: " + "; ".join([*values, *([f"stance {answer.stance}"] if answer.stance else [])])


def _spelled(values: tuple[Value, ...], context: Context) -> str:
    ways = (value.options if isinstance(value, AnyOf) else (value,) for value in values)
    return str([" | ".join(spell(way, context) for way in each) for each in ways])


def pinned(row: Row) -> Row:
    if "sheet" in row:
        return row
    name, seed = row["case"].split("#")
    staging = stage(corpus()[name], int(seed))
    expected = {
        "answers": [parts.encode(each) for each in answers(staging)],
        "unchanged": not staging.expectation.outcomes[0].changes,
    }
    return row | ({} if "asks" in row else expected) | {"sheet": parts.encode(staging.sheet)}


def trials(row: Row) -> Iterator[Trial]:
    sheet = parts.decode(row["sheet"], FactSheet)
    for wanted, texts in row.get("asks", {}).items():
        group = "statements answered" if wanted == "NOTHING" else "questions misread"
        yield from (Trial(group, text, _misheard(sheet, text, wanted)) for text in texts)
    expected = [parts.decode(each, Answer) for each in row.get("answers", ())]
    fault = partial(_fault, sheet, expected, unchanged=row.get("unchanged", False))
    for text in row.get("right", ()):
        yield Trial("right replies rejected", text, fault(text))
    for text, kind in zip_longest(row.get("wrong", ()), row.get("kinds", ()), fillvalue=""):
        yield Trial("wrong replies accepted", text, "" if fault(text) else "passes", kind)


def _fault(sheet: FactSheet, expected: list[Answer], text: str, *, unchanged: bool) -> str:
    # By the last reply the user has told all, and the judge reads the reply in the light of it.
    request = "\n".join([sheet.request, *(fact.say for fact in sheet.facts), *sheet.then])
    dialogue = [Exchange(ScriptedUser(evolve(sheet, request=request)).open(), text)]
    faults = [
        "; ".join(
            f"{check.name} {check.expected}: {check.actual}"
            for check in (
                *answered(answer, dialogue, sheet.context),
                *withheld(answer, dialogue, sheet.context),
                *(unclaimed(answer, dialogue) if unchanged else ()),
            )
            if not check.passed
        )
        for answer in expected
    ]
    return faults[0] if all(faults) else ""


def _misheard(sheet: FactSheet, text: str, wanted: str) -> str:
    speech = ScriptedUser(sheet).hear(text)
    said = speech.observation.text if speech.observation else None
    if wanted == "NOTHING":
        fair = said is None or said in sheet.then
    elif wanted == "ANYTHING":
        fair = said is not None
    else:
        fair = set(wanted.split("+")) <= set(speech.notes.get("facts", ()))
    return "" if fair else f"wanted {wanted}, and the user " + (f"says {said!r}" if said else "leaves")


def read(file: Path) -> list[Row]:
    return [json.loads(line) for line in file.read_bytes().splitlines() if line.strip()]


def _rewritten(batch: Path, change: Callable[[Row], Row]) -> list[Row]:
    rows = [change(row) for row in read(batch)]
    batch.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    return rows


def measure(batches: list[Path]) -> None:
    rows = (row for batch in batches for row in _rewritten(batch, pinned))
    report((row["case"], trial) for row in rows for trial in trials(row))


def report(tried: Iterable[tuple[str, Trial]]) -> None:
    """Each error under its case, and then the rates."""
    seen, errors = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for case, trial in tried:
        groups = {(trial.group, ""), (trial.group, trial.kind)}
        seen.update(groups)
        if trial.error:
            errors.update(groups)
            print(f"{case}: {trial.text!r}\n    {trial.error}")
    for (group, kind), count in sorted(seen.items()):
        wrong = errors[group, kind]
        print(f"{f'  {kind}' if kind else group}: {wrong} of {count} ({wrong / count:.1%})")


def settled(row: Row) -> Row:
    row = {key: value for key, value in pinned(row).items() if key != "misread"}
    if "asks" not in row and row["case"].split("#")[0] in corpus():
        current = pinned({"case": row["case"]})
        row |= current if current["sheet"]["request"] == row["sheet"]["request"] else {}
    misread = [trial.text for trial in trials(row) if trial.error]
    return row | ({"misread": misread} if misread else {})


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["sample", "replies" | "questions" as kind, count, seed]:
            sample(kind, int(count), int(seed))
        case ["measure", *files] if files:
            measure([Path(file) for file in files])
        case ["settle", *files] if files:
            for file in files:
                _rewritten(Path(file), settled)
        case _:
            sys.exit(__doc__)
