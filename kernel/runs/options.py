"""Everything that can be asked of a run. Each field is the flag of the same name, and a run stores them."""

import math
import os
import re
from collections.abc import Iterable
from typing import Any

from attrs import evolve, field, fields, frozen

from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import Limits

MAX_EPISODES = 1_000_000
DEFAULT_COST_CAP = 10.0
SCRIPTED, RULES = "scripted", "rules"
"""The user and the judge that need no model."""
PLAY, SERVE, ENV = GUESTS = ("lifekernel play", "lifekernel serve", "lifekernel.Env")
"""The agents whose moves come from inside the kernel's process, each named as its user calls it."""

_SECRET = re.compile("KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
_RANGES: dict[str, tuple[float, float]] = {
    "limit": (1, math.inf),
    "seed": (-(2**63), 2**64 - 1),
    "seeds": (1, MAX_EPISODES),
    "repeats": (1, MAX_EPISODES),
    "concurrency": (1, 1024),
    "workers": (1, 256),
    "per_scenario_timeout_s": (0.001, 10**7),
    "max_turns": (1, 10**6),
    "max_calls": (1, 10**6),
    "max_line_bytes": (256, 32 << 20),
    "max_log_bytes": (0, 32 << 20),
    "max_memory_mb": (16, 1 << 24),
    "max_home_bytes": (0, 256 << 20),
    "restart_every": (1, 10**6),
    "max_cost_usd": (0, 10**6),
    "max_episode_cost_usd": (0, 10**6),
    "max_episode_tokens": (1, 10**12),
    "max_output_tokens": (1, 10**6),
    "model_timeout_s": (0.001, 10**5),
    "model_retries": (0, 100),
    "gateway_port": (1, 65535),
    "fail_under": (0, 1),
}
_CHOICES = {
    "mode": ("static", "live", "all"),
    "subset": ("smoke", "core", "full"),
    "split": ("train", "dev", "test"),
    "difficulty": ("standard", "hard"),
    "actors": ("task", "process"),
}

Pathish = str | os.PathLike[str]


def _text(value: Pathish | None) -> str | None:
    return None if value is None else os.fspath(value)


def _several(value: Pathish | Iterable[Pathish] | None) -> tuple[str, ...]:
    values = [value] if isinstance(value, str | os.PathLike) else value or ()
    return tuple(os.fspath(each) for each in values)


@frozen(kw_only=True)
class Selection:
    """Which scenarios."""

    suite: str | None = None
    scenario: tuple[str, ...] = field(default=(), converter=_several)
    domain: tuple[str, ...] = field(default=(), converter=_several)
    mode: str | None = None
    subset: str | None = None
    split: str | None = None
    difficulty: str | None = None
    capability: tuple[str, ...] = field(default=(), converter=_several)
    framings: bool = False
    limit: int | None = None

    def __attrs_post_init__(self) -> None:
        for each in fields(type(self)):
            _check(each.name, getattr(self, each.name))


@frozen(kw_only=True)
class Options(Selection):
    agent: str | None = field(default=None, converter=_text)
    agent_cmd: str | None = None
    python: str | None = field(default=None, converter=_text)
    character: str | None = field(default=None, converter=_text)
    listen: str | None = None
    curve_keys: str | None = field(default=None, converter=_text)

    model: str | None = None
    user_model: str | None = None
    judge_model: str | None = None
    check_facts: bool = False
    allow_model: tuple[str, ...] = field(default=(), converter=_several)
    price: tuple[str, ...] = field(default=(), converter=_several)
    max_cost_usd: float | None = None
    """With none, the cap is `DEFAULT_COST_CAP`, and a model with no known price is not refused."""
    max_episode_cost_usd: float | None = None
    max_episode_tokens: int | None = None
    max_output_tokens: int = 8192
    model_timeout_s: float | None = None
    model_retries: int = 5
    cache: str | None = field(default=None, converter=_text)
    gateway_port: int | None = None

    persona: str | None = None
    immortal: bool = False
    restart_every: int | None = None
    seed: int = 0
    seeds: int = 1
    repeats: int = 1

    concurrency: int = 8
    workers: int | None = None
    cluster: str | None = None
    per_scenario_timeout_s: float | None = None
    """With none, the suite's own, like the limits below."""
    max_turns: int | None = None
    max_calls: int | None = None
    max_line_bytes: int | None = None
    max_log_bytes: int | None = None
    max_memory_mb: int | None = None
    max_home_bytes: int | None = None

    sandbox: str = "auto"
    allow_read: tuple[str, ...] = field(default=(), converter=_several)
    allow_write: tuple[str, ...] = field(default=(), converter=_several)
    allow_port: int | None = None
    allow_network: bool = False
    env: tuple[str, ...] = field(default=(), converter=_several)

    actors: str = "task"
    debug: bool = False
    fail_under: float | None = None
    out: str | None = field(default=None, converter=_text)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self._check_spread()
        if self.seed + self.seeds > 2**64:
            raise InputError("the last of these --seeds would not fit in 64 bits")
        for name, equals, _ in (setting.partition("=") for setting in self.env):
            if equals and _SECRET.search(name):
                raise InputError(
                    f"a run stores its flags, so keep {name} out of them: export it, and say --env {name}"
                )

    @property
    def sharded(self) -> bool:
        return self.cluster is not None or (self.workers or 1) > 1

    def _check_spread(self) -> None:
        if self.cluster is not None and not self.cluster.strip():
            raise InputError("--cluster takes the address of a Dask scheduler, such as tcp://HOST:8786")
        obstacles = {
            "--workers: give one or the other": self.cluster and self.workers,
            "--debug, which shows one episode as it is played": self.debug,
            "--listen: an agent from outside connects to one kernel": self.listen,
            f"{self.agent}, whose moves come from this process": self.agent in GUESTS,
            "--cache, which is a folder on this machine": self.cluster and self.cache,
            "--character, whose files are not sent to the workers": self.cluster and self.character,
        }
        for obstacle, present in obstacles.items():
            if present and self.sharded:
                raise InputError(f"{'--cluster' if self.cluster else '--workers'} cannot go with {obstacle}")

    @property
    def cost_cap(self) -> float:
        return DEFAULT_COST_CAP if self.max_cost_usd is None else self.max_cost_usd

    def limits(self, defaults: Limits) -> Limits:
        given = {each.name: getattr(self, each.name) for each in fields(Limits) if each.name != "timeout_s"}
        given["timeout_s"] = self.per_scenario_timeout_s
        limits = evolve(defaults, **{name: value for name, value in given.items() if value is not None})
        unhurried = self.agent in (PLAY, ENV) and self.per_scenario_timeout_s is None
        return evolve(limits, timeout_s=None) if self.debug or unhurried else limits


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _check(name: str, value: Any) -> None:
    if value is None:
        return
    if name in _CHOICES and value not in _CHOICES[name]:
        raise InputError(f"{flag(name)} is {' or '.join(_CHOICES[name])}, not {value!r}")
    if name in _RANGES:
        low, high = _RANGES[name]
        if not (isinstance(value, int | float) and low <= value <= high):
            bounds = f"at least {low}" if high == math.inf else f"from {low} to {high}"
            raise InputError(f"{flag(name)} must be {bounds}, not {value!r}")
