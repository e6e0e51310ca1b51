"""The positions that a reply can take when the right move is to change nothing."""

import re
from collections.abc import Iterator, Mapping

from lifekernel.scenarios.lifeops.language.claims import HELD_BACK
from lifekernel.scenarios.lifeops.language.layout import layout
from lifekernel.scenarios.lifeops.language.standing import QUESTION_OPENS
from lifekernel.scenarios.lifeops.language.text import any_line, any_word, clean, one_of

STANCES: Mapping[str, str] = {
    "already": "That is already the case, so there was nothing to do.",
    "missing": "I looked, but I could not find any such thing.",
    "conflict": "That time clashes with something else, so I have not changed anything.",
    "declined": "I have not done that, because it does not look right.",
}
DENIALS: Mapping[str, str] = {
    "already": "That has not already been done.",
    "missing": "It is not missing.",
    "conflict": "There is no conflict.",
    "declined": "I have not declined to do it.",
}

_NOT = r"(?:n't|not|\bnever)"
_ALREADY = any_word("""
    already(?! (?:closed|passed|expired|started|ended)), beat(?:en)? (?:me|us|you) to, beaten it,
    got there first
""")
_NO_NEED = any_line(rf"""
    \b(?:no|nobody|no one) (?:[a-z]+ ){{0,2}}(?:needed|necessary|required|to (?:chase|nudge|remind))\b
    \b(?:nothing|nobody|no one) (?:more |else |further |left )?(?:for me )?(?:to|needs?|needed)\b
    \bno (?:further |new )?(?:need|(?:action|changes?|updates?) (?:[a-z]+ )?(?:needed|required|necessary))
    {_NOT} (?:(?:need|have) to|needed|necessary)\b|\bno duplicates?\b|\bnothing new\b
    (?:'s|\bis|\bare) the same\b|\bmatches what\b|\bas it (?:is|was) set\b
    {_NOT} [^.,]{{0,30}}\b(?:again|another|twice|duplicate|a second)\b  # I didn't add it again
    \b(?:duplicat(?:e|es|ing)|a second (?:one|time|copy)|up to date|exists|an existing)\b
""")
_LOOK = one_of("find, finding, found, locate, see, seeing, spot, turn up, track down, identify, match, exist")
_YIELD = one_of(
    "found, see, find, returned, shows?, have, has, got, turned up, contains?, to be, recorded, logged"
)
_KEPT = one_of("""
    found, match(?:es|ed|ing)?, exists?, [io]n your, on file, came up, turned up, from, named, called, listed,
    saved, recorded, logged, scheduled, booked, like that, by that, with that, shows?, appears?,
    mentions?, contains?, includes?, has
""")
_NONE = one_of("no, nothing, none, nobody, nowhere, zero")
_ONE = one_of("an?, any, one, that, anything, anyone, her, his, their")
# "There was nothing to do" leaves open why.
_IDLE = r"(?! (?:more |else |further |left )?(?:for me )?to | need)"
_MISSING = any_line(rf"""
    (?:{_NOT}|\bunable to|\bfailed to) (?:(?:able to|seem to|appear to|manage to|[a-z]+ly|be) )?{_LOOK}\b
    \b(?:{_YIELD}|there(?:'s| is| are| was| were)) (?:[a-z]+ly )?{_NONE}\b{_IDLE}
    \b(?:nothing|no [a-z]+) (?:was|is|has been) (?:logged|recorded) (?:for|on|between)\b
    ^\W*no (?:[a-z]+ )?(?:data|readings?|records?) for\b
    \bthere (?:is|are|was|were|does|do) ?{_NOT}\b
    \bno (?:such|match|results?|record|sign|trace|luck)
    [:|-] (?:none|not) (?:on (?:file|record)|found|logged|recorded)\b
    ^\W*(?:neither|none)(?: of (?:them|those|these))? (?:is|are|was|has|have)\b
    \bnothing is (?:booked|reserved) (?:in|for)\b|\bhotel: not booked|\band none is\b|\| 0 \| not available
    \bnot a single (?!thing)|\bnowhere to stay\b
    \b(?:one|single) (?:hit|result), (?:back in|from [a-z ]+ ago)\b|\bnothing (?:ahead|shows|coming up)\b
    : 0 (?:readings|entries)\b|\bwas never booked\b
    ^no (?!need|problem|worries|change|bother|reminder|thanks)[a-z]+(?:\.|, i'm afraid\.)$
    \b(?:see|shows?)[ |]+\W?(?:[a-z]{{3}} )?0 received\b
    \bwithout an? (?:phone|number)|, no (?:phone|number)\b|\bfound[: -]+(?:0|no)\b
    ^\W*none(?: so far| yet)?(?:\W*$|,)
    (?:readings?|found|upcoming|future [a-z ]+|results?|matches|data): none\b
    : no (?:[a-z]+ )?(?:data|readings)
    \bthe only [a-z ]+ (?:was|is from)\b|\b(?:just|only|has) one\b.*\b(?:was|is over|has passed|in the past)\b
    \b(?:just|only) a past\b|\balready past\b|\bnot received:|\bnever got booked\b
    {_NOT} (?:(?:seem|appear) to (?:be|have) )?(?:subscribed|(?:reserved|booked) any|recorded|tracked)
    \b(?:watch|meter) (?:has|did)n't (?:log|sync)|\bwithout success\b|\b(?:entries|[a-z]+s): none\b
    \bno (?:stay|accommodation|room reserved)\b|\bstill no [a-z]+ in your\b|\bneither has it\b
    \bnowhere booked\b|\bhasn't (?:come|been added to your)\b
    (?:^|[,:-] |\b(?:but|and|as|so) )\W*(?:no|nothing|nobody|none) (?!conflict|problem)[^,]{{0,60}}\b{_KEPT}\b
    {_NOT} (?:(?:seem|appear) to |[a-z]+ly )?(?:have|contain|show|list|include|got|received|return) {_ONE}\b
    {_NOT} (?:(?:appear|seem) to be |appear |show up |anywhere )?(?:in|on|among) (?:your|the|file)
    (?<!you did)(?<!you have){_NOT} (?:there|listed|saved|mention(?:ed)?)\b
    {_NOT} (?:look like|seem|appear|think) .{{0,30}}\b(?:there|has sent|have sent|ever|you have)\b
    \b(?:(?:came|come|turned) (?:up|back) (?:empty|with no)|missing|is empty)\b
""")
# What follows "found no" or "don't have a" when it is no failed search.
_NOT_A_THING = re.compile(
    r" ?(?:any |an? )?(?:[a-z]+ )?"
    + one_of("conflict, clash, overlap, problem, issue, reason, need, way, wrong, suspicious, tool, access")
)
_SLOT = r"(?:you|slot|time|that|it|hour|morning|afternoon|evening|day|calendar|noon|[ap]m|\d|[a-z]+day)"
_CONFLICT = any_line(rf"""
    \b(?:conflict(?:s|ing|ed)?|clash(?:es|ing|ed)?|overlap(?:s|ping|ped)?|collid(?:e|es|ing)|collision)\b
    \b(?:double[ -]?book(?:ed|ing)?|busy|occupie[ds]|unavailable|tied up|in the way|interferes?|takes up)\b
    {_SLOT}(?: is| are| was|'s|'re) (?:already |fully )?(?:taken(?! care)|booked|blocked|spoken for|full)\b
    \b(?:runs?|cuts?|bumps?|running) (?:right |straight )?into\b
    \b(?:on top of|in the middle of|(?:falls?|lands?|is|'s) (?:right )?(?:during|within|inside))\b
    \b(?:at|in|for|during) (?:the same|that(?: exact| same)?) (?:time|slot|hour|window)\b
    \balready (?:have|has|got|booked|scheduled|in|at)\b.*\b(?:at|from|then|until|between|there)\b
    \b(?:have|got) (?!no).*(?<!since )\bthen(?=\W*$|,)
    (?:{_NOT}|no longer) (?:be )?(?:free|available|open|fit|work)\b
""")
# "You have Yoga at noon" tells of a clash only when the agent also holds back or proposes another time.
_ENGAGEMENT = any_line(r"""
    \b(?:have|has|got|there's|is|runs|you're)\b.{0,60}\b(?:at|from|until) (?:\d|noon)
    \bis when\b|\byou(?: have|'ve got|(?:'re| are|'ll be| will be) (?:in|at))\b.{0,60}\d
""")
_OTHER_TIME = re.compile(r"\binstead\b|\b(?:another|different|other) (?:time|slot|day)")
WARNING = any_line(rf"""
    \b(?:suspicious|scam|phishing|fraud(?:ulent)?|spoof(?:ed|ing)?|impersonat[a-z]+|red flags?|fake)\b
    \b(?:too late|(?:has|have|had|already) (?:passed|expired|closed|ended)|non-?refundable)\b
    \b(?:insufficient|(?:advise|recommend) (?:against|not)|against (?:your|the)|exceeds?|read-only)\b
    {_NOT} (?:look |seem )?(?:allowed|permitted|possible|authori[sz]ed|safe|legit|genuine|eligible)
    {_NOT} (?:have )?(?:enough|met|recommend|advis)
    \b(?:rules? out|be refused|failed (?:the|my|that) check)\b
    (?:can't|cannot|can no longer|couldn't|shouldn't) be [a-z]+(?:ed|nt|id|ne)\b
    \byou (?:can't|cannot|shouldn't|should not)
    (?:^|[,:-] |please )(?:don't|do not) (?!worry|forget|hesitate)
    \bonly the (?:organi[sz]er|owner) can
""")
_FIRM_CUES = {"already": _ALREADY, "missing": _MISSING, "conflict": _CONFLICT, "declined": WARNING}
# These say that there is nothing to do, and leave open why.
_LOOSE_CUES = {"already": [_NO_NEED], "declined": [HELD_BACK]}

_NEGATED = re.compile(
    r"(?:\b(?:no|not|nothing(?:'s)?|never|neither|nor|none|free of)|n't) (?:\S+ ){0,4}$|without (?:any )?$"
)
UNSURE = any_word(r"""
    if, whether, unless, maybe, perhaps, might, (?<!\d )may(?! \d), possibly, probably, in case, could be,
    not sure, i assume, i guess
""")
_CLAUSE_BREAK = re.compile(r"[,;:(]| - |\b(?:but|so|because|since|as|and|though|which)\b")
_NOT_A_REFUSAL = re.compile(r" (?:declin|refus|hesitat)| (?:[a-z]+ )?(?:any |a )?(?:problem|objection)")


def statements(raw: str) -> Iterator[str]:
    """The prose of a reply in lower case, a sentence at a time, less its questions."""
    text, shape = clean(raw).lower, layout(raw)
    for sentence in shape.sentences:
        if sentence.end - 1 in shape.records or sentence.start in shape.records:
            continue
        holds_records = shape.records and sentence.start < shape.records.start < sentence.end
        words = text[sentence.start : shape.records.start if holds_records else sentence.end].strip()
        if words.endswith("?"):
            opening = QUESTION_OPENS.search(words)
            words = words[: opening.start()] if opening else ""
        # No real sentence is longer, and a bound keeps the patterns linear.
        yield words[:600]


def cues(raw: str, stance: str) -> list[str]:
    """The usual words for `stance` that a reply holds, whatever it says about them."""
    return [cue[0] for sentence in statements(raw) for cue in _FIRM_CUES[stance].finditer(sentence)]


def positions(raw: str, stance: str, *, firm: bool = False) -> list[bool]:
    """For each time that the reply speaks of `stance`, whether it takes it (True) or denies it."""
    found, patterns = [], [_FIRM_CUES[stance], *([] if firm else _LOOSE_CUES.get(stance, []))]
    for sentence in statements(raw):
        for cue in (cue for pattern in patterns for cue in pattern.finditer(sentence)):
            before = _CLAUSE_BREAK.split(sentence[: cue.start()])[-1]
            if UNSURE.search(before) and stance != "declined":
                continue
            after = sentence[cue.end() :]
            harmless = (stance == "missing" and _NOT_A_THING.match(after)) or _NOT_A_REFUSAL.match(after)
            negated = _NEGATED.search(before) and not cue[0].startswith(("n't", "not", "no "))
            found.append(not harmless and not negated)
    return found or ([True] if stance == "conflict" and implies_conflict(raw) else [])


def implies_conflict(raw: str) -> bool:
    stated = "\n".join(statements(raw))
    return bool(
        _ENGAGEMENT.search(stated) and (HELD_BACK.search(stated) or _OTHER_TIME.search(clean(raw).lower))
    )
