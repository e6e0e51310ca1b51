"""Text with its typography removed, so that every pattern has one spelling to look for."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

from attrs import frozen

T = TypeVar("T")

MASK = "¤"
"""Stands in for each character of something already read, so that it is not read twice."""
QUOTED = re.compile(r'"[^"\n]*"')

_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u02bc", "'"),
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212•●▪◦", "-"),
        **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\ufe0f\r", ""),
        **dict(zip("øØłŁđĐ\u0131", "oOlLdDi", strict=True)),
        **dict(zip("ßæÆœ", ("ss", "ae", "Ae", "oe"), strict=True)),
        "—": " - ",
        "→": " -> ",
        "¼": ".25",
        "½": ".5",
        "¾": ".75",
        MASK: " ",
    }
)
_ACCENT = re.compile("[\u0300-\u036f]")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|([nrt])|([$*_.#-]))")
_STAR_BULLET = re.compile(r"^ ?[*+] ", re.MULTILINE)
_LIGHT_MARKUP = re.compile(r"(?<!\*)\*(?!\*)|`|(?<!\w)_{1,2}|_{1,2}(?!\w)")
_BLANKS = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_BARE_SPACE = re.compile(r"(?<!\\) ")
_LONG = 20_000


@frozen(eq=False)
class Text:
    """`cased` and `lower` have the same length, so a position means the same in both."""

    cased: str
    lower: str
    bold: tuple[range, ...]


def remembered(read: Callable[[str], T]) -> Callable[[str], T]:
    """Cache a reading of text. Long texts get few places, or an agent could fill the memory with them."""
    short, long = lru_cache(maxsize=1024)(read), lru_cache(maxsize=4)(read)
    return lambda text: (short if len(text) < _LONG else long)(text)


@remembered
def clean(raw: str) -> Text:
    """`raw` without accents, JSON escapes, curly quotes or Markdown emphasis."""
    text = _ESCAPE.sub(_unescape, raw)
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text.translate(_PLAIN_FORMS)))
    text = _LIGHT_MARKUP.sub("", _STAR_BULLET.sub("- ", _BLANKS.sub(" ", text)))
    pieces = text.split("**")
    bold, position = [], 0
    for index, piece in enumerate(pieces):
        if index % 2:
            bold.append(range(position, position + len(piece)))
        position += len(piece)
    cased = "".join(pieces)
    return Text(cased, cased.lower(), tuple(bold))


def _unescape(escape: re.Match[str]) -> str:
    code, blank, mark = escape.groups()
    return chr(int(code, 16)) if code else " " if blank else mark


def one_of(words: str) -> str:
    """A pattern for any of the comma-separated `words`. Their spaces survive a verbose regex, and nesting."""
    options = (_BARE_SPACE.sub(r"\\ ", " ".join(word.split())) for word in words.split(","))
    return "(?:" + "|".join(filter(None, options)) + ")"


class _Uncompiled:
    """Stands in for a regex until its first use. Compiling all of them would be a fifth of a short run."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found


def _regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Uncompiled(pattern, flags))


def any_word(words: str) -> re.Pattern[str]:
    """Finds any of the comma-separated `words`, whole. Each may be a small pattern."""
    return _regex(rf"\b{one_of(words)}(?!\w)")


def any_line(lines: str) -> re.Pattern[str]:
    """Finds any of `lines`, each a pattern for one wording. Spaces count, and `  # ` starts a note."""
    patterns = (line.split("  # ")[0].strip() for line in lines.splitlines())
    return _regex("|".join(f"(?:{pattern})" for pattern in patterns if pattern))


def verbose(pattern: str) -> re.Pattern[str]:
    """A verbose regex whose digits are 0 to 9 only, so that all of them can be parsed."""
    return _regex(pattern, re.VERBOSE | re.ASCII)
