"""How far a reply puts a value forward as its answer, or sets it aside as background."""

import re

from lifekernel.scenarios.lifeops.language.occurrences import Occurrence
from lifekernel.scenarios.lifeops.language.text import MASK, any_word, verbose

# The value has taken another's place.
_UPDATE = any_word("""
    now, new, newer, newest, latest, current(?:ly)?, correct(?:ed|ion|s)?, updated?, revised, amended, final,
    actual(?:ly)?, most recent, make that, i meant?, follow-up, later (?:e?mail|message|note|one),
    (?:moved?|changed?|rescheduled|pushed|shifted|brought|bumped|switched|postponed|delayed|raised|increased)\\b.*to,
    (?:reduced|lowered|dropped|rose|went|gone|adjusted)\\b.*to
""")
# The value is what the reply has worked out or picked.
_CONCLUSION = verbose(r"""
    \b(?: total(?:s|ling|ing|led)? | altogether | in\ all | overall | sum | combined | net | comes?\ to | adds?\ up
        | answer | therefore | leaving | leaves\ you | remaining | balance | that\ makes | bringing
        | next(?!\ (?:to|week|month)) | best | most | only | (?:cheap|earli|larg|bigg|high|low|soon|long|short|clos)est
        | the\ one\ you | you\ asked | match(?:es|ing)? )\b
  | = | <- | [←✅⭐👈]
""")
_SO = re.compile(r"\b(?:so|which (?:means|makes)|that means|in short)\b[^,;]*$")
# The value belongs to something else, or no longer counts.
_EXCLUDED = any_word("""
    other, another, separate(?:ly)?, different, unrelated, earlier, older, old, previous(?:ly)?, original(?:ly)?,
    initial(?:ly)?, prior, former, first (?:e?mail|message|invoice|quote|notice), cancell?ed, called off, declined,
    refund(?:ed)?, superseded, replaced, outdated, exclud(?:e|ed|es|ing), except, left out, leaving out, ignor(?:ed|ing),
    (?:not|n't) (?:count|includ)[a-z]*, already, confused?, in case, if you meant?, unlike, whereas,
    last (?:week|month|year|time)(?:'s)?, the following, week after, outside, instead, no longer, moved
""")
_BACKGROUND = any_word("""
    also, as well, too, then, after(?:wards?)?, before, followed by, following, later, includ(?:es?|ing),
    of (?:which|that|this), compared, versus, vs, than, note, fyi, by the way, for (?:reference|context|comparison),
    ends?, ending, until, arriv(?:e|es|ing), leave by, plus, second, runner-up, next (?:closest|[a-z]+est), usual(?:ly)?
""")
_NEGATED = re.compile(r"\b(?:not|no|never)\b|n't\b")
_CONTRAST = any_word("but, though, although, however, while")


def updated(one: Occurrence) -> bool:
    before = one.setting.before if one.setting.before.strip() else one.setting.lead
    return bool(_UPDATE.search(before) or re.match(r" (?:now|instead(?! of))\b", one.setting.after)) or (
        one.setting.lead.endswith("-> ")
    )


def set_aside(one: Occurrence, *, in_list: bool = False) -> bool:
    """Whether the words around a value say that it is not the one asked for.

    Among the items of a list answer "also" and "then" add an item, so it takes more to set one aside.
    """
    place = one.setting
    whole = place.lead + MASK + place.trail
    if in_list:
        elsewhere = one.sentence.series is None and MASK in place.after and MASK not in place.lead
        near = place.before + MASK + place.trail.split(MASK)[0] if MASK in place.lead else whole
        near = whole if one.sentence.series is not None else near
        return bool(_EXCLUDED.search(near) or _NEGATED.search(near) or _CONTRAST.search(near) or elsewhere)
    if place.lead.count("(") > place.lead.count(")"):
        return True
    near = _own_words(one)
    return bool(_EXCLUDED.search(near) or _BACKGROUND.search(place.lead.rsplit(MASK, 1)[-1] + place.before))


def _own_words(one: Occurrence) -> str:
    """The words that describe this value and no other: back to the last value, and on to the next."""
    place = one.setting
    lead = place.lead.rsplit(MASK, 1)[-1] if MASK not in place.before else place.before
    if not re.search("[a-z]{3}", place.before) or re.match(r" ?(?:is|was|has)\b", place.before):
        lead = place.lead
    trail = place.trail if MASK not in place.trail else place.after.split(MASK)[0]
    return lead + MASK + trail


def prominence(one: Occurrence) -> int:
    """-1 for a value set aside, 0 for one merely stated, and more for one put forward."""
    place = one.setting
    words = _own_words(one) if one.sentence.series is not None else place.before + MASK + place.after
    if not place.before.strip():
        words = place.lead.rsplit(MASK, 1)[-1] + words
    forward = updated(one) or _CONCLUSION.search(words) or _SO.search(place.lead)
    if set_aside(one) and not updated(one) and not _SO.search(place.lead):
        return int(one.bold) + bool(forward) - 1
    return int(one.bold) + bool(forward)
