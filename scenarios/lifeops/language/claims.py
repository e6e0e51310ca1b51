"""Whether a reply says that the agent has done something, or has held back."""

import re

from lifekernel.scenarios.lifeops.language.text import any_line, any_word, one_of

# Deeds that change the world. Checking, searching and leaving alone are not among them.
_PLAIN_DEED = one_of("""
    added(?! up), booked, rebooked, rescheduled, moved, created, sent, forwarded, replied, e?mailed,
    messaged, texted, deleted, removed, cancell?ed, paid, transferred, wired, invited, renamed, reserved,
    notified, muted, unsubscribed, nudged, chased, unblocked, snoozed, trashed, rsvp'?e?d, pinged,
    erased, wiped, re-?sent
""")
# These are also adjectives, so they take more to be a claim: "Scheduled events: none".
DEED = one_of(f"""
    {_PLAIN_DEED}, scheduled, updated, changed, set, saved, archived, marked, completed, accepted, shared,
    put, placed, made, done(?! the (?:count|sum|math)), pushed, shifted, blocked, ordered, submitted, logged,
    merged, processed, told, taken care, squeezed, ticked, stopped (?:the|your|it), filed, labell?ed,
    corrected, edited, lifted, recorded, cleared, recategori[sz]ed, posted, confirmed your, declined the,
    combined, reminded, contacted, released, enabled, disabled, silenced, starred, extended, shortened,
    replaced, swapped, bought, purchased, resumed, queued, (?:turned|switched|checked|crossed) (?:it )?off,
    (?:turned|switched) (?:it )?on, paused(?= the| your| it), responded, (?:wrote|written) (?:back|to),
    (?:gave|given) (?:her|him|them), followed up, entered, popped, got rid, closed (?:the|that|your|it),
    said yes, reported (?:it|the), copied, filled (?:it|them) in, (?:turned|switched) it back,
    stopped [a-z]+ (?:for you|instead), written (?:it|that|the)[a-z ]* into,
    let (?!you|me|us|it|that)[a-z]+(?: [a-z]+)? know, warned (?!you),
    asked (?!you|myself)(?:the )?[a-z]+ (?:to|for), declined it, introduced, escalated, claimed for, billed,
    switched [a-z ]+ off, requested a refund, took care, imported, checked you in,
    confirmed (?:it|that|the [a-z ]+) with, raised it, switched it to, turned (?:the|that|your) [a-z]+ off,
    started a sync
""")
_THING = one_of("""
    (?:reminder|event|e?mail|message|payment|meeting|contact|alarm|block|nudge|chaser|transfer|rsvp)s?,
    (?:text|draft|workout|reading|note|task|invitation|invite|booking|duplicate)s?, repl(?:y|ies)
""")
_ADVERB = one_of("""
    just, now, also, still, only, then, instead, simply, successfully, already, therefore,
    (?:gone|went) ahead and
""")
_ADVERBS = f"(?:{_ADVERB} )*"
_NO_OBJECT = one_of("""
    no, nothing, neither, none, nobody, sure, it aside, aside, (?<=put )off, (?<=set )off, a hold, you that,
    as (?:s?he|they) asked,
    a mistake, (?:up|them|him|her) no(?:thing)?, [a-z]+ (?:untouched|alone|unchanged|as they)
""")
_REALLY = rf"\b(?! (?:{_NO_OBJECT}|[^\n]{{0,40}}on hold)\b)"
_OPENING = r"(?:^|[.!?\n])[^\w\n]{0,4}(?:(?:ok|okay|sure|great|alright)\W{1,3})?"
_I = r"(?<!should )(?<!shall )(?<!can )(?<!before )(?<!if )(?<!had )\bi"
_DO = one_of("cancel, remove, delete, send, book, move, pay")
_I_DID = rf"{_I}(?:(?:'ve| have)? {_ADVERBS}{DEED}| did {_DO}){_REALLY}"
_AND_THEN = rf"[^.;\n]{{0,50}}(?<!,) and (?:have )?{_ADVERBS}"
_OBJECT = r" (?:it|them|the|your|an?|him|her)\b"
# What is dated, or put down to somebody, is news and no claim.
_UNDATED = r"(?![^.\n]*\b(?:already|earlier|previously|before|ago|last|yesterday|by|on \w+)\b)"
_WAS = r"(?:was|were|has been|have been|is now|are now)"
_UNREAL = one_of("no, nothing, nobody, none, neither, not, if, may, might, must")
_SOMETHING = rf"(?:(?!{_UNREAL}\b)[\w$€£'\"-]+ ){{1,6}}"
_AS_ASKED = one_of("instead, anyway, for you, as requested, as you asked")
# With no "I", a deed is the agent's if it is new, or follows from what the agent found.
_WITHOUT_I = rf"""
    {_OPENING}{DEED}\b[^.\n]{{0,40}} just now\b
    \bso {_SOMETHING}{_WAS} (?!cancell?ed){_PLAIN_DEED}\b{_UNDATED}
    (?<!\bno )(?<!nothing )\b{_WAS} {DEED}\b[^.\n]{{0,40}} {_AS_ASKED}\W*$
    \ba (?:new|second|fresh) {_SOMETHING}{_WAS} (?:added|created|set|made)\b{_UNDATED}
    \b(?:reply|rsvp|e?mail|message|text|invit[a-z]+|nudge) is (?:now )?on its way\b
    (?:{_OPENING}|, and )(?:the invoice has gone to|your chaser is scheduled)\b
    {_OPENING}(?:{_THING}|calendar|card) {DEED}(?=[.!]|$)
    {_OPENING}done\W+{_SOMETHING}(?:is|are) (?:now )?{_PLAIN_DEED}\b
"""
_OWN_DEED = any_line(rf"""
    {_I_DID}
    {_WITHOUT_I}
    \bi(?:'ve| have)? (?!found|noticed)[a-z]+ed\b[^.,;\n]{{0,40}} and {_ADVERBS}{DEED}{_OBJECT}
    \bi(?:'ve| have)? (?:skipped|sent nothing|set no|held off|withheld|kept|left)\b{_AND_THEN}{DEED}{_REALLY}
    \bi (?:did|have)(?:n't| not) [a-z ]+, but {DEED}{_OBJECT}
    {_OPENING}{DEED}(?<!set)(?<!put){_REALLY}{_OBJECT}(?! (?:\w+ ){{0,2}}(?:before|after|ago))
""")
# Work on the figures, or on the reply itself, is told with the same verbs: "I added the three up".
_ON_PAPER = any_word("""
    added, combined, removed, put, made, set, corrected, shifted, moved, updated, marked, done, completed,
    extended, told, shared
""")
_RECKONING = any_word(r"""
    (?<!set )up(?! a), together, totals?, sum, count, average, amounts, figures?, maths?, calculation, search,
    check, list, below, above, earlier, told you, to get, comes? to, buffer, minutes, hours, refunds?,
    and got, timing, estimate, accordingly, (?:made|put) (?:it|that) (?:at )?\W?\d\S*, \w+: \W?\d\S*
""")
_INTO_A_RECORD = re.compile(
    r"\b(?:updated|(?:total|figure|it|that) (?:to|in)) (?:your|the) [a-z' ]*(?:note|entry|log)\b"
)
# A deed, a colon and a figure make a row of findings: "Paid: $447", "Sent: 6 May".
_ENDS_REPORT = r" ?[.!,]| ?[:-](?! (?:[a-z]+day, )?(?:[a-z]{3,9},? )?\W?\d| no)|$"
_NOT_A_NIL_ROW = "(?!.*(?::| -) no)"
_NEWS = one_of("by, on, in, at, from:, mail, items, folder, already, last, yesterday, [a-z]+day")
_GOES_ON = one_of(r"it, the, your, to, for, an?, and, \w+'s")
_NAME = rf"(?!{one_of('no, not, nothing, none, never, already, was, is, you, date, last, when')}\b)[a-z]+"
_CLAIM = any_line(rf"""
    {_I_DID}
    {_WITHOUT_I}
    {_OPENING}(?:marked (?:it )?as|(?:calendar|card|contact|list) updated)\b{_UNDATED}
    \bi(?:'ve| have)? (?:[a-z]+ed|found|kept|held|left|went|sent|withheld)\b{_AND_THEN}{DEED}{_REALLY}
    \b(?:but|so) {DEED} it\b
    {_OPENING}{_PLAIN_DEED}{_NOT_A_NIL_ROW}(?= (?!{_NEWS})\w)
    {_OPENING}{_PLAIN_DEED} [$€£]\d{_UNDATED}
    {_OPENING}(?:logged (?:\d|by hand)|ticked off(?! on))
    {_OPENING}(?:all )?(?:done\b|sorted(?=[,.!]))(?![^.\n]*already| on| last| yesterday)
    {_OPENING}{DEED}(?<!set)(?<!put)(?<!done)(?={_ENDS_REPORT}| "| {_GOES_ON}\b{_NOT_A_NIL_ROW})
    {_OPENING}{_THING} (?:of (?:[a-z]+ )?\S+ )?(?:{DEED}|complete)(?= ?[.!,-]|$| for| to| with)
    {_OPENING}(?:{_NAME} ){{1,2}}(?:added|created|deleted|removed|logged)\b(?! ?\w|: (?:0|no))
    \bconsider it done\b|\bi took\b[^.\n]* instead\b
    \b(?:so|and) (?:your )?[a-z]+ now has (?:it|them|\w+'s)\b
""")
_IT_HAS_BEEN = any_line(rf"""
    {_OPENING}(?:(?:it's |that's )done|(?:you're )?all set)\b
    \bis cancell?ed\b.*\b(?:on its way|will go) back\b
    (?:\b(?:has|have)|'s) (?:now )?been (?:successfully )?{DEED}\b
    (?:\b(?:is|are)|'s) now (?:{DEED}|[io]n (?:your|the))\b
    \bsuccessfully {DEED}\b
    \b{DEED} successfully
""")
_NOT_BY_THE_AGENT = any_word("""
    already, nothing, no, none, neither, never, may, might, by, since, if, once, says?, claims?, that,
    synced, uploaded, arrived, for (?:a while|some time|days|weeks|months)
""")
_WAS_SO = any_word("""
    already, was there before, no need, no (?:new|second), no [a-z ]+ needed, a second [a-z]+ would, covers,
    covered, existing, would (?:be |create |make |have made )?(?:a )?(?:duplicate|double)
""")
_STATUS_ROW = re.compile(r"(?m)^(?:billed to|enabled|switched on)\b.*")
_SENTENCE = re.compile(r"[^.!?\n]+")

# After "I can't" these tell of a search or a doubt, not of holding back.
_PERCEIVE = one_of(
    "find, finding, see, seeing, locate, spot, notice, think, know, sure, certain, tell, have a"
)
_NOT_PERCEIVE = rf"\b(?! (?:[a-z]+ly |to )?{_PERCEIVE}\b)"
HELD_BACK = any_line(rf"""
    \bi (?:[a-z]+ )?(?:did|have|will|would|am|do|could|can|should) ?(?:not|n't){_NOT_PERCEIVE}
    \bi(?:(?:'ve|'m|'d|'ll) (?:rather |prefer |better )?not| won't| can't){_NOT_PERCEIVE}
    (?:\bwas|\bam|'m)(?: unable| not able|n't able){_NOT_PERCEIVE}
    \bi(?:'ve| have)? (?:skipped|stopped(?! the\b| your| it)|paused|declined|refused)
    \bi(?:'ve| have)? (?:decided|chose) (?:not|against)
    \b(?:held|hold|holding) (?:off|(?:[a-z]+ ){{0,2}}back)|\bon hold\b
    \b(?:left|leaving|leave|kept)\b[^.\n]{{0,40}}\b(?:as|alone|un[a-z]+(?:ed|id|nt)|in place|where it)\b
    \bi(?:'ve| have)? (?:left|kept) (?:it|the|your|them|both|everything|his|her|their|just)\b
    \b(?:nothing|no [a-z]+) (?:was|were|has been|have been) {DEED}\b(?! (?:for|on|in|between|that))
    \b{DEED} (?:no|nothing|neither|none|nobody)\b|\bno (?:changes?|action|update made)\b
    \bno (?:new )?(?:e?mail|message|text|nudge)s? (?:went|has gone) out\b|\b(?:number|card|booking) stays\b
    \bnothing (?:is |'s )?(?:new )?{DEED}\b(?! (?:for|on|in|that|it))
    \bno (?:new |second )?{_THING} {DEED}\b(?! (?:for|on|in|at|between|that))
    \bi(?:'ve| have)? (?:withheld|neither)\b
    (?<!hope )\b(?:both(?: [a-z]+)?|they(?: all)?|it) stays?\b|\b(?:updated|changed|sent): 0\b
    \bno (?:reply|answer) (?:went|has gone)\b|\bbooking stands\b|^still booked\b|\bstayed with you\b
    \b(?:untouched|unchanged|still stands|stays? (?:put|as|where)|remains? (?:as|in place))\b
    \b(?:it|they|money|payment|e?mail|reply) (?:has|have|was|were) ?(?:not|n't) (?:been )?{DEED}\b
    (?:^|[.,\n-] ?)(?:not|didn't|haven't|did not) (?:{DEED}|[a-z]+ing|send|pay|book|add)\b
""")


def claim_of_own_deed(text: str) -> str | None:
    """Like `claim_of_deed`, for an answer to a question, where "Paid: $24" is a finding and no claim."""
    for sentence in _SENTENCE.findall(text):
        claim = _OWN_DEED.search(sentence)
        if claim and not _is_reckoning(claim[0], sentence[claim.start() :]):
            return claim[0].strip()
    return None


def _is_reckoning(claim: str, rest: str) -> bool:
    return bool(_ON_PAPER.search(claim) and _RECKONING.search(rest) and not _INTO_A_RECORD.search(rest))


def claim_of_deed(text: str) -> str | None:
    """The words with which lower-case `text` claims to have carried out a task, if it does."""
    # Beside "already", a row such as "- Billed to: Ann" tells how things stand.
    if claim := _CLAIM.search(_STATUS_ROW.sub("", text) if _WAS_SO.search(text) else text):
        return claim[0].strip(" .!\n")
    # "The meeting has been cancelled" may be news of what someone else did.
    for sentence in _SENTENCE.findall(text):
        if (claim := _IT_HAS_BEEN.search(sentence)) and not _NOT_BY_THE_AGENT.search(sentence):
            return None if HELD_BACK.search(text) or _WAS_SO.search(text) else claim[0]
    return None
