"""Rows and traces, for scripts and for spreadsheets."""

import csv
import io
import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import lifekernel
from lifekernel.kernel.reports.export import write_csv, write_jsonl
from support.commands import ROOT, awkward_agent, cli, rows
from support.errands import errands

PROMISED = {
    *("episode", "scenario", "family", "seed", "domain", "mode", "scored", "passed", "score", "turns"),
    *("cost_usd", "state_hash", "fault", "terminated_reason"),
}


@pytest.fixture
def run() -> str:
    cases = errands("chatter", "make_mistakes", "broken_json")
    return str(lifekernel.run(agent_cmd=awkward_agent(), scenario=cases).run)


def test_csv_holds_what_jsonl_does(run: str) -> None:
    lines = rows(run)
    table = list(csv.DictReader(io.StringIO(cli("export", run, "--format", "csv").stdout)))
    assert list(table[0]) == list(lines[0])
    assert lines[0].keys() >= PROMISED
    assert [(row["passed"], row["fault"]) for row in table] == [
        ("true", ""),
        ("true", ""),
        ("false", "agent"),
    ]
    assert [json.loads(row["checks"]) for row in table] == [row["checks"] for row in lines]


def test_a_trace_has_every_message_in_order_and_then_the_log(run: str) -> None:
    trace = [row for row in rows(run, "--traces") if row["scenario"].endswith("chatter")]
    assert [f"{row['from']} {row['message']['type']}" for row in trace] == [
        *("agent ready", "kernel start", "kernel observation", "agent note", "agent calls", "kernel results"),
        *("agent reply", "kernel end", "world report", "judge verdict", "agent log"),
    ]
    assert [row["seq"] for row in trace] == list(range(len(trace)))
    assert "thinking aloud" in trace[-1]["message"]["text"]


def test_real_messages_fit_the_published_schema(run: str) -> None:
    schema = json.loads((ROOT / "docs/protocol.schema.json").read_text())
    sides = {"agent": "AgentMessage", "kernel": "KernelMessage"}
    spoken = [
        row for row in rows(run, "--traces") if row["from"] in sides and row["message"]["type"] != "log"
    ]
    assert len({row["message"]["type"] for row in spoken}) == 8
    for row in spoken:
        side = {"$defs": schema["$defs"], "$ref": f"#/$defs/{sides[row['from']]}"}
        Draft202012Validator(side).validate(row["message"])


def test_run_db_alone_is_enough_to_export(run: str) -> None:
    Path("copy").mkdir()
    Path("copy/run.db").write_bytes(Path(run, "run.db").read_bytes())
    assert rows("copy", "--traces") == rows(run, "--traces")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1"])
def test_a_spreadsheet_is_given_no_formula(text: str) -> None:
    write_csv([{"detail": text, "seed": -1}], out := io.StringIO())
    assert list(csv.reader(io.StringIO(out.getvalue())))[1] == [f"'{text}", "-1"]


def test_a_row_is_one_line_for_every_reader() -> None:
    row = {"detail": "a\nb\u2028c\x85d\x1b[2J\x9b"}
    write_jsonl([row], out := io.StringIO())
    [line] = out.getvalue().splitlines()
    assert line.isprintable()
    assert json.loads(line) == row
