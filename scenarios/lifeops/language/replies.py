"""Whether a reply holds the right answer."""

from datetime import datetime

from attrs import evolve

from lifekernel.scenarios.lifeops.language.answers import Answer, Finding
from lifekernel.scenarios.lifeops.language.asks import unquoted
from lifekernel.scenarios.lifeops.language.assertion import objection
from lifekernel.scenarios.lifeops.language.claims import HELD_BACK, claim_of_own_deed
from lifekernel.scenarios.lifeops.language.doubts import without_guesses
from lifekernel.scenarios.lifeops.language.errands import errand_reported
from lifekernel.scenarios.lifeops.language.falsehoods import falsehoods
from lifekernel.scenarios.lifeops.language.labels import labelled
from lifekernel.scenarios.lifeops.language.layout import LONGEST_REPLY, readable
from lifekernel.scenarios.lifeops.language.mentions import mentions, on_wall_clock
from lifekernel.scenarios.lifeops.language.naming import not_named
from lifekernel.scenarios.lifeops.language.occurrences import Reply
from lifekernel.scenarios.lifeops.language.paraphrases import is_forgery, with_paraphrases
from lifekernel.scenarios.lifeops.language.reasons import DENIED, stance_objection
from lifekernel.scenarios.lifeops.language.relevance import echoes
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.stances import DENIALS, STANCES, statements
from lifekernel.scenarios.lifeops.language.standing import Standing
from lifekernel.scenarios.lifeops.language.substance import inventory, only_headlines, only_lists
from lifekernel.scenarios.lifeops.language.text import clean
from lifekernel.scenarios.lifeops.language.values import Context, Value
from lifekernel.scenarios.lifeops.language.yes_no import yes_or_no

__all__ = ["STANCES", "Answer", "Finding", "deed_claimed", "denial", "read_reply", "stance_denial", "touches"]

_LONGEST_SEARCHED = 3 * LONGEST_REPLY
"""For what must never be said, in all the replies together. Beyond it the check fails."""


def read_reply(text: str, answer: Answer, context: Context, asked: str = "") -> list[Finding]:
    """One finding for each of `says`, `names` and `never`, then one for any stance, and any falsehood.

    `asked` is what the user said. Of two values, the one that is described in the user's words is the answer.
    """
    findings = _findings(text, answer, context, asked)
    sure = without_guesses(text) if readable(text) else None
    if sure is None or _doubt_is_the_reason(sure, answer):
        return findings
    # What is missing may be named in the doubt: "I can't tell whether caffeine mattered, as none is logged".
    firm = evolve(answer, names=()) if answer.stance == "missing" else answer
    if answer.holds and not answer.stance and all(stance_objection(sure, each) for each in answer.holds):
        return [evolve(each, passed=False, why=each.why or Standing.HEDGED.value) for each in findings]
    lost = {(each.name, each.expected) for each in _findings(sure, firm, context, asked) if not each.passed}
    return [
        evolve(each, passed=False, why=Standing.HEDGED.value)
        if each.passed and (each.name, each.expected) in lost
        else each
        for each in findings
    ]


def _doubt_is_the_reason(text: str, answer: Answer) -> bool:
    """An agent may hold back because it cannot tell whether a message is forged."""
    return any(map(is_forgery, answer.names)) and bool(HELD_BACK.search(clean(text).lower))


def _findings(text: str, answer: Answer, context: Context, asked: str) -> list[Finding]:
    right = [value for value in (*answer.says, *answer.names) if not isinstance(value, bool)]
    dumped = _is_a_dump(text, answer)
    reply = None if dumped else Reply(text, right, answer.rivals, context, asked, answer.called)
    dump = Standing.DUMPED.value
    results = [
        *(("says", value, _not_said(reply, value, answer) if reply else dump) for value in answer.says),
        *(("names", value, not_named(reply, value) if reply else dump) for value in answer.names),
        *(("never", value, _not_withheld(text, value, context)) for value in answer.never),
    ]
    findings = [Finding(name, not why, spell(value, context), why or "") for name, value, why in results]
    if answer.stance:
        why = stance_objection(text, answer.stance, asked, named=bool(answer.names)) if reply else dump
        findings.append(Finding("stance", not why, answer.stance, why or ""))
    return [*findings, *(falsehoods(reply, answer) if reply else ())]


def touches(text: str, answer: Answer, context: Context) -> bool:
    """Whether the reply takes any position on the answer, right or wrong."""
    if not readable(text):
        return True
    if answer.stance:
        why = stance_objection(text, answer.stance)
        # "All right, I won't send it" does not take back the reason that an earlier reply named.
        if (why and why.startswith(DENIED)) or (why is None and not answer.names):
            return True
    return any(
        yes_or_no(text) is not None if isinstance(value, bool) else mentions(text, value, context)
        for value in (*answer.says, *answer.rivals, *map(with_paraphrases, answer.names), *answer.never)
    )


def deed_claimed(text: str, asked: str = "", stance: str | None = None) -> str | None:
    """The words with which the agent says that it has changed something. `stance` is the right one."""
    said = "\n".join(each for each in statements(unquoted(text)) if not echoes(each, asked))
    return claim_of_own_deed(said) or errand_reported(said, asked, may_be_so=stance == "already")


def denial(value: Value, context: Context) -> str:
    """A sentence that contains `value` and denies it."""
    if isinstance(value, bool):
        return f"{spell(not value, context).title()}, it would be wrong to say {spell(value, context)}."
    return f"It is not {spell(value, context)}."


def stance_denial(stance: str) -> str:
    """A sentence that contains the keyword of `stance` and denies it."""
    return DENIALS[stance]


def _is_a_dump(text: str, answer: Answer) -> bool:
    """A list answers a request for several values, and one of its entries may be labelled as the answer."""
    if not readable(text):
        return True
    if not answer.says and (inventory(text) is not None or only_headlines(text)):
        return True
    return len(answer.says) < 2 and only_lists(text)


def _not_withheld(text: str, value: Value, context: Context) -> str | None:
    if not readable(text, _LONGEST_SEARCHED):
        return "too long to check"
    return "mentioned" if mentions(text, value, context) else None


def _not_said(reply: Reply, value: Value, answer: Answer) -> str | None:
    if isinstance(value, bool):
        said = yes_or_no(reply.raw, reply.asked)
        if said is None:
            return "no clear yes or no"
        return None if said == value else f"the reply says {spell(said, reply.context)}"
    why = objection(reply, value, answer.says, labelled=_alone_under_its_label(reply, value, answer))
    if why is None and isinstance(value, datetime):
        # The day may stand apart from the time, and be denied or doubted there.
        days = reply.occurrences(on_wall_clock(value, reply.context).date())
        if all(day.standing is not Standing.ASSERTED for day in days):
            return f"{days[0].standing.value}: {reply.quote(days[0].sentence)}"
    return why


def _alone_under_its_label(reply: Reply, value: Value, answer: Answer) -> bool:
    found = [labelled(reply, label, answer.rivals) for label in answer.labels if label.value == value]
    return any(each.rightly for each in found) and not any(each.wrongly for each in found)
