"""Finding executables, and what each must be able to read in order to run."""

import json
import os
import re
import shutil
import signal
import subprocess
from functools import cache
from pathlib import Path

from attrs import Factory, define, frozen

from lifekernel.protocol.errors import InputError

SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")

_PYTHON = re.compile(r"(python|pypy)[\d.]*t?")
_SHELLS = {"sh", "bash", "dash", "zsh"}
_SCRIPTS_OFTEN_RUN = ("python3", "python", "node")
_TIMEOUT_S = 60

# Any Python can run this, so that an old one gets a clear refusal.
_QUESTION = """
import json, site, sys
paths = list(sys.path)
for name, module in list(sys.modules.items()):
    if name.startswith("__editable__"):
        paths += [path + end for path in getattr(module, "MAPPING", {}).values() for end in ("", ".py")]
prefixes = [getattr(sys, name, sys.prefix) for name in ("prefix", "base_prefix", "base_exec_prefix")]
user_base = site.USER_BASE if site.USER_SITE in sys.path else None
print("\\n" + json.dumps([sys.version_info[:2], prefixes, paths + [sys.executable], user_base]))
"""


@frozen
class Python:
    """An interpreter's account of itself. `user_base` is set if it uses `pip install --user` packages."""

    version: tuple[int, int]
    readable: tuple[Path, ...]
    user_base: str | None


@define
class Needs:
    """What the programs of one command need, gathered as each is met. Names are relative to `folder`."""

    folder: Path
    readable: list[Path] = Factory(list)
    _executables: list[Path] = Factory(list)
    _variables: dict[str, str] = Factory(dict)

    def variables(self) -> dict[str, str]:
        folders = [str(executable.parent) for executable in self._executables]
        own = [folder for folder in folders if folder not in SYSTEM_PATH]
        return {"PATH": os.pathsep.join(dict.fromkeys([*own, *SYSTEM_PATH])), **self._variables}

    def add_mention(self, word: str) -> None:
        """A word of the command, which may be a program, a file or neither."""
        if word.startswith(("/proc/", "/dev/", "/sys/")):
            return  # These mean the sandbox's own, never the host's.
        if executable := find(word, self.folder):
            self.add_executable(executable)
        elif os.path.isfile(self.folder / word):  # noqa: PTH113 - Path raises if the word is too long
            self.readable.append(self.folder / word)

    def add_python(self, executable: Path) -> None:
        python = ask_python(executable)
        self._executables.append(executable)
        self.readable += [executable, *python.readable]
        if python.user_base:
            self._variables["PYTHONUSERBASE"] = python.user_base

    def add_executable(self, executable: Path) -> None:
        if executable in self._executables:
            return
        if _PYTHON.fullmatch(executable.name):
            self.add_python(executable)
            return
        self._executables.append(executable)
        self.readable += [executable, *_installation(executable.resolve())]
        for word in _shebang(executable):
            self.add_mention(word)
        if executable.name in _SHELLS:
            # A script's insides can't be known, but it should find the interpreters that its author does.
            for name in _SCRIPTS_OFTEN_RUN:
                self.add_mention(name)
        if executable.name == "node":
            hoisted = (parent / "node_modules" for parent in self.folder.parents)
            self.readable += filter(os.path.isdir, hoisted)


def find(name: str, folder: Path) -> Path | None:
    """The executable that a shell in `folder` would run for `name`, seen through any version manager."""
    found = shutil.which(folder / name if "/" in name else name)
    if found is None:
        return None
    executable = Path(os.path.normpath(Path(found).absolute()))
    return _behind_shim(executable, folder) if executable.parent.name == "shims" else executable


@cache
def ask_python(executable: Path) -> Python:
    try:
        answer = _output(executable, "-E", "-c", _QUESTION, folder=Path("/"))
        (major, minor), prefixes, paths, user_base = json.loads(answer.rpartition("\n")[2])
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        cause = getattr(error, "stderr", None) or "it does not answer as one"
        raise InputError(f"{executable} is not a working Python: {str(cause).strip()}") from None
    readable = [part for prefix in prefixes for part in within(Path(prefix))]
    readable += [Path(path) for path in paths if path and Path(path).exists()]
    return Python((major, minor), tuple(dict.fromkeys(readable)), user_base)


def users_home() -> Path:
    """A container's arbitrary user may have none, and `Path.home` then raises."""
    try:
        return Path.home()
    except RuntimeError:
        return Path("/nonexistent")


def within(prefix: Path) -> list[Path]:
    """An installation prefix, or only its programs and libraries if it holds the user's other files too."""
    if users_home().is_relative_to(prefix) or prefix == users_home() / ".local":
        return _existing(prefix, "bin", "lib", "lib64", "libexec", "pyvenv.cfg")
    return [prefix]


def _installation(executable: Path) -> list[Path]:
    """What was installed with an executable, going by the usual layouts."""
    if packages := [parent for parent in executable.parents if parent.name == "node_modules"]:
        return [packages[-1]]
    if executable.parent.name != "bin":
        return []
    prefix = executable.parent.parent
    if _existing(prefix, "conda-meta", "pyvenv.cfg", "release"):  # The last marks a JDK.
        return within(prefix)
    # Not the whole prefix: ~/.cargo, for one, keeps a token beside its bin.
    return _existing(prefix, "bin", "lib", "lib64", "libexec")


def _existing(folder: Path, *names: str) -> list[Path]:
    return [folder / name for name in names if (folder / name).exists()]


def _shebang(executable: Path) -> list[str]:
    try:
        with executable.open("rb") as file:
            line = file.readline(512)
    except OSError:
        return []
    return os.fsdecode(line[2:]).split() if line.startswith(b"#!") else []


@cache
def _behind_shim(shim: Path, folder: Path) -> Path | None:
    """Ask pyenv, asdf or their like what a shim stands for: it would not work with a clean environment."""
    root = shim.parent.parent
    name = root.name.lstrip(".")
    manager = shutil.which(name, path=f"{root}/bin:{root}/libexec") or shutil.which(name)
    if manager is None:
        return shim
    try:
        return Path(_output(manager, "which", shim.name, folder=folder))
    except (OSError, subprocess.SubprocessError):
        return None


def _output(*argv: str | Path, folder: Path) -> str:
    """A program that is killed from outside is asked again, since that says nothing about it."""
    for _ in range(3):
        done = subprocess.run(
            argv, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=_TIMEOUT_S
        )
        if done.returncode != -signal.SIGKILL:
            break
    done.check_returncode()
    return done.stdout.strip()
