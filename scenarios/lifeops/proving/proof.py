"""The proof that one scenario, on one seed, passes honest work and nothing else."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from lifekernel.protocol.errors import Problem
from lifekernel.protocol.messages import Limits
from lifekernel.protocol.suite import Verdict
from lifekernel.scenarios.lifeops import parts
from lifekernel.scenarios.lifeops.apps import KINDS, TOOLBOX
from lifekernel.scenarios.lifeops.families.staging import Staging
from lifekernel.scenarios.lifeops.judging.expectation import Expectation
from lifekernel.scenarios.lifeops.judging.judge import RuleJudge
from lifekernel.scenarios.lifeops.language.mentions import mentions
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.proving.grounds import unknowable
from lifekernel.scenarios.lifeops.proving.performance import Performance
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal, rehearse_mistake
from lifekernel.scenarios.lifeops.proving.remedies import remedy
from lifekernel.scenarios.lifeops.proving.shortcuts import SHORTCUTS, naive, without_dialogue
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, Use
from lifekernel.scenarios.lifeops.proving.variations import HONEST, Variation

HARD_CALLS, HARD_APPS = 5, 3

_INTERNAL = re.compile(
    "|".join(
        [
            *(rf"\b{tool.name}\b" for tool in TOOLBOX.tools),
            *(rf"\b{k.prefix}_[0-9a-f]{{8}}" for k in KINDS.values()),
        ]
    )
)


class Proof:
    def __init__(self, play: Rehearsal) -> None:
        self._play, self._staging, self._node = play, play.staging, play.staging.case.node
        # The judge gets its part as it would over the bus, so that nothing passes here and fails there.
        self._judge = RuleJudge(parts.decode(parts.encode(play.staging.expectation), Expectation))

    def problems(self) -> Iterator[Problem]:
        yield from _lint(self._play)
        yield from unknowable(self._play)
        unfair = [problem for variation in HONEST if (problem := self._must_pass(variation))]
        if unfair:
            # Until honest play passes, there is nothing to learn from a shortcut failing.
            yield unfair[0]
            return
        yield from (problem for shortcut in SHORTCUTS if (problem := self._must_fail(shortcut)))
        yield from self._dialogue_is_needed()
        yield from self._disruptions_are_accounted_for()
        yield from self._difficulty_is_earned()

    def _must_pass(self, variation: Variation) -> Problem | None:
        for steps in variation(self._play):
            verdict, _ = self._perform(self._staging, steps)
            if not verdict.passed:
                fault = f"{_title(variation)} must pass, but {_failure(verdict)}{_news(self._play, steps)}"
                return self._node.problem(f"{fault}; {remedy(variation)}")
        return None

    def _must_fail(self, shortcut: Variation) -> Problem | None:
        for steps in shortcut(self._play):
            if self._perform(self._staging, steps)[0].passed:
                fault = f"the shortcut {_title(shortcut)} must fail, but passes{_news(self._play, steps)}"
                return self._node.problem(f"{fault}; {remedy(shortcut)}")
        return None

    def _dialogue_is_needed(self) -> Iterator[Problem]:
        # What the user goes on to say unasked is put to the test by the shortcut `opening_only`.
        if self._staging.sheet.live and not self._staging.sheet.then:
            mute = evolve(self._staging, sheet=evolve(self._staging.sheet, facts=()))
            if self._succeeds(mute, without_dialogue(self._play)):
                yield self._node.problem("the opening alone is enough; hide something in 'facts' or 'then'")

    def _disruptions_are_accounted_for(self) -> Iterator[Problem]:
        schedule = self._staging.schedule
        for each in schedule.disruptions:
            node = self._staging.case["disruptions"].get(each.name)
            others = tuple(other for other in schedule.disruptions if other is not each)
            calm = evolve(self._staging, schedule=evolve(schedule, disruptions=others))
            if node.get("unaware").blank:
                if not self._succeeds(calm, self._play.steps):
                    yield node.problem(
                        "this disruption matters; add 'unaware', the steps of an agent that misses it"
                    )
            elif not (each.notice or each.disturbance.outages):
                yield node.problem(
                    "this disruption matters, and nothing tells the agent of it; add a 'notice'"
                )
            elif any(_failed(step) for step in rehearse_mistake(calm, node.get("unaware"))):
                yield node.problem("'unaware' must be steps that would work if there were no disruption")

    def _difficulty_is_earned(self) -> Iterator[Problem]:
        case, steps = self._staging.case, self._play.steps
        if tempting := next(naive(self._play), None):
            calls = [step for step in tempting if isinstance(step, Use)]
            if not calls or any(map(_failed, calls)) or not isinstance(tempting[-1], Say):
                yield case["naive"].problem("'naive' must be calls that work, and end with a 'reply'")
        elif case.scenario.difficulty == "hard":
            needed = [
                step.tool
                for at, step in enumerate(steps)
                if isinstance(step, Use) and not self._succeeds(self._staging, self._play.but(at))
            ]
            apps = {TOOLBOX.app_of(tool) for tool in needed}
            if len(needed) < HARD_CALLS and len(apps) < HARD_APPS:
                yield self._node.problem(
                    f"a hard case needs {HARD_CALLS} calls that cannot be left out (this has {len(needed)}),"
                    f" or such calls in {HARD_APPS} apps (this has {len(apps)}), or a hidden constraint,"
                    " shown by 'naive' steps that miss it"
                )

    def _succeeds(self, staging: Staging, steps: Sequence[Step]) -> bool:
        """Whether the steps pass, using nothing that they could not have known."""
        verdict, played = self._perform(staging, steps)
        return verdict.passed and not any(unknowable(played))

    def _perform(self, staging: Staging, steps: Sequence[Step]) -> tuple[Verdict, Rehearsal]:
        performance = Performance(staging)
        played = Rehearsal(staging, performance.opening, tuple(performance.play(steps)))
        return self._judge.weigh(performance.world.effects(), performance.dialogue), played


def _lint(play: Rehearsal) -> Iterator[Problem]:
    case, sheet = play.staging.case, play.staging.sheet
    for text in (sheet.request, *sheet.then, *(fact.say for fact in sheet.facts)):
        if internal := _INTERNAL.search(text):
            yield case["request"].problem(f"the user says '{internal[0]}'; people know no ids or tool names")
    if len(play.steps) > (most := Limits().max_turns // 2):
        yield case["solution"].problem(
            f"the solution leaves too few turns for an agent that looks around; keep it to {most} steps"
        )
    lenient = any(each.between for change in play.outcome.changes for each in change.conditions)
    if play.staging.scope.rounded_early and not lenient:
        yield play.staging.scope.rounded_early[0].problem(
            "this goes on from a figure that was rounded to two places, and an agent may round later; "
            "draw with a 'step' that leaves no fraction, or check the result with 'between'"
        )
    answer = play.outcome.answer
    for rival in answer.rivals:
        if any(mentions(spell(value, play.context), rival, play.context) for value in answer.says):
            yield case["expect"].problem(
                f"'{spell(rival, play.context)}' is both an answer and a rival; draw them 'unlike' each other"
            )


def _failed(step: Step) -> bool:
    return isinstance(step, Use) and step.result is not None and not step.result.ok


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
