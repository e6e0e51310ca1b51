"""The agent's folder, packed for another machine: what its sandbox would show of it, and no more."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import frozen

from lifekernel.agents_sandbox.view import Access, View, plan_view
from lifekernel.protocol.errors import InputError

MAX_BYTES = 64 << 20


@frozen
class Parcel:
    """Its names are relative to the folder."""

    files: dict[str, bytes]
    executable: frozenset[str]
    links: dict[str, str]

    def unpack(self, folder: Path) -> None:
        folder.mkdir()
        for name in (*self.files, *self.links):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
            (folder / name).chmod(0o755 if name in self.executable else 0o644)
        for name, target in self.links.items():
            (folder / name).symlink_to(folder / target)


def pack(folder: Path | None, hidden: Sequence[Path]) -> Parcel:
    if folder is None:
        return Parcel({}, frozenset(), {})
    files, executable, links, size = {}, set(), {}, 0
    for path in _shown(folder, plan_view(folder, [], [], hidden, network=False)):
        name = str(path.relative_to(folder))
        if path.is_symlink():
            if (target := Path(os.path.realpath(path))).is_relative_to(folder):
                links[name] = str(target.relative_to(folder))
        elif path.is_file() and os.access(path, os.R_OK):
            if (size := size + path.stat().st_size) > MAX_BYTES:
                raise InputError(
                    f"the agent's folder {folder} holds over {MAX_BYTES >> 20} MiB, too much to send to the "
                    "workers: give the agent a folder of its own, and install what it needs on each worker"
                )
            files[name] = path.read_bytes()
            if os.access(path, os.X_OK):
                executable.add(name)
    return Parcel(files, frozenset(executable), links)


def _shown(folder: Path, view: View) -> Iterator[Path]:
    """Files and links. Virtualenvs and compiled Python are left out, being of no use on another machine."""
    listed = view.mounts.get(folder) is Access.LISTED
    for path in sorted(folder.iterdir()) if os.access(folder, os.R_OK | os.X_OK) else ():
        if view.mounts.get(path) is Access.HIDDEN:
            continue
        if listed and path not in view.mounts and path not in view.links:
            continue
        if path.is_symlink() or not path.is_dir():
            yield path
        elif path.name != "__pycache__" and not os.access(path / "pyvenv.cfg", os.F_OK):
            yield from _shown(path, view)
