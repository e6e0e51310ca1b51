"""From the kernel's account of a fault to the rule of docs/protocol.md that was broken."""

import re

from attrs import frozen

from lifekernel.kernel.conformance.tap import Tap

LOG_LINES = 10

_OF_A_MESSAGE = {
    "^broken JSON": "A message is one JSON object in UTF-8, on one line or in one frame.",
    "^a message must be an object|^unknown message type": "The `type` is ready, calls, reply or note.",
    "^bad '": "A message has the fields of its type, each of the right type.",
    "where 'ready' was due": "An agent's first message is `ready`.",
    " was due$": "An agent answers each `observation` or `results` with one `calls` or one `reply`.",
    "speaks protocol": "`ready` has `protocol` 1.",
    "nested more than|notes in one turn|MiB of messages": "An agent keeps within the limits.",
}
_OF_CONDUCT = {
    "longer than the limit|flooded its log|memory|agent's home": "An agent keeps within the limits.",
    "^no agent came back": "Over ZeroMQ, an agent sends `ready` again after each `end`.",
}
_STRAY_MESSAGE = re.compile(r"""^.*["']type["']\s*:\s*["'](?:ready|calls|reply)["'].*$""", re.MULTILINE)


@frozen
class Breach:
    rule: str
    detail: str
    line: str | None
    """The offending line. An agent that fell silent or left has none."""
    after: str | None
    """The kernel's last message before it."""
    log: str
    """The end of what the agent printed."""


def diagnose(detail: str, tap: Tap, log: str, leaned_on: str) -> Breach:
    """`leaned_on` is the rule to blame for a crash or a silence, if the drill has one."""
    line = None
    if rule := _match(_OF_A_MESSAGE, detail):
        line = tap.answer.decode(errors="backslashreplace").rstrip("\r\n")
        # The kernel's account ends with an excerpt of the line, which is shown here by itself.
        detail = detail.removesuffix(f": {line.strip()}")
    elif not (rule := _match(_OF_CONDUCT, detail) or leaned_on):
        rule, line = _of_silence(detail, log, greeted=bool(tap.told))
    return Breach(rule, detail, line, tap.told.decode() or None, "\n".join(log.splitlines()[-LOG_LINES:]))


def _of_silence(detail: str, log: str, *, greeted: bool) -> tuple[str, str | None]:
    if greeted and "used all of its" not in detail:
        return "An agent stays until `end`.", None
    if "Traceback" not in log and (strays := _STRAY_MESSAGE.findall(log)):
        return "A message is a line on stdout that starts with `{`. Any other line is log.", strays[-1]
    if greeted:
        return "An agent answers each `observation` or `results`, ends the line and flushes.", None
    return "An agent speaks first: it sends `ready`, ends the line and flushes.", None


def _match(rules: dict[str, str], detail: str) -> str:
    return next((rule for pattern, rule in rules.items() if re.search(pattern, detail)), "")
