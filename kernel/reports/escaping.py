"""Text from agents and users stays text, wherever it is shown."""

import re

import orjson

_LINE_BREAKERS = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}
_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\n\t"}
# `_` inside a word and `$` before a figure are harmless. `://` and `www.` would make links.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~]|(?<![^\W_])_|_(?![^\W_])|\$(?!\d)|:(?=//)|(?<=www)\.")


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it cannot drive a terminal."""
    return text.translate(_CONTROLS)


def one_line(value: object) -> str:
    """JSON that every reader takes for one line, and no terminal for a command."""
    return orjson.dumps(value).decode().translate(_LINE_BREAKERS)


def markdown_text(text: str) -> str:
    """Text that can end no table cell, and make no link, image, tag or emphasis."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))


def xml_text(text: str) -> str:
    """Text without the characters that XML cannot hold even escaped."""
    return printable(text).translate({0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"})
