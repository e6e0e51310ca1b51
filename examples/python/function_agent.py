"""An agent that is one function, on the OpenAI SDK. The kernel keeps the history and runs the calls.

lifekernel run --agent function_agent.py --model openai/gpt-5-mini --domain calendar
"""

import os

from openai import AsyncOpenAI


def build_agent():
    client = AsyncOpenAI()  # The sandbox's variables point it at the metered gateway.

    async def agent(history, tools):
        model = os.environ["LIFEKERNEL_MODEL"]
        return await client.chat.completions.create(model=model, messages=history, tools=tools)

    return agent
