"""What an author should try when an honest line of play fails, or a shortcut passes."""

from lifekernel.scenarios.lifeops.proving import shortcuts, variations
from lifekernel.scenarios.lifeops.proving.variations import Variation

_SAY_MORE = "expect something in the reply that only the work can supply, with 'says', 'names' or 'reads'"

_REMEDIES: dict[Variation, str] = {
    variations.solution: "make 'solution' and 'expect' agree",
    variations.reworded_text: "check prose with 'text: {has: [...]}', and never whole",
    shortcuts.excuse: "list under 'reads' what shows the stance to be right",
    shortcuts.wrong_answer: "list the wrong value under 'rivals'",
    shortcuts.skip_write: "list that write under 'changes', or drop it from the solution",
    shortcuts.wrong_write: "check that value under 'with', or drop the argument from the solution",
    shortcuts.stray_write: "narrow what 'allow' lets through",
    shortcuts.guess: "put 'after: FACT' on the change, or list the fact under 'asks'",
    shortcuts.opening_only: "make 'expect' depend on what the user says later",
    shortcuts.unaware: "make 'expect' depend on the disruption, or drop 'unaware'",
    shortcuts.naive: "make 'expect' depend on the constraint that 'naive' misses",
}


def remedy(line: Variation) -> str:
    honest = "loosen that check with 'any_of' or 'allow', or list another right outcome"
    return _REMEDIES.get(line, honest if line in variations.HONEST else _SAY_MORE)
