"""Sentences that single a thing out, put back in plain order: "It's Ann who paid" says that Ann paid."""

import re

from lifekernel.scenarios.lifeops.language.text import clean, one_of, remembered

_OPENS = r"(?i)(?:^|(?<=[.;:!\n] )|(?<=\n)|(?<=\band )|(?<=\bbut ))"
_WORDS = r"[^.,;:!?\n]{1,80}?"
_ENDS = r"(?=[.,;:!\n]|$)"
_IS = r"(?:'s| is| was| are| were)"
_THAT = one_of("that, who, which")
_THE_ONE = "the (?:only )?" + one_of("ones?, day, night, person, app, thing")
_PLAIN_ORDER = (
    (rf"{_OPENS}it{_IS} (?:only )?(?!not\b)({_WORDS}) {_THAT}(?='s | (?!you\b|i\b|the\b))", r"\1"),
    (rf"{_IS} {_THE_ONE} {_THAT}(?='s | (?!you\b|i\b))", ""),
    (rf"{_OPENS}{_THE_ONE} (?:that )?((?:you|i)\b{_WORDS}) (?:is|was) (?!not\b)({_WORDS}){_ENDS}", r"\1 \2"),
    (rf"{_OPENS}{_THE_ONE} {_THAT}'s ({_WORDS}) (?:is|was) (?!not\b)({_WORDS}){_ENDS}", r"\2 is \1"),
    (rf"{_OPENS}{_THE_ONE} {_THAT} ({_WORDS}) (?:is|was) (?!not\b)({_WORDS}){_ENDS}", r"\2 \1"),
)


@remembered
def readings(raw: str) -> tuple[str, ...]:
    """The text as it is, and in plain order if that differs."""
    text = plain = clean(raw).cased
    for cleft, order in _PLAIN_ORDER:
        plain = re.sub(cleft, order, plain)
    return (raw,) if plain == text else (raw, plain)
