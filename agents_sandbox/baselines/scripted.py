"""Works, eats plain, buys medicine, and pays the loans that it knows to be owing. It writes nothing down."""

from __future__ import annotations

import re

from lifekernel.agents_sandbox.sdk import Agent, Observation, Plan

DOSES = 2
_CLOSED = re.compile(r"\b(repaid|note)\b")


class Scripted(Agent):
    def __init__(self) -> None:
        self._loans: list[str] = []

    def act(self, observation: Observation) -> Plan:
        self._loans += [event for event in observation["events"] if "loan" in event]
        plan = Plan("work", eat="plain")
        if observation["self"]["medicine"] < DOSES:
            plan.buy.append({"good": "medicine"})
        for visitor in observation["visitors"]:
            surname = visitor["name"].split()[-1]
            about_a_loan = "loan" in visitor["says"] and "pay" in visitor["options"]
            known = [line for line in self._loans if surname in line] if about_a_loan else []
            owing = known and not _CLOSED.search(known[-1])
            plan.talk.append({"to": visitor["id"], "intent": "pay" if owing else "refuse"})
            plan.recall += known
        return plan
