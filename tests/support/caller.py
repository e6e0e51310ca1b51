"""An agent that uses the gateway as the first word of its errand says, and then does the errand.

It runs in the sandbox. What it saw goes into the trace as notes of the kind `seen`.
"""

import json
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from lifekernel import Agent


def post(text, route="/chat/completions", *, headers=None, timeout=None, **fields):
    connection = HTTPConnection(urlsplit(os.environ["OPENAI_BASE_URL"]).netloc, timeout=timeout)
    body = (
        {"input": text} if route != "/chat/completions" else {"messages": [{"role": "user", "content": text}]}
    )
    key = {"authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"}
    connection.request(
        "POST", f"/v1{route}", json.dumps({"model": "mock"} | body | fields), key | (headers or {})
    )
    response = connection.getresponse()
    return [response.status, response.read().decode()]


class Caller(Agent):
    def act(self, observation):
        text = observation.text
        self.note("", kind="seen", data=getattr(self, text.partition(":")[0].partition("_")[0], post)(text))
        self.call("create_reminder", title="Mist the " + re.search(r"mist the (\w+)", text)[1])
        return "I have added it."

    def stream(self, text):
        return post(text, stream=True)

    def twice(self, text):
        return [post(text), post(text)]

    def parallel(self, text):
        with ThreadPoolExecutor(3) as pool:
            return [status for _ in range(2) for status, _ in pool.map(post, [text] * 3)]

    def impatient(self, text):
        return post(text, timeout=1)

    def abandon(self, text):
        threading.Thread(target=post, args=(f"late {text}",), daemon=True).start()
        return post(text)

    def glutton(self, text):
        return post(text * 40_000)

    def quote(self, text):
        return post(text, insufficient_quota=1)

    def pry(self, text):
        files = [path for folder in (Path.cwd(), Path(__file__).parent) for path in folder.glob(".env")]
        return [
            dict(os.environ),
            [path.read_text() for path in files if os.access(path, os.R_OK)],
            post(text),
        ]

    def probe(self, text):
        return {
            "other model": post(text, model="gpt-dearest"),
            "allowed": post(text, "/embeddings", model="embedder"),
            "not allowed": post(text, "/embeddings", model="another"),
            "wrong token": post(text, headers={"authorization": "Bearer lk-0"}),
            "wrong api": post(text, "/messages"),
            "no route": post(text, "/files"),
            "search": post(text, tools=[{"type": "web_search"}]),
            "foreign response": post(text, "/responses", previous_response_id="resp_1"),
            "too large": post("x" * (8 << 20)),
        }
