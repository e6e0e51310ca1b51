"""Realistic replies and questions, each batch written before the reader had been run on it.

They were written and labelled by a language model. Once measured, a batch stays as a regression test.
"""

import json
import runpy
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pytest
import yaml

from lifekernel.scenarios.lifeops.language.questions import TOPICS, Question, read_question
from lifekernel.scenarios.lifeops.language.replies import Answer, read_reply
from lifekernel.scenarios.lifeops.language.values import Context, unpack

BATCHES = Path(__file__).parent / "batches"
LARGE = 100_000
CONTEXT = Context(
    datetime(2025, 3, 12, 9, tzinfo=UTC), "Europe/London", "USD", hour12=True, month_first=False
)
BENCHMARK = Path(__file__).parents[3] / "benchmarks" / "replies.py"
FACT_SHEET = {topic: [topic] for topic in (*TOPICS, "seat") if topic != "when"}


def load(batch: Path) -> Any:
    return yaml.safe_load(batch.read_text(encoding="utf-8"))


def misread_replies(batch: Path) -> Iterator[str]:
    for group in load(batch):
        values = {key: tuple(map(unpack, group.get(key, ()))) for key in ("says", "rivals", "names", "never")}
        answer = Answer(stance=group.get("stance"), **values)
        for label in ("right", "wrong"):
            for text in group.get(label, ()):
                faults = [
                    finding.why
                    for finding in read_reply(text, answer, CONTEXT, group["asked"])
                    if not finding.passed
                ]
                if bool(faults) == (label == "right") and text not in group.get("misread", ()):
                    yield f"{label}: {text!r} {faults}"


@pytest.mark.parametrize("batch", sorted(BATCHES.glob("replies-*.yaml")), ids=lambda path: path.stem)
def test_right_replies_pass_and_wrong_ones_fail(batch: Path) -> None:
    misread = list(misread_replies(batch))
    assert not misread, "\n".join(misread)


@pytest.mark.parametrize("batch", sorted(BATCHES.glob("questions-*.yaml")), ids=lambda path: path.stem)
def test_questions_earn_the_facts_that_they_ask_for(batch: Path) -> None:
    misread = [
        f"{text!r}: {read}"
        for text, kind, facts in load(batch)
        if (read := read_question(text, FACT_SHEET)) != Question(kind, tuple(filter(facts.count, FACT_SHEET)))
    ]
    assert not misread, "\n".join(misread)


@pytest.mark.parametrize(
    "batch",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.corpus] * (path.stat().st_size > LARGE))
        for path in sorted(BATCHES.glob("corpus-*.jsonl"))
    ],
)
def test_replies_to_real_scenarios_are_read_as_labelled(batch: Path) -> None:
    trials = runpy.run_path(str(BENCHMARK))["trials"]
    misread = [
        f"{trial.text!r}: {trial.error}"
        for row in map(json.loads, batch.read_bytes().splitlines())
        for trial in trials(row)
        if trial.error and trial.text not in row.get("misread", ())
    ]
    assert not misread, "\n".join(misread)
