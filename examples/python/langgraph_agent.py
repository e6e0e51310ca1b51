"""A LangGraph agent, in a virtualenv that has no Lifekernel.

python -m venv lg && lg/bin/pip install langgraph langchain-openai
lifekernel run --agent langgraph_agent.py --python lg --model openai/gpt-5-mini
"""

import json
import os

from langchain_core.messages import SystemMessage, ToolMessage
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition

from lifekernel import Agent


class GraphAgent(Agent):
    def on_birth(self, persona, brief):
        # It finds the gateway in OPENAI_BASE_URL and OPENAI_API_KEY.
        model = ChatOpenAI(model=os.environ["LIFEKERNEL_MODEL"]).bind_tools(self.tools)

        def think(state):
            return {"messages": [model.invoke([SystemMessage(brief), *state["messages"]])]}

        def use_tools(state):
            calls = state["messages"][-1].tool_calls
            results = self.call_many([(call["name"], call["args"]) for call in calls])
            pairs = zip(calls, results, strict=True)
            return {
                "messages": [
                    ToolMessage(json.dumps(result), tool_call_id=call["id"]) for call, result in pairs
                ]
            }

        graph = StateGraph(MessagesState).add_node("think", think).add_node("tools", use_tools)
        graph.add_edge(START, "think").add_conditional_edges("think", tools_condition).add_edge(
            "tools", "think"
        )
        self.graph = graph.compile(checkpointer=InMemorySaver())

    on_resume = on_birth

    def act(self, observation):
        config = {"configurable": {"thread_id": self.episode}, "recursion_limit": 10_000}
        return self.graph.invoke({"messages": [("user", observation.text)]}, config)["messages"][-1].text
