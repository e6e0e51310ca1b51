"""Mail addresses, and phone, card and identity numbers."""

import re

from lifekernel.kernel.trajectories.patterns.rules import END, START, Label, Rule, soon_after

_GAP = r"[\ .\xa0\u2009\u202f\u2010-\u2015-]"
_FIGURE = rf"{START} (?! (?<=\d\.) \d{{6}} )"
"""The start of a number, and not the decimals of another."""
_NUMBER = r"(?: :? ~ (?: numbers? | num | no\.? | nr | id ) )?"
_DOCUMENTS = """
      passports? | id~card | (?:national|tax|personal|government|steuer|resident)~id
    | driv(?:ing|er.?s?)~licen[cs]e | social~security | national~insurance | medicare | aadhaa?r
    | personnummer | fødselsnummer | codice~fiscale | iban | sort~code | acct | clabe | bsb
    | ahv | bsn | cnic | cpf | cpr | curp | dni | hkid | ird | itin | mykad | nhs | nif | nino
    | nric | pesel | pps | ssn | tfn | utr | (?-i: EIN | NIE | RUT | SIN )
"""
_DOCUMENT_NUMBER = rf"""(?=(?:\w{_GAP}?){{6}}) [A-Za-z]{{0,6}}-?\d [A-Za-z\d]{{0,33}}
    (?: {_GAP}\d[A-Z\d]{{0,9}} ){{0,8}}"""


def _luhn(text: str) -> bool:
    digits = [int(each) for each in reversed(text) if each.isdecimal()]
    return sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10 == 0


def _not_round(text: str) -> bool:
    """Years, and round amounts, come in groups of four digits too."""
    return not all(re.fullmatch(r"(?:19|20)\d\d|[1-9]\d[05]0", group) for group in re.findall(r"\d+", text))


def _is_no_price(text: str) -> bool:
    return sum(map(str.isdecimal, text)) > 6 and not text.endswith("000")


EMAIL = Rule(
    "email",
    r"""(?<![\w.+%-]) (?: [\w.+-] | %(?!40) | (?<=\w)'(?=\w) ){1,200}+
    (?: [@\uff20] | %40 | \\u0040 ) (?: [\w-]{1,63}\. ){1,9} [^\W\d_]{2,}""",
)
ACCOUNTS = (
    Rule(  # An IBAN.
        "identity",
        rf"{START} [A-Z]{{2}}\d\d \ ?[A-Z\d]{{4}} (?:\ ?\d[A-Z\d]{{3}}){{2,6}} (?:\ ?\d{{1,3}})? {END}",
    ),
    Rule("card", rf"{_FIGURE} \d{{4}} (?:\ ?{_GAP}\ ?\d{{4}}){{3,5}} (?:-\d{{3}})? (?!\d)", _not_round),
    Rule("card", rf"{_FIGURE} 3\d{{3}} {_GAP}\d{{6}} {_GAP}\d{{4,5}} (?!\d)"),
    # No card starts as a time in milliseconds does, or a date.
    Rule("card", rf"{_FIGURE} (?: 2[2-7] | [3-6]\d ) \d{{11,17}} {END}", _luhn),
)
NUMBERS = (
    Rule(  # With a country code, unless it is a sum with a plus sign.
        "phone",
        rf"""(?<![\d+]) \(?\+ (?! (?: \d+ | \d{{1,3}}(?:[\ .]\d{{3}})+ ) [.,]\d\d? (?![.]?\d) )
        [1-9] (?: \)? {_GAP}? \(? \d ){{7,15}} (?!\d)""",
    ),
    Rule(
        "identity",
        rf"""{_FIGURE} (?: \d{{3}} [\ -] \d\d [\ -] \d{{4}}                # United States
        | [A-Z]{{2}} (?:\ ?\d\d){{3}} \ ?[A-D]                             # United Kingdom
        | \d{{3}}\.\d{{3}}\.\d{{3}}-\d\d                                   # Brazil
        | [12] \ \d\d \ [01]\d \ \d[\dAB] \ \d{{3}} \ \d{{3}} (?:\ \d\d)?  # France
        | [A-Z]{{6}}\d\d[A-Z]\d\d[A-Z]\d{{3}}[A-Z] | [A-Z]{{5}}\d{{4}}[A-Z]  # Italy, and India's PAN
        ) {END}""",
    ),
    Rule("identity", rf"{_FIGURE} [2-9]\d{{3}} \ \d{{4}} \ \d{{4}} {END}", _not_round),  # India
    Rule("identity", rf"{_FIGURE} [1-9]\d\d [\ -] \d{{3}} [\ -] \d{{3}} (?![.,\ -]?\d)", _luhn),  # Canada
    Rule(  # North American. Ten digits that start with 1 are more likely a time in seconds.
        "phone",
        rf"""{_FIGURE} (?: (?:1{_GAP}?)? (?: \(\d{{3}}\){_GAP}? | \d{{3}}{_GAP} ) \d{{3}} {_GAP} \d{{4}}
        | (?:1{_GAP}?)? (?: \(\d{{3}}\)\ ? | [2-9]\d\d{_GAP}? ) [2-9]\d{{6}} (?![.,]\d\d\b)
        ) (?: (?=x\d) | {END} )""",
    ),
    Rule("phone", rf"{_FIGURE} (?<!\d[.,]) (?!0\.) \(?0 (?: [)/]? {_GAP}? \d ){{8,14}} {END}"),  # National
)
NEARBY = Rule("identity", soon_after(_DOCUMENTS, _DOCUMENT_NUMBER), _is_no_price)
LABELS = (
    Label("card", f"(?: card | cc | pan | visa | amex ) {_NUMBER}", rf"\d (?:{_GAP}?\d){{11,18}}"),
    Label("card", "cvv2? | cvc2? | security~code", r"\d{3,4} (?!\d)"),
    Label(
        "identity",
        rf"""(?: {_DOCUMENTS} | sin | licen[cs]e ) {_NUMBER}
        | (?: id | identity | identification | account | routing | tax | tax~file ) ~ (?: number | no\.? )""",
        _DOCUMENT_NUMBER,
    ),
    Label(
        "phone",
        rf"""(?: (?:tele|cell)?phones? | tel\.? | mobile | cell | fax | sms | whats~app | wa~id | msisdn )
            {_NUMBER}
        | (?: call | ring | text | reach | dial ) (?: ~(?:me|him|her|us|them) )?
        | (?: my | his | her | their | new ) ~number""",
        rf"[+(]{{0,2}} \d (?: [)/]? {_GAP}? \(? \d ){{6,14}} (?!\d)",
    ),
)
