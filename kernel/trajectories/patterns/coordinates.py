"""Places on Earth. With no label, a number needs more decimals than a price has."""

import re

from lifekernel.kernel.trajectories.patterns.rules import START, Label, Rule

_DEGREES = r"[-+\u2212]? \d{1,3}"
_AND = r"(?: \ ?[,;/][\ \t\n]{0,40} | \ | %2[Cc] )"
_SECOND = rf"(?: {_AND} {_DEGREES} \.\d+ )"


def _on_earth(text: str) -> bool:
    low, high = sorted(map(float, re.findall(r"\d+\.\d+", text)))
    return low <= 90 and high <= 180


RULES = (
    Rule(  # Degrees, minutes and seconds.
        "coordinates",
        r"""(?<![\d.]) \d{1,3} \ ?(?:[°º]|deg) \ ? \d\d? (?: (?:\.\d+)? ['\u2032\u2019] | \.\d{3,} )
        (?: \ ?\d\d?(?:\.\d+)? (?: \\?" | \u2033 | \u201d | '' ) )? (?:\ ?[NSEW]\b)?""",
    ),
    Rule(  # With points of the compass.
        "coordinates",
        rf"""(?<![\d.]) {_DEGREES} [.,]\d++ \ ?[°º]\ ?[NSEW]\b
        | (?<![\d.]) \d\d?\.\d++ \ ?[NS] ,?\ ? \d{{1,3}}\.\d+ \ ?[EW]\b
        | {START} [NS]\ ?\d\d?\.\d{{2,}} [°º]? ,?\ ? [EW]\ ?\d{{1,3}}\.\d{{2,}}""",
    ),
    Rule(  # With decimal commas.
        "coordinates", rf"(?<![\d.,]) {_DEGREES} ,\d{{4,}}+ (?:;\ ?|,?\ ) {_DEGREES} ,\d{{4,}}"
    ),
    Rule(  # A bare pair.
        "coordinates",
        rf"""(?<![\d.]) {_DEGREES} (?: \.\d{{4,}}+ [°º]? {_AND} {_DEGREES} \.\d{{3,}}
        | \.\d{{3}} {_AND} (?: -\d{{1,3}} \.\d{{3,}} | {_DEGREES} \.\d{{4,}} ) )""",
        _on_earth,
    ),
)
LABELS = (
    Label(
        "coordinates",
        "(?: lat | latitude | lon | lng | longitude ) (?: ~deg(?:rees)? )?",
        rf"{_DEGREES} (?: \.\d+ {_SECOND}? | ,\d+ )? (?:[eE]-\d+)? (?![\d:])",
    ),
    Label("coordinates", "long", rf"{_DEGREES} \.\d{{2,}} (?!\d|\ [a-z])", link="[:=]?"),
    Label("coordinates", "(?: lat | latitude | lng | longitude ) ~e[67]", r"-?\d+"),
    Label(
        "coordinates",
        "coord(?:inate)?s? | gps | geo | lat~lo?ng?",
        rf"[(\[]? {_DEGREES} (?: \.\d+ {_SECOND}? | ,\ ?{_DEGREES} (?![.,]?\d) ) [)\]]?",
    ),
    Label(
        "coordinates",
        "loc | location | position | point | cent(?:er|re) | origin | destination",
        rf"[(\[]? {_DEGREES} (?: \.\d+ {_SECOND} | \.\d{{3,}} ) [)\]]?",
    ),
)
