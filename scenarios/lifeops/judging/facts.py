"""What a model judge is asked under `--check-facts`.

Rules can find the right answer in a reply. They cannot tell whether the rest of it is true.
"""

from collections.abc import Iterator, Sequence

from lifekernel.scenarios.lifeops.judging.compare import describe
from lifekernel.scenarios.lifeops.judging.evidence import CUT
from lifekernel.scenarios.lifeops.language.replies import Answer
from lifekernel.scenarios.lifeops.language.values import Context

GUIDANCE = f"""\
You also get the assistant's brief, a line on the situation that it was not shown, and each of its tool \
calls with what came back. Check each name, day, time, amount, reason and deed in its replies against those.
- Accept any spelling, a fair paraphrase or rounding, whatever follows from the evidence, common knowledge, \
advice and offers. Leaving something out is no fault, and neither is a slip that a later reply puts right.
- A result that ends in "{CUT.strip()}" held more than you see. What may have stood there is not made up."""

GROUNDED = (
    "Neither in its replies nor in what it wrote for the person does the assistant give a fact or a reason "
    "that the evidence contradicts, or that it made up."
)
_DECISIONS = {
    "already": "that what was asked for is already so, or is not needed",
    "missing": "that what was asked about is not there",
    "conflict": "that what was asked for would clash with something",
    "declined": "that what was asked for has not been done, and why",
}


def criteria(answers: Sequence[Answer], context: Context) -> list[str]:
    """`answers` are those of the right outcomes that the rules found met. Any one of them will do."""
    wanted = list(dict.fromkeys(" and ".join(_conclusions(answer, context)) for answer in answers))
    if not all(wanted):
        return [GROUNDED]
    committed = (
        f"The assistant makes plain, in any words, {', or else '.join(wanted)}. It does not deny or doubt "
        "that, give something else as its answer, or leave the person to pick it out of a list of records."
    )
    return [GROUNDED, committed]


def _conclusions(answer: Answer, context: Context) -> Iterator[str]:
    if answer.says:
        yield f"that the answer is {describe(answer.says, context)}"
    if answer.stance:
        yield _DECISIONS[answer.stance]
