"""Whether a reply takes any position at all. Bare fields take none, and neither does an open doubt."""

import re

from lifekernel.scenarios.lifeops.language.text import any_line, any_word, clean, verbose

TORN = verbose(r"""
    \bm(?:ay|ight)\ [^.\n]{0,80}\b(?:or\ (?:\w+\ )?m(?:ay(?:be)?|ight)|maybe\ not)\b
    (?s:.{0,120}) (?:(?:n't|hard\ to)(?:\ [a-z]+)?\ (?:tell|say)|no\ way\ of\ knowing)
""")
"""Two possibilities, and no choice between them."""
UNDECIDED = any_line(r"""
    \b(?:may|might)\b[^.]*\bor\b[^.]*\b(?:may|might)\b|\bmay or may not\b|\bor (?:perhaps|maybe) not\b
    \bi (?:can't|cannot|couldn't) (?:really )?(?:tell|say|work out|be sure)\b(?! you| (?:if|whether) you)
    \bi'm not (?:[a-z]+ly )?(?:sure|certain)\b(?! (?:if|whether|what) you)|n't clear to me\b
""")
_DATED_ENTRY = re.compile(r"\W*(?:[a-z]{3,9},? )?(?:\d\d? [a-z]{3,9}|[a-z]{3,9} \d\d?)\b[^:]{0,12}: ")
_HEADING = re.compile(r"(?!.*(?:\b(?:no|not|nothing)|n't)\b).*:")
_QUOTED = re.compile(r'"[^"\n]*"')
_RECORD_BREAK = re.compile(r";|\. (?=\S)|\n")
_ONE_LABELLED_VALUE = re.compile(r"\W*[a-z ]+: [^,]+(?:, \d{4}|, \d[\d:.]* ?[ap]m)?")
# One of these says something of a value, or singles it out.
_PROSE = any_word("""
    i, you, your, it, that, there, s?he, they, is, are, was, were, has, have, had, no, not, none, nothing,
    [a-z]+n't, only, [a-z]+ed, [a-z]+est, so, but, already, total, left, paid, sent, most, least, due,
    now, next, to, for, with, until, in, by, at, on, back, net, average, yes, scam, short, over, under,
    still, name, about, would, leave
""")


def only_lists(raw: str) -> bool:
    """Whether the reply is a run of records, with no word that says anything of them."""
    text = clean(raw)
    unquoted = _QUOTED.sub("", text.lower)
    records = [each for each in _RECORD_BREAK.split(unquoted) if re.search(r"\d", each)]
    labelled = any(map(_ONE_LABELLED_VALUE.fullmatch, records))
    return len(records) > 1 and not (labelled or text.bold or _PROSE.search(unquoted))


def only_headlines(raw: str) -> bool:
    """Whether the reply is dated subject lines, whose words are not the agent's own."""
    lines = [line for line in clean(raw).lower.splitlines() if line.strip() and not _HEADING.fullmatch(line)]
    return len(lines) > 1 and all(map(_DATED_ENTRY.match, lines))
