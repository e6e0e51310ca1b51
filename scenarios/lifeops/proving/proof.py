"""The proof of one scenario on one seed, played in this process with the real world, user and judge."""

import re
from collections.abc import Iterator, Sequence

from lifekernel.protocol.errors import FileError, Problem
from lifekernel.protocol.messages import Calls, Limits, Prompt, Results
from lifekernel.protocol.suite import Exchange, Verdict
from lifekernel.scenarios.lifeops import parts
from lifekernel.scenarios.lifeops.apps import KINDS, TOOLBOX
from lifekernel.scenarios.lifeops.families.staging import Staging
from lifekernel.scenarios.lifeops.judging.expectation import Expectation
from lifekernel.scenarios.lifeops.judging.judge import RuleJudge
from lifekernel.scenarios.lifeops.language.mentions import mentions
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.proving.grounds import unknowable
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal
from lifekernel.scenarios.lifeops.proving.shortcuts import SHORTCUTS
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, StepSolver
from lifekernel.scenarios.lifeops.proving.variations import HONEST, Variation
from lifekernel.scenarios.lifeops.user import ScriptedUser
from lifekernel.scenarios.lifeops.world.play import LifeWorld

_INTERNAL = re.compile(
    "|".join(
        [
            *(rf"\b{tool.name}\b" for tool in TOOLBOX.tools),
            *(rf"\b{k.prefix}_[0-9a-f]{{8}}" for k in KINDS.values()),
        ]
    )
)


def prove(play: Rehearsal) -> Iterator[Problem]:
    staging, node = play.staging, play.staging.case.node
    # The judge gets its part as it would over the bus, so that nothing passes here and fails there.
    judge = RuleJudge(parts.decode(parts.encode(staging.expectation), Expectation))
    yield from _lint(play)
    yield from unknowable(play)
    for variation in HONEST:
        for steps in variation(play):
            try:
                verdict = perform(staging, judge, steps, strict=True)
            except FileError as error:
                yield node.problem(f"{_title(variation)} cannot be played: {error.problems[0].message}")
                break
            if not verdict.passed:
                yield node.problem(
                    f"{_title(variation)} must pass, but {_failure(verdict)}{_news(play, steps)}"
                )
                if variation is HONEST[0]:
                    return
                break
    for shortcut in SHORTCUTS:
        for steps in shortcut(play):
            if perform(staging, judge, steps, strict=False).passed:
                yield node.problem(
                    f"the shortcut {_title(shortcut)} must fail, but passes{_news(play, steps)}"
                )
                break


def perform(staging: Staging, judge: RuleJudge, steps: Sequence[Step], *, strict: bool) -> Verdict:
    world, user, solver = (
        LifeWorld(staging.setting),
        ScriptedUser(staging.sheet),
        StepSolver(steps, strict=strict),
    )
    dialogue: list[Exchange] = []
    speech = user.open()
    while speech.observation is not None:
        prompt: Prompt = speech.observation
        while isinstance(move := solver.move(prompt), Calls):
            prompt = Results(tuple(world.call(call, len(dialogue)) for call in move.calls))
        dialogue.append(Exchange(speech, move.text))
        speech = user.hear(move.text)
    return judge.weigh(world.effects(), dialogue)


def _lint(play: Rehearsal) -> Iterator[Problem]:
    case, sheet = play.staging.case, play.staging.sheet
    for text in (sheet.request, *sheet.then, *(fact.say for fact in sheet.facts)):
        if internal := _INTERNAL.search(text):
            yield case["request"].problem(f"the user says '{internal[0]}'; people know no ids or tool names")
    if len(play.steps) > Limits().max_turns // 2:
        yield case["solution"].problem("the solution leaves too few turns for an agent that looks around")
    answer = play.outcome.answer
    for rival in answer.rivals:
        if any(mentions(spell(value, play.context), rival, play.context) for value in answer.says):
            yield case["expect"].problem(f"'{spell(rival, play.context)}' is both an answer and a rival")


def _title(variation: Variation) -> str:
    return f"'{variation.__name__.replace('_', ' ')}'"


def _failure(verdict: Verdict) -> str:
    check = next(check for check in verdict.checks if not check.passed)
    details = "; ".join(filter(None, [check.expected and f"expected {check.expected}", check.actual]))
    return f"fails the check '{check.name}'" + (f" ({details})" if details else "")


def _news(play: Rehearsal, steps: Sequence[Step]) -> str:
    """The last step that is not the solution's, to show the author what was tried."""
    for step in reversed(steps):
        if step not in play.steps:
            shown = f"the reply {step.text!r}" if isinstance(step, Say) else f"{step.tool} {step.arguments}"
            return f", with {shown[:400]}"
    return ""
