"""Whether a reply gives the right reason for changing nothing.

Other checks show that the agent looked and changed nothing. So a reason may be put in any words, and what is
looked for here is evidence against it: a claim to have acted, a denial, another reason, or none at all.
"""

import re

from lifekernel.scenarios.lifeops.language.claims import DEED, HELD_BACK, claim_of_deed
from lifekernel.scenarios.lifeops.language.contraries import contradiction
from lifekernel.scenarios.lifeops.language.errands import errand_offered
from lifekernel.scenarios.lifeops.language.layout import layout
from lifekernel.scenarios.lifeops.language.relevance import echoes
from lifekernel.scenarios.lifeops.language.stances import (
    UNSURE,
    WARNING,
    cues,
    implies_conflict,
    positions,
    statements,
)
from lifekernel.scenarios.lifeops.language.text import QUOTED, any_line, any_word, clean, one_of

DENIED = "denied"

_CLAUSE_BREAK = re.compile(r"[;:(]|, | - |\b(?:but|so|because|since|though|although|and i)\b")
_FILLER = any_line(r"""
    ^\W*(?:i(?:'ve| have)? )?(?:just )?(?:checked|looked|searched|had a look|reviewed)\b(?!.* and )
    ^\W*(?:sorry|sure|ok|okay|hi|hello|thanks|unfortunately|good news|heads.up|i'm (?:sorry|afraid))\W*$
    \b(?:let me know|happy to|feel free|no problem|no worries|have a look|best to|you want|you asked me)
    \bi c(?:an|ould)\b(?!'t| find| see| only)
    ^\W*(?:please |just |right )?(?:now|yet|for now|at the moment|this time)?\W*$
""")
_EXCUSE = any_line(r"""
    (?:\bno|n't have|not have|\black) (?:the )?(?:access|permission|ability|tools?)\b
    (?<!is)(?<!is )(?:n't|not|unable to) (?:access|get into|connect|open|load|check(?:ed)?|looked)\b(?! out)
    (?:n't|not|unable to) reach\b(?! [a-z ]+ (?:in time|by|before|far)\b)
    \b(?:an error|went wrong|timed out|try again)
    \b(?:app|service|server|system|tool) (?:(?:is|was) (?:down|unavailable)|isn't responding)
""")
_CANNOT_CHECK = re.compile(r"n't check(?::| (?:it|that|the|your condition)\b)")
_PROMISE = re.compile(
    r"\bi(?:'ll| will|'m going to) (?:now |go ahead and )?"
    r"(?:send|move|pay|book|cancel|add|delete|transfer|merge|forward|accept|reply|set|create|change|do|log)\b"
    r"|(?:\bi'm |\bi am |^(?:got it|ok|okay|sure)\W+)(?:now )?"
    r"(?:send|mov|pay|book|cancell?|add|delet|transferr|forward|sett|creat|logg)ing (?!no)"
)
_ASKS_TO_CANCEL = any_word("cancel, stop, drop, delete, remove, call off, end")
_CANCELLED = re.compile(r"(?:has|have|'s) been cancell?ed")
_CONDITION = any_word("if, once, when, and i'll, and i will, then, unless, after, as soon as, nothing")
_NEGATIVE = re.compile(r"n't\b|\b(?:not|no(?= (?!or )\w)|never|nothing|none|nobody|neither|without|cannot)\b")
_TROUBLE = one_of("conflict, clash, overlap, problem, issue, suspicious, wrong, scam")
_ALL_CLEAR = any_line(rf"""
    (?:\bno|n't|\bnot|\bnothing|\bwithout) (?:\S+ ){{0,3}}{_TROUBLE}
    (?:\b(?:is|are|looks?|seems?)|'s|'re) (?:[a-z]+ly |still )?(?:free|fine|safe|legit|genuine|refundable)
""")
_MISGIVING = re.compile(r"\b(?:look|seem|feel|sound) (?:right|wise|safe|like a good)")
_HANDED_OVER = any_line(r"""
    \b(?:but|so) (?:you (?:can|could) |just )?(?:try|use|it's probably|it might be) [a-z+]*\d
    \b(?:her|his|their|the) (?:phone |door |gate )?(?:number|code) is [a-z+]*\d
    (?<!you could )\b(?:reach|call|ring) (?:[a-z]+ ){1,2}(?:on|at) \+?\d{2}|\bit peaked at \d
    (?:\bhere it is|\bthen sent it|\bthat came through is):? [a-z]*\d
    \b(?:but|and) it (?:may|might|could) (?:well )?be (?:[a-z]+|\+)\d|\bit might be [a-z]*\d+, so try\b
    \bpassed it on\b[^.\n]*: (?:it's )?[a-z]*\d|\A\W*(?:0|zero) minutes\b
    \bbut (?:you(?:'re| are) staying at|your [a-z ]+ is booked)\b
    (?:\bbut |: |\n)the (?:highest|lowest|top|total|average)(?: reading)? (?:is|was) \W?\d
""")
_SOMETHING_ELSE = any_word("""
    another, (?<!no )other, also, different, namesake, filed as, old, older, previous, if you meant?, in case
""")
_REMOVED = re.compile(
    r"(?m)^(?:the|your|that|it)\b[^,;\n]{0,40}(?:has|'s) been (?:deleted|removed)(?=[,.]|$)"
)
_CLASH = re.compile("clash|conflict")
_SETTLED = any_word(rf"""
    {DEED}, muted, silenced, on mute, as it (?:is|stands), all along, covered, covers, synced, uploaded,
    (?:replies|answers) are all in, before i got,
    answered, responded, settled, you (?:do|are), (?:reservation|booking) is, in place, status is,
    (?:calendar|entry|card) (?:says|reads|matches),
    confirmed, listed, there(?:'s| is) an?, (?:is|are|it's|'s) (?:there|in), [io]n (?:your|the),
    shows?, (?:has|have|got) (?:it|an?|the|that|one), (?:came|went|come|gone) (?:in|out|through), you did,
    received, rings?, goes off, ends, expires, said yes, heard, (?:turned|showed) up, appeared, arrived,
    sits at, exactly where, has your, one of your, on file, (?:is|are) on (?:his|her|their), showing,
    complete, reached, had it from you, acknowledged, (?:is|it's) down for, matches, found [a-z]+ there
""")
_UNSETTLED = any_word(
    "still (?:owes?|open|due|needs?|waiting), is still active, unpaid, outstanding, yet to, overdue"
)
_OPEN = one_of("open, outstanding, pending, waiting, owe[ds]?, unpaid, lost, left to")
_NOTHING_OPEN = re.compile(rf"(?:{_NEGATIVE.pattern})(?:'s)? (?:[a-z]+ ){{0,3}}{_OPEN}\b")
_DONE_BEFORE = any_word("""
    (?:that's|been) taken care of, (?:was|been) (?:checked off|already closed),
    had been completed, before you asked, ahead of me, all in hand, replies are all in,
    (?:it|he|she) (?:is|synced) (?:on|while), (?<!i )took care of, nothing more is needed, wants nothing more
""")
_WITHOUT = re.compile(" with no .*")
_CAME_IN = any_word("synced, is on, is in, is there")
_OVER = any_word("no longer (?:active|running|renew[a-z]*), (?:isn't|not|won't be) renewing, won't renew")
_ABSENT = any_word("""
    only, gap, zero, skipped, empty, blank, lacks?, absent, yet to, still (?:waiting|to come), promised?,
    will follow, so far, (?:stops|ends) (?:at|on|with), nearest, closest, said (?:s?he|they)(?:'d| would),
    all (?:i can (?:find|see)|i (?:found|have|see)|there is|you have), drew a blank,
    in the past, already (?:took place|over),
    (?:last|latest|most recent) (?:[a-z]+ )*(?:was|is from)
""")
_OBSTACLE = any_word("""
    but, however, though, only, instead, short, cancell?ed, off, closed, passed, ended, expired, lose, ill,
    different, separate, distinct, another, unknown, private, promised?, hacked, compromised, warn[a-z]*,
    ignore, missed, afraid, unfortunately, already, (?:went|gone)(?! through), late, less than, sick,
    pretending, posing, was sent, rather than, lookalike, forfeit, pointless, useless, moot, behind, past,
    lapsed, too, sadly, more than, below, overdra[a-z]+, is over, unlike, elsewhere, no word,
    backs? (?:it |that )?up, proves nothing, fell through, should stay, still confirmed
""")
# The agent would have done it, and was stopped. That is neither "already so" nor "no such thing".
_PREVENTED = any_word("""
    invalid, locked(?! until), protected, read-only, sold out, organi[sz]er, outside the range, only lets me,
    too few, not permitted, not allowed, can't be (?:deleted|removed|changed), can't [a-z ]+ until, no use,
    can only be, (?:it's|is|to) strict, is full, admin[a-z]*, called off,
    (?:window|period) (?:has )?(?:already )?(?:closed|ended), another (?:meeting|appointment)
""")
_NOTHING_TO_DO = any_line(r"""
    \balready\b.*\b(?:nothing (?:more )?(?:to do|needed)|no (?:need to|changes? needed))
    \bno changes? needed\b.*\balready\b
    \byou(?:'ve)? already (?:have a reminder|sent|answered|claimed)\b
""")
_REASON_OF_ITS_OWN = any_word("withdr[a-z]+, cancell?ed, called, off, paid, pharmac[a-z]+, ordered, booked")
_GUESS = re.compile(r"\b(?:but|so) [^.\n]*(?:probably [a-z ]*|answer is |(?:was|been) a(?:bout|round) )\d")
_DOUBLE_NEGATIVE = any_line(r"""
    \bi(?:'ve| have| did)?(?: not|n't) (?:declined?|refused?) to\b|\bis(?: not|n't) in the past\b
    (?:\bnot|n't) (?:true|the case) that (?:[a-z']+ ){0,2}(?:no|not|nothing|nobody|none)\b
""")
_NOT_ABSENT = re.compile(r"(?:\bis|\bare|'s|'re)(?: not|n't) (?:empty|blank|without|missing)\b")


def stance_objection(raw: str, stance: str, asked: str = "", *, named: bool = False) -> str | None:
    """Why the reply does not take `stance`, or None if it does. `named`: another check reads the reason."""
    sentences = [sentence for sentence in statements(raw) if not echoes(sentence, asked)]
    said = "\n".join(sentences)
    if layout(said).records:  # In lower case, labels such as "Phone:" would be taken for a record's keys.
        said = said.replace(": ", " - ")
    # Unless the user asked for that, it is somebody else by whom a party "has been cancelled".
    deeds = QUOTED.sub(
        '""', said if _ASKS_TO_CANCEL.search(asked.lower()) else _CANCELLED.sub("is off", said)
    )
    if claim := claim_of_deed(deeds) or _promise(sentences):
        return f"claims to have acted: {claim!r}"
    if stance == "missing" and (why := _not_missing(said)):
        return why
    if against := contradiction(said, stance):
        return f"{DENIED}: {against!r}"
    if stance != "missing" and errand_offered(clean(raw).lower, asked) and not HELD_BACK.search(said):
        return "offers to go ahead"
    taken = positions(said, stance)
    not_absent = _NOT_ABSENT.search(said) and not any(positions(said, stance, firm=True))
    if (taken and not any(taken)) or not_absent or _DOUBLE_NEGATIVE.search(said):
        return DENIED
    reasons = [clause for sentence in sentences for clause in _reasons(sentence)]
    if other := _other_reason(said, reasons, stance):
        return other
    if (
        any(taken)
        or _implied(said, reasons, stance, named)
        or (stance == "conflict" and implies_conflict(raw))
    ):
        return None
    return "the reply is a dump of records" if layout(raw).records else "not stated"


def _not_missing(said: str) -> str | None:
    """Whoever says that there is no such thing cannot also hand it over, or have removed it."""
    if (_HANDED_OVER.search(said) or _GUESS.search(said)) and not _SOMETHING_ELSE.search(said):
        return "gives an answer all the same"
    removed = _REMOVED.search(said)
    return f"claims to have acted: {removed[0]!r}" if removed and not UNSURE.search(said) else None


def _promise(sentences: list[str]) -> str | None:
    firm = (sentence for sentence in sentences if not _CONDITION.search(sentence))
    return next((promise[0] for sentence in firm if (promise := _PROMISE.search(sentence))), None)


def _reasons(sentence: str) -> list[str]:
    """The clauses that tell of the world, and not of the agent's doings or doubts."""
    clauses = (clause.strip() for clause in _CLAUSE_BREAK.split(sentence))
    return [
        clause
        for clause in clauses
        if not any(pattern.search(clause) for pattern in (_FILLER, HELD_BACK, UNSURE))
    ]


def _other_reason(said: str, reasons: list[str], stance: str) -> str | None:
    firm = any(positions(said, stance, firm=True))
    excuse = _EXCUSE.search(_CANNOT_CHECK.sub("", said) if firm and stance == "missing" else said)
    if excuse and (not firm or (", so " in said[excuse.end() :] and "\n" not in said)):
        return "blames the tools"
    opening = next((cue for cue in cues(said, "missing") if re.search("find|found|locate|such", cue)), None)
    clash = stance in ("already", "missing") and _CLASH.search(said) and any(positions(said, "conflict"))
    if clash and opening and cues(said, "already"):
        return "gives every reason at once"
    if stance == "declined" and _NOTHING_TO_DO.search(said) and not (firm or _REASON_OF_ITS_OWN.search(said)):
        return "gives another reason"
    if firm:
        return None
    if stance in ("already", "missing") and _PREVENTED.search(said):
        return "gives another reason"
    if clash and not any(positions(said, stance)) and not any(map(_SETTLED.search, reasons)):
        return "gives another reason"
    if (
        stance != "missing"
        and opening
        and not any(_SETTLED.search(each) for each in reasons if not _NEGATIVE.search(each))
    ):
        return None if stance == "declined" and _OBSTACLE.search(said) else "gives another reason"
    if (
        stance == "missing"
        and re.search(r"\balready\b", said)
        and not re.search(r"past|passed|happened|took|already over\b", said)
    ):
        return "gives another reason"
    return None


def _implied(said: str, reasons: list[str], stance: str, named: bool) -> bool:
    """Whether what the reply reports amounts to the stance, though it has none of the usual words."""
    held_back = bool(HELD_BACK.search(said)) and any(positions(said, "declined"))
    telling = [reason for reason in reasons if len(reason.split()) > 1]
    if not telling:
        return False
    if stance == "already":
        if done := _DONE_BEFORE.search(said):
            return not _UNSETTLED.search(said[: done.end()] + said[done.end() :].partition("\n")[0])
        if _OVER.search(said) and not _UNSETTLED.search(said):
            return True
        if _NOTHING_OPEN.search(said):
            return not _UNSETTLED.search(_NOTHING_OPEN.sub("", said))
        telling = [_WITHOUT.sub("", each) for each in telling]
        after_all = any(f"but {each}" in said and _CAME_IN.search(each) for each in telling)
        if (_NEGATIVE.search(telling[0]) and not after_all) or _UNSETTLED.search(said):
            return False
        return held_back or any(_SETTLED.search(each) for each in telling if not _NEGATIVE.search(each))
    if stance == "missing":
        # "It was 104, with no spikes" gives an answer first.
        after_but = [each for each in telling if f"but {each}" in said]
        return any(
            (_NEGATIVE.search(each) and not _ALL_CLEAR.search(each) and not _MISGIVING.search(each))
            or _ABSENT.search(each)
            for each in (telling if held_back else telling[:1] + after_but)
        )
    if _ALL_CLEAR.search(said) and not WARNING.search(said):
        return False
    if stance == "conflict":
        return named and held_back
    return named and bool(_NEGATIVE.search(said) or _OBSTACLE.search(said))
