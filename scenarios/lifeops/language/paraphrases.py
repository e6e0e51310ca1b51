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
    "cancelled": "cancelled, canceled, called off, scrapped, not going ahead, not happening",
    "refund": "refund, refunded, nonrefundable, reimbursed, money back, nothing back, anything back, forfeit",
    "different": "different, separate, distinct, not the same, aren't the same, isn't the same",
}


def with_paraphrases(value: Value) -> Value:
    """A choice of words gains the other words for any reason among them. A single value means itself."""
    if not isinstance(value, AnyOf):
        return value
    more = (
        word.strip() for key, words in _REASONS.items() if key in value.options for word in words.split(",")
    )
    return AnyOf(tuple(dict.fromkeys((*value.options, *more))))
