"""How a reply is laid out: its sentences, its lists, and any raw records pasted into it."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from attrs import frozen

from lifekernel.scenarios.lifeops.language.text import clean, remembered, verbose

LONGEST_REPLY = 20_000
"""Characters. Anything longer is not an answer that a person would read."""

_ITEM = re.compile(r" ?(?:- |\d\d?[.)] |\||[^\w\s\"'(#>$€£¥₹~] )")
_BARE_ANSWER = re.compile(r"(?!1\b)\d\d?\. .*[.!]")
_LABELLED = re.compile(r" ?[A-Za-z][\w ]{0,20}: \S")
_SENTENCE_END = verbose(r"""
    (?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bSt)(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bProf)(?<!\bapprox)
    (?<!\ [A-Z])(?<!\.\.)
    (?: \.(?!(?<=[a-z]\.)\ \d+\b(?![.,]\d|\ [a-z]))(?!(?<=\.[mM]\.)\ [^A-Z]) | [!?] ) ["')]?\ (?=\S)
""")
_JSON_KEY = re.compile(r"""["'][\w-]{1,40}["']: ?["'\[{\dtfnTFN-]""")
_MACHINE_KEY = verbose(
    r"(?m: (?:^[ -]{0,3}|[,;|({]\ ?) (?:[a-z][a-z_]{1,30}|ID|Id):\ \S | \b[a-z_]{2,30}=\S )"
)
_FEWEST_KEYS = 3


@frozen
class Sentence:
    """`series` numbers the list or table that the sentence is in, and `line` its line."""

    start: int
    end: int
    line: int
    series: int | None


@frozen(eq=False)
class Layout:
    sentences: tuple[Sentence, ...]
    records: range
    """The stretch that is raw data and not prose."""

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[max(0, bisect_right(self.sentences, position, key=lambda s: s.start) - 1)]


def readable(raw: str, limit: int = LONGEST_REPLY) -> bool:
    """Whether a text is short enough to scan. Cleaning can make it longer."""
    return len(raw) <= 2 * limit and len(clean(raw).cased) <= limit


@remembered
def layout(raw: str) -> Layout:
    text = clean(raw).cased
    if len(text) > LONGEST_REPLY:
        return Layout((Sentence(0, len(text), 0, None),), range(len(text)))
    return Layout(tuple(_sentences(text)), _records(text))


def _sentences(text: str) -> Iterator[Sentence]:
    lines = text.split("\n")
    # Lines such as "Dentist: 3pm" are a list, bullets or not, once there are two of them.
    labelled = sum(bool(_LABELLED.match(line)) for line in lines) > 1
    position, series = 0, None
    for number, line in enumerate(lines):
        end = position + len(line)
        if line.strip():
            item = None if number == 0 and _BARE_ANSWER.match(line) else _ITEM.match(line)
            if item or (labelled and _LABELLED.match(line)):
                series = number if series is None else series
            else:
                series = None
            start = position + (item.end() if item else 0)
            for stop in _SENTENCE_END.finditer(text, start, end):
                yield Sentence(start, stop.end() - 1, number, series)
                start = stop.end()
            yield Sentence(start, end, number, series)
        position = end + 1


def _records(text: str) -> range:
    keys = list(_JSON_KEY.finditer(text))
    if len(keys) >= _FEWEST_KEYS or (keys and text.lstrip().startswith(("{", "["))):
        closing = max(text.rfind("}"), text.rfind("]"))
        return range(keys[0].start(), closing if closing > keys[-1].start() else len(text))
    keys = list(_MACHINE_KEY.finditer(text))
    # Nothing marks the end of the last field, which may be a whole mail.
    return range(keys[0].start(), len(text)) if len(keys) >= _FEWEST_KEYS else range(0)
