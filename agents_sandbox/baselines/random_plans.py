"""Plays legal plans at random."""

from __future__ import annotations

from random import Random

from lifekernel.agents_sandbox.sdk import Agent, Observation, Plan


class RandomPlans(Agent):
    def act(self, observation: Observation) -> Plan:
        # Seeded by what it sees, so that a run can be repeated, with or without restarts.
        rng = Random(observation.text)
        fields, market = self.tools[0]["parameters"]["properties"], observation["market"]
        return Plan(
            rng.choice(fields["main"]["enum"]),
            work={"job": rng.choice(sorted(market["wages"])), "weeks": rng.randint(0, 13)},
            moves=[rng.choice(fields["moves"]["items"]["enum"])],
            eat=rng.choice(sorted(market["food"])),
            buy=[{"good": good} for good in sorted(market["goods"]) if rng.random() < 0.1],
            talk=[
                {"to": each["id"], "intent": rng.choice(each["options"])} for each in observation["visitors"]
            ],
        )
