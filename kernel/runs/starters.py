"""Writing the files that an author starts from."""

import json
from collections.abc import Mapping
from pathlib import Path

from lifekernel.protocol.errors import InputError
from lifekernel.protocol.suite import Suite

SCHEMA_FOLDER = ".schemas"
"""Beside the files that point at it, so that it needs no network and moves with them."""


def write_starter(suite: Suite, path: Path) -> Path:
    """The new file or folder, which may be `path` with a suffix. Nothing that exists is changed."""
    if path.name in ("", ".."):
        raise InputError(f"{path} is a folder that exists; give the name of a new file or folder")
    starter, schemas = suite.starter(path.name), suite.schemas()
    target = path.with_name(starter.name)
    files = {}
    for file in starter.files:
        place, pointer = target / file.path, f"{SCHEMA_FOLDER}/{file.schema}.schema.json"
        files[place] = f"# yaml-language-server: $schema={pointer}\n{file.text}"
        files[place.parent / pointer] = json.dumps(schemas[file.schema], indent=1) + "\n"
    try:
        if target.exists() or target.is_symlink():
            raise InputError(f"{target} exists, and is left as it is; choose another name")
        _write_missing(files)
    except OSError as error:
        raise InputError(f"cannot write {error.filename or target}: {error.strerror}") from None
    return target


def _write_missing(files: Mapping[Path, str]) -> None:
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
