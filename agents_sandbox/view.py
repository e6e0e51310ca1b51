"""The files that a sandboxed agent sees, worked out once for a run.

Everything is mounted at its real path, and links are made again as links. So no file has a second
address, and hiding its real path hides it from every link.
"""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path

from attrs import frozen

from lifekernel.agents_sandbox import search
from lifekernel.agents_sandbox.installs import users_home
from lifekernel.protocol.errors import InputError

MAX_HIDDEN = 1000
_MAX_SIBLINGS = 100

_SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "nix/store", "gnu/store")
_ETC = (
    *("alternatives", "ld.so.cache", "passwd", "group", "nsswitch.conf", "hosts", "mime.types"),
    *("ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "pki/tls/certs", "pki/ca-trust", "ca-certificates"),
    "java*",
)
# Container images keep projects and settings here, and no program needs them in order to run.
_NOT_SYSTEM = ("/usr/src", "/usr/local/src", "/usr/local/etc")


class Access(Enum):
    READ = auto()
    WRITE = auto()
    HIDDEN = auto()
    LISTED = auto()
    """A folder that holds only what is mounted in it, so that the other names in it don't show."""


@frozen
class View:
    """The access that starts at each path, parents first, and the links that lead to those paths."""

    mounts: Mapping[Path, Access]
    links: Mapping[Path, Path]


BARE_SYSTEM = View(
    dict.fromkeys(map(Path, ("/usr", "/bin", "/lib", "/lib64", "/nix/store")), Access.READ), {}
)
"""Enough to run a shell, for finding out whether a tier works."""


def plan_view(
    folder: Path | None, read: Sequence[Path], write: Sequence[Path], hidden: Sequence[Path], *, network: bool
) -> View:
    """The system, `folder`, `read` and `write`, less `hidden` and the secrets found in them."""
    system = [*_system_paths(), *([Path("/etc/resolv.conf")] if network else [])]
    read = [*([folder] if folder else []), *read]
    rules = dict.fromkeys(_private_paths(_real([*read, *write])), Access.HIDDEN)
    rules |= dict.fromkeys(_real([*system, *read]), Access.READ)
    for path in _real(write):
        rules |= {inner: Access.WRITE for inner in (path, *rules) if _opened_with(inner, path, rules)}
    if Path("/") in rules:
        raise InputError("the sandbox cannot show all of /: give the agent a folder, or open narrower paths")

    named = {_resolve(path) for path in hidden}
    secrets = named | _search(rules, set(_real(system)), named)
    if folder and (cover := _nearest(_resolve(folder), secrets)):
        raise InputError(f"the agent's folder {folder} is hidden from it with {cover}: move the agent out")
    if os.geteuid() == 0:
        secrets = {_locked_above(path, rules) or path for path in secrets}
    rules = {path: access for path, access in rules.items() if not _nearest(path, secrets)}
    mounts = _simplify(rules | dict.fromkeys(secrets, Access.HIDDEN))
    if sum(access is Access.HIDDEN for access in mounts.values()) > MAX_HIDDEN:
        raise InputError(
            f"over {MAX_HIDDEN} paths near the agent must be hidden: give it a folder of its own"
        )

    links = dict(link for path in (*system, *read, *write) for link in _links_to(path.absolute()))
    for parent in sorted({path.parent for path in named if path.is_file()}):
        links |= _list_without(parent, secrets, mounts)
    _pin_parents(mounts)
    links = {path: target for path, target in links.items() if not _shown(_access(path, mounts))}
    return View(dict(sorted(mounts.items())), links)


def _system_paths() -> Iterator[Path]:
    yield from (Path("/", name) for name in _SYSTEM if Path("/", name).exists())
    for pattern in _ETC:
        yield from Path("/etc").glob(pattern)


def _private_paths(opened: Sequence[Path]) -> list[Path]:
    """What is hidden unless it, or something in it, is asked for by name."""
    home = _resolve(users_home())
    settings = [*home.glob(".*"), home / "snap"] if any(map(home.is_relative_to, opened)) else []
    return _real([*map(Path, _NOT_SYSTEM), *settings])


def _opened_with(path: Path, writable: Path, rules: Mapping[Path, Access]) -> bool:
    return path == writable or (path.is_relative_to(writable) and rules[path] is Access.READ)


def _search(rules: Mapping[Path, Access], system: set[Path], named: set[Path]) -> set[Path]:
    found = list(search.system_copies())
    skip = rules.keys() | named
    for root, access in rules.items():
        if _shown(access) and root not in system and not _nearest(root, named):
            found += search.secrets_in(root, skip)
    return set(_real(found))


def _locked_above(path: Path, rules: Mapping[Path, Access]) -> Path | None:
    """Another user's private folder. Root can search it, but bubblewrap cannot mount inside it."""
    for parent in reversed(path.parents):
        if _shown(_access(parent, rules)) and os.access(parent, os.F_OK) and not _may_enter(parent.stat()):
            return parent
    return None


def _may_enter(folder: os.stat_result) -> bool:
    if folder.st_uid == os.geteuid():
        return bool(folder.st_mode & stat.S_IXUSR)
    in_group = folder.st_gid in (os.getegid(), *os.getgroups())
    return bool(folder.st_mode & (stat.S_IXGRP if in_group else stat.S_IXOTH))


def _simplify(rules: Mapping[Path, Access]) -> dict[Path, Access]:
    """Only the rules that change something, because each mount slows each launch."""
    mounts: dict[Path, Access] = {}
    for path, access in sorted(rules.items()):
        if access is not _access(path, mounts):
            mounts[path] = access
    return mounts


def _list_without(folder: Path, secrets: set[Path], mounts: dict[Path, Access]) -> dict[Path, Path]:
    """Mount a folder's entries one by one, and return its links. A covered file would show its name."""
    if _access(folder, mounts) is not Access.READ:
        return {}
    entries = list(folder.iterdir())
    if len(entries) > _MAX_SIBLINGS:
        return {}
    mounts[folder] = Access.LISTED
    for entry in entries:
        if entry in secrets and entry.is_file():
            del mounts[entry]
        elif not entry.is_symlink():
            mounts.setdefault(entry, Access.READ)
    return {
        entry: _resolve(entry) for entry in entries if entry.is_symlink() and _resolve(entry) not in secrets
    }


def _pin_parents(mounts: dict[Path, Access]) -> None:
    """A mount cannot be renamed. Otherwise one episode could move a secret to where the next can see it."""
    for path in [path for path, access in mounts.items() if access is Access.HIDDEN]:
        for parent in path.parents:
            if _access(parent, mounts) is Access.WRITE and parent.exists():
                mounts[parent] = Access.WRITE


def _links_to(path: Path, hops: int = 40) -> Iterator[tuple[Path, Path]]:
    """Each link on the way to `path`, and where it leads in the end."""
    for step in (*path.parents, path):
        if hops and step.is_symlink():
            link = _resolve(step.parent) / step.name
            yield link, _resolve(link)
            yield from _links_to(link.parent / link.readlink(), hops - 1)


def _access(path: Path, mounts: Mapping[Path, Access]) -> Access:
    nearest = _nearest(path, mounts)
    return mounts[nearest] if nearest else Access.HIDDEN


def _shown(access: Access) -> bool:
    return access in (Access.READ, Access.WRITE)


def _nearest(path: Path, among: set[Path] | Mapping[Path, Access]) -> Path | None:
    return next((step for step in (path, *path.parents) if step in among), None)


def _real(paths: Iterable[Path]) -> list[Path]:
    return [real for real in map(_resolve, paths) if os.access(real, os.F_OK)]


def _resolve(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links.
