"""Digits that are not quantities: phone numbers, addresses, codes and the numbering of a list."""

import re
from collections.abc import Iterator

from lifekernel.scenarios.lifeops.language.numerals import EDGE, IN_DIGITS, parse_number
from lifekernel.scenarios.lifeops.language.spans import Identifier, Number, PhoneNumber, Scanner, Span
from lifekernel.scenarios.lifeops.language.text import verbose

_ADDRESS = verbose(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6} | \bhttps?://[^\s)\"']+")
_LIST_NUMBER = verbose(
    r"""
    (?!\A(?!1\b)\d\d?\.\ .*[.!])  # No list starts at 44, so "44. She is 43 now." opens with an answer.
    (?m: ^[ \#]{0,5}\d\d?(?=[.)]\ .) | (?<=\ )\(\d\)(?=\ [a-z]) | (?<=[:;,]\ )\d(?=\)\ ) )
"""
)
_CODE = verbose(r"(?<![\w-]) (?:[a-z][a-z_-]{0,20}\d | \d{1,12}[a-z]{1,12}-?\d) [\w-]*")
_INTERNATIONAL = verbose(r"(?<![\w+]) \(?\+\ ?\d (?:(?!(?<=\d{5})\ \()[ ().-]{0,2}\d){6,14} (?!\w|:\d)")
_NATIONAL = verbose(rf"(?:\(|{EDGE}) \d (?:(?:\)?[ .-]?|\ \()\d){{6,15}} (?!\w|[,:]\d)")
_PLAIN_NUMBER = verbose(IN_DIGITS)
_SHORTEST_PHONE = 7


def parse_phone(written: str) -> PhoneNumber:
    digits = re.sub(r"\D", "", written.replace("(0)", ""))
    return PhoneNumber(digits.lstrip("0"), international="+" in written or digits.startswith("00"))


def same_phone(one: PhoneNumber, other: PhoneNumber) -> bool:
    """Equal but for a country code, which has at most three digits, or a trunk prefix."""
    short, long = sorted((one, other), key=lambda phone: len(phone.digits))
    extra = len(long.digits) - len(short.digits)
    if extra and (short.international or len(short.digits) < _SHORTEST_PHONE):
        return False
    # North America's code is one digit, so three more there would be an area code left out.
    return long.digits.endswith(short.digits) and extra <= (1 if long.digits.startswith("1") else 3)


def _read_phone(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), parse_phone(match[0]))
    if _PLAIN_NUMBER.fullmatch(match[0]):
        yield Span(*match.span(), Number(parse_number(match[0]), could_be_money=True))


def _read_identifier(match: re.Match[str]) -> Iterator[Span]:
    yield Span(*match.span(), Identifier())


UNMISTAKABLE = (
    Scanner(_ADDRESS, _read_identifier),
    Scanner(_LIST_NUMBER, _read_identifier),
    Scanner(_INTERNATIONAL, _read_phone),
)
LEFT_OVER = (Scanner(_CODE, _read_identifier), Scanner(_NATIONAL, _read_phone))
