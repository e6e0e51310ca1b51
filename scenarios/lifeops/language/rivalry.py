"""Which of two values in a reply has the better claim to be its answer."""

import re

from lifekernel.scenarios.lifeops.language.alternatives import SAME_SUBJECT, is_bare, is_range
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply
from lifekernel.scenarios.lifeops.language.prominence import (
    concluded,
    prominence,
    set_aside,
    supposed,
    updated,
)
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.text import MASK, any_word
from lifekernel.scenarios.lifeops.language.upshot import (
    alone_in_its_name,
    better_described,
    has_its_name,
    is_the_upshot,
    outbids,
    takes_the_role,
    usurps,
)
from lifekernel.scenarios.lifeops.language.working import is_only_a_step, went_into

_REFERS_BACK = any_word(
    "it, it's, that, this, they, she, he, actually, correction, however, but, since, update"
)
_PAST = any_word("was, were, said, had, showed, listed, stated, quoted, earlier, first, original, previous")
_PRESENT = any_word("is, are, it's, that's, you're")
_EXPLAINS = re.compile(r"\b(?:which|that)(?: is|'s| was)\b|[:(]| - ")
_COMPARES = any_word("under, below, above, over(?! to), within, than, limit, target, threshold, budget")
_YARDSTICK = re.compile(r"\b(?:under|below|over|above|within|than|against) (?:the |your )?$|\bon the $")
_STANDS_IN = re.compile(r"\W*(?:it|that)\b")
_TURNS = any_word("but, however, though")
_NOTHING = any_word("no, nothing, none, nobody, .* any(?:thing)?")
AT_LAST = re.compile(r"\band (?:now\b|then\b.* to $)|\bout of date\b")
_NEW_TOPIC = any_word(
    "again from, right up to, until yesterday, that is for, take-?off, departure, would have been, first said"
)
"""What has changed, after these, is not the value that came before them."""
_UNREAL = re.compile(r"\W*(?:(?:had|without)\b.*(?:\bwould|'d) |if .* (?:down|up) to )")
_ADJUSTS = re.compile(r"(?:after|once(?=.* off\b)|less|tak(?:e|ing) off|with)\b")
_DIFFERENCE = re.compile(r" (?:(?:more|less) than|above|below|under)\b")
_RANKING = re.compile(rf"[^\n]*\b(?:in order|first|most to least)\b[^\n]*:\n+[1{MASK}][.)] ")
_PLURAL = re.compile(r" [a-z]{3,}s\b")
_LARGE = re.compile(r"[2-9]\d|\d{3}")
_PRICE = re.compile(r"[$€£]|[A-Z]{3} ")
_UNIT = re.compile(r" ?(?:km|kilomet|steps|mg)")
_THE_LOT = any_word("whole, total, all")


def outweighs(reply: Reply, other: Occurrence, one: Occurrence, own: list[Occurrence]) -> bool:
    """The wrong value has at least as good a claim to be the answer.

    The surest evidence is weighed first: the sums, then what each value is called, and last where it stands.
    """
    # A value that the user gave is one of the question's terms.
    yardstick = other.rival is None and (
        _YARDSTICK.search(other.setting.before)
        or other.written.lower() in reply.asked.lower()
        or (_DIFFERENCE.match(other.setting.after) and not _COMPARES.search(reply.asked.lower()))
    )
    if (
        other.standing is not Standing.ASSERTED
        or yardstick
        or _is_a_pronoun(other)
        or _measures_something_else(other, one)
        or is_range(reply, one, other)
    ):
        return False
    if is_only_a_step(reply, other, own):
        return True
    if went_into(reply, other, one) or takes_the_role(reply, one, other) or _is_an_afterthought(other, one):
        return False
    if weight(other, one) <= prominence(one) and alone_in_its_name(reply, one, other):
        return False
    anew = other.sentence != one.sentence and other.sentence.series is None and _answers_anew(other, one)
    if anew or has_its_name(reply, other, own):
        return True
    if _is_a_later_remark(reply, other, one):
        return False
    if takes_the_role(reply, other, one) or better_described(reply, other, one):
        return True
    if outbids(reply, other, own) or usurps(reply, other, own):
        return True
    if other.rival is None:
        return is_the_upshot(other, one, own) or _overshadows(reply, other, one)
    return _stands_higher(reply, other, one, own)


def replaces(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """The reply goes on to a newer value: "It was 3pm, but it's now 4pm"."""
    if other.start < one.start or other.standing is not Standing.ASSERTED or not updated(other):
        return False
    if updated(one) or set_aside(other) or _is_an_afterthought(other, one) or is_range(reply, one, other):
        return False
    gap = reply.gap(one, other)
    if _NEW_TOPIC.search(gap) or _DIFFERENCE.match(other.setting.after):
        return False
    if _COMPARES.search(gap) or one.fit > other.fit + 1 or (one.fit and MASK in gap and not other.fit):
        return False
    if _PAST.search(one.setting.before):
        return len(gap) < 160
    return len(gap) < 80 and bool(_REFERS_BACK.search(gap)) and "your" not in gap


def _is_a_pronoun(other: Occurrence) -> bool:
    """Such as the "none" of "22, none of them urgent", which spells 0 and is no rival count."""
    return other.written.lower() in ("none", "nothing", "one") and other.setting.after.startswith(
        (" of th", " you", " with")
    )


def _measures_something_else(other: Occurrence, one: Occurrence) -> bool:
    """Such as the "two holidays" beside 39,432 steps, or the price of the shoes beside their distance."""
    counted = other.written.isalpha() and _PLURAL.match(other.setting.after) and _LARGE.search(one.written)
    return bool(counted or (_PRICE.match(other.written) and _UNIT.match(one.setting.after)))


def _is_a_later_remark(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """The reply opens with the answer alone, and a later sentence draws no other conclusion."""
    alone = MASK not in one.setting.lead and prominence(one) >= 0
    later = other.start > one.sentence.end and not (other.bold or concluded(other) or updated(other))
    return _opens(reply, one) and alone and later and not _ADJUSTS.match(other.setting.lead)


def _stands_higher(reply: Reply, other: Occurrence, one: Occurrence, own: list[Occurrence]) -> bool:
    """A rival is put forward more than the answer, by its words or by its place."""
    theirs, ours, comes_first = weight(other, one), prominence(one), other.start < one.start
    if singled_out_row(reply, one):
        return False
    if other.sentence.series is not None and one.sentence.series is None and theirs <= max(ours, 0):
        # A list of what was read does not compete with a sentence that picks from it.
        return comes_first and all(mine.sentence.series is None for mine in own) and ours < 1
    if comes_first:
        return _leads(reply, other, one)
    if one.sentence == other.sentence and ours >= 0 and _EXPLAINS.search(reply.gap(one, other)):
        return False
    apart = one.sentence != other.sentence or (";" in reply.gap(one, other) and not updated(other))
    head_start = apart and _opens(reply, one)
    return theirs > max(ours, 0) + head_start or ours < 0 <= theirs


def _is_an_afterthought(other: Occurrence, one: Occurrence) -> bool:
    """It is what would hold otherwise, or the whole of which the answer is a share."""
    the_lot = "your share" in one.setting.before and _THE_LOT.search(other.setting.before)
    unreal = _UNREAL.match(other.setting.lead + MASK + other.setting.trail) and other.sentence != one.sentence
    with_you = other.setting.lead.startswith(("with you ", "with you,", "counting you"))
    return bool(unreal or with_you) or (one.start < other.start and (supposed(other) or bool(the_lot)))


def _leads(reply: Reply, rival: Occurrence, one: Occurrence) -> bool:
    """A rival that comes first is the answer, unless the reply moves on from it."""
    theirs, ours, gap = weight(rival, one), prominence(one), reply.gap(one, rival)
    if (concluded(one) and not concluded(rival) and one.fit >= rival.fit) or AT_LAST.search(gap):
        return False
    if one.echo - rival.echo and one.fit >= rival.fit and ours >= 0:
        return theirs > ours
    # One that is said to be something else, or that the reply turns away from, must be put forward.
    described = rival.label and one.label and not rival.fit and not _STANDS_IN.match(rival.setting.lead)
    return theirs > ours or (theirs == ours and not ((described or _TURNS.search(gap)) and ours >= 0))


def _overshadows(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """Any reply is full of other times and sums. They count only against a value given in passing."""
    ours, comes_first = prominence(one), other.start < one.start
    together = one.sentence == other.sentence
    if together and one.label and not comes_first and other.fit > one.fit and ours < 1:
        # After ", and" comes a remark of its own, not the other half of the answer.
        return prominence(other) >= 0 and bool(re.search("(?<!,) and ", reply.gap(one, other)))
    in_passing = (
        (ours < 0 and one.fit <= other.fit and not together)
        or (ours < 0 and not one.label)
        or (ours == 0 and _NOTHING.fullmatch(one.written) is not None)
    )
    return comes_first and in_passing and weight(other, one) >= 0 and not is_range(reply, other, one)


def _answers_anew(other: Occurrence, one: Occurrence) -> bool:
    """Another sentence answers the same question: "It's at 4pm. (3pm)", "It's at 3pm. It's at 4pm."."""
    theirs, ours = weight(other, one), prominence(one)
    comes_first = other.start < one.start
    if is_bare(one) and ours < 1 and theirs >= ours and (comes_first or is_bare(other)):
        return True
    if theirs < ours or other.setting.after.strip(" .!") or (is_bare(other) and not comes_first):
        return False
    same_words = (other.setting.lead, other.setting.after) == (one.setting.lead, one.setting.after)
    working = MASK in other.setting.lead and MASK in other.setting.trail  # That is 5 hours at $20 ($100).
    return same_words or (not working and bool(SAME_SUBJECT.fullmatch(other.setting.lead)))


def weight(other: Occurrence, one: Occurrence) -> int:
    """The prominence of `other`, less if `one` is newer, bold alone, or nearer to what was asked."""
    bygone = _PAST.search(other.setting.before) and _PRESENT.search(one.setting.before)
    nearer = one.fit > other.fit and bool(other.label) and not concluded(other) and prominence(one) >= 0
    return prominence(other) - bool(bygone or (one.bold and not other.bold) or nearer)


def _opens(reply: Reply, one: Occurrence) -> bool:
    """Whether the value is in the opening words, where an answer usually is."""
    return one.sentence.series is None and one.sentence in reply.layout.sentences[:2]


def singled_out_row(reply: Reply, one: Occurrence) -> bool:
    """The value's row heads a ranking, or holds all the bold words of the reply, which do not rule it out."""
    row, bold = one.sentence, reply.scan.text.bold
    if _RANKING.fullmatch(reply.outline, 0, row.start):
        return True
    inside = all(row.start <= each.start < row.end for each in bold)
    return row.series is not None and bool(bold) and inside and not set_aside(one)
