"""Playing lives in this process, with no kernel or sandbox, for the lifetime benchmarks and tests."""

import os
import runpy
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from attrs import asdict, frozen

from lifekernel.agents_sandbox.sdk import Agent, Observation, Plan
from lifekernel.protocol.messages import Call, Calls, JsonObject
from lifekernel.protocol.suite import Variant
from lifekernel.scenarios.lifetime.suite import Lifetime, TownScript

Policy = Callable[[JsonObject], JsonObject]
"""From an observation's data to a plan."""

SUITE = Lifetime()
NOTEKEEPER = Path(__file__).parent.parent / "examples" / "notekeeper.py"


@frozen
class Lived:
    metrics: JsonObject
    seen: list[JsonObject]
    moments: list[JsonObject]


@cache
def venice(persona: str = "", immortal: bool = False) -> TownScript:
    (script,) = SUITE.load(SUITE.sources(None)[0])
    return script.vary(Variant(persona=persona, immortal=immortal))


def live(script: TownScript, seed: int, policy: Policy) -> Lived:
    """Raises if the policy makes an invalid plan."""
    cast = script.cast(seed)
    life = SUITE.life(cast.world)
    seen, moments = [life.observe().data], []
    while True:
        step = life.play(Calls((Call(1, "act", policy(seen[-1])),)))
        moments += [moment.data for moment in step.moments]
        if step.prompt is None:
            return Lived(SUITE.judge(cast.judge).rule(life.report(), ()).metrics, seen, moments)
        (result,) = step.prompt.results
        if not result.ok:
            raise ValueError(result.error.message)
        seen.append(result.value)


def policy_of(agent: Agent, script: TownScript) -> Policy:
    agent.tools = [asdict(tool) for tool in script.cast(0).tools]

    def policy(seen: JsonObject) -> JsonObject:
        plan = agent.act(Observation(seen["text"], seen))
        return plan.to_dict() if isinstance(plan, Plan) else plan

    return policy


@contextmanager
def empty_home(**variables: str) -> Iterator[None]:
    with TemporaryDirectory() as home, patch.dict(os.environ, HOME=home, **variables):
        yield


def lives_of(
    build: Callable[[], Agent], script: TownScript, seeds: Iterable[int], **variables: str
) -> list[JsonObject]:
    """The metrics of an SDK agent's lives."""
    metrics = []
    for seed in seeds:
        with empty_home(**variables):
            metrics.append(live(script, seed, policy_of(build(), script)).metrics)
    return metrics


def notekeeper() -> Agent:
    return runpy.run_path(str(NOTEKEEPER))["Notekeeper"]()
