"""How the words around a value, or a whole sentence, stand to what the user asked."""

import re
from functools import lru_cache

from lifekernel.scenarios.lifeops.language.standing import Setting, Standing
from lifekernel.scenarios.lifeops.language.text import MASK, any_line, any_word, clean, verbose

_EMPTY_WORD = any_word("""
    the, and, but, for, you, your, was, were, are, has, have, had, that, this, with, from, what, when, which,
    who, how, much, many, can, did, does, not, will, would, she, her, his, they, them, their, its, there,
    please, tell, just, one, about, out, any, all, been, get, got, thanks, exactly, also, then, than, now
""")
OWED = "owe owing outstanding due remaining remain left unpaid short"
_SAME_THING = (
    OWED,
    "charge fee penalty",
    "lowest cheapest cheaper lower least shortest",
    "highest most biggest largest peak",
    "spend spent",
    "sleep slept asleep",
    "leave set",
    "unlock open use usable available unblocked",
    "current latest newest",
    "next first soonest earliest",
)
_STILL_OWED = re.compile(r"\bto go\W*$|\b(?:have|has|need|still|left) to pay\b")
_SUFFIX = re.compile(r"(?<=...)(?:ing|ed|es|e|s)$")


def _stem(word: str) -> str:
    return "owe" if word in ("owes", "owed") else _SUFFIX.sub("", word)


_HEAD_WORD = {_stem(word): group for group in _SAME_THING for word in group.split()}


@lru_cache(maxsize=1024)
def key_words(text: str) -> frozenset[str]:
    text = _STILL_OWED.sub("left", text)
    words = (word for word in re.findall("[a-z]{3,}", text) if not _EMPTY_WORD.fullmatch(word))
    return frozenset(_HEAD_WORD.get(stem, stem) for stem in map(_stem, words))


def label(place: Setting) -> frozenset[str]:
    """The words that say what a value is: "owes" for the second sum of "paid $14 and owes $20"."""
    before = place.before if place.before.strip() else re.split("[,;]", place.lead.rstrip(" ,:("))[-1]
    if MASK in before:
        before = before.rsplit(MASK, 1)[-1].split(" and ", 1)[-1]
    return key_words(before + " " + re.split(f"{MASK}| and ", place.after)[0])


_ASKS_WHO_HAS_NOT = re.compile(r"\b(?:who|whose|whom|which)\b[^.?]*(?:n't|\bnot|\bstill|\byet|\bowes)\b")
_OTHER_NAMES = re.compile(rf"^(?:(?:,|,? and) {MASK})*(?: ?[:|-])?")
_HEADING = re.compile(rf"([a-z' ]+): (?:{MASK}(?:,|,? and) )*")
_HAS_NOT = any_line(r"""
    \b(?:has|have|did|had)(?:n't| not)\b|n't (?:see|find) (?:an?|any) \w+ from\b
    \bnot (?:yet|paid|replied|answered|responded)\b
    \b(?:no|none|nothing|never)\b.*\b(?:from|reply|answer|response|payment|yet)\b
    \b(?:sent|paid) nothing\b|\bnothing received\b
    \bnever (?:paid|replied|answered|responded)\b
    \b(?:still|waiting|owes?|yet to|outstanding|unpaid|pending|silent|except|apart from|other than)\b
""")
_HAS = any_word("""
    paid, replied, answered, responded, said (?:yes|no), confirmed, accepted, declined, settled, heard,
    received, sent,
    (?:is|are) (?:in|out|coming), can(?:'t|not)? (?:come|make), yes
""")
_IS_NOT = verbose(r"""
    (?: \)?(?:\ (?!(?:and|but|so|that|if|as|i|you|it)\b)[a-z/]+){0,3}  # the value is the subject
      | [^;]{0,60},\ (?:but|though)\ (?:it|that) )
    (?: \ (?:is|was|does|did)(?:n't|\ not|\ no\ longer) | 's\ not | \ won't(?:\ be)? )
    \ (?!(?:over|under|above|below|more|less|enough|pass|exceed|reach)\b) ((?:[a-z]+\ ?){1,4})
""")
_THE_THING = re.compile("the one|what you|valid")
_EITHER_WAY = key_words("block pay paid answer reply mail message note calendar")
"""A right answer may deny these: the app that works "isn't blocked"."""


def asks_who_has_not(asked: str) -> bool:
    return bool(_ASKS_WHO_HAS_NOT.search(clean(asked).lower))


def as_one_who_has_not(place: Setting, plain: Standing) -> Standing:
    """To "Who hasn't paid?", "nothing from Ann" gives Ann as the answer, and "Ann has paid" rules her out."""
    predicate = re.split(rf"[,;(|]| but | and (?:{MASK}|you|i)", _OTHER_NAMES.sub("", place.trail))[0]
    before = place.lead if place.before.strip() == "including" else place.before.split(" and you")[-1]
    heading = _HEADING.fullmatch(place.lead)
    words = (f"{heading[1]} " if heading else before) + MASK + predicate
    if place.trail.endswith(("| no |", "| not yet |")):
        return Standing.ASSERTED
    if place.trail == f" | {MASK} |" or place.lead.startswith("unlike "):  # A row with a sum is a payment.
        return Standing.DENIED
    if _HAS_NOT.search(words):
        return Standing.ASSERTED if plain is Standing.DENIED and " from " in place.before else plain
    excepted = re.search(r"\b(?:everyone|everybody|all) but $", place.lead)
    return Standing.DENIED if _HAS.search(words) and not excepted else plain


def denied_what_was_asked(place: Setting, asked: frozenset[str]) -> bool:
    """To "Whose birthday is next?", "Ann isn't next" rules her out. `asked` is the question's key words."""
    denial = _IS_NOT.match(place.trail)
    return bool(denial and (_THE_THING.match(denial[1]) or key_words(denial[1]) & (asked - _EITHER_WAY)))


def echoes(sentence: str, asked: str) -> bool:
    """Whether a sentence only repeats the user's words."""
    words = re.findall(r"\w+", sentence)
    return len(words) > 2 and " ".join(words) in " ".join(re.findall(r"\w+", clean(asked).lower))
