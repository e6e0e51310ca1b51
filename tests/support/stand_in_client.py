"""A small MCP client: `stand_in_client.py HABIT`, where the habit is one of the functions below."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

PROMPT = os.environ["LIFEKERNEL_PROMPT"]
(ENTRY,) = json.loads(Path(os.environ["LIFEKERNEL_MCP_CONFIG"]).read_text())["mcpServers"].values()
SERVER: Any = subprocess.Popen([ENTRY["command"], *ENTRY["args"]], stdin=-1, stdout=-1, text=True)


def send(line: str) -> Any:
    print(line, file=SERVER.stdin, flush=True)
    return json.loads(SERVER.stdout.readline())


def ask(method: str, **params: object) -> Any:
    return send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))


def call(name: str, **arguments: object) -> str:
    return str(ask("tools/call", name=name, arguments=arguments)["result"]["content"][0]["text"])


def remind() -> None:
    call("create_reminder", title="Mist the " + re.findall(r"mist the (\w+)", call("observe"))[0])


def prints() -> None:
    remind()
    print("I have added it.")


def asks() -> None:
    """It leaves after its question, and so has to be started again with the answer."""
    if "You replied: Which plant?" not in PROMPT:
        call("reply", text="Which plant?")
    elif "remind me" in PROMPT:
        prints()


def blunders() -> None:
    errors = [send("{"), send("[]"), send('{"id": NaN}'), ask("resources/list"), ask("tools/call")]
    results = [
        ask("tools/call", name=name, arguments=arguments)["result"]
        for name, arguments in [("reply", {}), ("observe", [1]), ("make_tea", {}), ("create_reminder", {})]
    ]
    print([each["error"]["code"] for each in errors], [each["isError"] for each in results], file=sys.stderr)
    prints()


def fails() -> None:
    sys.exit("I have no licence.")


def idles() -> None:
    print("I would rather not.")


def stumbles() -> None:
    """It plays one season at each start, and fails. Warned of a restart, it writes that down."""
    with (Path.home() / "memory.md").open("a", buffering=1) as memory:
        print(*re.findall(r"^(\w+ \d{4})[.,]", PROMPT, re.M), file=memory)
        if "about to be restarted" in call("act"):
            print("Then:", call("act"), file=memory)
    sys.exit(1)


globals()[sys.argv[1]]()
