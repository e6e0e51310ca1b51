"""What to run as an agent: a Python file, an installed module or any command."""

import os
import re
import shlex
import sys
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path

from attrs import Factory, frozen

from lifekernel.agents_sandbox import installs
from lifekernel.protocol.errors import InputError

HERE = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 9)

_QUOTED = re.compile(r"""\\.|'[^']*'|"((?:\\.|[^"\\])*)\"""")
_SHELL_SYNTAX = re.compile(r"[|&;<>()$`*?\n]|^\s*(\w+=|(exec|cd|\.)\s)")


@frozen
class Program:
    """What to run.

    `folder` is the agent's own, and its working directory; with none it works in its scratch home.
    `readable` and `variables` are what its interpreter needs.
    """

    argv: tuple[str, ...]
    folder: Path | None
    readable: tuple[Path, ...] = ()
    variables: Mapping[str, str] = Factory(dict)


def python_file(path: Path, python: Path | None) -> Program:
    """A file that defines an agent, run under `python` or else under the kernel's interpreter."""
    if not path.is_file():
        raise InputError(f"there is no agent file at {path}")
    path = path.resolve()
    return _hosted(python, ("file", str(path)), path.parent)


def python_module(name: str, python: Path | None = None) -> Program:
    """An installed module that defines an agent. `module:attribute` names its class or its builder."""
    if name == "lifekernel.agents_sandbox.puppet":
        return puppet()
    module = name.partition(":")[0]
    if top := _find_top_level(module):
        if module.startswith("lifekernel.agents_sandbox."):
            return _hosted(python, ("module", name), None)
        return _hosted(python, ("module", name, str(top.parent)), None, top)
    if python is None:
        raise InputError(f"the agent's module '{module}' is not installed for {sys.executable}")
    return _hosted(python, ("module", name), None)


def puppet() -> Program:
    """The program that plays a solver's moves."""
    return bare_script("puppet.py")


def bare_script(name: str) -> Program:
    """A script of ours that needs only the standard library, started as fast as Python can."""
    python = Path(sys.executable).resolve()
    prefixes = {Path(sys.base_prefix), Path(sys.base_exec_prefix)}
    if python.is_relative_to(Path(sys.prefix).resolve()):
        prefixes.add(Path(sys.prefix))  # A virtualenv made with copies in place of links.
    readable = [part for prefix in sorted(prefixes) for part in installs.within(prefix)]
    return Program((str(python), "-ISB", str(HERE / name)), None, (python, *readable, HERE))


def command(line: str, folder: Path) -> Program:
    """A command line, run in `folder`. It gets a shell only if it plainly needs one."""
    if not folder.is_dir():
        raise InputError(f"there is no folder {folder} to run the agent's command in")
    folder = folder.resolve()
    try:
        words = [os.path.expanduser(word) for word in shlex.split(line)]  # noqa: PTH111 - Path drops "./"
    except ValueError as error:
        raise InputError(f"cannot read the agent's command ({str(error).lower()}): {line}") from None
    if not words:
        raise InputError("the agent's command is empty")
    if _needs_shell(line):
        words = ["/bin/sh", "-c", line]
    executable = installs.find(words[0], folder)
    if executable is None:
        raise InputError(_why_not_found(words[0], folder))

    needs = installs.Needs(folder)
    needs.add_executable(executable)
    for word in _mentions(words[1:]):
        needs.add_mention(word)
    return Program((str(executable), *words[1:]), folder, tuple(needs.readable), needs.variables())


def _hosted(python: Path | None, arguments: tuple[str, ...], folder: Path | None, *code: Path) -> Program:
    """A Python agent under the SDK's host."""
    executable = _interpreter(python)
    version = installs.ask_python(executable).version
    if version < OLDEST_PYTHON:
        raise InputError(f"{executable} is Python {version[0]}.{version[1]}, and an agent needs 3.9 or later")
    needs = installs.Needs(Path.cwd())
    needs.add_python(executable)
    argv = (str(executable), str(HERE / "boot.py"), *arguments)
    return Program(argv, folder, (*needs.readable, HERE, *code), needs.variables())


def _interpreter(python: Path | None) -> Path:
    if python is None:
        return Path(sys.executable)
    python = python.expanduser()
    # The path is not resolved, because a virtualenv's interpreter is a link out of the virtualenv.
    for name in (python.absolute() / "bin" / "python", python.absolute(), python):
        if found := installs.find(str(name), Path.cwd()):
            return found
    raise InputError(f"there is no Python at {python}: name an interpreter, or the folder of a virtualenv")


def _find_top_level(module: str) -> Path | None:
    """The top-level package or file that holds `module`. Importing it would run agent code unconfined."""
    top, *inner = module.split(".")
    spec = find_spec(top) if top.isidentifier() else None
    if spec is None:
        return None
    if not spec.submodule_search_locations:
        return Path(spec.origin) if spec.has_location and spec.origin and not inner else None
    for package in map(Path, spec.submodule_search_locations):
        path = package.joinpath(*inner)
        if path.is_dir() or any(path.parent.glob(f"{path.name}.*")):
            return package
    return None


def _needs_shell(line: str) -> bool:
    def blank(quoted: re.Match[str]) -> str:
        return "$" if re.search(r"(?<!\\)[$`]", quoted[1] or "") else "_"

    return bool(_SHELL_SYNTAX.search(_QUOTED.sub(blank, line.strip())))


def _mentions(arguments: list[str]) -> Iterator[str]:
    """Whatever in a command's arguments might name a file or a program, also inside a shell line."""
    for argument in arguments:
        yield argument
        yield from (found[1] or found[2] for found in re.finditer(r"'([^']+)'|\"([^\"]+)\"", argument))
        yield from re.findall(r"""[^\s|&;<>()='"`]+""", argument)


def _why_not_found(name: str, folder: Path) -> str:
    if not os.path.isfile(folder / name):  # noqa: PTH113 - Path raises if the name is too long
        where = f"in {folder}" if "/" in name and not name.startswith("/") else "on PATH"
        return f"cannot start the agent: '{name}' was not found" + ("" if name[:1] == "/" else f" {where}")
    if "/" not in name and os.access(folder / name, os.X_OK):
        return f"cannot start the agent: '{name}' is not on PATH; write ./{name} for the file in {folder}"
    return f"cannot start the agent: '{name}' is not executable; put its interpreter before it, or chmod +x"
