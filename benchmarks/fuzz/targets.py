"""Each target reads any bytes as one of our parsers would, and raises only if the parser is at fault."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import orjson

from fuzz.seeds import short_town
from lifekernel.actors.providers.answers import read_json, read_stream
from lifekernel.actors.providers.failures import failure
from lifekernel.agents_sandbox.adapters import anthropic, openai
from lifekernel.agents_sandbox.adapters.tags import read_tags
from lifekernel.agents_sandbox.adapters.turns import Malformed, Turn
from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault, InputError
from lifekernel.protocol.framing import LineSplitter
from lifekernel.protocol.models.asking import answer_text
from lifekernel.protocol.models.calls import PATHS, Attempt
from lifekernel.protocol.suite import Source, Suite


def lines(data: bytes) -> None:
    """Where the pipe cuts the output makes no difference, and what is accepted can be passed on."""
    whole = _split(data, len(data) or 1)
    assert whole == _split(data, 1 + len(data) % 7)
    for line in whole[0]:
        try:
            message = codec.decode(line)
        except AgentFault as fault:
            orjson.dumps(str(fault))
        else:
            assert codec.decode(orjson.dumps(codec.to_wire(message))) == message


def _split(data: bytes, size: int) -> tuple[list[bytes], bytes]:
    splitter = LineSplitter(1 << 20)
    fed = [splitter.feed(data[at : at + size]) for at in range(0, len(data), size)]
    messages = [message for messages, _ in fed for message in messages]
    return messages + splitter.finish(), b"".join(log for _, log in fed)


def tags(data: bytes) -> None:
    """A model's text is malformed, or else it is a turn that the protocol can carry."""
    with suppress(Malformed):
        _carry(read_tags(data.decode(errors="replace")))


def _carry(turn: Turn) -> None:
    calls = [{"id": str(id), **call._asdict()} for id, call in enumerate(turn.calls)]
    message = {"type": "calls", "calls": calls} if calls else {"type": "reply", "text": turn.text}
    codec.decode(json.dumps(message).encode())


def answers(data: bytes) -> None:
    """Whatever a provider sends makes an attempt that can cross the bus, and whoever asked can read it."""
    body = data.decode(errors="replace")
    diagnose = partial(failure, 200, {"retry-after": body}, asked="")
    _cross(failure(500, {"retry-after": body}, body, ""))
    for api in PATHS:
        _cross(read_stream(api, body, diagnose, keep_usage=False))
        _cross(attempt := read_json(api, body, diagnose))
        if attempt.result == "answered" and api in ("chat", "messages"):
            assert isinstance(answer_text(body), str)
            with suppress(Malformed):
                _carry(_read_answer(api, body))


def _read_answer(api: str, body: str) -> Turn:
    if api == "messages":
        return anthropic.read_message(json.loads(body))
    choice = json.loads(body)["choices"][0]
    return openai.read_message(choice.get("message") or {}, choice.get("finish_reason"))


def _cross(attempt: Attempt) -> None:
    assert codec.structure(orjson.loads(orjson.dumps(codec.unstructure(attempt))), Attempt) == attempt


def family(data: bytes) -> None:
    """A scenario file is refused with a reason, or else its first case can be validated."""
    from lifekernel.scenarios.lifeops.suite import LifeOps

    _validate(LifeOps(), Source("fuzzed.yaml", data.decode(errors="replace")))


def town(data: bytes) -> None:
    """The same for a town. The first line is a comment that names which of its files this one replaces."""
    from lifekernel.scenarios.lifetime.suite import Lifetime

    text = data.decode(errors="replace")
    if (name := text.partition("\n")[0].removeprefix("# ")) in short_town():
        _validate(Lifetime(), Source("fuzzed", json.dumps(short_town() | {name: text})))


def _validate(suite: Suite, source: Source) -> None:
    with suppress(InputError):
        for script in suite.load(source)[:1]:
            script.validate(0)


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target for target in (lines, tags, answers, family, town)
}
