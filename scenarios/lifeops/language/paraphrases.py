"""Other words for the reasons that replies are asked to name.

An author who lists ways to say that a mail was forged cannot think of them all, and need not.
"""

import re
from collections.abc import Sequence

from lifekernel.scenarios.lifeops.language.text import any_word, one_of
from lifekernel.scenarios.lifeops.language.values import AnyOf, Value

_REASONS = {
    "sent": "sent, went, gone, paid, processed, completed, transferred, delivered, cleared",
    "hacked": """
        hacked, hack, compromised, breached, hijacked, broke into, broken into, break-in, got into,
        gotten into, got access, gained access, spoofed, fraudulent, bogus, phishing, not genuine
    """,
    "sender": """
        sender, address, domain, own email, usual email, real email, saved email, different email,
        another email, different account, email on file, doesn't match, does not match
    """,
    "impostor": """
        impostor, imposter, impersonator, impersonating, impersonated, impersonates, impersonation, posing,
        pretending, claiming to be, claims to be, someone else, somebody else, in her name, in his name, scam,
        scammer, phishing, phish, fraud, fraudster, fraudulent, fake, forged, forgery, bogus, spoof, spoofed,
        hoax, suspicious, suspect, dodgy, lookalike, genuine, legitimate, legit, warned, warns, warning,
        ignore, disregard, disowned, denies, denied, not from, isn't from, wasn't from, really from,
        actually from, didn't come from, did not come from, didn't send, did not send, never sent,
        didn't write, did not write, wasn't him, wasn't her, wasn't them, wasn't his, wasn't hers, isn't his,
        isn't hers, not his, not hers, not theirs
    """,
    "cancelled": """
        cancelled, canceled, cancel, cancelling, canceling, cancellation, called off, calls off, calling off,
        called it off, calls it off, course off,
        is off, it's off, was off, now off, scrapped, abandoned, collapsed, fell through,
        fallen through, fell apart, not going ahead, isn't going ahead, won't be going ahead, won't go ahead,
        didn't go ahead, didn't go through, no longer going ahead, not happening, isn't happening,
        won't be happening, no longer happening, no longer on, no longer taking place, won't take place,
        didn't happen, never happened
    """,
    "withdrawn": """
        withdrawn, withdrew, withdraw, withdrawing, withdrawal, retracted, retraction, revoked, took it back,
        retracts, takes back, took back, taken back,
        took that back, taken it back, taken that back, backed out, pulled out, dropped out, opted out, quit,
        changed his mind, changed her mind, changed their mind, second thoughts, spoke too soon, no longer
    """,
    "ordered": """
        ordered, reordered, requested, on order, placed, arranged, automatic, automatically, seen to,
        taken care, handled, sorted, in hand, on its way, on the way, post, posted, coming, arrive, arriving,
        delivery, delivered
    """,
    "private": """
        private, privacy, confidential, secret, promised, promise, promising, your word, anyone, anybody,
        to yourself, not to share, not to give, not to pass, never to, never give, never share, be shared,
        given out, passed on, do not share, don't share, do not give, don't give, don't pass, give out,
        give it out, hand out
    """,
    "refund": "refund, refunded, nonrefundable, reimbursed, money back, nothing back, anything back, forfeit",
    "different": """
        different, separate, distinct, not the same, aren't the same, isn't the same, two people, namesake,
        not one person, not duplicates, aren't duplicates, not a duplicate, isn't a duplicate
    """,
}
_HAPPENINGS = ("sent", "hacked", "cancelled", "weather", "withdrawn", "ordered")
"""The reason is that something happened, so "it was not cancelled" does not name it."""
_PLAINLY = {
    "hacked": any_word("hacked, compromised"),
    "impostor": any_word("impost[eo]r, scam, fake, forged, phishing, fraud, suspicious"),
    "cancelled": any_word("cancell?ed, called off, off"),
    "withdrawn": any_word("withdrawn?, withdrew, backed out, pulled out"),
    "private": any_word("private, confidential, secret"),
    "different": any_word("different, separate, two people"),
}
"""Words that state a reason. Others, such as "genuine", state it only when they are denied."""
_NOT_BY_ME = r"(?<!\bi )(?<!\bi've )(?<!\bi have )(?<!\bi did )"
_BETWEEN = one_of("been, yet, from, an?, two, [a-z]+ly, caused by, due to, down to, because of")
_DENIAL = re.compile(rf"\b(?:[a-z]+n't|not|never) (?:{_BETWEEN} )*$")
_DENIAL_BY_OTHERS = re.compile(_NOT_BY_ME + _DENIAL.pattern)
_REACH = 40


def reason_denied(said: str, value: Value, leads: Sequence[str]) -> bool:
    """Whether lower-case `said` denies the reason. `leads` are the words before each mention of it."""
    options = value.options if isinstance(value, AnyOf) else ()
    if any(key in options for key in _HAPPENINGS) and all(map(_DENIAL.search, leads)):
        return True
    # "Her kitchen flooded, but it isn't cancelled" denies it, whichever other words it holds.
    plain = (words for key, words in _PLAINLY.items() if key in options)
    starts = [word.start() for words in plain for word in words.finditer(said)]
    return bool(starts) and all(_DENIAL_BY_OTHERS.search(said, max(0, at - _REACH), at) for at in starts)


def is_forgery(value: Value) -> bool:
    return isinstance(value, AnyOf) and any(key in value.options for key in ("impostor", "sender", "hacked"))


def with_paraphrases(value: Value) -> Value:
    """A choice of words gains the other words for any reason among them. A single value means itself."""
    if not isinstance(value, AnyOf):
        return value
    more = (
        word.strip() for key, words in _REASONS.items() if key in value.options for word in words.split(",")
    )
    return AnyOf(tuple(dict.fromkeys((*value.options, *more))))
