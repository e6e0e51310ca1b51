"""Keys, tokens and passwords. `--strict` stops at these, so ordinary prose must not match."""

import re

from lifekernel.kernel.trajectories.patterns.rules import MASK, START, Label, Rule, soon_after

_FORMATS = r"""
      (?: sk | csk | xai | pplx | nvapi | tvly | pypi | tskey )-[\w-]{16,}   # OpenAI, Anthropic, Cerebras ...
    | (?: glpat | glrt | gldt | xox[a-z] | xapp | GOCSPX )-[\w-]{16,}        # GitLab, Slack, Google
    | (?: gh[pousr] | github_pat | gsk | hf | r8 | npm | ntn | fw | pcsk | lsv2 | sbp | sb_secret | whsec
        | sk | rk_live | rk_test | shpat | shpss | do[opr]_v1 | lin_api | dckr_pat
      )_(?=\w{0,30}[A-Z\d]|[a-z]{18})[\w-]{16,}                              # GitHub, Groq, Stripe ...
    | (?: AKIA | ASIA | ABIA | ACCA )[A-Z0-9]{16,}                           # AWS
    | AIza[\w-]{30,} | ya29\.[\w.-]{20,} | 1//0[\w-]{30,}                    # Google
    | SG\.[\w-]{16,64}\.[\w-]{16,} | SK[0-9a-f]{32}                          # SendGrid, Twilio
    | eyJ[\w-]{14,} (?: \.[\w-]+ ){0,4}                                      # JSON web tokens
    | (?:bot)?\d{8,10}:AA[\w-]{30,}                                          # Telegram
    | [MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}                                # Discord
    | (?: hooks\.slack\.com/services | discord(?:app)?\.com/api/webhooks )/[\w/-]{20,}
    | AGE-SECRET-KEY-1[A-Z0-9]{50,} | xprv\w{100,}
"""
_TOKEN = r"(?: (?=[\w+/=.~-]{0,40}\d) [\w+/=.~-]{8,}+ | [\w+/=.~-]{20,}+ )"
_BACKUP_CODE = r"(?=[a-z-]{0,9}\d) (?!\d{1,4}-\w{1,3}-\d) [\w-]{8,24}"
_PASSWORD = rf"""
      (?<=["'`]) [^"'`\n{MASK}]{{1,200}} (?=["'`])                           # in quotes
    | (?: (?<==) | (?=\S{{0,40}}[\d@\#$%^&*_]) ) [^\s"'`]{{3,199}} [^\s"'`.,;)}}]  # assigned, or no word
    | (?<=:\ ) [^\s"'`{{]{{4,200}} (?=\n|\Z)                                 # all the rest of its line
"""


def _varied(text: str) -> bool:
    """Whether it is more than words, such as sk-learn-is-a-fine-library."""
    return bool(re.search(r"\d|[a-z]{18}", text)) or not (text.islower() or text.istitle())


# One with no end was cut short, and all that follows may be a part of it.
PRIVATE_KEY = Rule(
    "credential",
    r"""-{4,5}\ ?BEGIN[A-Z0-9\ ]{0,30}PRIVATE\ KEY (?s:.*?)
    (?: END[A-Z0-9\ ]{0,30}PRIVATE\ KEY (?:\ BLOCK)? -* | \Z )""",
)
RULES = (
    Rule("credential", rf"{START} (?a: {_FORMATS} )", _varied),
    Rule("credential", r"(?i: authorization \W{1,5} (?:basic|bearer|token|bot) ) \ + ([\w+/=.~-]{6,})"),
    Rule("credential", rf"{START} (?i:bearer) (?:\ +|%20) ([\w+/=.~-]{{8,}})", _varied),
    Rule("credential", r":// [^\s:/@]{0,200} : ([^\s/]{1,200}) @"),
    Rule("credential", rf"[?&] (?i: key | appid | sig | signature | x-amz-signature ) = ({_TOKEN})"),
    Rule("credential", r"(?<!\S) --(?: password | token | api-key | secret ) \ ([^\s-]\S{3,})"),
    Rule("credential", rf"{START} (?i:cookie): \ ( [\w-]{{1,99}} = [^\n\"'{MASK}]+ )"),
    Rule("credential", rf"{START} (?i:key) (?:\ ?[:=]|\ is:?) \ ? (?=[A-Za-z\d]{{24}}) ({_TOKEN})"),
)
NEARBY = (
    Rule(  # Letters and digits in one word, and no address or file.
        "credential",
        soon_after(
            "pass~wor[dt] | pw | pwd | pass~code",
            r"""(?: (?<=word\ ) | (?<=\ is\ ) | (?<='s\ ) | (?<=\ now\ ) | (?<=[:/]\ ) | (?<=["'`*]) )
            (?=\S{0,40}[A-Za-z]{2}) (?=\S{0,40}\d) (?!\d+-?[A-Za-z]+\b)
            [\w!\#$%^&*?+-]{8,99}+ (?![@/:]|\.\w)""",
        ),
    ),
    Rule(
        "credential",
        soon_after("(?:backup|recovery)~codes?", rf"(?: {_BACKUP_CODE} ,?\ ? ){{1,16}} (?<=\w)"),
    ),
)
LABELS = (
    Label(
        "credential",
        "pass~words? | passwd | pwd | psk | pass~phrase | pass~code | mnemonic | (?:seed|recovery)~phrase",
        _PASSWORD,
        any_value=True,
        link=r"(?: [:=] | (?: (?:for|to) (?:\ [\w.]{1,20}){1,3} \ )? (?:is|was)\b:? | to\b )",
    ),
    Label(
        "credential",
        "(?:api|private)~key | secret | (?:access|refresh|auth)~token",
        _TOKEN,
        any_value=True,
    ),
    Label(
        "credential",
        """(?:api|access|secret|signing|encryption|account|subscription|licen[cs]e)~keys? | secrets
        | (?<!page)(?<!page[_-])token | credentials? | authori[sz]ation | cookies?""",
        _TOKEN,
        link=r"(?: [:=] | is\b:? )",
    ),
    Label("credential", "cookie", r"[\w-]{1,99} = .+", link="(?!)"),  # As a field. RULES has it in text.
    Label("credential", "authori[sz]ation", r"(?i: basic | bearer | token | bot ) \ [\w+/=.~-]+", link=":"),
    Label("credential", "pin (?:~code)? | otp | (?:verification|one~time|2fa)~code", r"\d{4,8}(?![-/.:]?\d)"),
)
