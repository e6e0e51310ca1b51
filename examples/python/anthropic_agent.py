"""A tool loop on Anthropic's own SDK, streaming. The sandbox's variables lead the client to the gateway.

lifekernel run --agent examples/python/anthropic_agent.py --model anthropic/claude-sonnet-4-5 --limit 3
"""

import json
import os

from anthropic import Anthropic

from lifekernel import Agent


class AnthropicAgent(Agent):
    def on_birth(self, persona, brief):
        self.client = Anthropic()
        self.messages = []

    def act(self, observation):
        content = self.ask(observation.text)
        while calls := [block for block in content if block.type == "tool_use"]:
            results = self.call_many((call.name, call.input) for call in calls)
            content = self.ask(
                [
                    {"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(result)}
                    for call, result in zip(calls, results, strict=True)
                ]
            )
        return "".join(block.text for block in content if block.type == "text")

    def ask(self, content):
        self.messages.append({"role": "user", "content": content})
        with self.client.messages.stream(
            model=os.environ["LIFEKERNEL_MODEL"],
            max_tokens=4096,
            system=self.brief,
            messages=self.messages,
            tools=[
                {"name": tool["name"], "description": tool["description"], "input_schema": tool["parameters"]}
                for tool in self.tools
            ],
        ) as stream:
            message = stream.get_final_message()
        self.messages.append({"role": "assistant", "content": message.content})
        return message.content
