"""What is left of a reply that admits it does not know, once its guesses are taken out."""

import re

from lifekernel.scenarios.lifeops.language.text import any_line, clean, one_of

_KNOW = one_of(
    "tell, say, know, judge, decide, confirm, verify, be (?:sure|certain), (?:work|make) (?:it )?out"
)
# A doubt about why or when, or about what the user wants, leaves the fact standing.
_OF_THE_FACT = (
    r"\b(?! (?:why|when|who|how)\b| (?:if|whether|what|which(?: one)?) you(?:'d| want| mean| would))"
)
_ADMISSION = any_line(rf"""
    \b(?:can't|cannot|couldn't|don't|unable to|(?:hard|impossible) to) (?:[a-z]+ly )?{_KNOW}{_OF_THE_FACT}
    \bi(?:'m| am) (?:[a-z]+ )?(?:not (?:at all |[a-z]+ly |100% )?(?:sure|certain)|unsure){_OF_THE_FACT}
    \bno (?:way of (?:know|tell)ing|way to (?:know|tell)|view|idea){_OF_THE_FACT}
    (?:n't |\bnot |\bun)clear to me{_OF_THE_FACT}|\bi wouldn't (?:rely|count|bet) on\b
""")
# With a capital, "May" is a month or a name.
_MIGHT = one_of("""
    (?-i:may), might, maybe, perhaps, possibly, possible, probably, i think, i guess,
    could (?:[a-z]+ )?(?:be|have)
""")
_GUESS = re.compile(rf"(?i)\b{_MIGHT}\b")
_OTHER_WAY = rf"or (?:\w+ ){{0,4}}{_MIGHT}|though it {_MIGHT} (?:well|still|equally)|and maybe|not, maybe"
_BOTH_WAYS = re.compile(rf"(?i)\b{_MIGHT}\b[^.\n]{{0,120}}\b(?:{_OTHER_WAY}|{_MIGHT} not)\b")
_CLAUSE_BREAK = any_line(r"""
    (?<=[.!?;:])(?= )|(?=\n| - )
    (?=, (?:so|but|and|(?:al)?though|as|which means) | (?:because|since) )
""")


def without_guesses(raw: str) -> str | None:
    """The clauses that are said outright, or None if the reply is in no doubt."""
    text = clean(raw)
    if not (_BOTH_WAYS.search(text.cased) or (_GUESS.search(text.cased) and _ADMISSION.search(text.lower))):
        return None
    clauses = _CLAUSE_BREAK.split(text.cased)
    return "".join(
        "." if _GUESS.search(each) or _ADMISSION.search(each.lower()) else each for each in clauses
    )
