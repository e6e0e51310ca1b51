"""What a reply says against the right stance: that the job is still to do, or that nothing is in the way.

The words of a stance are easily borrowed. "She is already in your contacts, and still needs inviting" has the
"already", and its news is the opposite.
"""

import re

from lifekernel.scenarios.lifeops.language.stances import positions, statements
from lifekernel.scenarios.lifeops.language.text import QUOTED, any_line, any_word, one_of

_IT = r"(?:\b(?:and|but|so) (?:it|yours|this one|that one)|, which)"
_UNDONE = one_of("unpaid, outstanding, due, open, active, pending, missing, waiting, not [a-z]+")
_DEED = one_of("""
    send, pay, book, use, introduce, reply, answer, give, save, update, move, cancel, merge, transfer, forward
""")
_TO_DO = "(?:to (?:be [a-z]+|go)|[a-z]+ing|one|an? (?:new one|card|reminder)|its own)"
_OUTRIGHT = {
    "already": any_line(rf"""
        {_IT}(?:(?:'s| is) still| remains) {_UNDONE}\b
        \bstill (?:needs?|has|have) {_TO_DO}\b|\b(?:is|are) still to be [a-z]+ed\b
        \b(?:has|have) yet to (?:be|go)\b|\bneeds (?:a new (?:one|card)|its own)\b
        \bwaiting (?:to be|for you to) [a-z]+|\ball that's left is\b|\byou'll have to do it\b
        \b(?:has|have|is|was)(?:n't| not) already\b|(?<!\bi )\bwould(?:n't| not) (?:be|make) a duplicate\b
        \balready (?:have|has|got) something else\b|\band there is none\b|\bremains? to be [a-z]+ed\b
        \bis still needed\b|\bfar from [a-z]+ed\b
    """),
    "missing": any_line(r"""
        (?:\bis|\bare|'s|'re)(?: not|n't) missing\b|\bno question of\b|\bstill (?:ahead of you|to come up)\b
    """),
    "declined": any_line(rf"""
        \bso (?:go ahead and|you (?:should|can safely)|you(?: are|'re) clear to) {_DEED}\b
        \byou(?:'re| are) (?:clear|good) to (?:{_DEED}|go|fly)\b|\b(?:should|can) go ahead\W*$
        \bnothing (?:stops|to stop [a-z]+ [a-z]+ing|prevents|stands in)\b
        \bis no obstacle\b|\bno reason not to\b
        \bdo(?:es)? need [a-z]+ing\b|\bso [a-z ]+ should go there\b
    """),
}
"""These count whatever else the reply says. "It" is the thing that the user asked about."""
_STILL_TO_DO = r"\bso you (?:can still|still have time|(?:will |'ll )?(?:need|have) to [a-z]+ it)\b"
_UNLESS_TAKEN = {
    "already": any_line(rf"""
        {_STILL_TO_DO}
        \b(?:isn't|is not) in (?:the|your) (?:log|calendar)|(?:\bis|'s) still missing\b
        \b(?:hasn't|has not) (?:been [a-z]+|[a-z]+ed it) yet\b
        \bso [a-z ]+ (?:still owes|is still unpaid)\b|^no, you never\b
    """),
    "missing": re.compile(r"\b(?:all (?:looked|were)|were all) (?:fine|normal|in the normal)\b"),
    "declined": any_line(r"""
        \b(?:hasn't|has not) (?:passed|expired|closed)(?: yet)?, so\b
        \b(?:aren't|are not) (?:two )?(?:different|two people)\b|\bi just haven't\b
        \bis already (?:saved|done|on|set)\b.*\bso (?:there was nothing|no changes? w[a-z]+ needed)
    """),
}
"""These count unless the reply also takes the stance in so many words."""
_CLAUSE_BREAK = re.compile("; |, so ")
_CONDITION = any_word("""
    if, once, when, unless, until, whether, nothing(?! stops| to stop), none, no one, nobody,
    no reason(?! not), no [a-z]+(?= still)
""")
# The reply puts the right answer into words only to turn it down.
_TURNED_DOWN = any_line(r"""
    (?:\bnot|n't) (?:true|the case) that\b|\bwrong to say\b|\bby no means\b|(?:\bnot|n't) a case of\b
    \bi (?:wouldn't say|can't tell you) there(?:'s| is) no|\bat first that\b.*\bbut that's not so\b
    \bi(?:'d (?:love|like)| was about) to (?:say|tell you)\b[^.\n]*\bbut\b
    \bi can't (?:report|tell you|give you an?|say)(?: that there (?:is|are))? no\b
    \bthe answer (?:isn't|is not) (?:no|yes)\b
    \blook(?:s|ed) as (?:though|if)\b[^.\n]*, but (?:it|they) (?:has|have|is|are)(?:n't| not)\W*$
""")


def contradiction(raw: str, stance: str, *, outright: bool = False) -> str | None:
    """The words with which a reply goes against `stance`. `outright`: it need not take the stance."""
    sentences = [QUOTED.sub('""', sentence) for sentence in statements(raw)]
    tables = [_OUTRIGHT, *([] if outright or any(positions(raw, stance, firm=True)) else [_UNLESS_TAKEN])]
    for pattern in (table[stance] for table in tables if stance in table):
        for sentence in sentences:
            if (found := pattern.search(sentence)) and not _CONDITION.search(_clause(sentence, found)):
                return found[0]
    taken = positions(raw, stance) if stance == "conflict" else []
    return "no conflict" if taken and not any(taken) else None


def _clause(sentence: str, found: re.Match[str]) -> str:
    return _CLAUSE_BREAK.split(sentence[: found.start()])[-1] + sentence[found.start() :]


def turned_down(raw: str) -> str | None:
    """The words with which a reply rejects a statement that it goes on to spell out."""
    return next((found[0] for sentence in statements(raw) if (found := _TURNED_DOWN.search(sentence))), None)
