"""Running a real client in the no-network sandbox against the loopback provider, and checking its bill."""

import json

import pytest

from support.commands import Row, cli, rows
from support.provider import PRICE, Provider


def play(provider: Provider, *flags: object, status: int = 0) -> Row:
    """The one episode's row. Whatever the provider charged for, the run must have metered."""
    confined = ("--sandbox", "bubblewrap", "--per-scenario-timeout-s", 900)
    result = cli("run", *flags, *confined, "--price", PRICE, "--out", "run", "--json")
    assert result.exit_code == status, result.stderr
    assert provider.rejections == []
    assert provider.spent > 0, logs()
    assert json.loads(result.stdout)["total_cost_usd"] == pytest.approx(float(provider.spent), abs=1e-6)
    (row,) = rows("run")
    return row


def messages(kind: str) -> list[Row]:
    return [row["message"] for row in rows("run", "--traces") if row["message"]["type"] == kind]


def notes(kind: str) -> list[Row]:
    return [note for note in messages("note") if note["kind"] == kind]


def logs() -> str:
    return "\n".join(log["text"] for log in messages("log"))
