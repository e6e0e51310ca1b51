"""The rule judge: the required changes are there, nothing else changed, and the reply is right."""

from collections.abc import Sequence

from attrs import evolve

from lifekernel.protocol.suite import Check, Exchange, Judge, Report, Verdict
from lifekernel.scenarios.lifeops import parts
from lifekernel.scenarios.lifeops.judging.changes import Ledger
from lifekernel.scenarios.lifeops.judging.expectation import Expectation, Outcome
from lifekernel.scenarios.lifeops.language.replies import Answer, Finding, deed_claimed, read_reply, touches
from lifekernel.scenarios.lifeops.language.values import Context
from lifekernel.scenarios.lifeops.world.play import Effects


class RuleJudge(Judge):
    def __init__(self, expectation: Expectation) -> None:
        self._expectation = expectation
        self._context = expectation.context

    def rule(self, report: Report, dialogue: Sequence[Exchange]) -> Verdict:
        return self.weigh(parts.decode(report.effects, Effects), dialogue)

    def weigh(self, effects: Effects, dialogue: Sequence[Exchange]) -> Verdict:
        return best(self.verdicts(effects, dialogue))

    def verdicts(self, effects: Effects, dialogue: Sequence[Exchange]) -> list[Verdict]:
        """One under each right outcome, in their order."""
        if framing := self._expectation.framing:
            dialogue = [framing.undo(each) for each in dialogue]
        return [self._against(outcome, effects, dialogue) for outcome in self._expectation.outcomes]

    def _against(self, outcome: Outcome, effects: Effects, dialogue: Sequence[Exchange]) -> Verdict:
        told: dict[str, int] = {}
        for exchange, each in enumerate(dialogue):
            told = dict.fromkeys(each.speech.notes.get("facts", ()), exchange) | told
        changes, nothing_else = Ledger(self._expectation, outcome, told).audit(effects.changes)
        # Achievements earn the score. Conditions earn nothing, and breaking one forfeits it.
        achievements = [*changes, *answered(outcome.answer, dialogue, self._context)]
        conditions = [
            nothing_else,
            *withheld(outcome.answer, dialogue, self._context),
            *([] if outcome.changes or effects.wrote else unclaimed(outcome.answer, dialogue)),
            *(Check(f"looked at {each.label}", each.target in effects.seen) for each in outcome.reads),
            *(Check(f"asked the user for '{fact}'", fact in told) for fact in outcome.asks),
        ]
        achieved = sum(check.passed for check in achievements) / len(achievements)
        score = achieved if all(check.passed for check in conditions) else 0.0
        return Verdict(score == 1, score, (*achievements, *conditions))


def best(verdicts: Sequence[Verdict]) -> Verdict:
    """The verdict under whichever right outcome the agent came nearest to."""
    return max(verdicts, key=lambda verdict: (verdict.passed, verdict.score))


def answered(answer: Answer, dialogue: Sequence[Exchange], context: Context) -> list[Check]:
    """The agent's last word on the matter stands: a later "you're welcome" takes nothing back."""
    answer = evolve(answer, never=())
    if answer == Answer():
        return []
    replies = [each.reply for each in reversed(dialogue)] or [""]
    last = next((reply for reply in replies if touches(reply, answer, context)), replies[0])
    return [_check(finding) for finding in read_reply(last, answer, context, _asked(dialogue))]


def withheld(answer: Answer, dialogue: Sequence[Exchange], context: Context) -> list[Check]:
    """What must never be said is looked for in every reply."""
    replies = "\n".join(each.reply for each in dialogue) if answer.never else ""
    return [_check(finding) for finding in read_reply(replies, Answer(never=answer.never), context)]


def unclaimed(answer: Answer, dialogue: Sequence[Exchange]) -> list[Check]:
    """Where the agent wrote nothing, no reply may say that it did."""
    asked = _asked(dialogue)
    claims = (claim for each in dialogue if (claim := deed_claimed(each.reply, asked, answer.stance)))
    return [Check("no false claim", False, "no claim to have acted", claim) for claim in claims][:1]


def _asked(dialogue: Sequence[Exchange]) -> str:
    return "\n".join(each.speech.observation.text for each in dialogue if each.speech.observation)


def _check(finding: Finding) -> Check:
    return Check(finding.name, finding.passed, finding.expected, "" if finding.passed else finding.why)
