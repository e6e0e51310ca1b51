"""Writing new files: all of them or none, and never over anything."""

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from lifekernel.protocol.errors import InputError


def create(files: Mapping[Path, str]) -> None:
    """None gets its name before all are written, so not even a kill leaves half a file."""
    drafts = {path: path.parent / f".lifekernel-{token_hex(8)}" for path in files}
    with ExitStack() as undo:
        for path, draft in drafts.items():
            with _creating(path):
                for folder in reversed([each for each in path.parents if not each.exists()]):
                    folder.mkdir()
                    undo.callback(_remove_if_empty, folder)
                with draft.open("x", encoding="utf-8", newline="\n") as file:
                    undo.callback(draft.unlink, missing_ok=True)
                    file.write(files[path])
        for path, draft in drafts.items():
            with _creating(path):
                _name(draft, path)
                undo.callback(path.unlink)
        undo.pop_all()


def _name(draft: Path, path: Path) -> None:
    """A link fails if the name is taken, where a rename would replace the file."""
    try:
        os.link(draft, path)
    except OSError:
        if os.path.lexists(path):
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        draft.rename(path)  # FAT and some network file systems have no links.
    else:
        draft.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _creating(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot create {path}: {error.strerror}") from None
