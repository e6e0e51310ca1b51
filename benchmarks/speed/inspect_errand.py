"""The errand in Inspect AI, run by Inspect's own interpreter: inspect_errand.py EPISODES CALLS AT_ONCE WAIT

It prints the passes, and when each model call was made. Inspect gets the lighter load wherever the work
differs: five tools where Lifekernel has all of its apps', a world of 20 records, and no sandbox.
"""

import json
import sys
import time

import anyio
from agents.errand import REPLY, REQUEST, steps
from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import Score, accuracy, scorer
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef
from inspect_ai.util import store

EPISODES, CALLS, AT_ONCE, WAIT = map(int, sys.argv[1:])
STEPS = steps(CALLS)
RECORDS = [
    {"id": f"con_{n}", "name": f"Ada {n}", "email": f"ada{n}@example.com", "phone": "+1 555 0100"}
    for n in range(20)
]
asked = []


async def search(query: str, limit: int = 20) -> str:
    """Search the records.

    Args:
        query: Words to look for.
        limit: The most to return.
    """
    found = [record for record in RECORDS if query in record["name"].lower()]
    return json.dumps({"records": found[:limit], "total": len(found)})


async def create_reminder(title: str) -> str:
    """Create a reminder.

    Args:
        title: What to be reminded of.
    """
    store().set("reminders", [*store().get("reminders", []), title])
    return json.dumps({"id": "rem_1", "title": title})


async def answer(messages, tools, tool_choice, config):
    turn = len(messages) // 2
    if WAIT:
        asked.append((time.monotonic(), turn))
        await anyio.sleep(WAIT)
    if turn < CALLS:
        output = ModelOutput.for_tool_call("mockllm", *STEPS[turn])
    else:
        output = ModelOutput.from_content("mockllm", REPLY)
    # Without this the mock counts tokens, with a vocabulary that it would have to download.
    output.usage = ModelUsage(input_tokens=100, output_tokens=10, total_tokens=110)
    return output


@scorer(metrics=[accuracy()])
def end_state():
    async def score(state, target):
        return Score(value=int(state.store.get("reminders") == ["Water the ferns"]))

    return score


searches = [ToolDef(search, name=f"search_{app}") for app in ("reminders", "events", "mail", "contacts")]
task = Task(
    dataset=[Sample(REQUEST) for _ in range(EPISODES)],
    solver=[use_tools([each.as_tool() for each in (*searches, ToolDef(create_reminder))]), generate()],
    scorer=end_state(),
)
model = get_model("mockllm/model", custom_outputs=answer)
[log] = eval(task, model, display="none", log_dir="logs", max_connections=AT_ONCE, max_samples=AT_ONCE)
passed = log.results.completed_samples * log.results.scores[0].metrics["accuracy"].value
print(json.dumps({"passed": passed, "asked": asked}))
