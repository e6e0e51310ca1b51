"""A small disk of the command's own, which exists only in its mount namespace."""

import errno
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

SIZE = 32 << 20


def with_small_disk(folder: Path, command: Sequence[str]) -> list[str]:
    """The command under bubblewrap, with a tmpfs at `folder`."""
    mounts = ["--dev-bind", "/", "/", "--size", str(SIZE), "--tmpfs", str(folder)]
    return ["bwrap", "--die-with-parent", *mounts, *command]


def is_small_disk(folder: Path) -> bool:
    return os.path.ismount(folder) and shutil.disk_usage(folder).total == SIZE


@contextmanager
def filled(folder: Path, room: int) -> Iterator[None]:
    """Leave only `room` bytes free."""
    if not is_small_disk(folder):
        raise ValueError(f"{folder} is not a disk of our own, so it is not filled")
    ballast = folder / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            try:
                while file.tell() < SIZE:
                    file.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
            file.truncate(max(0, file.tell() - room))
        yield
    finally:
        ballast.unlink()
