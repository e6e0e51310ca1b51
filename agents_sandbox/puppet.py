"""The agent that plays a solver's moves, so that an oracle takes the same path as any other agent.

After each `observation` or `results` the kernel sends `{"type":"cue","move":{...}}`, and the puppet makes
that move.
"""

import sys

_TYPE = b'{"type":"'
_CUE = b'{"type":"cue","move":'


def _compact(line: bytes) -> bytes:
    """A line in the kernel's own spelling. Most already are, and importing json would double our start."""
    if line.startswith(_CUE) or (line.startswith(_TYPE) and not line.startswith(b'{"type":"cue"')):
        return line
    import json

    message = json.loads(line)
    return json.dumps({"type": message["type"], "move": message.get("move")}, separators=(",", ":")).encode()


def _say(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    _say(b'{"type":"ready","protocol":1,"name":"puppet"}')
    for line in map(_compact, sys.stdin.buffer):
        if line.startswith(_CUE):
            _say(line.rstrip()[len(_CUE) : -1])
        elif line.startswith(b'{"type":"end"'):
            return


if __name__ == "__main__":
    main()
