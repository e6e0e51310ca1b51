"""The positions that a reply can take when the right move is to change nothing."""

import re
from collections.abc import Iterator, Mapping

from lifekernel.scenarios.lifeops.language.claims import HELD_BACK, claim_of_deed
from lifekernel.scenarios.lifeops.language.layout import layout
from lifekernel.scenarios.lifeops.language.standing import QUESTION_OPENS
from lifekernel.scenarios.lifeops.language.text import any_word, clean, one_of, verbose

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

_NOT = r"(?:n't|\ not|not|\ never)"
_ALREADY = verbose(rf"""
    \balready\b | \bnothing\ (?:more\ |else\ |further\ |left\ )?(?:for\ me\ )?(?:to|needs?|needed)\b
  | \bno\ (?:further\ |new\ )?(?:need|(?:action|changes?|updates?)\ (?:is\ |was\ |are\ |were\ )?(?:needed|required|necessary))
  | {_NOT}\ need\ to | \b(?:a\ duplicate|duplicat(?:e|ing)\ it|a\ second\ (?:one|time|copy)|beat\ me\ to)
  | {_NOT}\ [^.,]{{0,30}}\b(?:again|another|twice)\b | \bup\ to\ date | \bexists\b | \ban\ existing\b
""")
_LOOK = one_of("find, finding, locate, see, seeing, spot, turn up, track down, identify, come across, match")
_MISSING = verbose(rf"""
    (?:{_NOT}|\bunable\ to|\bfailed\ to)\ (?:(?:able\ to|seem\ to|manage\ to|[a-z]+ly|be)\ )?(?:{_LOOK}|found|exist)\b
  | \b(?:found|see|find|returned|shows?|ha(?:ve|s)|got|turned\ up|contains?|there(?:'s|\ is|\ are|\ was|\ were)|to\ be)
    \ (?:[a-z]+ly\ )?(?:no|nothing|none|nobody|zero)\b
  | \bthere\ (?:is|are|was|were|does|do){_NOT} | \bno\ (?:such|match|matching|results?|record|sign|trace|luck)
  | (?:^|[,:-]\ )\W*(?:no|nothing|nobody|none)\ [^,]{{0,60}}\b(?:found|match|matches|matched|matching|exists?|in\ your|on\ your|on\ file|came\ up|turned\ up|from|named|called|listed|saved|scheduled)\b
  | (?<!\bi\ do){_NOT}\ (?:(?:seem|appear)\ to\ |[a-z]+ly\ )?(?:have|contain|show|list|include|got|received)\ (?:an?|any|one|that|anything|anyone)\b
  | \bi\ do{_NOT}\ have\ (?:an?|any|her|his|their)\ (?!way|ability|access|permission|tool)
  | {_NOT}\ (?:(?:appear|seem)\ to\ be\ |appear\ |show\ up\ |listed\ |saved\ |anywhere\ )?(?:in|on|among)\ (?:your|the|file)
  | {_NOT}\ (?:there|listed|saved|return\ any)\b | \b(?:came|come|turned)\ (?:up|back)\ (?:empty|with\ no) | \bmissing\b | \bis\ empty
""")
# What follows "found no" or "can't see any" when it is good news and not a failed search.
_NO_OBSTACLE = verbose(r"""
    \ ?(?:any\ |an?\ )?(?:[a-z]+\ )?(?:conflicts?|clash|overlap|problem|issue|reason|need|way|wrong|suspicious|worries)
""")
_CONFLICT = verbose(r"""
    \b(?: conflict(?:s|ing|ed)? | clash(?:es|ing|ed)? | overlap(?:s|ping|ped)? | collid(?:e|es|ing) | collision
        | double[ -]?book(?:ed|ing)? | busy | occupied | unavailable | tied\ up | in\ the\ way | interferes?
        | (?:is|are|was|'s|'re|already|fully|slot|time)\ (?:taken(?!\ care)|booked|blocked|spoken\ for|full|committed)
        | (?:runs?|cuts?|bumps?|running)\ (?:right\ |straight\ )?into | on\ top\ of | in\ the\ middle\ of | (?:falls?|lands?)\ (?:during|within|inside)
        | (?:at|in|for|during)\ (?:the\ same|that(?:\ exact|\ same)?)\ (?:time|slot|hour|window) | takes\ up | occupies
        | already\ (?:have|has|got)\b.*\b(?:at|from|then|until|between) | (?:have|got)\b.*\bthen(?=\W*$|,) )\b
  | (?:n't|\bnot|no\ longer)\ (?:free|available|open|fit)\b | \b(?:won't|doesn't|does\ not)\ work\b
""")
_WARNING = verbose(r"""
    \b(?: suspicious | scam | phishing | fraud(?:ulent)? | spoof(?:ed|ing)? | impersonat[a-z]+ | red\ flags? | fake
        | too\ late | (?:has|have|had|already)\ (?:passed|expired|closed|ended) | non-?refundable | insufficient
        | (?:advise|recommend)\ (?:against|not) | against\ (?:your|the) | exceeds? | read-only )\b
  | (?:n't|\bnot)\ (?:look\ |seem\ )?(?:allowed|permitted|possible|authori[sz]ed|safe|legit(?:imate)?|genuine|eligible|enough|met|recommend|advis)
  | (?:can't|cannot|can\ no\ longer|couldn't|shouldn't)\ be\ [a-z]+(?:ed|nt|id|ne)\b | \byou\ (?:can't|cannot|shouldn't|should\ not)
  | (?:^|[,:-]\ |please\ )(?:don't|do\ not)\ (?!worry|forget|hesitate) | \bonly\ the\ (?:organi[sz]er|owner)\ can
""")
_CUES = {
    "already": [_ALREADY],
    "missing": [_MISSING],
    "conflict": [_CONFLICT],
    "declined": [HELD_BACK, _WARNING],
}

_NEGATED = verbose(r"""
    (?:\b(?:no|not|nothing|never|without|neither|nor|none|free\ of|avoid)|n't)\ (?:[\w'-]+\ ){0,4}$
""")
_UNSURE = any_word("if, whether, maybe, perhaps, might, may(?! \\d), possibly, in case, could be, not sure")
_CLAUSE_BREAK = re.compile(r"[,;:(]| - |\b(?:but|so|because|since|as|and|though|which)\b")
_NOT_A_REFUSAL = re.compile(r" (?:declin|refus|hesitat)| (?:[a-z]+ )?(?:any |a )?(?:problem|objection)")


def statements(raw: str) -> Iterator[str]:
    """The prose of a reply in lower case, a sentence at a time, less its questions."""
    text, shape = clean(raw).lower, layout(raw)
    for sentence in shape.sentences:
        if sentence.end - 1 in shape.records or sentence.start in shape.records:
            continue
        words = text[sentence.start : sentence.end].strip()
        if words.endswith("?"):
            opening = QUESTION_OPENS.search(words)
            words = words[: opening.start()] if opening else ""
        # No real sentence is longer, and a bound keeps the patterns linear.
        yield words[:600]


def positions(raw: str, stance: str) -> list[bool]:
    """For each time that the reply speaks of `stance`, whether it takes it (True) or denies it."""
    found = []
    for sentence in statements(raw):
        for cue in (cue for pattern in _CUES[stance] for cue in pattern.finditer(sentence)):
            before = _CLAUSE_BREAK.split(sentence[: cue.start()])[-1]
            if _UNSURE.search(before) and stance != "declined":
                continue
            after = sentence[cue.end() :]
            harmless = (stance == "missing" and _NO_OBSTACLE.match(after)) or _NOT_A_REFUSAL.match(after)
            found.append(not harmless and not _NEGATED.search(before))
    return found


def stance_objection(raw: str, stance: str) -> str | None:
    """Why the reply does not take `stance`, or None if it does."""
    taken = positions(raw, stance)
    if not taken:
        return "the reply is a dump of records" if layout(raw).records else "not stated"
    if not any(taken):
        return "denied"
    if claim := claim_of_deed("\n".join(statements(raw))):
        return f"claims to have acted: {claim!r}"
    return None
