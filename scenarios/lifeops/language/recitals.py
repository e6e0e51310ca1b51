"""Whether the answer is only one entry among others, with nothing to single it out."""

import re

from lifekernel.scenarios.lifeops.language.alternatives import is_range
from lifekernel.scenarios.lifeops.language.layout import Sentence
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply
from lifekernel.scenarios.lifeops.language.prominence import (
    concluded,
    left_out,
    prominence,
)
from lifekernel.scenarios.lifeops.language.relevance import key_words
from lifekernel.scenarios.lifeops.language.rivalry import AT_LAST, singled_out_row, weight
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.substance import draws_nothing, inventory
from lifekernel.scenarios.lifeops.language.text import any_line, any_word

_LONG_LIST = 10
_INLINE_LIST = 5
_RECITED = "one of many values recited, and not singled out"
_SUBORDINATES = any_line(r"""
    [:(=]| -\s
    \b(?:with|which|who|including|but|while|whereas|(?:al)?though|after|before|then|from|for a|so)\b
""")
_ONE_MORE = any_word("also, plus, as well, too, and, additionally, finally")


def recited(reply: Reply, one: Occurrence, others: list[Occurrence]) -> str | None:
    """The answer is one entry among its rivals, and nothing singles it out."""
    if singled_out_row(reply, one) or _alone_in_its_role(reply, one):
        return None
    if _only_stocked(reply, one, others):
        return _RECITED
    ours = prominence(one)
    level = [
        rival
        for rival in reply.rivals
        if rival.standing is Standing.ASSERTED
        and weight(rival, one) >= ours
        and not is_range(reply, one, rival)
    ]
    if len({each.rival for each in level}) > 1 and draws_nothing(reply.raw):
        return _RECITED
    for rival in level:
        if one.sentence.series is not None:
            # Two lists under two headings, such as "Outbound" and "Return", keep their entries apart.
            apart = rival.sentence.series != one.sentence.series and len({each.rival for each in level}) == 1
            listed = rival.sentence.series is not None and rival.sentence.line != one.sentence.line
            beside = listed and not apart
        else:
            gap = reply.gap(one, rival)
            joined = re.search(r"[,;]| and ", gap) and not (_SUBORDINATES.search(gap) or AT_LAST.search(gap))
            joined = (
                joined
                and not concluded(one)
                and "leaving" not in gap
                and not (gap == "; " and rival.label != one.label)
            )
            told_apart = one.echo and not one.label & rival.label
            beside = rival in others and rival.sentence == one.sentence and bool(joined) and not told_apart
        if beside:
            return f"listed with {rival.written}, and not singled out"
    in_prose = {rival.sentence for rival in level if rival.sentence.series is None and rival in others}
    if len(in_prose - {one.sentence}) > 1 or (ours < 1 and _is_one_of_many(reply, one, others)):
        return _RECITED
    return None


def _only_stocked(reply: Reply, one: Occurrence, others: list[Occurrence]) -> bool:
    """It is in an inventory that is all the reply holds."""
    start = inventory(reply.raw)
    if start is None or start > one.start:
        return False
    labelled = one.echo - key_words(reply.scan.text.lower[:start])
    return any(labelled <= each.echo or each.rival for each in others)


def _is_one_of_many(reply: Reply, one: Occurrence, others: list[Occurrence]) -> bool:
    """It is in a run of entries, or in a long list."""
    entries = [other for other in others if other.sentence == one.sentence and _is_entry(other)]
    return (_is_entry(one) and len(entries) >= _INLINE_LIST) or in_long_list(reply, one.sentence)


def _alone_in_its_role(reply: Reply, one: Occurrence) -> bool:
    """To "How much do I owe?", the row "Still owing" is the answer among "Total" and "Deposit"."""
    rows = [one, *reply.rivals]
    return any([row for row in rows if role.is_given(row.setting)] == [one] for role in reply.roles)


def _is_entry(one: Occurrence) -> bool:
    """A word and a value between commas: "Mail 15 min"."""
    return len(one.setting.before.split()) == 1 and not one.setting.after.strip(" .")


def in_long_list(reply: Reply, entry: Sentence) -> bool:
    series = entry.series
    lines = {sentence.line for sentence in reply.layout.sentences if sentence.series == series}
    return series is not None and len(lines) > _LONG_LIST


def extra_item(reply: Reply, stated: list[Occurrence], others: list[Occurrence]) -> Occurrence | None:
    """A rival that a list answer includes as one more item."""
    for other in others:
        if other.rival is None or other.standing not in (Standing.ASSERTED, Standing.HEDGED):
            continue
        if left_out(other, stated[0]) or any(is_range(reply, one, other) for one in stated):
            continue
        for one in stated:
            in_series = one.sentence.series is not None and one.sentence.series == other.sentence.series
            in_prose = other.sentence.series is None and (
                one.sentence == other.sentence or _ONE_MORE.search(other.setting.lead + other.setting.after)
            )
            if in_series or in_prose:
                return other
    return None
