"""Whether a reply gives a value as its answer, when other values stand beside it."""

import re
from collections.abc import Sequence

from lifekernel.scenarios.lifeops.language.layout import Sentence
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, Sort, sorts
from lifekernel.scenarios.lifeops.language.prominence import (
    concluded,
    left_out,
    prominence,
    set_aside,
    supposed,
    updated,
)
from lifekernel.scenarios.lifeops.language.relevance import key_words
from lifekernel.scenarios.lifeops.language.standing import LIGHT, Standing
from lifekernel.scenarios.lifeops.language.substance import inventory
from lifekernel.scenarios.lifeops.language.text import MASK, any_line, any_word, one_of, verbose
from lifekernel.scenarios.lifeops.language.upshot import (
    alone_in_its_name,
    better_described,
    is_the_upshot,
    outbids,
    takes_the_role,
    usurps,
)
from lifekernel.scenarios.lifeops.language.values import Value
from lifekernel.scenarios.lifeops.language.working import is_only_a_step, went_into

_MOST_VALUES = 150
"""Of one sort in one reply. Beyond it the reply is a recital, and comparing each pair would be slow."""
_LONG_LIST = 10
_INLINE_LIST = 5
_MOST_REPEATS = 8
_RECITED = "one of many values recited, and not singled out"

_HEDGE = one_of("maybe, perhaps, possibly, else, it's, is, even")
_OR = verbose(
    rf"(?:[^.!?\n]{{0,40}}[ (]|[.,]\ ) (?:or|alternatively,?)\ (?:{_HEDGE}\ )? {LIGHT}{MASK}* | \ ?/\ ?"
)
_COMMA = verbose(rf"""["']?(?:[,;]\ (?:and\ )?|\ and\ |\ &\ |\.?\ |\.?\n+(?:-\ |{MASK}+[.)]\ )?){LIGHT}""")
_RANGE = verbose(rf"\ ?-\ ?|\ (?:to|until|till|through)\ {LIGHT}")
_SPREAD = re.compile(r"\b(?:fares|prices|flights|they) (?:run|range|go) from $")
_ENDS_ITEM = re.compile(r"\W*$|\s*(?:[,;)]|and\b|or\b)")
_ANY_ALTERNATIVE = re.compile(r"[\"']?,? \(?or (?:maybe |perhaps |possibly )?(?:the )?[\"']?[A-Z]")
# "It's at ..." with no subject of its own can only be about the thing that was asked.
_FILLERS = rf"\W*(?:{one_of('actually, no, wait, sorry, or, but, so, well, oh, correction, also, and')}\W+)*"
_MAY_BE = r"(?:could|might|may)(?: also)? (?:be|have been)"
_IT_IS = rf"(?:it|that|the answer)(?:'s| is| {_MAY_BE}) (?:also |[a-z]+ly |now )?"
_SAME_SUBJECT = any_line(rf"""
    (?:{_FILLERS}|.*[:;-] |.*though (?=it {_MAY_BE})){_IT_IS}{LIGHT}
    {_FILLERS}(?:maybe|perhaps|possibly|make that|i meant?) (?:it's )?{LIGHT}
    {_FILLERS}(?<=[:,] ){LIGHT}
""")
_REFERS_BACK = any_word(
    "it, it's, that, this, they, she, he, actually, correction, however, but, since, update"
)
_PAST = any_word("was, were, said, had, showed, listed, stated, quoted, earlier, first, original, previous")
_PRESENT = any_word("is, are, it's, that's, you're")
_SUBORDINATES = any_line(r"""
    [:(=]| -\s
    \b(?:with|which|who|including|but|while|whereas|(?:al)?though|after|before|then|from|for a|so)\b
""")
_EXPLAINS = re.compile(r"\b(?:which|that)(?: is|'s| was)\b|[:(]| - ")
_COMPARES = any_word("under, below, above, over(?! to), within, than, limit, target, threshold, budget")
_YARDSTICK = re.compile(r"\b(?:under|below|over|above|within|than) (?:the |your )?$")
_STANDS_IN = re.compile(r"\W*(?:it|that)\b")
_TURNS = any_word("but, however, though")
_NOTHING = any_word("no, nothing, none, nobody, .* any(?:thing)?")
_RATE = re.compile(
    r" ?(?:/|(?:an?|per) (?:hour|day|night|week|month|year|person|head|time|visit)\b|each\b|on average)"
)
_AT_LAST = re.compile(r"\band (?:now\b|then\b.* to $)|\bout of date\b")
_NOBODY = re.compile(r"\W*(?:nobody|no one|none(?: of them(?: does| do| is| are)?)?)[.!](?! (?:but|except))")
_NEW_TOPIC = any_word("again from, would have been, first said")
"""What has changed, after these, is not the value that came before them."""
_UNREAL = re.compile(r"\W*(?:had|without)\b.*(?:\bwould|'d) ")
_IN_OTHER_WORDS = re.compile(r"(?: on average)?,? (?:which is|that's|i\.e\.) ")
_THE_LOT = any_word("whole, total, all")
_ONE_MORE = any_word("also, plus, as well, too, and, additionally, finally")


def objection(reply: Reply, value: Value, says: Sequence[Value]) -> str | None:
    """Why `reply` does not give `value` as its answer, or None if it does."""
    if len(reply.places(value)) > _MOST_VALUES or len(reply.scan.spans) > 4 * _MOST_VALUES:
        return Standing.DUMPED.value
    own = reply.occurrences(value)
    if not own:
        return "not mentioned"
    stated = [one for one in own if one.standing is Standing.ASSERTED]
    if not stated or _taken_back(own[-1]):
        return _explain(reply, own[-1] if stated else own[0])
    if sorts(value) == {Sort.TEXT} and _NOBODY.match(reply.scan.text.lower):
        return f"denied: {reply.quote(reply.layout.sentences[0])}"
    others = [other for other in reply.others(sorts(value)) if other.standing is not Standing.DUMPED]
    is_list = sum(sorts(said) == sorts(value) for said in says) > 1
    if is_list and (extra := _extra_item(reply, stated, others)):
        return f"listed with {extra.written}"
    # One clean statement is enough, and it comes at the start or the end however often the value recurs.
    del stated[_MOST_REPEATS // 2 : -_MOST_REPEATS // 2]
    objections = [_contest(reply, one, own, others, sorts(value), is_list) for one in stated]
    return objections[0] if all(objections) else None


def _explain(reply: Reply, one: Occurrence) -> str:
    reason = one.standing.value
    return reason if one.standing is Standing.DUMPED else f"{reason}: {reply.quote(one.sentence)}"


def _taken_back(last: Occurrence) -> bool:
    """A last word such as "It is not at 3pm." undoes the rest. "Not 3pm on Monday" is about another thing."""
    nothing_else = MASK not in last.setting.before and not last.setting.after.strip(" .!")
    about_it = re.search(r"\b(?:is|'s|isn't|was|wasn't)\b", last.setting.before)
    called_wrong = re.match(r" (?:is|was)", last.setting.after)
    return last.standing is Standing.DENIED and bool((nothing_else and about_it) or called_wrong)


def _contest(
    reply: Reply,
    one: Occurrence,
    own: list[Occurrence],
    others: list[Occurrence],
    sort: set[Sort],
    is_list: bool,
) -> str | None:
    """What spoils this one statement of the answer."""
    if Sort.TEXT in sort and not is_list and _ANY_ALTERNATIVE.match(reply.scan.text.cased, one.end):
        return f"hedged: {reply.quote(one.sentence)}"
    for other in others:
        if _alternatives(reply, one, other, sort, is_list):
            return f"offered beside {other.written}"
        if _replaces(reply, other, one) or _restated(reply, one, other, sort):
            return f"replaced by {other.written}"
        if not is_list and _outweighs(reply, other, one, own):
            return f"{other.written} is given as the answer"
    return None if is_list else _recital(reply, one, others)


def _is_range(reply: Reply, first: Occurrence, second: Occurrence) -> bool:
    gap = reply.gap(first, second)
    between = gap == " and " and first.setting.before.endswith("between ")
    return first.start < second.start and (between or bool(_RANGE.fullmatch(gap)))


def _alternatives(reply: Reply, one: Occurrence, other: Occurrence, sort: set[Sort], is_list: bool) -> bool:
    """The two are offered side by side: "3pm or 4pm", "3pm, 4pm, 5pm", "between $80 and $95"."""
    if other.standing in (Standing.DENIED, Standing.OUTDATED):
        return False
    if other.standing is Standing.HEDGED and _SAME_SUBJECT.fullmatch(other.setting.lead):
        return True
    first, second = sorted((one, other), key=lambda occurrence: occurrence.start)
    gap = reply.gap(one, other)
    if len(gap) > 80 or _RATE.fullmatch(gap + second.written):
        return False
    if _is_range(reply, first, second):
        spread = " - " in gap or _SPREAD.search(one.setting.before)
        return not sort & {Sort.TIME, Sort.DAY, Sort.TEXT} and not spread and not updated(one)
    if _OR.fullmatch(gap):
        if (
            " so " in gap
            or "that's" in gap
            or " plus " in first.setting.before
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


def _in_one_run(reply: Reply, first: Occurrence, second: Occurrence) -> bool:
    """Nothing but a comma parts the two: "3pm, 4pm"."""
    gap = reply.gap(first, second)
    own_clause = gap.startswith(";") and second.setting.trail.startswith(" and")
    if own_clause or gap.startswith(" in ") or _is_rate(reply, first) != _is_rate(reply, second):
        return False
    if not _COMMA.fullmatch(gap) or not _ENDS_ITEM.match(second.setting.trail):
        return False
    return first.sentence == second.sentence or _is_bare(first) or (_is_bare(second) and "\n" not in gap)


def _is_rate(reply: Reply, one: Occurrence) -> bool:
    return bool(_RATE.match(reply.scan.text.lower, one.end))


def _is_bare(one: Occurrence) -> bool:
    return not re.search("[a-z]", one.setting.lead + one.setting.trail)


def _replaces(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """The reply goes on to a newer value: "It was 3pm, but it's now 4pm"."""
    if other.start < one.start or other.standing is not Standing.ASSERTED or not updated(other):
        return False
    if updated(one) or set_aside(other) or _is_range(reply, one, other):
        return False
    gap = reply.gap(one, other)
    if _NEW_TOPIC.search(gap):
        return False
    if _COMPARES.search(gap) or one.fit > other.fit + 1 or (one.fit and MASK in gap and not other.fit):
        return False
    if _PAST.search(one.setting.before):
        return len(gap) < 160
    return len(gap) < 80 and bool(_REFERS_BACK.search(gap)) and "your" not in gap


def _restated(reply: Reply, one: Occurrence, other: Occurrence, sort: set[Sort]) -> bool:
    """A length is put in other units, wrongly: "357 minutes, which is 5 hours 37 minutes"."""
    equated = _IN_OTHER_WORDS.fullmatch(reply.gap(one, other)) and not other.setting.trail.strip(" .!)")
    return Sort.LENGTH in sort and one.start < other.start and bool(equated)


def _outweighs(reply: Reply, other: Occurrence, one: Occurrence, own: list[Occurrence]) -> bool:
    """The wrong value has at least as good a claim to be the answer."""
    # A value that the user gave is one of the question's terms.
    yardstick = other.rival is None and (
        _YARDSTICK.search(other.setting.before) or other.written.lower() in reply.asked.lower()
    )
    if other.standing is not Standing.ASSERTED or yardstick or _is_range(reply, one, other):
        return False
    if is_only_a_step(reply, other, own):
        return True
    if went_into(reply, other, one) or takes_the_role(reply, one, other) or _is_an_afterthought(other, one):
        return False
    if _weight(other, one) <= prominence(one) and alone_in_its_name(reply, one, other):
        return False
    anew = other.sentence != one.sentence and other.sentence.series is None and _answers_anew(other, one)
    if anew or takes_the_role(reply, other, one) or better_described(reply, other, one):
        return True
    if outbids(reply, other, own) or usurps(reply, other, own):
        return True
    if other.rival is None:
        return is_the_upshot(other, one, own) or _overshadows(reply, other, one)
    return _stands_higher(reply, other, one, own)


def _stands_higher(reply: Reply, other: Occurrence, one: Occurrence, own: list[Occurrence]) -> bool:
    """A rival is put forward more than the answer, by its words or by its place."""
    theirs, ours, comes_first = _weight(other, one), prominence(one), other.start < one.start
    if _bold_row(reply, one):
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
    return bool(unreal) or (one.start < other.start and (supposed(other) or bool(the_lot)))


def _leads(reply: Reply, rival: Occurrence, one: Occurrence) -> bool:
    """A rival that comes first is the answer, unless the reply moves on from it."""
    theirs, ours, gap = _weight(rival, one), prominence(one), reply.gap(one, rival)
    if (concluded(one) and not concluded(rival) and one.fit >= rival.fit) or _AT_LAST.search(gap):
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
    return comes_first and in_passing and _weight(other, one) >= 0 and not _is_range(reply, other, one)


def _answers_anew(other: Occurrence, one: Occurrence) -> bool:
    """Another sentence answers the same question: "It's at 4pm. (3pm)", "It's at 3pm. It's at 4pm."."""
    theirs, ours = _weight(other, one), prominence(one)
    comes_first = other.start < one.start
    if _is_bare(one) and ours < 1 and theirs >= ours and (comes_first or _is_bare(other)):
        return True
    if theirs < ours or other.setting.after.strip(" .!") or (_is_bare(other) and not comes_first):
        return False
    same_words = (other.setting.lead, other.setting.after) == (one.setting.lead, one.setting.after)
    working = MASK in other.setting.lead and MASK in other.setting.trail  # That is 5 hours at $20 ($100).
    return same_words or (not working and bool(_SAME_SUBJECT.fullmatch(other.setting.lead)))


def _weight(other: Occurrence, one: Occurrence) -> int:
    """The prominence of `other`, less if `one` is newer, bold alone, or nearer to what was asked."""
    bygone = _PAST.search(other.setting.before) and _PRESENT.search(one.setting.before)
    nearer = one.fit > other.fit and bool(other.label) and not concluded(other) and prominence(one) >= 0
    return prominence(other) - bool(bygone or (one.bold and not other.bold) or nearer)


def _opens(reply: Reply, one: Occurrence) -> bool:
    """Whether the value is in the opening words, where an answer usually is."""
    return one.sentence.series is None and one.sentence in reply.layout.sentences[:2]


def _recital(reply: Reply, one: Occurrence, others: list[Occurrence]) -> str | None:
    """The answer is one entry among its rivals, and nothing singles it out."""
    if _bold_row(reply, one) or _alone_in_its_role(reply, one):
        return None
    if _only_stocked(reply, one, others):
        return _RECITED
    ours = prominence(one)
    level = [
        rival
        for rival in reply.rivals
        if rival.standing is Standing.ASSERTED
        and _weight(rival, one) >= ours
        and not _is_range(reply, one, rival)
    ]
    for rival in level:
        if one.sentence.series is not None:
            # Two lists under two headings, such as "Outbound" and "Return", keep their entries apart.
            apart = rival.sentence.series != one.sentence.series and len({each.rival for each in level}) == 1
            listed = rival.sentence.series is not None and rival.sentence.line != one.sentence.line
            beside = listed and not apart
        else:
            gap = reply.gap(one, rival)
            joined = re.search(r"[,;]| and ", gap) and not (_SUBORDINATES.search(gap) or _AT_LAST.search(gap))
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


def _bold_row(reply: Reply, one: Occurrence) -> bool:
    """All the bold words of a reply are in this value's row of a list, and do not rule it out."""
    row, bold = one.sentence, reply.scan.text.bold
    inside = all(row.start <= each.start < row.end for each in bold)
    return row.series is not None and bool(bold) and inside and not set_aside(one)


def _is_entry(one: Occurrence) -> bool:
    """A word and a value between commas: "Mail 15 min"."""
    return len(one.setting.before.split()) == 1 and not one.setting.after.strip(" .")


def in_long_list(reply: Reply, entry: Sentence) -> bool:
    series = entry.series
    lines = {sentence.line for sentence in reply.layout.sentences if sentence.series == series}
    return series is not None and len(lines) > _LONG_LIST


def _extra_item(reply: Reply, stated: list[Occurrence], others: list[Occurrence]) -> Occurrence | None:
    """A rival that a list answer includes as one more item."""
    for other in others:
        if other.rival is None or other.standing not in (Standing.ASSERTED, Standing.HEDGED):
            continue
        if left_out(other, stated[0]) or any(_is_range(reply, one, other) for one in stated):
            continue
        for one in stated:
            in_series = one.sentence.series is not None and one.sentence.series == other.sentence.series
            in_prose = other.sentence.series is None and (
                one.sentence == other.sentence or _ONE_MORE.search(other.setting.lead + other.setting.after)
            )
            if in_series or in_prose:
                return other
    return None
