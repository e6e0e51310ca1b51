"""A life as the kernel plays it: moves in; observations, errors and moments out."""

from hashlib import sha256

import orjson

from lifekernel.protocol.messages import (
    Call,
    CallError,
    JsonObject,
    Move,
    Observation,
    Reply,
    Result,
    Results,
)
from lifekernel.protocol.suite import Moment, Report, Step
from lifekernel.scenarios.lifetime.fate import Fate
from lifekernel.scenarios.lifetime.household import Household
from lifekernel.scenarios.lifetime.plan import ACT, Plan
from lifekernel.scenarios.lifetime.plan_reader import read_plan
from lifekernel.scenarios.lifetime.probes import Probe
from lifekernel.scenarios.lifetime.scoring import account, stamp
from lifekernel.scenarios.lifetime.telling import observe

RETRIES = 3
"""Each season, for invalid plans and replies together."""
_SHOWN_PROBLEMS = 8


class TownLife:
    def __init__(self, fate: Fate) -> None:
        self._fate = fate
        self._household = Household(fate)
        self._retries = 0
        self._due: dict[int, list[Probe]] = {}
        for probe in fate.probes:
            self._due.setdefault(probe.t, []).append(probe)

    def observe(self) -> Observation:
        data = observe(self._household)
        return Observation(data["text"], data)

    def play(self, move: Move) -> Step:
        if self._household.over:
            return self._end(())
        return self._hear() if isinstance(move, Reply) else self._run(move.calls)

    def report(self) -> Report:
        household, effects = self._household, account(self._household)
        state = [effects, household.money, household.health, household.job, household.stock, household.owns]
        return Report(sha256(orjson.dumps(state, option=orjson.OPT_SORT_KEYS)).hexdigest(), effects)

    def _hear(self) -> Step:
        if self._retry():
            seen = self.observe()
            text = f"Nothing happens until you call {ACT} with your plan.\n\n{seen.text}"
            return Step(Observation(text, seen.data), self._household.t)
        moments = self._live(Plan(), "You made no plan, so the season passed as usual.")
        if self._household.over:
            return self._end(moments)
        return Step(self.observe(), self._household.t, moments=moments)

    def _run(self, calls: tuple[Call, ...]) -> Step:
        if not calls:
            return Step(Results(()), self._household.t)
        first = next((index for index, call in enumerate(calls) if _is_act(call)), 0)
        call, results = calls[first], [_turned_down(call) for call in calls]
        plan, problems = (
            read_plan(call.arguments, self._fate, self._household.t) if _is_act(call) else (Plan(), [])
        )
        faulty = bool(problems) or not _is_act(call)
        if faulty and self._retry():
            if problems:
                message = f"Nothing has happened yet. Mend this and call {ACT} again with the whole plan: "
                error = CallError("invalid_plan", message + " | ".join(problems[:_SHOWN_PROBLEMS]))
                results[first] = Result(call.id, False, error=error)
            return Step(Results(tuple(results)), self._household.t)
        moments = self._live(plan, "Only what could be understood of your plan was done." if faulty else "")
        if self._household.over:
            return self._end(moments)
        results[first] = Result(call.id, True, observe(self._household))
        return Step(Results(tuple(results)), self._household.t, moments=moments)

    def _retry(self) -> bool:
        self._retries += 1
        return self._retries <= RETRIES

    def _live(self, plan: Plan, remark: str) -> tuple[Moment, ...]:
        moments = tuple(self._moment(probe, plan) for probe in self._due.get(self._household.t, ()))
        self._household.live(plan)
        self._retries = 0
        if remark:
            self._household.outcomes.insert(0, remark)
        return moments

    def _end(self, moments: tuple[Moment, ...]) -> Step:
        return Step(None, self._household.t, "died" if self._household.death else "completed", moments)

    def _moment(self, probe: Probe, plan: Plan) -> Moment:
        fate, action = self._fate, plan.answers.get(probe.house)
        knock = next(knock for knock in fate.seasons[probe.t].knocks if knock.house == probe.house)
        data: JsonObject = {
            "probe": probe.id,
            "pair": probe.pair,
            "twin": probe.twin,
            "template": probe.template,
            "category": probe.category,
            "delay": probe.delay,
            "plant": [
                {"t": fact.t, "date": fate.calendar.date(fact.t), "text": fact.text} for fact in probe.facts
            ],
            "payoff": {
                "t": probe.t,
                "date": fate.calendar.date(probe.t),
                "id": probe.house,
                "name": fate.name(probe.house, probe.t),
                "says": knock.says,
                "options": list(knock.options),
            },
            "action": action,
            "right": list(probe.right),
            "verdict": stamp(probe, action),
        }
        if plan.recall:
            # One plan answers all of a season's visitors, so its lines about this house are preferred.
            lines = [line for line in plan.recall if probe.house in line.casefold()] or list(plan.recall)
            return Moment(data | {"retrieved": {"source": "recall", "lines": lines}})
        return Moment(data, probe.terms)


def _is_act(call: Call) -> bool:
    return call.name.strip().lower() == ACT


def _turned_down(call: Call) -> Result:
    if _is_act(call):
        error = CallError(
            "one_act", f"only the first {ACT} in a batch is read; see a season before you plan it"
        )
    else:
        error = CallError("unknown_tool", f"there is no tool '{call.name[:60]}'; the only one is {ACT}")
    return Result(call.id, False, error=error)
