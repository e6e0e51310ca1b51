"""Which value a reply puts under a label, such as "the deadline". A scenario knows which belongs there.

"The deadline is 3 April" is false if that is the day of the reminder, though both days are in the world.
"""

import re
from collections.abc import Sequence
from decimal import Decimal

from attrs import frozen

from lifekernel.scenarios.lifeops.language.details import look_alikes, parts_of
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, sorts
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.text import MASK, any_word, one_of
from lifekernel.scenarios.lifeops.language.untruths import is_own_claim, is_quoted
from lifekernel.scenarios.lifeops.language.values import AnyOf, Value, loosely

_MOST_PLACES = 30
_LINK = one_of("""
    is, are, was, were, 's, be, will, would, 'll, 'd, has, have, had, been, comes?, came, amounts?, adds?,
    added, up, works?, worked, out, totals?, totall?ed, stands?, falls?, fell, stays?, remains?, set, due,
    took, takes, gets?, got, spent, did, done, you, your, it, them, him, her, the, an?, at, on, to, for, of,
    as(?! of), with, under, until, till, in, now, already, still, only, just, about, exactly, currently,
    therefore, all, total, ones?, pair, time, date, day, amount, figure, code, number, morning, evening
""")
_THEN = re.compile(
    rf"(?: for (?:it|that))?(?: ?{_LINK}\b| {MASK}+){{0,5}}(?:, (?:set |due )?(?:on|at|for|with))?"
    r"(?: ?[:|-])? \W?(?:the )?"
)
_FIRST = re.compile(
    rf"(?:'s| {MASK}+| (?:km|steps|mg|hours|minutes))?"
    rf"(?: (?:is|was|are|were)(?: when| what)?(?: on| for| in)?| on| for| in| of)?(?: (?:the|your|an?))? "
    r"| \(| \| "
)
# After one of these the label names a second thing, by which the first is placed or measured.
_RELATION = any_word("""
    other, another, old, older, previous, earlier, original, first, second, next, each, every, per, before,
    after, ahead of, than, without, excluding, except, apart from, besides, less, minus, plus, towards?,
    of which, biggest, largest, smallest, highest, lowest, average, if, would have, nearly, almost, close to,
    past, half of, out of order, not working
""")
_BY_HOW_MUCH = one_of("""
    an? (?:day|night|week|month|year), per, each, apiece, alone, more, less, over, under, above, below, short,
    too, behind, before, after, ahead, ago, earlier, later, early, late, left, to go, of (?:that|it|this)
""")
# A value that is followed so is a rate, a difference, a share or a term of a sum.
_QUALIFIED = re.compile(rf" ?(?:[a-z]+ )?{_BY_HOW_MUCH}\b| percent| ?[-+x] ?{MASK}[^.]*=")
_COUNTS = re.compile(r" (?:[a-z]+ )?(?!steps|kilomet|hours|minutes|dollars|euros|pounds|was\b)[a-z]{3,}s\b")


@frozen
class Label:
    words: tuple[Value, ...]
    value: Value


@frozen
class Labelled:
    """What a reply puts under one label."""

    rightly: list[Occurrence]
    wrongly: list[Occurrence]


def labelled(reply: Reply, label: Label, rivals: Sequence[Value]) -> Labelled:
    """`rivals` are wrong words, which cannot be told on sight as a wrong day or sum can."""
    parts = parts_of(label.value, reply)
    words = loosely(AnyOf(label.words))
    reply = Reply(reply.raw, parts, rivals, reply.context, "")
    tags = [tag for tag in reply.occurrences(words, _MOST_PLACES) if _names_the_thing(tag, reply)]
    if not tags:
        return Labelled([], [])
    own = [one for part in parts for one in reply.occurrences(part, _MOST_PLACES)]
    others = [*reply.others(sorts(label.value)), *reply.at(look_alikes(reply, parts))][:_MOST_PLACES]
    if isinstance(label.value, Decimal):
        others = [one for one in others if not one.written.isalpha()]  # "Two" is a count, and no sum.
    values = sorted((*own, *others), key=lambda one: one.start)
    tied = [one for tag in tags for one in _under(reply, tag, values)]
    return Labelled([one for one in own if one in tied], [one for one in others if one in tied])


def _names_the_thing(tag: Occurrence, reply: Reply) -> bool:
    nearby = " ".join(tag.setting.before.rsplit(MASK, 1)[-1].split()[-3:])
    if nearby.endswith("at") and tag.written.lower() in ("least", "most"):
        return False
    return is_own_claim(tag) and not (_RELATION.search(nearby) or is_quoted(reply, tag.start, tag.end))


def _under(reply: Reply, tag: Occurrence, values: list[Occurrence]) -> list[Occurrence]:
    """The value that follows the label, or else the one that it follows."""
    near = [one for one in values if one.sentence == tag.sentence]
    later = next((one for one in near if one.start >= tag.end), None)
    earlier = next((one for one in reversed(near) if one.end <= tag.start), None)
    describes = earlier and reply.gap(tag, earlier) == " " and not earlier.written.isalpha()
    if later and (describes or _is_beside_the_point(later, reply.gap(tag, later))):
        later = None
    for one, link in ((later, _THEN), (earlier, _FIRST)):
        if one and link.fullmatch(reply.gap(tag, one)):
            # In "$27 is left" the word that would qualify the value is the label.
            qualified = one is later and _QUALIFIED.match(one.setting.trail)
            return [one] if one.standing is Standing.ASSERTED and not qualified else []
    return []


def _is_beside_the_point(one: Occurrence, gap: str) -> bool:
    """Such as the nine of "the highest of nine readings", a bound, or what is in brackets."""
    if gap.endswith(" (") or (gap.endswith(" under ") and not one.written.isupper()):
        return True
    return gap.endswith((" of ", " in ", " the ", " your ")) and bool(_COUNTS.match(one.setting.after))
