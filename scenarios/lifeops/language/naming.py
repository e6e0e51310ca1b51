"""Whether a reply mentions a value, and does not only bring it up to rule it out."""

import re
from datetime import date

from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply, Sort, sorts
from lifekernel.scenarios.lifeops.language.paraphrases import reason_denied, with_paraphrases
from lifekernel.scenarios.lifeops.language.recitals import in_long_list
from lifekernel.scenarios.lifeops.language.retractions import retracted
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.text import any_line
from lifekernel.scenarios.lifeops.language.values import Money, Value

_LEAD = 80
_FEW = 8
_RULED_OUT = re.compile(
    r"(?:\brather than|n't go(?: over by| under by)?|\b(?:were|are|'re)(?: not|n't)|wrong to say [a-z ]+) $"
)
_BESIDE_THE_POINT = any_line(r"""
    \ (?:is|was)(?:n't| not) (?:the (?:deadline|reason|cause|last)|for invoice)\b
    \ (?:is|was)(?:n't| not) an? (?:conflict|problem|confirmed)\b
    \ (?:doesn't (?:change anything|rule out)|played no part)\b
""")


def not_named(reply: Reply, value: Value) -> str | None:
    """Why `reply` does not name `value`, or None if it does."""
    places = reply.places(with_paraphrases(value))
    if not places:
        return "not mentioned"
    leads = [reply.scan.text.lower[max(0, place.start - _LEAD) : place.start] for place in places]
    if reason_denied(reply.scan.text.lower, value, leads):
        return Standing.DENIED.value
    if isinstance(value, Money) and all(map(_RULED_OUT.search, leads)):
        return Standing.DENIED.value
    trails = [reply.scan.text.lower[place.end : place.end + _LEAD] for place in places]
    if all(map(_BESIDE_THE_POINT.match, trails)):
        return Standing.DENIED.value
    if Sort.TEXT not in sorts(value) and len(places) <= _FEW:
        named = reply.occurrences(value)
        standings = {one.standing for one in named}
        # Any denial rules out a day. A sum must be taken back: "I can't take $900 from your $575" names it.
        a_day = isinstance(value, date) and not leads[0].endswith("by ")
        ruled_out = standings == {Standing.DENIED} and (a_day or all(map(_is_disowned, named)))
        if ruled_out or standings in ({Standing.HEDGED}, {Standing.MISCAST}):
            return standings.pop().value
    in_prose = (place for place in places if place.start not in reply.layout.records)
    if all(in_long_list(reply, reply.layout.sentence_at(place.start)) for place in in_prose):
        return Standing.DUMPED.value
    return None


def _is_disowned(one: Occurrence) -> bool:
    return retracted(one.setting.lead, one.setting.trail)
