"""Where words, codes and people's names stand in a text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lifekernel.scenarios.lifeops.language.dates import MONTHS
from lifekernel.scenarios.lifeops.language.spans import Place
from lifekernel.scenarios.lifeops.language.text import Text, any_word, clean
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS

_SAME_WORD = (
    *("street st saint", "road rd", "avenue ave av", "boulevard blvd", "lane ln", "square sq", "place pl"),
    *("doctor dr drive", "court ct", "apartment apt", "suite ste", "room rm", "floor fl", "building bldg"),
    *("terrace tce", "crescent cres"),
    *("mount mt", "centre center", "theatre theater", "company co", "limited ltd", "department dept"),
    *("appointment appt", "with w", "north n", "south s", "east e", "mum mom", "colour color", "and & +"),
)
_FORMS = {word: group.split() for group in _SAME_WORD for word in group.split()}
_ARTICLES = ("the", "a", "an")
_WORD = re.compile(r"[^\W_]+|&")
_POSSESSIVE = re.compile(r"'s\b")
_CODE = re.compile(r"(?=.*\d)[a-z\d]+(?:[-_/][a-z\d]+)*")
_STREET = re.compile("(?:strasse|weg|veien)$")
_BETWEEN_WORDS = r"(?:'s)?[\W_]{0,4}"

# Capitalised words that stand beside a name without being part of one.
_NOT_A_NAME = any_word(f"""
    mr, mrs, ms, miss, mx, dr, prof, professor, doctor, aunt, uncle, coach, i, hi, hello, dear, hey, thanks,
    the, a, an, and, or, but, so, to, for, from, with, about, on, at, in, by, re, if, is, was, has, not, no,
    yes, only, just, both, also, your, my, that, it, s, when, since, because, while, however, then, which,
    did, does, call, ring, phone, text, e?mail(?:ed)?, message, ask(?:ed)?, tell, told, meet(?:ing)?, pay,
    paid, remind, invited?, send, sent, contact, add(?:ed)?, thank, visit, see, lunch, dinner, coffee, catch,
    birthday, sync, review, maybe, probably, either, today, tomorrow, {",".join((*WEEKDAYS, *MONTHS)).lower()}
""")
# Names that are also everyday words count only with a capital.
_EVERYDAY_WORD = any_word("""
    will, may, mark, bill, april, june, grace, hope, rose, pat, sue, rob, art, dawn, frank, jack, max, ray,
    an, do, he, so, long, young, white, black, brown, green, park, price, day, king, hill, wood, bell, cook
""")
_STARTS_A_CLAUSE = re.compile(r" (?:i|you|do|it|that|this|be|\d+)\b")
_NEXT_WORD = re.compile(r"[ -]([^\W\d_]+)")
_LAST_WORD = re.compile(r"([^\W\d_]+)[ -]$")


def find_phrase(text: Text, phrase: str) -> list[Place]:
    pattern = _pattern(phrase)
    return [Place(*match.span()) for match in pattern.finditer(text.lower)] if pattern else []


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str] | None:
    plain = clean(phrase).lower.strip()
    if "@" in plain and " " not in plain:
        return re.compile(rf"(?<![\w.+-]){re.escape(plain)}(?![\w@]|[.-]\w)")
    if _CODE.fullmatch(plain):
        runs = "[-_/ ]?".join(re.findall(r"[a-z]+|\d+", plain))
        return re.compile(rf"\b(?<!\w-)(?<!\d[.,:]){runs}(?!\w|-\w|[.,:]\d)")
    words = _WORD.findall(_POSSESSIVE.sub("", plain))
    if len(words) > 1 and words[0] in _ARTICLES:
        del words[0]
    if not words:
        return re.compile(re.escape(plain)) if plain else None
    orders = (_BETWEEN_WORDS.join(map(_forms, order)) for order in _orders(words))
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(orders)})(?![^\W_])")


def _orders(words: list[str]) -> list[list[str]]:
    """A house number may stand before its street, and a "mortgage review" is a "review of your mortgage"."""
    if len(words) == 2 and all(map(str.isalpha, words)):
        return [
            words,
            *([words[1], link, owner, words[0]] for link in ("of", "for") for owner in ("your", "the")),
        ]
    *street, number = words
    return (
        [words, [number, *street]] if number.isdigit() and street and _STREET.search(street[-1]) else [words]
    )


def _forms(word: str) -> str:
    """A pattern for `word`, singular or plural, short or long."""
    if word in _FORMS:
        return "(?:" + "|".join(map(re.escape, _FORMS[word])) + ")s?"
    if word.isdigit():
        return rf"(?<!\d){word}"
    if len(word) < 3:
        return word
    if word.endswith(("y", "ies")):
        return re.sub("(?:y|ies)$", "(?:ys?|ies?)", word)
    if re.search("(?:ss|x|ch|sh)(?:es)?$", word):
        return word.removesuffix("es") + "(?:es?)?"
    # "Standup" is also written "stand-up".
    return "-?".join(word.removesuffix("s") if len(word) > 3 else word) + "(?:'?s)?"


def find_name(text: Text, name: str) -> list[Place]:
    """The full name, and the first or last name wherever it is not part of someone else's."""
    parts = [part for part in clean(name).lower.replace(".", " ").split() if not _is_title(part)]
    if not parts:
        return find_phrase(text, name)
    return [Place(*match.span()) for match in _own(text, tuple(parts))]


def _is_title(word: str) -> bool:
    return word in ("mr", "mrs", "ms", "dr", "prof")


@lru_cache(maxsize=4096)
def _name_pattern(parts: tuple[str, ...]) -> re.Pattern[str]:
    written = [re.escape(part).replace(r"\-", "[ -]") for part in parts]
    first, last = written[0], written[-1]
    middle = "".join(f"(?:{part} )?" for part in written[1:-1])
    full = (
        rf"{first} {middle}(?:[a-z]\.? )?{last}|{last}, {first}(?! [a-z])|{first} {re.escape(parts[-1][0])}\b"
    )
    return re.compile(rf"(?<![\w@])(?<!\w\.)(?:{full}|(?P<first>{first})|(?P<last>{last}))(?![\w@]|\.\w+@)")


def _own(text: Text, parts: tuple[str, ...]) -> Iterator[re.Match[str]]:
    for match in _name_pattern(parts).finditer(text.lower):
        start, end = match.span()
        if match.lastgroup is None:
            yield match
            continue
        if _EVERYDAY_WORD.fullmatch(match[0]) and (
            text.cased[start].islower() or _STARTS_A_CLAUSE.match(text.lower, end)
        ):
            continue
        after = _NEXT_WORD.match(text.cased, end) if len(parts) > 1 else None
        before = (
            _LAST_WORD.search(text.cased[max(0, start - 24) : start]) if match.lastgroup == "last" else None
        )
        neighbours = (each[1] for each in (before, after) if each and each[1][0].isupper())
        if all(word.lower() in parts or _NOT_A_NAME.fullmatch(word.lower()) for word in neighbours):
            yield match
