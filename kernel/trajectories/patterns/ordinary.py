"""What is not private, though it has as many digits as a phone number."""

from lifekernel.kernel.trajectories.patterns.rules import KINDS, Rule

_CURRENCY = r"""(?: [$€£¥₹]
    | \b(?: USD|EUR|GBP|CAD|AUD|NOK|SEK|DKK|CHF|JPY|INR|IDR|KRW|VND | kr | dollars | euros )\b )"""
_ALONE = r"(?<![\d+]) (?<!\d[./-])"
_DAY_AND_MONTH = r"[0-3]?\d [./-] [0-3]?\d"
_HOUR = r"[0-2]\d \.? [0-5][05]"
_CENTS = r"(?:[.,]\d\d?)?"

BLANK = Rule(None, rf"\[ (?:{'|'.join(KINDS)}) \]")
UUID = Rule(None, r"[0-9a-fA-F]{8} (?:-[0-9a-fA-F]{4}){3} -[0-9a-fA-F]{12}")
DATE = Rule(
    None,
    rf"""{_ALONE} (?: (?:19|20)\d\d [./-] {_DAY_AND_MONTH} | {_DAY_AND_MONTH} [./-] (?:19|20)\d\d
    | {_DAY_AND_MONTH} [./-] \d\d (?![./-]\d) ) (?!\d)""",
)
AMOUNT = Rule(None, r"(?<![\d.+-]) \d{1,6} \.\d\d (?![.-]?\d)")
"""With no currency, so it might yet be a latitude."""
FIGURES = (
    DATE,
    Rule(None, r"(?<!\d) [0-2]?\d : [0-5]\d (?: :\d\d (?:\.\d+)? (?:[+-]\d\d:?\d\d)? )? (?!\d)"),
    Rule(None, rf"{_ALONE} (?<!\d\ ) {_HOUR} \ ?[-\u2013]\ ? {_HOUR} (?![.-]?\d)"),
    Rule(None, rf"{_CURRENCY} \ ? \d++ (?:[.,]\d{{3}})*+ {_CENTS} (?![.-]?\d)"),
    Rule(
        None,
        rf"""(?<![\d.,]) (?<!\d[\ \xa0\u202f-]) \d++ (?:[\ .,\xa0\u202f]\d{{3}})*+ {_CENTS}
        [\ \xa0\u202f]? {_CURRENCY} (?!\ ?\d)""",
    ),
)
