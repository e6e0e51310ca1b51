"""Changes that mostly keep JSON and YAML well formed, and so reach what lies behind the parser."""

import re
from random import Random

_WORD = re.compile(rb"[\w$.-]+")
_VALUE = re.compile(rb'"[^"\n]*"|\[[^][\n]*\]|\{[^{}\n]*\}|(?<=: )[^][{},\n]+')
_LINE = re.compile(rb"(?m)^.*\n")
_NUMBER = re.compile(rb"\d+")
_NUMBERS = [b"0", b"-1", b"1", b"99", b"9999", b"9" * 9, b"9" * 20, b"9" * 400, b"9" * 5000, "²".encode()]
_AWKWARD = [
    *_NUMBERS,
    *rb'"" [] {} [[]] [{}] [null] {"a":1} null true 0.5 1e999 NaN "\ud800" "\u0000" $ "${" "{" "{0}"'.split(),
    *b"9999-12-31 0001-01-01 24:00".split(),
    b"[" * 70 + b"]" * 70,
]


def mutate(data: bytes, chance: Random) -> bytes:
    pattern, others = chance.choice(
        [
            (_WORD, []),
            (_WORD, _AWKWARD),
            (_VALUE, []),
            (_VALUE, _AWKWARD),
            (_LINE, [b""]),
            (_NUMBER, _NUMBERS),
        ]
    )
    if not (places := list(pattern.finditer(data))):
        return data
    place = chance.choice(places)
    new = chance.choice(others) if others else chance.choice(places)[0]
    return data[: place.start()] + new + data[place.end() :]
