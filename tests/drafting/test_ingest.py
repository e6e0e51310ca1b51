"""`scenario ingest`, on the forms that logs come in and the ways that they are saved."""

import json
import time
from pathlib import Path
from typing import Any

import pytest

from lifekernel.kernel.trajectories.records import MAX_FILE_BYTES
from support.commands import cli

KEY = "sk-" + "aB3dE6gH9jK2" * 4
ASK, DONE = "Pay Zoë $12.50 on 2027-03-14, at zoe@example.com", "Paid."
ARGUMENTS = {"to": "zoe@example.com", "lat": 48.8}
USER, REPLY = {"role": "user", "content": ASK}, {"role": "assistant", "content": DONE}
CHAT = {"messages": [USER, REPLY]}

ASKED = {"role": "user", "content": "Pay Zoë $12.50 on 2027-03-14, at [email]"}
CALL = {
    "type": "function",
    "function": {"name": "pay", "arguments": '{"to":"[email]","lat":"[coordinates]"}'},
}
CALLED = {"role": "assistant", "content": "", "tool_calls": [CALL]}
RESULT = {"role": "tool", "content": '{"ok":true}'}


def ingested(content: str | bytes, *flags: str) -> list[Any]:
    Path("log.json").write_bytes(content.encode() if isinstance(content, str) else content)
    result = cli("scenario", "ingest", "log.json", *flags)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line)["messages"] for line in Path("material.jsonl").read_bytes().splitlines()]


def refusal(content: str | bytes, *flags: str, status: int = 2) -> str:
    Path("log.json").write_bytes(content.encode() if isinstance(content, str) else content)
    result = cli("scenario", "ingest", "log.json", *flags)
    assert (result.exit_code, result.stdout) == (status, "")
    assert not Path("material.jsonl").exists()
    assert KEY[-12:] not in result.stderr
    return result.stderr


@pytest.mark.parametrize(
    "record",
    [
        {
            "messages": [
                {"role": "system", "content": "Be kind."},
                {"role": "user", "content": [{"type": "text", "text": ASK}, {"type": "image_url"}]},
                {
                    "role": "assistant",
                    "content": None,
                    "tool_calls": [{"function": {"name": "pay", "arguments": json.dumps(ARGUMENTS)}}],
                },
                {"role": "tool", "content": '{"ok":true}'},
                REPLY,
            ]
        },
        {
            "trajectoryId": "t",
            "steps": [
                {
                    "llmCalls": [{"systemPrompt": "Be kind.", "userPrompt": ASK}],
                    "action": {"actionName": "pay", "parameters": ARGUMENTS, "result": {"ok": True}},
                },
                {"llmCalls": [{"userPrompt": ASK, "response": DONE}], "action": {"actionName": "pending"}},
            ],
        },
        {
            "rootMessage": {"text": ASK},
            "stages": [
                {"kind": "tool", "tool": {"name": "pay", "args": ARGUMENTS, "result": {"ok": True}}},
                {"kind": "planner", "model": {"messages": [USER], "response": DONE}},
            ],
        },
        {
            "format": "eliza_native_v1",
            "request": {
                "messages": [
                    USER,
                    {
                        "role": "assistant",
                        "content": [{"type": "tool-call", "toolName": "pay", "input": ARGUMENTS}],
                    },
                    {"role": "tool", "content": [{"type": "tool-result", "output": {"ok": True}}]},
                ]
            },
            "response": {"text": DONE},
        },
    ],
    ids=["openai", "eliza steps", "eliza stages", "eliza rows"],
)
def test_each_form_gives_the_same_filtered_chat(record: object) -> None:
    assert ingested(json.dumps(record, indent=2)) == [[ASKED, CALLED, RESULT, REPLY]]


@pytest.mark.parametrize(
    ("records", "chats"),
    [
        ([CHAT, CHAT], 2),
        ([[CHAT, CHAT]], 2),
        ([{"trajectories": [CHAT, CHAT]}], 2),
        ([[USER, REPLY]], 1),
        ([USER, REPLY], 1),
        ([{"request": {"messages": [USER]}, "response": {"choices": [{"message": REPLY}]}}], 1),
    ],
)
def test_chats_are_found_in_lines_lists_and_wrappers(records: list[object], chats: int) -> None:
    assert ingested("\n\n".join(map(json.dumps, records))) == [[ASKED, REPLY]] * chats


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_reads_alike(encoding: str, end: str) -> None:
    line = json.dumps(CHAT, ensure_ascii=False)
    assert "log.json:3: not valid JSON" in refusal(end.join([line, line, "oops"]).encode(encoding))
    assert ingested(end.join([line, line, ""]).encode(encoding)) == [[ASKED, REPLY]] * 2


def test_half_an_emoji_and_a_huge_number_are_no_obstacle() -> None:
    text = f'{{"n": {"9" * 5000}, "x": NaN, "messages": [{{"role": "user", "content": "no \\ud83d"}}]}}'
    assert ingested(text) == [[{"role": "user", "content": "no \ufffd"}]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{}\n{"a": {"b": 1},\n"b": "\\"b\\":",\n"\\u0062": 2}', ":4: the key 'b' appears twice"),
        (f'{{"{KEY}": 1, "{KEY}": 2}}', ":1: the key '[credential]' appears twice"),
        ("{}\n" + "[" * 65 + "]" * 65, ":2: nested more than 64 deep"),
        ('{"a":\n' * 1_000_000, ":65: nested more than 64 deep"),
        (f'{{}}\n{{"a": "{KEY}', ":2: not valid JSON: the file ends in the middle"),
        (f'{{"a": "{KEY}\n{{}}', ":1: not valid JSON at column 59: a line break or tab in a string"),
        ('{"a": 1\n{}', ":2: not valid JSON at column 1, in the record that starts on line 1"),
        ('{}\n{"a": "Zoë"}'.encode("cp1252"), ":2: this is not UTF-8 text"),
        ("", ":1: the file is empty"),
        ("```json\n{}\n```", ":1: not valid JSON at column 1: remove the Markdown fence"),
        ("{}\n// note", ":2: not valid JSON at column 1: JSON has no comments"),
        ('{"messages": 5, "steps": [7, {"llmCalls": 1, "action": []}]}', ":1: no conversation here"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_quickly_with_its_line_and_cause(content: str | bytes, message: str) -> None:
    began = time.process_time()
    assert f"log.json{message}" in refusal(content)
    assert time.process_time() - began < 2


def test_an_oversized_file_is_refused() -> None:
    with Path("big.jsonl").open("wb") as file:
        file.truncate(MAX_FILE_BYTES * 16)
    assert "big.jsonl:1: the file is larger than 64 MiB" in cli("scenario", "ingest", "big.jsonl").stderr


def test_a_credential_is_redacted_or_with_strict_stops_it_even_where_it_would_be_dropped() -> None:
    lines = f"{json.dumps(CHAT)}\n{json.dumps(CHAT | {'meta': {'ann@example.com': [KEY]}})}"
    stopped = refusal(lines, "--strict", status=1)
    assert "log.json:2: the record that starts here holds a credential, at meta.[email][0]" in stopped
    assert ingested(json.dumps([{"role": "user", "content": KEY}]))[0][0]["content"] == "[credential]"


def test_a_folder_is_searched_and_what_is_passed_over_is_reported() -> None:
    files = {
        "a/one.JSON": CHAT,
        "two.jsonl": CHAT,
        "index.json": {"n": 2},
        ".git/x.json": CHAT,
        "x.txt": CHAT,
    }
    for name, record in files.items():
        Path("logs", name).parent.mkdir(parents=True, exist_ok=True)
        Path("logs", name).write_text(json.dumps(record))
    report = json.loads(cli("scenario", "ingest", "logs", "logs/two.jsonl", "--strict", "--json").stdout)
    assert (report["files"], report["chats"], report["redacted"]["email"]) == (3, 2, 2)
    assert [each["file"] for each in report["skipped"]] == ["logs/index.json"]


def test_material_reads_back_unchanged_and_is_never_overwritten() -> None:
    ingested(
        json.dumps({"messages": [USER, CALLED, RESULT, {"role": "user", "content": f"password: {KEY}"}]})
    )
    before = Path("material.jsonl").read_text()
    assert cli("scenario", "ingest", "material.jsonl", "--strict", "--out", "-").stdout == before
    assert "is not overwritten" in cli("scenario", "ingest", "log.json").stderr
    assert Path("material.jsonl").read_text() == before
