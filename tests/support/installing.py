"""Installing other people's programs for the slow tests, apart from any copy that this machine has."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest


def node(downloads: Path) -> Path:
    """The folder that holds Node 24, which OpenClaw needs."""

    def install(folder: Path) -> None:
        if not shutil.which("micromamba"):
            pytest.skip("micromamba is needed to install Node 24 from conda-forge")
        _run("micromamba", "create", "--yes", "--prefix", folder, "--channel", "conda-forge", "nodejs=24")

    return _once(downloads / "node", "nodejs=24", install) / "bin"


def npm(downloads: Path, name: str, *arguments: str) -> Path:
    path = f"{node(downloads)}{os.pathsep}{os.environ['PATH']}"

    def install(folder: Path) -> None:
        folder.mkdir()
        _run("npm", "install", "--prefix", folder, *arguments, PATH=path)

    return _once(downloads / name, " ".join(arguments), install)


def virtualenv(downloads: Path, name: str, *packages: str) -> Path:
    def install(folder: Path) -> None:
        _run(sys.executable, "-m", "venv", folder)
        _run(folder / "bin" / "pip", "install", "--quiet", *packages, PYTHONPATH="")

    return _once(downloads / name, " ".join(packages), install)


def _once(folder: Path, wanted: str, install: Callable[[Path], None]) -> Path:
    stamp = folder / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        install(folder)
        stamp.write_text(wanted)
    return folder


def _run(*argv: str | Path, **variables: str) -> None:
    subprocess.run(argv, env=os.environ | variables, stdin=subprocess.DEVNULL, check=True)
