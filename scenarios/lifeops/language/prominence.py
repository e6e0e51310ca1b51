"""How far a reply puts a value forward as its answer, or sets it aside as background."""

import re

from lifekernel.scenarios.lifeops.language.occurrences import Occurrence
from lifekernel.scenarios.lifeops.language.standing import CHANGE
from lifekernel.scenarios.lifeops.language.text import MASK, any_line, any_word

# The value has taken another's place.
_UPDATE = any_word(rf"""
    now, new, newer, newest, latest, current(?:ly)?, correct(?:ed|ion|s)?, updated?, revised, amended, final,
    actual(?:ly)?, really, most recent, make that, i meant?, follow-up, later (?:e?mail|message|note|one),
    {CHANGE}\b.*to, (?:replace[sd]|superseded|taken over)(?: it)? (?:by|with), became,
    end up
""")
_UPDATE_AFTER = re.compile(r" (?:now|instead(?! of)|as (?:the|a) correction)\b")
# The value is what the reply has worked out or picked.
_CONCLUSION = any_line(r"""
    \b(?:total(?:s|l?ing|l?ed)?|altogether|in all|overall|sum|combined|net|comes? to|adds? up|makes|making)\b
    \b(?:answer|therefore|leaving(?! out)|leaves you|remaining|left|balance|bringing)\b
    \b(?:you asked|match(?:es|ing)?)\b
    \b(?:next(?! to| week| month| one up| [a-z]+est)|best|most|only)\b
    (?<!next )(?<!second )\b(?:cheap|earli|larg|bigg|high|low|soon|long|short|clos)est\b
    \b(?:oldest|peaked|last actual|correction|still ow(?:ing|ed))\b|\b(?:gives|giving|go with)\b
    \bthe (?:one (?:you|who|that)|older|last time)\b|\byou're after\b|<-|[←✅⭐👈]
""")
_SO = any_line(r"""
    \b(?:so|(?:which|that) (?:means|makes|leaves)|in short)\b[^,;]*$
    ^not (?:until|till|before) $
    = $|\b(?:minus|less)\b[^,;]* (?:is|leaves) $
""")
# The value belongs to something else, or no longer counts.
_EXCLUDED = any_word(r"""
    other, another, separate(?:ly)?, different, unrelated, earlier, older, old, previous(?:ly)?, prior,
    original(?:ly)?, initial(?:ly)?, former, first (?:e?mail|message|invoice|quote|notice), cancell?ed,
    called off, declined, refund(?:ed)?, superseded, replaced, outdated, exclud(?:e|ed|es|ing), except,
    left out, leaving out, ignor(?:ed|ing), [a-z]*(?:not|n't) (?:count|includ)[a-z]*, already, confused?,
    in case, if you meant?, unlike, whereas, the following, week (?:after|before), outside, no longer, moved,
    last (?:week|month|year|time)'s, estimated?, quoted?, forecast, projected, void(?:ed)?, away,
    (?<!by )itself, out of order, (?:includ[a-z]+|with|count|counting|add) you(?:rself)?(?= included|\W*$),
    first (?:check|listing|look|said|saw), out of date, towards?, is off,
    only applies to, is only for, the old time, might expect, (?:you|may) remember,
    started as, skipped, (?<=: )no [a-z]+
""")
# The value is an extra, given for context.
_BACKGROUND = any_word("""
    also, as well, too, then, after(?:wards?)?, before, followed by, following, later, includ(?:es?|ing),
    of (?:which|that|this), out of, compared, versus, vs, than, note, fyi, by the way, plus, usual(?:ly)?,
    for (?:reference|context|comparison), ends?, ending, until, arrive by, leave by, second,
    runner-up, next (?:[a-z]+est|least|most), next one (?:up|down), ahead of, cc
""")
_AND_OTHERS = re.compile(rf"^ and (?:the )?{MASK}(?= [a-z])")
_TAG = re.compile(rf"(?:\(|<-|←)[^(){MASK}]*\)?$")
_CHOSEN = re.compile(rf"[^{MASK}]*\b(?:(?:go with|use|trust) (?:that|this)(?: one)?|the one to use)\W*$")
_NEGATED = re.compile(r"\b(?:not|no|never)\b|n't\b|[❌✗✘🚫]")
_CONCEDED = re.compile(r"\W*(?:although|though|while)\b[^,]*$")
_THE_WHOLE = re.compile(rf"{MASK}(?: [a-z]+)? of (?:the|your|his|her|their) $|\bgood for:? $")
_CONTRAST = any_word("but, though, although, however, while")


def updated(one: Occurrence) -> bool:
    before = one.setting.before if one.setting.before.strip() else one.setting.lead.rsplit(MASK, 1)[-1]
    return bool(_UPDATE.search(before) or _UPDATE_AFTER.match(one.setting.after)) or (
        one.setting.lead.endswith(("-> ", "sorry, it's ")) or bool(_CHOSEN.match(one.setting.trail))
    )


def concluded(one: Occurrence) -> bool:
    """Whether the value is drawn from what went before: "..., so you owe $14"."""
    return bool(_SO.search(one.setting.lead)) and (
        MASK not in one.setting.before or "so " not in one.setting.lead
    )


def bracketed(one: Occurrence) -> bool:
    return one.setting.lead.count("(") > one.setting.lead.count(")")


def supposed(one: Occurrence) -> bool:
    """Whether the value is what would hold in another case: "Leaving at 10 would get you there, but late"."""
    place = one.setting
    otherwise = place.trail.startswith((" with", " if ", " including", ", but"))
    return place.after.startswith(" would get ") or (place.before.endswith("would be ") and otherwise)


def set_aside(one: Occurrence) -> bool:
    """Whether the words around a value say that it is not the one asked for."""
    place = one.setting
    if bracketed(one):
        return True
    if _CONCEDED.match(place.lead) and "," in place.trail:
        return True
    if supposed(one) or _THE_WHOLE.search(place.lead):
        return True
    since_last_value = place.lead.rsplit(MASK, 1)[-1]
    return bool(_EXCLUDED.search(_own_words(one)) or _BACKGROUND.search(since_last_value + place.before))


def left_out(one: Occurrence, member: Occurrence) -> bool:
    """Whether a value is kept apart from the list to which `member` belongs.

    "Also" and "then" add an item to a list, so this takes more than being set aside.
    """
    place = one.setting
    words = place.lead + MASK + place.trail
    in_prose = one.sentence.series is None
    if in_prose and MASK in place.lead:
        words = place.before + MASK + place.trail.split(MASK)[0]
    # "Book club is on Friday", in a sentence of its own, gives it another day.
    elsewhere = (
        in_prose and MASK in place.after and MASK not in place.lead and one.sentence != member.sentence
    )
    negated = {bool(_NEGATED.search(each.setting.lead + each.setting.trail)) for each in (one, member)}
    opposite = one.sentence != member.sentence and len(negated) > 1
    return bool(_EXCLUDED.search(words) or _CONTRAST.search(words) or elsewhere or opposite)


def _own_words(one: Occurrence) -> str:
    """The words that describe this value and no other: back to the last value, and on to the next."""
    place = one.setting
    lead = place.lead.rsplit(MASK, 1)[-1] if MASK not in place.before else place.before
    if not re.search("[a-z]{3}", place.before) or re.match(r" ?(?:is|was|has)\b", place.before):
        lead = place.lead
    lead = _CONTRAST.split(lead)[-1]
    # What is said of "the florist and the caterer" is said of each.
    trail, after = (_AND_OTHERS.sub("", words) for words in (place.trail, place.after))
    trail = trail if MASK not in trail else after.split(MASK)[0]
    return lead + MASK + trail


def prominence(one: Occurrence) -> int:
    """-1 for a value set aside, 0 for one merely stated, and more for one put forward."""
    place = one.setting
    words = _own_words(one) if one.sentence.series is not None else place.before + MASK + place.after
    if not place.before.strip():
        words = place.lead.rsplit(MASK, 1)[-1] + words
    if one.sentence.series is not None and MASK not in place.lead and (tag := _TAG.search(place.trail)):
        words += tag[0]
    forward = updated(one) or _CONCLUSION.search(words) or _SO.search(place.lead)
    # In "two were cancelled, leaving 8" what is set aside is the two.
    summed_up = _CONCLUSION.search(place.before) and not _EXCLUDED.search(place.before + place.after)
    aside = set_aside(one) and not (
        updated(one) or _SO.search(place.lead) or (summed_up and "," in place.lead)
    )
    return one.bold + bool(forward) - aside
