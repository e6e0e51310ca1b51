"""Telling apart a failure that will pass, one that will not, and one that is the caller's own."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import orjson

from lifekernel.protocol.models.calls import Attempt

_OUT_OF_MONEY = re.compile(
    "insufficient_quota|enforced_spend_limit_reached|billing_hard_limit|billing_error"
    "|credit balance is too low|reached your specified (workspace )?API usage limits",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(
    r"context.length|context.(window|size)|prompt is too long|maximum context|exceed_context", re.IGNORECASE
)
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "invalid_prompt": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
}
_HALTS = {
    401: "the key was refused",
    402: "the quota is spent",
    403: "the key may not do this",
    404: "there is no such model or route",
}


def failure(status: int, headers: Mapping[str, str], body: str, asked: str) -> Attempt:
    """An HTTP error, or an error that came inside a 200. `asked` is the text of the request."""
    error = _error_in(body)
    if status == 200:
        status = _status_of(error)
    said = " ".join(str(error.get("message") or body).split())[:300]
    problem = f"HTTP {status}: {said}"
    # An error may quote the request, and an agent must not be able to stop the run by what it writes.
    if status < 500 and any(found[0].lower() not in asked.lower() for found in _OUT_OF_MONEY.finditer(body)):
        return Attempt("halt", status, problem=f"{_HALTS[402]} ({problem})")
    if status != 429 and _TOO_LONG.search(body):
        # Some local servers call this a server error, but trying again would not help.
        return Attempt("refused", 400, body, problem=problem)
    passing = status in (408, 409, 429) or status >= 500
    if {"true": True, "false": False}.get(headers.get("x-should-retry", ""), passing):
        return Attempt("retry", status, problem=problem, retry_after=_retry_after(headers))
    if status in _HALTS or status < 400:
        return Attempt("halt", status, problem=f"{_HALTS.get(status, 'the base URL is wrong')} ({problem})")
    return Attempt("failed" if passing else "refused", status, body, problem=problem)


def _status_of(error: Mapping[str, Any]) -> int:
    code = error.get("code")
    if isinstance(code, int) and 400 <= code < 600:
        return code
    return _STATUS_OF_TYPE.get(str(error.get("type"))) or _STATUS_OF_TYPE.get(str(code), 502)


def _error_in(body: str) -> dict[str, Any]:
    with suppress(orjson.JSONDecodeError):
        data = orjson.loads(body)
        error = data.get("error", data) if isinstance(data, dict) else data
        return error if isinstance(error, dict) else {"message": error}
    return {}


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, read in (("retry-after-ms", _milliseconds), ("retry-after", float), ("retry-after", _date)):
        with suppress(KeyError, ValueError, OverflowError):
            if abs(seconds := read(headers[name])) < 10**9:
                return max(0.0, seconds)
    return None


def _milliseconds(text: str) -> float:
    return float(text) / 1000


def _date(text: str) -> float:
    moment = parsedate_to_datetime(text)
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
