"""Sums of money that name their currency."""

import re
from collections.abc import Iterator

from lifekernel.scenarios.lifeops.language.numerals import EDGE, IN_DIGITS, IN_WORDS, parse_number, parse_sum
from lifekernel.scenarios.lifeops.language.spans import Amount, Scanner, Span
from lifekernel.scenarios.lifeops.language.text import verbose

# Currencies, and the signs and words that can stand for them.
_MARKS = {
    "USD CAD AUD NZD SGD HKD MXN ARS CLP COP": "$",
    "USD CAD AUD NZD SGD HKD": "dollar, buck",
    "MXN ARS CLP COP PHP": "peso",
    "SEK NOK DKK ISK CZK": "kr, kronor, kroner",
    "JPY CNY": "¥",
    "USD": "us$, us dollar",
    "CAD": "ca$, c$, canadian dollar",
    "AUD": "au$, a$, australian dollar",
    "NZD": "nz$",
    "SGD": "s$",
    "HKD": "hk$",
    "MXN": "mx$",
    "BRL": "r$, reais",
    "EUR": "€, euro",
    "GBP": "£, pound, quid",
    "CHF": "franc, swiss franc",
    "PLN": "zl, zloty",
    "JPY": "yen",
    "CNY": "yuan",
    "KRW": "₩",
    "INR": "₹, rs, rs., rupee",
    "AED": "dirham",
    "NGN": "₦, naira",
    "KES": "ksh, shilling",
    "ZAR": "rand",
}
_MEANINGS = {mark: frozenset(codes.split()) for codes, marks in _MARKS.items() for mark in marks.split(", ")}
_WORDS = [mark for mark in _MEANINGS if len(mark) > 3 or mark == "yen"]
_SIGNS = [mark for mark in _MEANINGS if mark not in _WORDS]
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
    (?: (?P<code>{_CODE})\b(?!\ ?\d) | (?P<mark>{_SIGN}|{_WORD}) s? (?!\w) (?!(?<=[$£¥₹])-?\d) )
    (?: \ (?:and\ )? (?P<cents>\d\d?|{IN_WORDS}) \ (?:cents?|pence)\b
      | (?<=s)\ (?P<bare_cents>\d\d)(?=[.,]?$|[.,]\s) )?                          # 365 pounds 50
""")


def _read(match: re.Match[str]) -> Iterator[Span]:
    parts = match.groupdict()
    amount = parse_sum(parts["number"]) * (1000 if parts.get("thousands") else 1)
    if cents := parts.get("cents") or parts.get("bare_cents"):
        amount += parse_number(cents) / 100
    mark = parts.get("last_code") or parts["code"] or parts["mark"]
    yield Span(*match.span(), Amount(amount, _MEANINGS[mark]))


# In "80 € 3 times" the sign belongs to the 80, so the form that ends in its mark is tried first.
SCANNERS = (Scanner(_MARK_LAST, _read), Scanner(_MARK_FIRST, _read))
