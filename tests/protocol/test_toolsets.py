"""The codec remembers the last tool list, and never gives it out for another."""

import orjson

from lifekernel.protocol import codec
from lifekernel.protocol.messages import Limits, Start, Tool
from lifekernel.protocol.suite import Cast


def test_interleaved_episodes_keep_their_own_tools():
    toolsets = [(Tool(name, 'Says "é".', {"type": "object"}),) for name in "abba"] + [()]
    casts = [Cast("", {}, tools, {}, None, {}) for tools in toolsets]
    sent = [orjson.dumps(codec.unstructure(cast)) for cast in casts]
    assert [codec.structure(orjson.loads(each), Cast) for each in sent] == casts
    for tools in toolsets:
        wire, line = codec.encode(Start("e", "suite", "", {}, tools, Limits()))
        assert line == orjson.dumps(wire)
        assert wire["tools"] == [codec.unstructure(tool) for tool in tools]
