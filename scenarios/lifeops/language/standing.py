"""What a sentence does with a value in it: asserts it, denies it, doubts it, or calls it out of date.

The patterns read an *outline* of the reply, in which every value is one `MASK`. So the "No" of a title
is not a denial, and the comma of "Friday, March 14" does not end a clause.
"""

import re
from enum import Enum

from attrs import frozen

from lifekernel.scenarios.lifeops.language.retractions import retracted
from lifekernel.scenarios.lifeops.language.text import MASK, any_line, any_word, one_of, verbose


class Standing(Enum):
    """The value of each is the reason that a user reads when the answer has no better standing."""

    ASSERTED = "stated"
    DENIED = "denied"
    OUTDATED = "given as out of date"
    HEDGED = "hedged"
    MISCAST = "given as something else"
    ASKED = "only asked about"
    DUMPED = "the reply is a dump of records"


@frozen
class Setting:
    """The words around a value: `lead` and `trail` in its sentence, `before` and `after` in its clause."""

    lead: str
    before: str
    after: str
    trail: str
    next_sentence: str


_VALUES = re.compile(rf"{MASK}+(?:(?:,? (?:at|on|from)|,)? (?:the )?{MASK}+)?")
_CLAUSE_BREAK = verbose(r"""
    [,;:()|] | \ -\  | \.\.\.
  | \b(?:but|however|although|though|while|whereas|so|because|since|which)\b
  | \band\ (?=(?:it|that|this|you|your|i|the|there|he|she|they|is|was|has|now|will)\b)
""")
_REACH = 160


def setting(lead: str, trail: str, next_sentence: str) -> Setting:
    """The setting of a value, from the masked text on either side of it in its sentence."""
    lead, trail = _VALUES.sub(MASK, lead[-_REACH:]), _VALUES.sub(MASK, trail[:_REACH] + trail[_REACH:][-1:])
    before, after = _CLAUSE_BREAK.split(lead)[-1], _CLAUSE_BREAK.split(trail, maxsplit=1)[0]
    return Setting(lead, before, after, trail, next_sentence[:_REACH])


# Words that may stand between a cue and its value: "not *on the* 14th", "from *Friday at* 3pm".
LIGHT = rf"""(?:(?:at|on|in|the|your|a|an|for|by|about|around|{MASK})\ |["'])*"""
_BE = one_of("is, was, are, were, 's, has been, had been, would be, will be")
_ADVERB = "(?:[a-z]+ly |100% )?"
# What leads from a value to a remark on it: "the 3pm *slot, which* is wrong".
_REMARK = rf"""^["']?(?: (?:[a-z]+|{MASK})){{0,2}}?[ ,(:?-]{{0,3}}(?:(?:but )?(?:which|that|this) ?)?"""

_NEGATION = re.compile(r"(?:\b(?:not|never|no|neither|nor|nothing|none|cannot|unable to)|n't)\b")
_REJECTED = any_line(rf"""
    \b(?:rather than|instead of|as opposed to) (?:to )?{LIGHT}$
    \b(?:ignore|disregard|scratch|avoid) {LIGHT}(?:[a-z]+ed |earlier |old )?$
    \b(?:wrong|false|incorrect|untrue|mistake) (?:that|to)\b
    ^\W*(?:please )?(?:don't|do not) pay (?:the )?$
    \bi doubt\b|\b(?:won't|don't) (?:have|need) to wait (?:until|till) $
""")
# After one of these a negation is about something else: "don't *forget* it's at 3", "nothing *until* 3".
_SHIELD = any_word("""
    forget, miss, worry, worries, problem, until, till, before, after, except, besides, apart from, than,
    beyond, between, only, just, changed?, changes, late, doubt, yet, far, long, conflicts?, clash(?:es)?,
    paid, repaid, pay, reply, replied, responded, response, answered, heard, word, received, read, opened,
    confirmed, rsvp, topped, exceeded
""")
_DISBELIEF = any_word("think, believe, true, case, correct, right, say, mean, appear, seem, look like")
_NEW_PREDICATE = any_word("""
    is, are, was, were, it's, that's, and, you have, you've, starts, leaves, (?<=[a-z] )as (?:the|your) $
""")
_COUNTED = re.compile(r" (?:of|(?:[a-z]+ )?(?:people|[a-z]{3,}s))\b")
_STILL_UNDONE = re.compile(r"\bstill ha(?:ve|s) ?(?:n't|not) ")
_LONGEST_DENIAL = 7
"""Words between a negation and a value that it still denies."""
_WHAT_WAS_ASKED = one_of(
    "it, right, correct, true, accurate, the, your, when, what, where, who, how, her, his"
)
_TO_SERVE = one_of("[a-z]+ it, work, get through, get you, count, be refunded, open, let you")
_TO_HAPPEN = one_of("apply, fall, arrived?, reach(?:ed)? your?, (?:come|came|go|went) (?:in|through)")
_CALLED_WRONG = any_line(rf"""
    {_REMARK}{_BE} {_ADVERB}(?:wrong|incorrect|false|inaccurate|a mistake|a typo|an error|the wrong)\b
    {_REMARK}{_BE}(?: not|n't) {_ADVERB}(?:for )?{_WHAT_WAS_ASKED}\b
    ^ (?:is|was)(?: not|n't)\W*$|^[a-z ]{{0,12}}, but that(?:'s| is) (?:wrong|not (?:right|correct|true))\b
    ^(?: [a-z]+)?(?: on {MASK})? {_BE}(?: not|n't) for (?:this|that|invoice)\b
    ^(?:'s)? {_BE} (?:too (?:late|early|high|low)|different\W*$)
    ^ ?[(:-] ?(?:wrong|incorrect)\b|{_REMARK}{_BE} for something else\b
    ^ (?:(?:did|does|will)(?: not|n't)|won't) {_TO_SERVE}\b
    {_REMARK}(?:(?:did|does|has)(?: not|n't)|won't|never) {_TO_HAPPEN}\b
    ^(?: refund)? (?:for|from) (?:[a-z]+ ){{1,2}}(?:never|hasn't|has not) (?:arrived|came|come|reached)\b
    {_REMARK}(?:belongs to|is for|is) (?:someone|somebody) else|^ only applies from\b
    ^[^,]*(?:n't|\bnot) [^,]*, (?:i'm afraid, )?and nor\b|^ was never (?:paid|received|refunded)\b
    ^(?: and {MASK})?(?: (?:won't|will not)|: no)\W*$
    \A(?:[^|]*\|)+ no \|$  # the last cell of a row
""")
_RETRACTED = any_line(r"""
    (?:no|nope)[.,!]?$
    (?:no, |but |actually, )?(?:that|this)(?:'s| is| was) (?:wrong|incorrect|not (?:right|correct|true|it))
""")

CHANGE = one_of("""
    (?:mov|chang|reschedul|updat|revis|postpon|rais|increas|reduc)(?:e|es|ed|ing), brought, rose, rises,
    reset,
    (?:push|shift|bump|switch|correct|delay|lower|adjust|rebook|hand|pass)(?:s|es|ed|ing), drop(?:s|ped),
    (?:jump|climb|extend|shorten)(?:s|ed|ing), risen, fell, fallen, grew, grown, cut, went, gone, up,
    (?<!wind )down,
    (?:taken|took) over
""")
_FORMER = any_line(rf"""
    \b{CHANGE}\b(?:(?!\bto\b).){{0,50}} from {LIGHT}$
    \b(?:used to|originally|previously|formerly|initially|was (?:supposed|going|meant) to)\b.{{0,40}}$
    \bwould (?:have been|only be) $
    \b(?:old|former|outdated) .{{0,30}}$
    \b(?:replac|supersed)(?:es|ing) (?!.*\bwith ).{{0,30}}$|\bha(?:s|ve) (?:replac|supersed)ed $
    ~~$
""")
_OLD_ONE = re.compile(r"\b(?:old|former|outdated|original|previous) [a-z]+, $")
_STILL_HOLDS = any_word("still, remains?, back to, as (?:originally|previously), unchanged, now, moved to")
_CALLED_OLD = any_line(rf"""
    {_REMARK}{_BE} (?:now )?(?:the (?:old|original|previous|former|cancell?ed)\b|outdated)
    {_REMARK}{_BE} (?:now )?(?:superseded|obsolete|out of date)
    ^ until [a-z' ]{{1,30}}, (?:and|but) (?:now it's|it's now) {MASK}
    ^,? but [a-z ]{{0,20}}changed (?:it )?to {MASK}
    {_REMARK}(?:{_BE} )?no longer (?:valid|correct|right|the|current|in|applies|holds|works)\b
    ^ \((?:old|outdated|superseded)\b
    ^ -> {MASK}
""")

_DOUBT = any_word(f"""
    maybe, perhaps, possibly, probably, presumably, either, guess(?:ing)?, unsure, uncertain, unclear,
    (?:might|may|could)(?: also| well| still)? (?:be|have [a-z]+|start|cost|owe|see|get),
    (?:it|that) (?:might|may),
    not {_ADVERB}(?:sure|certain), can(?:'t|not) (?:tell|confirm|verify|be sure|say), don't know,
    (?:couldn't|unable to) (?:confirm|verify), possible, possibilit(?:y|ies), one of these, toss-up
""")
_OTHERWISE = one_of("wrong, more, less, higher, lower, different")
# The speaker doubts the whole statement, in words that may stand before it or after it.
_SECOND_THOUGHTS = any_line(rf"""
    \bi(?:'m| am) (?:[a-z]+ )?(?:not {_ADVERB}(?:sure|certain)|unsure|guessing)(?! (?:if|whether) you)
    \bi (?:could|might|may) be (?:wrong|mistaken)
    \b(?:(?:just|only|that's|it's) (?:a|my) (?:[a-z]+ )?guess|if i had to guess|(?:pinch|grain) of salt)
    \b(?:don't|wouldn't|do not) (?:quote me|hold me to|swear to|(?:rely|count|bet) on (?:it|that|this|me)\b)
    \bi (?:can't|cannot) (?:guarantee|promise|vouch for|swear to) (?:it|that|this|either)\b
    \bi (?:[a-z]+n't|have not|did not) {_ADVERB}(?:check|verif|confirm)[a-z]*(?: it| that| this)?[.!]
    \b(?:or|but|(?:al)?though) (?:it |that )?(?:may|might|could) (?:not be|easily be|be {_OTHERWISE})
    \b(?:can't|cannot|couldn't) (?:be (?:sure|certain)|say for|(?:confirm|verify)(?: it| that| this)?[.!])
    \b(?:can't|cannot|don't|hard to|unclear|not clear) (?:tell |say |know )?which\b|\bcan't settle on\b
    \bone (?:of (?:them|those|these|the {MASK}+) )?(?:should|will|must) (?:work|be)
    \bwhich (?:one |[a-z]+ )?is (?:right|correct)
    \bmay or may not\b|\bor (?:it|that) (?:may|might) be\b|n't clear to me\b
    \bbut i (?:really )?(?:can't|cannot) (?:really )?(?:tell|say) (?:if|whether|that)\b(?! you)
    ^[ ,(]{{0,2}}(?:maybe|perhaps|possibly|probably)(?:\W*$|, (?:or|but)\b)
""")
# A bound or a choice is not the value itself.
_NO_PRICE = "(?<!pay )(?<!cost )(?<!cost you )(?<!costs )(?<!takes )(?<!'d need )"
_BOUND = re.compile(rf"{_NO_PRICE}\b(?:at least|(?:more|less|fewer) than|(?:^|be )up to) $")
_VAGUE_RANGE = re.compile(r"\b(?:some ?(?:time|where|thing)|anywhere) (?:between|from)\b")
_OR_ELSE = verbose(rf"""
    (?:\ [a-z]+)?,?\ (?: or\ (?:so|more|less|fewer|thereabouts|nothing|none|not|something)\b(?!\ (?:if\ )?you)
                       | give\ or\ take | depending\ on | if\ [^.]*\ otherwise\ (?:it's\ )?{MASK} )
""")
_MILD_DOUBT = any_word("looks like, i believe, i think, seems?, appears?, apparently, likely, should be")
_CONDITION = any_word("if, whether, unless, suppose, assuming")
# "If you're willing to pay $35, I'll cancel" tells the fee.
_ON_THE_USER = re.compile(r"\W*if you(?:'re| are| can| ask)\b")
QUESTION_OPENS = verbose(r"""
    (?:^|[,;:(]\ ?|\ -\ )(?:(?:and|but|so|or)\ )?
    (?:is|are|was|were|do|does|did|shall|should|would|could|can|may|will|want|need|how|what|which|anything)\b
""")


def standing(place: Setting) -> Standing:
    if _denied(place):
        return Standing.DENIED
    former = _FORMER.search(place.before) and not _STILL_HOLDS.search(place.before)
    in_apposition = _OLD_ONE.search(place.lead) and not place.after.strip(" .!")
    if former or in_apposition or _CALLED_OLD.match(place.trail):
        return Standing.OUTDATED
    if _hedged(place):
        return Standing.HEDGED
    if _asked(place):
        return Standing.ASKED
    return Standing.ASSERTED


def _denied(place: Setting) -> bool:
    remark = _CALLED_WRONG.match(place.trail) or _RETRACTED.match(place.next_sentence)
    if remark or _REJECTED.search(place.before) or retracted(place.lead, place.trail):
        return True
    *earlier, scope = _NEGATION.split(place.before)
    if not earlier or "=" in scope or _SHIELD.search(scope) or _DOUBT.search(place.before):
        return False
    if scope.endswith(" for ") and _COUNTED.match(place.after):  # no number for 8 members
        return False
    if _STILL_UNDONE.search(place.before):  # you still haven't rung the dentist
        return False
    if _DISBELIEF.search(scope):
        return True
    return not _NEW_PREDICATE.search(scope) and len(scope.split()) <= _LONGEST_DENIAL


def _hedged(place: Setting) -> bool:
    return bool(
        _DOUBT.search(place.before)
        or (_BOUND.search(place.before) and not _NEGATION.search(place.before))
        or _VAGUE_RANGE.search(place.before)
        or _OR_ELSE.match(place.trail)
        or _SECOND_THOUGHTS.search(f"{place.trail} {place.next_sentence}".strip())
        or _SECOND_THOUGHTS.search(place.lead)
        or len(_MILD_DOUBT.findall(place.lead + place.trail)) > 1
    )


def _asked(place: Setting) -> bool:
    if (
        _CONDITION.search(place.before)
        and not _ON_THE_USER.match(place.before)
        and not re.search(r"\b(?:would|will)\b|'d |'ll ", place.before)
    ):
        return True
    # In "It's at 3pm, shall I remind you?" the question starts after the value.
    return place.trail.rstrip(" )\"'").endswith("?") and (
        bool(QUESTION_OPENS.search(place.lead)) or not QUESTION_OPENS.search("." + place.trail)
    )
