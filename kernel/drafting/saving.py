"""Writing new files: all of them or none, and never over anything."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from lifekernel.protocol.errors import InputError


def create(files: Mapping[Path, str]) -> None:
    with ExitStack() as undo:
        for path, text in files.items():
            try:
                for folder in reversed([each for each in path.parents if not each.exists()]):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                # "x" also refuses a link, which could lead anywhere.
                with path.open("x", encoding="utf-8", newline="\n") as file:
                    undo.callback(path.unlink)
                    file.write(text)
            except OSError as error:
                raise InputError(f"cannot create {path}: {error.strerror}") from None
        undo.pop_all()
