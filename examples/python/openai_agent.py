"""A tool loop on OpenAI's own SDK, streaming. The sandbox's variables lead the client to the gateway.

lifekernel run --agent examples/python/openai_agent.py --model openai/gpt-5-mini --limit 3
"""

import json
import os

from openai import OpenAI

from lifekernel import Agent


class OpenAIAgent(Agent):
    def on_birth(self, persona, brief):
        self.client = OpenAI()
        self.messages = [{"role": "system", "content": brief}]

    def act(self, observation):
        self.messages.append({"role": "user", "content": observation.text})
        while (message := self.ask()).tool_calls:
            for call in message.tool_calls:
                (result,) = self.call_many([(call.function.name, json.loads(call.function.arguments))])
                self.messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(result)})
        return message.content or ""

    def ask(self):
        with self.client.chat.completions.stream(
            model=os.environ["LIFEKERNEL_MODEL"],
            messages=self.messages,
            tools=[{"type": "function", "function": tool} for tool in self.tools],
        ) as stream:
            message = stream.get_final_completion().choices[0].message
        self.messages.append(message.to_dict(exclude_none=True))
        return message
