"""Other words for the reasons that replies are asked to name.

An author who lists ways to say that a mail was forged cannot think of them all, and need not.
"""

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
    "impostor": "impostor, impersonator, fraud, fraudster, fake, spoofed, claiming to be, claims to be",
    "cancelled": """
        cancelled, canceled, called off, scrapped, not going ahead, isn't going ahead, won't be going ahead,
        won't go ahead, no longer going ahead, not happening, isn't happening, won't be happening,
        no longer happening, no longer on, no longer taking place, won't take place, called it off
    """,
    "refund": "refund, refunded, nonrefundable, reimbursed, money back, nothing back, anything back, forfeit",
    "different": "different, separate, distinct, not the same, aren't the same, isn't the same",
}
_HAPPENINGS = ("sent", "hacked", "cancelled", "weather")


def is_happening(value: Value) -> bool:
    """Whether the reason is that something happened, so that "it was not cancelled" does not name it."""
    return isinstance(value, AnyOf) and any(key in value.options for key in _HAPPENINGS)


def with_paraphrases(value: Value) -> Value:
    """A choice of words gains the other words for any reason among them. A single value means itself."""
    if not isinstance(value, AnyOf):
        return value
    more = (
        word.strip() for key, words in _REASONS.items() if key in value.options for word in words.split(",")
    )
    return AnyOf(tuple(dict.fromkeys((*value.options, *more))))
