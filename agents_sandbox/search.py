"""Searching the folders that an agent may read for what it must not: answers, history and keys."""

import os
import re
from collections.abc import Container, Iterator
from pathlib import Path

_SECRET_NAMES = {".git", ".hg", ".ssh", ".aws", ".gnupg", ".netrc"}
# Files only: a folder called .env is a virtualenv.
_SECRET_FILES = re.compile(
    r"\.envrc|\.env\..*|.*\.env|run\.db(-\w+)?|(?i:lifekernel.*\.(whl|tar\.gz|tgz|zip))"
)
_IN_A_CHECKOUT = {"scenarios", "tests", "dist", "htmlcov", ".hypothesis", ".mypy_cache", ".pytest_cache"}
_PACKAGE_FOLDERS = {"site-packages", "dist-packages"}
# These hold most of the files in a project, and none of the user's own.
_NOT_SEARCHED = {"node_modules", "__pycache__"}


def secrets_in(root: Path, skip: Container[Path]) -> Iterator[Path]:
    """What must be hidden in `root`, which may be a file. Links are reported but never followed."""
    if root.name in _SECRET_NAMES or (root.is_file() and _SECRET_FILES.fullmatch(root.name)):
        yield root
        return
    folders = [root]
    while folders:
        folder = folders.pop()
        if folder.name in _PACKAGE_FOLDERS:
            yield folder / "lifekernel" / "scenarios"
            continue
        entries = _entries(folder)
        if "run.db" in entries and folder != root:
            yield folder
            continue
        if "os.py" in entries and folder.name.startswith(("python", "pypy")):  # The standard library.
            entries = {name: entries[name] for name in _PACKAGE_FOLDERS & entries.keys()}
        secret = _secret_names(folder, entries)
        yield from (folder / name for name in secret)
        for name, entry in entries.items():
            searched = entry.is_dir(follow_symlinks=False) and name not in _NOT_SEARCHED
            if searched and name not in secret and folder / name not in skip:
                folders.append(folder / name)


def system_copies() -> Iterator[Path]:
    """Lifekernel's scenarios in the system's own Pythons. All of /usr would take seconds to search."""
    for pattern in ("lib*/python*/*-packages", "local/lib*/python*/*-packages"):
        yield from Path("/usr").glob(f"{pattern}/lifekernel/scenarios")


def _entries(folder: Path) -> dict[str, os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return {entry.name: entry for entry in entries}
    except OSError:
        return {}


def _secret_names(folder: Path, entries: dict[str, os.DirEntry[str]]) -> set[str]:
    names = {name for name, entry in entries.items() if _is_secret(entry)}
    if "scenarios" in entries and ("agents_sandbox" in entries or folder.name == "lifekernel"):
        names |= _IN_A_CHECKOUT & entries.keys()
    if "run.db" in entries:
        names |= {"summary.json"} & entries.keys()
    return names


def _is_secret(entry: os.DirEntry[str]) -> bool:
    if entry.name in _SECRET_NAMES:
        return True
    if entry.is_symlink() or entry.is_file():
        return bool(_SECRET_FILES.fullmatch(entry.name)) and not os.path.isdir(entry)  # noqa: PTH112
    # What is left but a folder is a socket or a pipe, and a read-only mount would not shut it.
    return not entry.is_dir()
