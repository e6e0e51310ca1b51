"""Finding the agent in a user's file or module. Standard library only, Python 3.9 and later."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

from lifekernel.agents_sandbox.sdk import Agent

TYPE_CHECKING = False  # Importing typing would slow every agent's start.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType


class NoAgent(Exception):
    """The code was imported, but does not say what the agent is."""


def from_file(path: str) -> Callable[[], object]:
    """What builds the agent that a file defines."""
    folder, filename = os.path.split(path)
    name = filename.removesuffix(".py")
    if "." in name or name in sys.modules or name in sys.builtin_module_names or _installed(name, folder):
        # A file called openai.py must still be able to import the real one.
        name = "lifekernel_agent"
        sys.path.append(folder)
    else:
        sys.path.insert(0, folder)
    sys.argv = [path]
    loader = SourceFileLoader(name, path)
    # Dataclasses and pickle look a class's module up by name.
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=path, __loader__=loader, __spec__=ModuleSpec(name, loader, origin=path))
    loader.exec_module(module)
    return _builder(module, filename)


def from_module(target: str, *folders: str) -> Callable[[], object]:
    """What builds the agent that `module` or `module:attribute` names."""
    name, _, attribute = target.partition(":")
    sys.path += [folder for folder in folders if folder not in sys.path]
    sys.argv = [name]
    module = import_module(name)
    if not attribute:
        return _builder(module, name)
    builder: Callable[[], object] | None = getattr(module, attribute, None)
    if not callable(builder):
        raise NoAgent(f"{name} has no class or function called {attribute}")
    return builder


def _installed(name: str, folder: str) -> bool:
    spec = PathFinder.find_spec(name, [entry for entry in sys.path if entry != folder])
    return spec is not None and spec.has_location


def _builder(module: ModuleType, where: str) -> Callable[[], object]:
    build_agent: Callable[[], object] | None = getattr(module, "build_agent", None)
    if callable(build_agent):
        return build_agent
    classes = {item for item in vars(module).values() if isinstance(item, type) and Agent in item.__mro__[1:]}
    classes = {kind for kind in classes if kind.__module__ == module.__name__} or classes
    leaves = [kind for kind in classes if not any(kind in other.__mro__[1:] for other in classes)]
    if not leaves:
        raise NoAgent(
            f"{where} defines no agent: subclass lifekernel.Agent, or define build_agent(). "
            "A program that speaks the protocol itself is run with --agent-cmd."
        )
    if len(leaves) > 1:
        names = ", ".join(sorted(kind.__name__ for kind in leaves))
        raise NoAgent(f"{where} defines several agents ({names}): add a build_agent() that returns one")
    return leaves[0]
