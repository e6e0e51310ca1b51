"""Everything that can be asked of a run. Each field is the flag of the same name, and a run stores them."""

import math
import os
import re
from collections.abc import Iterable
from typing import Any

from attrs import field, fields, frozen

from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import Limits

MAX_EPISODES = 1_000_000

_LIMITS = Limits()
_SECRET = re.compile("KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
_RANGES: dict[str, tuple[float, float]] = {
    "limit": (1, math.inf),
    "seed": (-(2**63), 2**64 - 1),
    "seeds": (1, MAX_EPISODES),
    "repeats": (1, MAX_EPISODES),
    "concurrency": (1, 1024),
    "per_scenario_timeout_s": (0.001, 10**7),
    "max_turns": (1, 10**6),
    "max_calls": (1, 10**6),
    "max_line_bytes": (256, 32 << 20),
    "max_log_bytes": (0, 32 << 20),
    "max_memory_mb": (16, 1 << 24),
    "fail_under": (0, 1),
}
_CHOICES = {"mode": ("static", "live"), "actors": ("task", "process")}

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
    limit: int | None = None

    def __attrs_post_init__(self) -> None:
        for each in fields(type(self)):
            _check(each.name, getattr(self, each.name))


@frozen(kw_only=True)
class Options(Selection):
    agent: str | None = field(default=None, converter=_text)
    agent_cmd: str | None = None
    python: str | None = field(default=None, converter=_text)
    listen: str | None = None
    curve_keys: str | None = field(default=None, converter=_text)

    seed: int = 0
    seeds: int = 1
    repeats: int = 1

    concurrency: int = 8
    per_scenario_timeout_s: float | None = _LIMITS.timeout_s
    max_turns: int = _LIMITS.max_turns
    max_calls: int = _LIMITS.max_calls
    max_line_bytes: int = _LIMITS.max_line_bytes
    max_log_bytes: int = _LIMITS.max_log_bytes
    max_memory_mb: int = _LIMITS.max_memory_mb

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
        if self.seed + self.seeds > 2**64:
            raise InputError("the last of these --seeds would not fit in 64 bits")
        for name, equals, _ in (setting.partition("=") for setting in self.env):
            if equals and _SECRET.search(name):
                raise InputError(
                    f"a run stores its flags, so keep {name} out of them: export it, and say --env {name}"
                )

    @property
    def limits(self) -> Limits:
        return Limits(
            timeout_s=None if self.debug else self.per_scenario_timeout_s,
            max_turns=self.max_turns,
            max_calls=self.max_calls,
            max_line_bytes=self.max_line_bytes,
            max_log_bytes=self.max_log_bytes,
            max_memory_mb=self.max_memory_mb,
        )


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
