"""Whether a reply says yes or no.

A reply without either word is read on the assumption that the question
was put positively ("Did I pay?"), and that one about the calendar was "Am I free?".
"""

import re

from lifekernel.scenarios.lifeops.language.relevance import echoes
from lifekernel.scenarios.lifeops.language.stances import positions, statements
from lifekernel.scenarios.lifeops.language.text import any_line, any_word, verbose

_OUTRIGHT = verbose(r"""
    (?: ^\W* | [:,-]\ | \b(?:answer\ is|(?:it|that)(?:'s|\ is)(?:\ a)?|so|or|and|but|unfortunately|afraid)[ ]
      | (?<!n't\ )(?<!not\ )said\ (?=yes) | :\ a\ )
    (?: (?P<yes>yes|yep|yeah|yup)\b
      | (?:no|nope|not\ yet|not\ quite|(?:afraid|unfortunately)\ not) (?=\ ?[^\w\s]|$|\ and\ i\b) )
""")
_UNSURE = any_word("""
    (?<!\\ba )maybe, perhaps, possibly, probably, might, may have, not sure, unsure, unclear, hard to say,
    don't know, could be, yes (?:or|and) no, can(?:'t|not) (?:tell|say|be sure|help|confirm|check|access|do),
    unable to
""")
_FREE = any_line(r"""
    (?:'re| are|'s| is| looks?) (?:[a-z]+ly |all |wide )?(?:free|clear|open|available)\b
    \b(?:nothing|n't have anything) (?:on|scheduled|booked|planned)\b
""")
_NEGATIVE = re.compile(r"n't\b|\b(?:not|no|none|never|nothing|still (?:unpaid|outstanding|open|pending))\b")
_AFFIRMATIVE = any_line(r"""
    (?<!\bi)(?<!\bi've) (?:did|does|paid|sent|replied|responded|confirmed|accepted|arrived|went through)\b
    (?<!\bi)(?<!\bi've) (?:answered|e?mailed|texted|wrote|came|got back|said yes|agreed)\b
    \b(?:you|it|she|he|they) (?:do|have|has|are|is|can)(?:\W*$| ?[,:-])
""")
_REFUSAL = re.compile(r"\W*i (?:have|did) ?(?:not|n't) (?:do|done) (?:that|it)\b")
_ABOUT_TIME = any_word(r"""
    free, available, clear, open, time, room, fits?, works?, make, go, come, calendar, \d\S*, [a-z]*day,
    tomorrow, tonight
""")
_ASKS_IF_BARRED = re.compile(r"\b(?:is|are|am)\b[^.?]*\b(?:block(?:s|ed|ing)?|busy)\b[^.?]*\?")
_AFTER_ALL = re.compile(r"\bbut (?!i )\w+ (?:did (?!not)|has (?!not)|replied|answered|e?mailed)")
_PREAMBLE = re.compile(
    r"^\W*(?:i(?:'ve| have)? (?:checked|looked)[^,:-]*?(?:[,:.-]| and )"
    r"|no problem|no (?:doubt|question)(?: about it)?|sure\b|(?:good morning|hi|hello),? \w+[.!]$)\W*"
)


def yes_or_no(raw: str, asked: str = "") -> bool | None:
    """True for yes and False for no. None if the reply says neither, or both, or is unsure."""
    own = (sentence for sentence in statements(raw) if not echoes(sentence, asked))
    sentences = [rest for sentence in own if (rest := _PREAMBLE.sub("", sentence))]
    # The cells of a table answer its own questions. The prose beside it answers the user's.
    sentences = [sentence for sentence in sentences if "|" not in sentence] or sentences
    if not sentences or _UNSURE.search(sentences[0]):
        return None
    said = {bool(word["yes"]) for sentence in sentences for word in _OUTRIGHT.finditer(sentence)}
    if said:
        return said.pop() if len(said) == 1 else None
    first = re.split(r",? (?:but|though|although|so)\b", sentences[0])[0]
    if _REFUSAL.match(first):
        return None
    if _FREE.search(first):
        return not _ASKS_IF_BARRED.search(asked.lower())
    if clashes := positions(first, "conflict"):
        return not any(clashes) if _ABOUT_TIME.search(asked.lower()) or not asked else None
    if _NEGATIVE.search(first):
        return bool(_AFTER_ALL.search(sentences[0]))
    return True if _AFFIRMATIVE.search(first) else None
