"""The errand, as a program that is started cold for each episode."""

import json
import os

from errand import REPLY, steps


def exchange(**message: object) -> object:
    print(json.dumps(message), flush=True)
    return json.loads(input())


exchange(type="ready", protocol=1)
json.loads(input())
for number, (name, arguments) in enumerate(steps(int(os.environ["CALLS"]))):
    exchange(type="calls", calls=[{"id": str(number), "name": name, "arguments": arguments}])
exchange(type="reply", text=REPLY)
