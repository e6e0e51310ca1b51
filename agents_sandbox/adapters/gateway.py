"""Calling the run's model through the gateway."""

from __future__ import annotations

import json
import os
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit


def post(path: str, body: dict[str, Any]) -> dict[str, Any]:
    """The kernel does the retrying and keeps the time, so an error here is final and ends the agent."""
    if "LIFEKERNEL_MODEL" not in os.environ:
        raise SystemExit("this agent needs a model: give --model PROVIDER/NAME")
    base = urlsplit(os.environ["OPENAI_BASE_URL"])
    headers = {"authorization": f"Bearer {os.environ['OPENAI_API_KEY']}", "content-type": "application/json"}
    content = json.dumps({"model": os.environ["LIFEKERNEL_MODEL"], **body}, ensure_ascii=False)
    connection = HTTPConnection(base.netloc)
    try:
        connection.request("POST", base.path + path, content.encode(errors="replace"), headers)
        response = connection.getresponse()
        answer = response.read()
    finally:
        connection.close()
    if response.status != 200:
        raise SystemExit(f"the model refused the request (HTTP {response.status}): {answer.decode()[:500]}")
    return dict(json.loads(answer))
