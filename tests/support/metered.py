"""Runs whose agent has a model at the loopback provider."""

import json
import shutil
from pathlib import Path

from support.commands import Row, cli, rows
from support.provider import PRICE
from support.provider_requests import Request

MODEL = ("--model", "openai/mock", "--price", PRICE)


def caller() -> tuple[str, str]:
    """The flags for caller.py, which is copied into the working folder."""
    shutil.copy(Path(__file__).with_name("caller.py"), Path.cwd())
    return "--agent", "caller.py"


def summary_of(*words: object) -> Row:
    """The summary that a command prints, with its `status` and its `stderr`."""
    result = cli(*words, "--json")
    assert result.exit_code in (0, 3), result.stderr
    return json.loads(result.stdout) | {"status": result.exit_code, "stderr": result.stderr}


def run(scenario: str, *flags: object, out: str = "out") -> Row:
    return summary_of("run", "--scenario", scenario, "--out", out, *flags)


def case_of(request: Request) -> str:
    """Which of the `errands` a request is for."""
    return request.said_by("user")[0].partition(":")[0]


def messages(kind: str, folder: str = "out") -> list[Row]:
    return [row["message"] for row in rows(folder, "--traces") if row["message"]["type"] == kind]


def seen(folder: str = "out") -> Row:
    """What caller.py saw, by case."""
    return {
        row["scenario"].rpartition(".")[2]: row["message"]["data"]
        for row in rows(folder, "--traces")
        if row["message"].get("kind") == "seen"
    }
