"""Numbers, in digits and in words."""

import re
from collections.abc import Iterator
from decimal import Decimal

from lifekernel.scenarios.lifeops.language.spans import Number, Scanner, Span, before
from lifekernel.scenarios.lifeops.language.text import one_of, verbose

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORTH = {word: n for n, word in enumerate(SMALL)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}

_UNDER_100 = rf"(?:(?:{'|'.join(TENS)})(?:[ -](?:{'|'.join(SMALL[1:10])})\b)?|{'|'.join(SMALL)})\b"
_UNDER_1000 = rf"(?:a(?=\ hundred|\ thousand)|{_UNDER_100})(?:\ hundred(?:\ (?:and\ )?{_UNDER_100})?)?"
IN_WORDS = rf"{_UNDER_1000}(?:\ thousand(?:\ (?:and\ )?{_UNDER_1000})?)?"

IN_DIGITS = r"""
    (?: [1-9]\d{0,2} (?:,\d\d){0,3} (?:,\d{3}){1,4} (?:\.\d{1,6})?     # 1,200.50 and India's 1,20,000
      | [1-9]\d{0,2} (?:\.\d{3}){1,4} ,\d{1,2}                         # 1.200,50
      | [1-9]\d{0,2} (?:\.\d{3}){2,4}                                  # 1.200.000
      | [1-9]\d{0,2} (?:[ ']\d{3}){1,4} (?:[.,]\d{1,2})?               # 1 200 and 1'200
      | \d{1,15} (?:\.\d{1,15}|,\d{1,2})?
    ) (?![.,:]?\d)
"""
EDGE = r"\b(?<!\d[.,:])(?<!\#)"
"""The start of a number, as opposed to the middle of a longer one."""

_NOT_A_NOUN = one_of("""
    on, at, in, to, and, or, but, so, for, with, is, was, as, if, when, then, instead, not, this, next, that,
    which, until, till, through, from, by, because, after, before, rather, now, sharp, works, would, will,
    too, please, tomorrow, tonight, [a-z]+day, i, you, it, the, ok, okay, has
""")
PHRASE_ENDS = rf"(?=\ ?(?:[^\w\s%-]|-(?![a-z])|\n|$)|\ {_NOT_A_NOUN}\b)"
"""No noun follows: "at 3 on Friday" is a time and "the 3rd at noon" a day, unlike "at 3 shops"."""

_DECIMAL_COMMA = re.compile(r",\d{1,2}$")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


def parse_number(written: str) -> Decimal:
    """The value of a match of `IN_DIGITS` or `IN_WORDS`."""
    if not written[0].isdigit():
        return Decimal(_parse_words(written))
    if _DECIMAL_COMMA.search(written) or written.count(".") > 1:
        return Decimal(re.sub(r"[. ']", "", written).replace(",", "."))
    return Decimal(re.sub(r"[, ']", "", written))


def parse_sum(written: str) -> Decimal:
    """Like `parse_number`, but 1.200 is twelve hundred: prices do not have three decimals."""
    return parse_number(written.replace(".", "") if _DOTTED_THOUSANDS.fullmatch(written) else written)


def _parse_words(written: str) -> int:
    thousands = rest = 0
    for word in re.split("[ -]", written):
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word == "hundred":
            rest = (rest or 1) * 100
        else:
            rest += _WORTH.get(word, 0)
    return thousands + rest


_UNIT = one_of("%, x, km, kg, g, mg, mcg, mmol, mmhg, oz, cm, lbs?, mi, ml, l, bpm, kcal, cal, gb, mb")
_NTH = r"(?:(?<=3[2-9]|[4-9]\d)(?:st|nd|rd|th)|(?:st|nd|rd|th)(?=\ (?:birthday|anniversary)))"
"""An ordinal that is an age, and no day of a month."""
_NOT_A_COUNT = re.compile(r"""\b(?:id|ref|no\.|ext\.?|step|option)["']?:? ["']?$|_id["']?: ?$""")
_ONE_AS_PRONOUN = re.compile(
    r"\b(?:the|this|that|which|each|any|no|another|other|new|old|right|wrong|last|next|first|second|"
    r"the \w+|\w+est|earlier|later|add|create|set|want|like|make) $"
)


def _read_digits(match: re.Match[str]) -> Iterator[Span]:
    written = match["number"]
    if re.match(r"0\d", written) or _NOT_A_COUNT.search(before(match)):
        return
    value = parse_number(written) * (1000 if match["thousands"] else 1)
    yield Span(*match.span(), Number(value, could_be_money=not match["unit"]))


def _read_words(match: re.Match[str]) -> Iterator[Span]:
    if match[0] != "one" or not _ONE_AS_PRONOUN.search(before(match)):
        yield Span(*match.span(), Number(parse_number(match[0])))


_IDIOMATIC_NO = one_of("problem, worries, longer, need, doubt, idea, way, matter, rush, thanks, later, i, it")
_COUNTING_WORDS = verbose(rf"""
    \b(?: (?P<n0> none | nothing | nobody | no(?=\ [a-z])(?!\ {_IDIOMATIC_NO}\b)
                | (?:[a-z]{{2,6}}n't|not)\ (?:[a-z]+\ ){{0,2}}any(?:thing)? )
        | (?P<n1> a\ single | (?:only|just)\ once | once(?=\ ?[.,!]|\ (?:in|this|last|on)\b) )
        | (?P<n2> twice )
        | (?P<n12> a\ dozen )
    )\b
""")


def _read_counting_word(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), Number(Decimal(str(match.lastgroup)[1:])))


SCANNERS = (
    Scanner(
        verbose(rf"{EDGE}(?P<number>{IN_DIGITS})(?:(?P<thousands>k)|(?P<unit>{_UNIT}|{_NTH}))?(?!\w)"),
        _read_digits,
    ),
    Scanner(verbose(rf"\b{IN_WORDS}\b"), _read_words),
    Scanner(_COUNTING_WORDS, _read_counting_word),
)
