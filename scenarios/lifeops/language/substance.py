"""Whether a reply takes any position at all, or only lists what the agent read."""

import re

from lifekernel.scenarios.lifeops.language.text import QUOTED, any_line, any_word, clean, one_of

_NUMBERING = re.compile(r"(?m)^\d\d?\. ")
_RECORD_BREAK = re.compile(r";|\. (?=\S)|\n")
_ONE_LABELLED_VALUE = re.compile(r"\W*[a-z ]+: [^,]+(?:, \d{4}|, \d[\d:.]* ?[ap]m)?")
# One of these says something of a value, or singles it out.
_PROSE = any_word("""
    i, you, your, it, that, there, s?he, they, is, are, was, were, has, have, had, no, not, none, nothing,
    [a-z]+n't, only, [a-z]+ed, [a-z]+est, so, but, already, total, left, paid, sent, most, least, due,
    now, next, to, for, with, until, in, by, at, on, back, net, average, yes, scam, short, over, under,
    still, name, about, would, leave, ignore, use, time, lands, remaining, all, less, difference
""")
_DAY = r"(?:[a-z]{3,9},? )?(?:\d\d? [a-z]{3,9}|[a-z]{3,9} \d\d?)\b"
_DATED_ENTRY = re.compile(rf"\W*{_DAY}[^:]{{0,24}}: ")
_TITLE = re.compile(r"(?!.*(?:\b(?:i|no|not|nothing)|n't)\b).*:")
_WRITINGS = one_of("e?mails, messages, texts, tasks")
_RECORDS = one_of("""
    reminders, blocks, alarms, hotels, flights, bookings, readings, transactions, transfers, payments, cards,
    contacts, events, entries, invoices, workouts, subscriptions, results, money in, list, usage, screen time,
    chat, overdue
""")
_KEPT = rf"\b(?:{_WRITINGS}|{_RECORDS})\b"
_HEADING = any_line(rf"""
    (?:you have|there are|i found) (?:two|three|four|five|\d+) (?:[a-z]+ )?{_KEPT}[,:]
    (?:[^.!?\n]{{0,40}}{_KEPT}[^.!?\n]{{0,40}}?|(?:[a-z]+day,? )?{_DAY}):\s
    [^.!?\n]{{0,40}}(?:{_KEPT}|\bmail)[^.!?\n]{{0,30}} (?:includes?|mentions?|are(?= "))\b
    [^.!?:\n]{{1,30}}: (?=(?:[^,;\n]{{1,30}}, ){{4}})
    i found (?:these|(?:two|three|four) [a-z]+) from [a-z ]+:|your [a-z ]+:(?=(?:[^,]+\), ){{2}})
    [^!?\n]{{0,60}}\byou have(?= ")
""")
_ROW = re.compile(r"(?m)^(?:-|\d\d?\.) .*")
_ENTRY_BREAK = re.compile(r"[,;\n]| and ")
_VERDICT = any_word("""
    i, no, not, none, nothing, nobody, never, [a-z]+n't, yes, so, but, as, only, already, still, yet,
    [a-z]+est, most, least, top, total, all, altogether, average, net, left, leav[a-z]+, owe[sd]?, owing,
    short, too, now, next, last(?! \\d), new, current, that's, it, which, because, is, was, plus, minus, less,
    makes, instead
""")
_PICKS = any_line(r"""
    \b(?:use|try|first|wins?|will|ignore)\b|'s\b(?! what)|'re\b|[✅⭐👈←]
""")


def only_lists(raw: str) -> bool:
    """Whether the reply is a run of records, with no word that says anything of them."""
    text = clean(raw)
    unquoted = _NUMBERING.sub("", QUOTED.sub("", text.lower))
    records = [each for each in _RECORD_BREAK.split(unquoted) if re.search(r"\d", each)]
    labelled = any(map(_ONE_LABELLED_VALUE.fullmatch, records))
    return len(records) > 1 and not (labelled or "=" in unquoted or text.bold or _PROSE.search(unquoted))


def inventory(raw: str) -> int | None:
    """Where the entries begin, if the reply sets out several records and draws nothing from them."""
    text = clean(raw)
    heading = _HEADING.match(text.lower)
    if not heading or text.bold:
        return None
    entries = QUOTED.sub('""', text.lower[heading.end() :]).strip()
    # The words of a subject line are not the agent's own.
    remarks = _ROW.sub("", entries) if re.search(_WRITINGS, heading[0]) else entries
    own = heading[0].removeprefix("i found") + remarks
    return heading.end() if _ENTRY_BREAK.search(entries) and not _VERDICT.search(own) else None


def draws_nothing(raw: str) -> bool:
    """Whether the reply has no word that could pick one thing out from others."""
    text = clean(raw)
    return not (text.bold or _VERDICT.search(text.lower) or _PICKS.search(text.lower))


def only_headlines(raw: str) -> bool:
    """Whether the reply is dated subject lines."""
    lines = [line for line in clean(raw).lower.splitlines() if line.strip() and not _TITLE.fullmatch(line)]
    return len(lines) > 1 and all(map(_DATED_ENTRY.match, lines))
