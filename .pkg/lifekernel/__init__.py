"""Lifekernel: a benchmark for personal agents. These names are its whole public Python surface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lifekernel.agents_sandbox.memory.loop import Memory, MemoryAgent
    from lifekernel.agents_sandbox.sdk import Agent, Plan, ToolError
    from lifekernel.kernel.guests.env import Env
    from lifekernel.kernel.reports.reading import open_run
    from lifekernel.kernel.runs.api import resume, run
    from lifekernel.protocol.errors import InputError

__all__ = [
    "Agent",
    "Env",
    "InputError",
    "Memory",
    "MemoryAgent",
    "Plan",
    "ToolError",
    "open_run",
    "resume",
    "run",
]

# Imported on first use, so that neither an agent nor `--help` pays for the kernel.
_HOMES = {
    "Agent": "agents_sandbox.sdk",
    "Env": "kernel.guests.env",
    "InputError": "protocol.errors",
    "Memory": "agents_sandbox.memory.loop",
    "MemoryAgent": "agents_sandbox.memory.loop",
    "Plan": "agents_sandbox.sdk",
    "ToolError": "agents_sandbox.sdk",
    "open_run": "kernel.reports.reading",
    "resume": "kernel.runs.api",
    "run": "kernel.runs.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'lifekernel' has no attribute '{name}'")
    return getattr(import_module(f"lifekernel.{_HOMES[name]}"), name)
