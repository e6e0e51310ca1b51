"""What a reply says that its scenario knows to be false, though it may hold the right answer."""

from collections.abc import Iterator

from lifekernel.scenarios.lifeops.language.answers import Answer, Finding
from lifekernel.scenarios.lifeops.language.contraries import contradiction, turned_down
from lifekernel.scenarios.lifeops.language.details import wrong_detail
from lifekernel.scenarios.lifeops.language.labels import labelled
from lifekernel.scenarios.lifeops.language.occurrences import Reply
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.untruths import untruth


def falsehoods(reply: Reply, answer: Answer) -> Iterator[Finding]:
    text, context = reply.raw, reply.context
    if answer.details:
        # The answer and its rivals are weighed elsewhere.
        known = [value for value in (*answer.says, *answer.rivals) if not isinstance(value, bool)]
        if wrong := wrong_detail(
            Reply(text, [*answer.details, *known], (), context, reply.asked), answer.details
        ):
            expected = ", ".join(dict.fromkeys(spell(value, context) for value in answer.details))
            yield Finding("details", False, expected, f"gives {wrong!r}")
    takes_a_side = answer.stance or answer.holds or any(isinstance(each, bool) for each in answer.says)
    contraries = (contradiction(text, stance, outright=True) for stance in answer.holds)
    if takes_a_side and (against := turned_down(text) or next(filter(None, contraries), None)):
        yield Finding("untrue", False, "nothing untrue", f"says {against!r}")
    for statement in answer.untrue:
        if stated := untruth(text, statement, context):
            yield Finding("untrue", False, "nothing untrue", f"says {stated!r}")
    for label in answer.labels:
        found = labelled(reply, label, answer.rivals)
        if found.wrongly and not found.rightly:
            expected = f"{spell(label.words[0], context)}: {spell(label.value, context)}"
            yield Finding("labels", False, expected, f"gives {found.wrongly[0].written!r}")
