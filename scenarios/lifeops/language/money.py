"""Sums of money that name their currency."""

import re
from collections.abc import Iterator

from lifekernel.scenarios.lifeops.language.numerals import EDGE, IN_DIGITS, IN_WORDS, parse_number, parse_sum
from lifekernel.scenarios.lifeops.language.spans import Amount, Scanner, Span
from lifekernel.scenarios.lifeops.language.text import verbose

_DOLLARS = "USD CAD AUD NZD SGD HKD"
_PESOS = "MXN ARS CLP COP PHP"
_CROWNS = "SEK NOK DKK ISK CZK"

# What each sign or word can stand for.
_SIGNS = {
    **{"$": f"{_DOLLARS} {_PESOS}", "€": "EUR", "£": "GBP", "¥": "JPY CNY", "₹": "INR", "₩": "KRW"},
    **{"₦": "NGN", "us$": "USD", "ca$": "CAD", "c$": "CAD", "au$": "AUD", "a$": "AUD", "nz$": "NZD"},
    **{"s$": "SGD", "hk$": "HKD", "mx$": "MXN", "r$": "BRL", "rs": "INR", "rs.": "INR", "kr": _CROWNS},
    **{"zl": "PLN", "ksh": "KES"},
}
_WORDS = {
    **{"dollar": _DOLLARS, "buck": _DOLLARS, "us dollar": "USD", "canadian dollar": "CAD"},
    **{"australian dollar": "AUD", "euro": "EUR", "pound": "GBP", "quid": "GBP", "yen": "JPY", "yuan": "CNY"},
    **{"rupee": "INR", "franc": "CHF", "swiss franc": "CHF", "peso": _PESOS, "reais": "BRL", "rand": "ZAR"},
    **{"naira": "NGN", "kronor": _CROWNS, "kroner": _CROWNS, "zloty": "PLN", "shilling": "KES"},
    "dirham": "AED",
}
_MEANINGS = {mark: frozenset(codes.split()) for mark, codes in (_SIGNS | _WORDS).items()}
_CODES = sorted(code.lower() for code in frozenset().union(*_MEANINGS.values()))
_MEANINGS |= {code: frozenset([code.upper()]) for code in _CODES}

_CODE = "|".join(_CODES)
_SIGN = "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))
_WORD = "|".join(map(re.escape, _WORDS))

_MARK_FIRST = verbose(rf"""
    (?<![a-z\d]) (?:(?P<code>{_CODE})\ ?[$€£]? | (?P<mark>{_SIGN})) \ ?-?
    (?P<number>{IN_DIGITS}) (?P<thousands>k\b)? (?:\ (?P<last_code>{_CODE})\b(?!\ ?\d))?
""")
_MARK_LAST = verbose(rf"""
    {EDGE} (?P<number>{IN_DIGITS}|{IN_WORDS}) [ -]?
    (?: (?P<code>{_CODE})\b(?!\ ?\d) | (?P<mark>{_SIGN}|{_WORD}) s? (?!\w) )
    (?: \ (?:and\ )? (?P<cents>\d\d?|{IN_WORDS}) \ (?:cents?|pence)\b )?
""")


def _read(match: re.Match[str]) -> Iterator[Span]:
    parts = match.groupdict()
    amount = parse_sum(parts["number"]) * (1000 if parts.get("thousands") else 1)
    if cents := parts.get("cents"):
        amount += parse_number(cents) / 100
    mark = parts.get("last_code") or parts["code"] or parts["mark"]
    yield Span(*match.span(), Amount(amount, _MEANINGS[mark]))


# In "80 € 3 times" the sign belongs to the 80, so the form that ends in its mark is tried first.
SCANNERS = (Scanner(_MARK_LAST, _read), Scanner(_MARK_FIRST, _read))
