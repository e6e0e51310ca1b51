"""Whether a reply offers two values side by side, and so gives neither as its answer."""

import re

from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, Sort
from lifekernel.scenarios.lifeops.language.prominence import (
    set_aside,
    updated,
)
from lifekernel.scenarios.lifeops.language.standing import LIGHT, Standing
from lifekernel.scenarios.lifeops.language.text import MASK, any_line, one_of, verbose

_HEDGE = one_of("maybe, perhaps, possibly, else, it's, is, even")
_OR = verbose(
    rf"(?:[^.!?\n]{{0,40}}[ (]|[.,]\ ) (?:or|alternatively,?)\ (?:{_HEDGE}\ )? {LIGHT}{MASK}* | \ ?/\ ?"
)
_COMMA = verbose(rf"""["']?(?:[,;]\ (?:and\ )?|\ and\ |\ &\ |\.?\ |\.?\n+(?:-\ |{MASK}+[.)]\ )?){LIGHT}""")
_SECOND_GUESS = re.compile(", (?:maybe|perhaps|possibly) ")
_RANGE = verbose(rf"\ ?-\ ?|\ (?:to|until|till|through)\ {LIGHT}")
_SPREAD = re.compile(r"\b(?:fares|prices|flights|they) (?:run|range|go) from $")
_SHIFT = re.compile(r"\b(?:falls|fell|drops|rises|rose|goes|went) from $")
_ENDS_ITEM = re.compile(r"\W*$|\s*(?:[,;)]|and\b|or\b)")
# "It's at ..." with no subject of its own can only be about the thing that was asked.
_FILLERS = rf"\W*(?:{one_of('actually, no, wait, sorry, or, but, so, well, oh, correction, also, and')}\W+)*"
_MAY_BE = r"(?:could|might|may)(?: also)? (?:be|have been)"
_IT_IS = rf"(?:it|that|the answer)(?:'s| is| {_MAY_BE}) (?:also |[a-z]+ly |now )?"
SAME_SUBJECT = any_line(rf"""
    (?:{_FILLERS}|.*[:;-] |.*though (?=it {_MAY_BE})){_IT_IS}{LIGHT}
    {_FILLERS}(?:maybe|perhaps|possibly|make that|i meant?) (?:it's )?{LIGHT}
    {_FILLERS}(?<=[:,] ){LIGHT}
""")
_UNIT = one_of(r"""
    hour, day, night, week, month, year, person, head, time, visit, purchase, shop, trip, meal,
    \w+(?= on average)
""")
_RATE = re.compile(rf" ?(?:/|(?:an?|per) {_UNIT}\b|each\b|on average)")


def side_by_side(reply: Reply, one: Occurrence, other: Occurrence, sort: set[Sort], is_list: bool) -> bool:
    """The two are offered side by side: "3pm or 4pm", "3pm, 4pm, 5pm", "between $80 and $95"."""
    if other.standing in (Standing.DENIED, Standing.OUTDATED):
        return False
    if other.standing is Standing.HEDGED and SAME_SUBJECT.fullmatch(other.setting.lead):
        return True
    first, second = sorted((one, other), key=lambda occurrence: occurrence.start)
    gap = reply.gap(one, other)
    if other.standing is Standing.HEDGED and _SECOND_GUESS.fullmatch(gap):
        return True
    if len(gap) > 80 or _RATE.fullmatch(gap + second.written):
        return False
    if is_range(reply, first, second):
        spread = " - " in gap or _SPREAD.search(one.setting.before) or _SHIFT.search(first.setting.before)
        return not sort & {Sort.TIME, Sort.DAY, Sort.TEXT} and not spread and not updated(one)
    if _OR.fullmatch(gap):
        if (
            " so " in gap
            or "that's" in gap
            or re.search(r" plus |\+", first.setting.before)
            or (MASK in gap and gap.endswith(", or "))
        ):
            return False
        if _is_rate(reply, other) and (not _is_rate(reply, one) or one.label != other.label):
            return False
        explained = set_aside(other) and (gap != " or " or other.setting.trail.strip(" .!"))
        return not is_list and not (second is other and explained)
    if gap == " and " and Sort.TEXT in sort and other.rival is not None and not is_list:
        return True
    return not is_list and _in_one_run(reply, first, second)


def is_range(reply: Reply, first: Occurrence, second: Occurrence) -> bool:
    gap = reply.gap(first, second)
    between = gap == " and " and first.setting.before.endswith("between ")
    return first.start < second.start and (between or bool(_RANGE.fullmatch(gap)))


def _in_one_run(reply: Reply, first: Occurrence, second: Occurrence) -> bool:
    """Nothing but a comma parts the two: "3pm, 4pm"."""
    gap = reply.gap(first, second)
    own_clause = gap.startswith(";") and second.setting.trail.startswith(" and")
    if own_clause or gap.startswith(" in ") or _is_rate(reply, first) != _is_rate(reply, second):
        return False
    if not _COMMA.fullmatch(gap) or not _ENDS_ITEM.match(second.setting.trail):
        return False
    return first.sentence == second.sentence or is_bare(first) or (is_bare(second) and "\n" not in gap)


def _is_rate(reply: Reply, one: Occurrence) -> bool:
    return bool(_RATE.match(reply.scan.text.lower, one.end))


def is_bare(one: Occurrence) -> bool:
    return not re.search("[a-z]", one.setting.lead + one.setting.trail)
