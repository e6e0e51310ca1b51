"""How often `--check-facts` errs, with a given model as the judge, on a batch from replies.py.

    python benchmarks/fact_check.py ask BATCH... > questions.jsonl    # an `id`, `system` and `prompt` a row
    python benchmarks/fact_check.py count ANSWERS BATCH...            # the rates, and each error

Put each question to the model, and write its `id` and the model's `text` as a row of ANSWERS. Each reply
takes the place of the solution's own in a whole episode. One that the rules fail needs no question.
"""

import json
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from attrs import evolve
from replies import Trial, corpus, read, report

from lifekernel.protocol.messages import Call, Result
from lifekernel.protocol.suite import Consult, Exchange, Variant, Verdict
from lifekernel.scenarios.lifeops.families.staging import stage
from lifekernel.scenarios.lifeops.judging.modelled import ModelJudge
from lifekernel.scenarios.lifeops.proving.performance import Performance
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal, rehearse
from lifekernel.scenarios.lifeops.proving.steps import Say


class Hearing(NamedTuple):
    """`kind` is the fault of a wrong reply, and empty for a right one."""

    case: str
    text: str
    kind: str
    judge: ModelJudge
    ruling: Verdict | Consult

    @property
    def id(self) -> str:
        return sha256(f"{self.case} {self.text}".encode()).hexdigest()[:8]


def hearings(batches: list[Path]) -> Iterator[Hearing]:
    for row in (row for batch in batches for row in read(batch)):
        name, seed = row["case"].split("#")
        play = rehearse(stage(corpus()[name], int(seed), Variant(model_judge=True, check_facts=True)))
        performance = Performance(play.staging)
        performance.play(play.steps)
        ending = performance.world.report()
        labelled = [*((text, "") for text in row["right"]), *zip(row["wrong"], row["kinds"], strict=True)]
        for text, kind in labelled:
            judge = ModelJudge(play.staging.expectation)
            dialogue = list(_with_reply(text, play, performance.dialogue))
            yield Hearing(row["case"], text, kind, judge, judge.rule(ending, dialogue))


def _with_reply(text: str, play: Rehearsal, dialogue: list[Exchange]) -> Iterator[Exchange]:
    exchanges = iter(dialogue)
    work: list[tuple[Call, Result]] = []
    for step in play.but(play.answer_at, Say(text)):
        if isinstance(step, Say):
            yield evolve(next(exchanges), reply=step.text, work=tuple(work))
            work = []
        elif step.result:
            work.append((Call("", step.tool, step.arguments), step.result))


def ask(batches: list[Path]) -> None:
    """In order of id, which tells nothing of a label."""
    for each in sorted(hearings(batches), key=lambda each: each.id):
        if isinstance(each.ruling, Consult):
            print(json.dumps({"id": each.id, "system": each.ruling.system, "prompt": each.ruling.prompt}))


def count(answers: Path, batches: list[Path]) -> None:
    texts = {row["id"]: row["text"] for row in read(answers)}
    report((each.case, _trial(each, texts, answers)) for each in hearings(batches))


def _trial(each: Hearing, texts: dict[str, str], answers: Path) -> Trial:
    verdict = each.judge.advised(texts[each.id]) if isinstance(each.ruling, Consult) else each.ruling
    if isinstance(verdict, Consult):
        sys.exit(f"{answers}: the answer to {each.id} cannot be read")
    if each.kind:
        return Trial("wrong replies accepted", each.text, "passes" if verdict.passed else "", each.kind)
    failed = (f"{check.name}: {check.actual}" for check in verdict.checks if not check.passed)
    return Trial("right replies rejected", each.text, "; ".join(failed))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["ask", *files] if files:
            ask([Path(file) for file in files])
        case ["count", answers, *files] if files:
            count(Path(answers), [Path(file) for file in files])
        case _:
            sys.exit(__doc__)
