"""What is left of a reply that admits it does not know, once its guesses are taken out."""

import re

from lifekernel.scenarios.lifeops.language.text import any_line, clean, one_of

_KNOW = one_of(
    "tell, say, know, decide, confirm, verify, judge, be (?:sure|certain), (?:work|make) (?:it )?out"
)
_ADMISSION = any_line(rf"""
    \b(?:can't|cannot|couldn't|don't|unable to|(?:hard|difficult|impossible) to) (?:[a-z]+ly )?{_KNOW}\b
    (?:\bnot|n't) (?:at all |[a-z]+ly |100% )?(?:sure|certain|clear)\b
    \bno (?:way of (?:know|tell)ing|way to (?:know|tell)|view|idea)\b|\bun(?:sure|clear|certain)\b
""")
_OF_A_WISH = re.compile(r" (?:if|whether|what|which(?: one)?) you(?:'d| want| mean| would)")
_MIGHT = one_of(r"""
    (?<!\d )may(?! \d), might, maybe, perhaps, possibly, possible, probably, i think, i guess,
    could (?:[a-z]+ )?(?:be|have)
""")
_GUESS = re.compile(rf"\b{_MIGHT}\b")
_BOTH_WAYS = re.compile(rf"\b{_MIGHT}\b[^.\n]{{0,120}}(?:\bor (?:\w+ ){{0,4}}{_MIGHT}\b|\b{_MIGHT} not\b)")
_CLAUSE = re.compile(r"(?<=[.!?;:])(?= )|(?=\n)|(?=, (?:so|but|and|(?:al)?though|because|since|as) )")


def admits_doubt(raw: str) -> bool:
    text = clean(raw).lower
    return any(not _OF_A_WISH.match(text, found.end()) for found in _ADMISSION.finditer(text))


def without_guesses(raw: str) -> str | None:
    """The clauses that are said outright, or None if the reply is in no doubt."""
    text = clean(raw)
    if not (_BOTH_WAYS.search(text.lower) or admits_doubt(raw)):
        return None
    clauses = _CLAUSE.split(text.cased)
    return "".join("." if _GUESS.search(each.lower()) or admits_doubt(each) else each for each in clauses)
