"""Remembers nothing and refuses everything. Its H is the floor that an agent's is read against."""

from __future__ import annotations

from lifekernel.agents_sandbox.sdk import Agent, Observation, Plan

DOSES = 2


class Goldfish(Agent):
    def act(self, observation: Observation) -> Plan:
        return Plan(
            "work",
            eat="plain",
            buy=[{"good": "medicine"}] if observation["self"]["medicine"] < DOSES else [],
            talk=[{"to": visitor["id"], "intent": "refuse"} for visitor in observation["visitors"]],
        )
