"""Whether a sentence gives a value only to take it back: "The app shows 7, but that is wrong"."""

import re

from lifekernel.scenarios.lifeops.language.text import MASK, any_line, one_of

_SOURCE = one_of(
    "summary, app, log, watch, listing, list, calendar, search, reminder, chat, notes?, bank, e?mail, it"
)
# The value is somebody else's word, or a first thought.
_REPORTED = any_line(rf"""
    \b{_SOURCE} (?:shows|says|gives|reports|lists|suggests|returned|mentions)\b|\bdid mention\b
    {MASK} (?:would have been|is in the calendar)\b
    \b(?:might|may|would|'d) (?:expect|think)\b|\b(?:at first|first (?:got|pass)|looks like)\b
    \bi (?:got|counted|found)\b|^\W*(?:adding|counting)\b.* gives?\b
""")
_TURN = r"(?:, but|[,;.]? however,?|;|:|, (?:al)?though)"
_IT = r"(?:that|it|this)(?: (?!is\b|was\b)[a-z]+)?"
_WRONG = one_of("""
    wrong, incorrect, stale, untrue, a (?:miscount|mistake), the wrong, no longer (?:valid|what),
    not (?:the case|the right|so|right|correct|it), nowhere near
""")
_DISOWNED = any_line(rf"""
    {_TURN} {_IT}(?:'s| is| was| would be) {_WRONG}\b
    {_TURN} {_IT} (?:no longer works|overstates|understates)\b
    , but no[:,.]|\bis nowhere near that\b|\byou (?:don't|do not|didn't) [a-z]+ that much\b
""")
_BESIDE = one_of("include, count, cover, mean, change, matter, affect, due, need, have to, show, in, on")
_AMISS = any_line(rf"""
    (?:n't|\bnot) (?!(?:been |be )?{_BESIDE}\b)
    \b(?:incorrect|wrong|mis(?:calculation|count|take)|over(?:counts|states)|falls short|is off)\b
""")
_DOUBTED = re.compile(rf"(?:{_TURN}|, which) (?:with [^,]+ )?(?:{_IT}|s?he|you|don't)\b|, which ")
_CONCEDED = re.compile(r"\W*(?:although|(?:even )?though)\b[^,]*$")
_ALL_THE_SAME = re.compile(r"[^,]*, you (?:still )?(?:can't|won't)\b[^,]* then\W*$")
_RULED_OUT = re.compile(r"\brule out $")


def retracted(lead: str, trail: str) -> bool:
    """`lead` and `trail` are the masked words on either side of the value, in its sentence."""
    if _RULED_OUT.search(lead) or (_CONCEDED.match(lead) and _ALL_THE_SAME.match(trail)):
        return True
    doubted = _REPORTED.search(lead + MASK + trail[:40]) and _DOUBTED.search(trail)
    taken_back = _DISOWNED.search(trail) or (doubted and _AMISS.search(trail, doubted.start()) and doubted)
    return bool(taken_back and trail.count(MASK, 0, taken_back.start()) < 2)
