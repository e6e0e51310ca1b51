"""A policy for the loopback provider: a model that does what `errands` asks, in any adapter's format."""

import json
import re

from support.provider_replies import Say
from support.provider_requests import Request


def do_the_errand(request: Request) -> Say:
    asked = request.said_by("user")
    if request.said_by("tool") or re.match("<tool_response>|Tool results:", asked[-1]):
        return Say("I have added it.")
    plant = re.findall(r"mist the (\w+)", " ".join(asked))[0]
    name, arguments = "create_reminder", {"title": f"Mist the {plant}"}
    if request.tools:
        return Say(calls=[(name, arguments)], thinking="A reminder will do.")
    keys = ("name", "arguments") if "<tools>" in request.said_by("system")[0] else ("tool", "args")
    return Say(f"<tool_call>{json.dumps({keys[0]: name, keys[1]: arguments})}</tool_call>")
