"""An app: one domain's records and tools."""

from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import frozen

from lifekernel.scenarios.lifeops.world.records import Record

ToolFunction: TypeAlias = Callable[..., Any]
"""Takes the `State` and then keyword arguments. Its signature and docstring are the tool's schema."""


@frozen
class App:
    name: str
    records: tuple[type[Record], ...]
    reads: tuple[ToolFunction, ...]
    """Tools that change nothing."""
    writes: tuple[ToolFunction, ...]
