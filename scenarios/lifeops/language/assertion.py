"""Whether a reply gives a value as its answer, when other values stand beside it."""

import re
from collections.abc import Sequence

from lifekernel.scenarios.lifeops.language.alternatives import side_by_side
from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, Sort, sorts
from lifekernel.scenarios.lifeops.language.recitals import extra_item, recited
from lifekernel.scenarios.lifeops.language.rivalry import outweighs, replaces
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.text import MASK
from lifekernel.scenarios.lifeops.language.values import Value

_MOST_VALUES = 150
"""Of one sort in one reply. Beyond it the reply is a recital, and comparing each pair would be slow."""
_MOST_REPEATS = 8
_ANY_ALTERNATIVE = re.compile(r"[\"']?,? \(?or (?:maybe |perhaps |possibly )?(?:the )?[\"']?[A-Z]")
_NOBODY = re.compile(r"\W*(?:nobody|no one|none(?: of them(?: does| do| is| are)?)?)[.!](?! (?:but|except))")
_IN_OTHER_WORDS = re.compile(r"(?: on average| asleep)?,? (?:which is|that's|i\.e\.) ")


def objection(reply: Reply, value: Value, says: Sequence[Value], *, labelled: bool) -> str | None:
    """Why `reply` does not give `value` as its answer, or None if it does.

    `labelled`: the reply calls it, and nothing else, what was asked for. Its place then no longer matters.
    """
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
    if is_list and (extra := extra_item(reply, stated, others)):
        return f"listed with {extra.written}"
    # One clean statement is enough, and it comes at the start or the end however often the value recurs.
    del stated[_MOST_REPEATS // 2 : -_MOST_REPEATS // 2]
    objections = [
        _undercut(reply, one, others, sorts(value), is_list)
        or (None if is_list or labelled else _outshone(reply, one, own, others))
        for one in stated
    ]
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


def _undercut(
    reply: Reply, one: Occurrence, others: list[Occurrence], sort: set[Sort], is_list: bool
) -> str | None:
    """What takes back this one statement of the answer."""
    if Sort.TEXT in sort and not is_list and _ANY_ALTERNATIVE.match(reply.scan.text.cased, one.end):
        return f"hedged: {reply.quote(one.sentence)}"
    for other in others:
        if side_by_side(reply, one, other, sort, is_list):
            return f"offered beside {other.written}"
        if replaces(reply, other, one) or _restated(reply, one, other, sort):
            return f"replaced by {other.written}"
    return None


def _outshone(reply: Reply, one: Occurrence, own: list[Occurrence], others: list[Occurrence]) -> str | None:
    """What has as good a claim to be the answer."""
    stronger = next((other for other in others if outweighs(reply, other, one, own)), None)
    return f"{stronger.written} is given as the answer" if stronger else recited(reply, one, others)


def _restated(reply: Reply, one: Occurrence, other: Occurrence, sort: set[Sort]) -> bool:
    """A length is put in other units, wrongly: "357 minutes, which is 5 hours 37 minutes"."""
    equated = _IN_OTHER_WORDS.fullmatch(reply.gap(one, other)) and not other.setting.trail.strip(" .!)")
    return Sort.LENGTH in sort and one.start < other.start and bool(equated)
