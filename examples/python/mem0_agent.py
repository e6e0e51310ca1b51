"""mem0 as the memory of a life. Its own calls of the model and the embedder go through the gateway.

python -m venv m0 && m0/bin/pip install mem0ai
lifekernel run --agent mem0_agent.py --python m0 --scenario venice_1340 \\
    --model openai/gpt-4.1-mini --allow-model openai/text-embedding-3-small
"""

import os
from pathlib import Path

from lifekernel import Memory, MemoryAgent

os.environ["MEM0_TELEMETRY"] = "False"
DIMENSIONS = 256  # Few enough that a whole life's memories fit in the home folder.


class Mem0(Memory):
    def __init__(self):
        import mem0  # It reads its settings as it is imported.

        # In the home folder, so that it lasts through a restart.
        store = {"path": str(Path.home() / "vectors"), "on_disk": True, "embedding_model_dims": DIMENSIONS}
        embedder = {"model": "text-embedding-3-small", "embedding_dims": DIMENSIONS}
        self.store = mem0.Memory.from_config(
            {
                "llm": {"provider": "openai", "config": {"model": os.environ["LIFEKERNEL_MODEL"]}},
                "embedder": {"provider": "openai", "config": embedder},
                "vector_store": {"provider": "qdrant", "config": store},
            }
        )

    def write(self, text):
        self.store.add(text, user_id="me")

    def recall(self, query):
        found = self.store.search(query, filters={"user_id": "me"}, top_k=12)
        return [each["memory"] for each in found["results"]]


def build_agent():
    return MemoryAgent(Mem0())
