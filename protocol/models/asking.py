"""A plain question to a model and its answer, in whichever API the provider speaks."""

import orjson

from lifekernel.protocol.models.calls import SPOKEN, Model, ModelCall
from lifekernel.protocol.suite import Consult


def question(model: Model, consult: Consult) -> ModelCall:
    asked = {"role": "user", "content": consult.prompt}
    if SPOKEN[model.provider][0] == "messages":
        return ModelCall(
            model, "messages", {"model": model.name, "system": consult.system, "messages": [asked]}
        )
    return ModelCall(
        model,
        "chat",
        {"model": model.name, "messages": [{"role": "system", "content": consult.system}, asked]},
    )


def answer_text(body: str) -> str:
    """Without the model's reasoning. Empty if the reply has no text."""
    data = orjson.loads(body)
    try:
        content = data["choices"][0]["message"]["content"] if "choices" in data else data["content"]
        if isinstance(content, list):
            content = "".join(block["text"] for block in content if block.get("type") == "text")
    except (LookupError, TypeError, AttributeError):
        return ""
    return (
        content.rpartition("</think>")[2].partition("<think>")[0].strip() if isinstance(content, str) else ""
    )
