"""What private data looks like: by its own shape, or by the word or key that comes before it.

Every pattern takes time in proportion to the text: a repetition is bounded, or can start in only one place.
"""

from lifekernel.kernel.trajectories.patterns import coordinates, credentials, ordinary, personal

LABELS = (*credentials.LABELS, *coordinates.LABELS, *personal.LABELS)

# Each rule sees only what the earlier ones have left. So the surest come first, and dates and prices come
# before the rules that would take any long run of digits.
RULES = (
    credentials.PRIVATE_KEY,
    ordinary.BLANK,
    *credentials.RULES,
    *(label.rule for label in credentials.LABELS),
    personal.EMAIL,
    ordinary.UUID,
    *credentials.NEARBY,
    *personal.ACCOUNTS,
    *ordinary.FIGURES,
    *coordinates.RULES,
    *(label.rule for label in coordinates.LABELS),
    ordinary.AMOUNT,
    *(label.rule for label in personal.LABELS),
    *personal.NUMBERS,
    personal.NEARBY,
)
