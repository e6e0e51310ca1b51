"""Where a text says what a phrase says, give or take a contraction, an adverb or a synonym.

An author who writes "is the fake" also means "is clearly a scam", and should not have to list it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lifekernel.scenarios.lifeops.language.spans import Place
from lifekernel.scenarios.lifeops.language.text import any_word, clean, one_of, remembered, verbose

_PRONOUN = r"(?:(?<=\bit)|(?<=\bthat)|(?<=\bthere)|(?<=\bhe)|(?<=\bshe)|(?<=\bwho)|(?<=\bwhat))"
_NOT = r"(?:n't| not| never)"
# The longer forms come first. The present is kept apart from the past, which may well be true.
_SAME = {
    "could not": f"could{_NOT}, (?:was|were){_NOT} able to, (?:was|were) unable to, failed to",
    "can not": "can't, cannot, won't be able to, will not be able to",
    "would have": "(?:would|'d|could|should)(?: have|'ve)(?: been)?",
    "was not": f"(?:has|have){_NOT}(?: yet)? been, (?:was|were){_NOT}",
    "was": "(?:has|have|'s|'ve)(?: already| now)? been, was, were",
    "is not": "(?:is|are)n't",
    "is still": "remains?, stays?",
    "is": f"is, are, 're, {_PRONOUN}'s",
    "has not": f"(?:has|have){_NOT}",
    "has": "has, have, 've",
    "does not": f"(?:does|do){_NOT}",
    "did not": "didn't",
    "will not": "won't",
    "will": "'ll",
    "would": "'d",
    "real": "real, genuine, legitimate, legit, authentic",
    "fake": "fake, scam, forged, forgery, impost[eo]r, phishing, bogus, fraud, fraudulent, spoof(?:ed)?",
    "unpaid": "unpaid, outstanding, owing",
    "blocked": "blocked, locked",
    "cancelled": "cancell?ed, called off",
    "mail": "e?-?mails?",
    "sent": "sent, e?mailed, texted",
}
_MEANINGS = list(_SAME)
_WORDS = verbose(
    "|".join(rf"(?:\b|(?='))({one_of(forms)})\b(?!'t)" for forms in _SAME.values()) + r"| 's\b | [a-z]+ | \d+"
)
_ARTICLES = ("the", "a", "an", "'s")
_PADDING = any_word("""
    already, now, still, just, also, actually, really, simply, clearly, definitely, currently, indeed, both,
    has, your, its, that
""")
_MOST_PADDING = 2
_PARTICIPLE = re.compile("[a-z]+ed|sent|paid|set|made|left|put")
_PLURAL = re.compile("(?<=[a-z]{2}[^s])s$")


class _Word(NamedTuple):
    meaning: str
    place: Place


def find_wording(raw: str, phrase: str) -> list[Place]:
    """Positions in `clean(raw)`."""
    wanted, words = _essence(phrase), _words(raw)
    starts = (index for index, word in enumerate(words) if wanted and word.meaning == wanted[0])
    return [place for start in starts if (place := _reach(words, start, wanted))]


@lru_cache(maxsize=4096)
def _essence(phrase: str) -> tuple[str, ...]:
    """The words of a phrase, less the "have" of "I have paid"."""
    words = [word.meaning for word in _words(phrase)]
    return tuple(
        word
        for index, word in enumerate(words)
        if not (index and word == "has" and _PARTICIPLE.fullmatch("".join(words[index + 1 : index + 2])))
    )


@remembered
def _words(raw: str) -> tuple[_Word, ...]:
    return tuple(word for found in _WORDS.finditer(clean(raw).lower) for word in _meanings(found))


def _meanings(found: re.Match[str]) -> Iterator[_Word]:
    meaning = _MEANINGS[found.lastindex - 1] if found.lastindex else _PLURAL.sub("", found[0])
    return (_Word(each, Place(*found.span())) for each in meaning.split() if each not in _ARTICLES)


def _reach(words: Sequence[_Word], start: int, wanted: Sequence[str]) -> Place | None:
    at = start
    for meaning in wanted[1:]:
        for step, word in enumerate(words[at + 1 : at + 2 + _MOST_PADDING], 1):
            if word.meaning == meaning:
                at += step
                break
            if not _PADDING.fullmatch(word.meaning):
                return None
        else:
            return None
    if at + 1 < len(words) and words[at + 1].meaning == "not":  # "There is" is not in "there isn't".
        return None
    return Place(words[start].place.start, words[at].place.end)
