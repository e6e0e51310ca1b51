"""The part that a question asks a value to play, and the other parts that a reply may give it.

"He has paid $24" holds the right sum, and does not answer "How much does he still owe?".
In the patterns X is the value in question, and `MASK` is any other.
"""

import re
from functools import lru_cache

from attrs import field, frozen

from lifekernel.scenarios.lifeops.language.standing import Setting
from lifekernel.scenarios.lifeops.language.text import MASK, any_word, clean, one_of

_NEGATED = re.compile(r"\b(?:not|never|no|neither|nor|excluding|minus|less|without|stops)\b|n't\b")
# Up to four words that only say what is counted: "7 *of them* have", "3.5 *km* done".
_X = "X" + 4 * rf"(?: (?!and\b|to\b)(?:[a-z]+|{MASK}))??"
_ROW = re.compile(rf" ?[:|-]\W*([a-z]+)(?: (?:by|until) [a-z {MASK}]+)?(?: \|.*|\W*)")
_IS = r"(?::| is| was| of| are| were| comes to| came to| would be| will be)?(?: only| just)?"
_AT = r"(?:at |by )?(?:around |about )?"


def _own_words(place: Setting) -> str:
    """The clause of a value. A label is read as a clause too: "Paid: X", or "X: blocked"."""
    before = place.before
    if not before.strip() and place.lead.rstrip().endswith((":", "|", " -")):
        before = re.split("[,;]", place.lead)[-1].rstrip(" :|-") + ": "
    row = _ROW.fullmatch(place.trail)
    return before + "X" + (f" is {row[1]}" if row else re.sub(f"^(?:{MASK}|'s)", "", place.after))


@frozen(kw_only=True)
class Role:
    asked: re.Pattern[str] = field(converter=any_word, default="(?!)")
    """How a user asks for it."""
    given: re.Pattern[str] = field(converter=any_word, default="(?!)")
    """How a reply gives a value this role."""
    opposite: re.Pattern[str] = field(converter=any_word, default="(?!)")
    """A value that is described so is not the answer."""
    other: re.Pattern[str] = field(converter=any_word, default="(?!)")
    """A value that is described so may still be the answer, unless another value is given the role."""
    unless: re.Pattern[str] = field(converter=any_word, default="(?!)")
    """A user who says this asks for something else, or for both."""

    def is_given(self, place: Setting) -> bool:
        before, after = _own_words(place).split("X", 1)
        if MASK in before:
            before = before.rsplit(MASK, 1)[-1].split(" and ", 1)[-1]
        return bool(self.given.search(f"{before}X{re.split(f'{MASK}| and ', after)[0]}"))

    def is_introduced(self, place: Setting) -> bool:
        """Given, or announced where its sentence opens: "For the boots, enter X"."""
        return self.is_given(place) or (MASK not in place.lead and bool(self.given.search(place.lead)))

    def is_opposed(self, place: Setting) -> bool:
        words = _own_words(place)
        negated = _NEGATED.search(words, 0, words.index("X"))
        after_all = MASK not in place.trail and self.given.search(place.trail.partition(" but ")[2])
        return bool(self.opposite.search(words)) and not (negated or after_all or self.is_given(place))

    def is_passed_over(self, place: Setting) -> bool:
        return bool(self.other.search(_own_words(place))) and not self.is_given(place)


_TOTAL = "totals?, totall?ing, in all, altogether, overall, combined, comes? to, adds? up"
_ASKS_AVERAGE = "averag[a-z]+, (?:the|my) mean, typical(?:ly)?, per (?:[a-z]+ )?(?:day|night|week)"
_ASKS_HOW_MUCH_LESS = "(?:minutes|hours|much) less"
_AVERAGE = f"""
    (?:average|mean){_IS} X, averag(?:ed|ing) X, X(?: [a-z]+)? (?:on average|(?:a|per|each) (?:day|night))
"""
_DID_NOT_TAKE_PLACE = "X(?: [a-z]+)? (?:is|was|has been) (?:skipped|cancell?ed|called off)"
_LEAST = "least, shortest, lowest, cheapest, fewest, smallest"
_MOST = "most(?! recent), longest, highest, heaviest, biggest, largest, dearest, peak"

_ROLES = (
    Role(
        asked="owes?, left (?:for [a-z ]+ )?to, are left, still (?:have to|open|to|missing), i'm short, "
        "to go, outstanding",
        given="ow(?:es?|ed|ing), left, leav(?:es|ing), remain[a-z]*, outstanding, to go, short, due, open, "
        "still, balance, to (?:be )?pa(?:y|id), unpaid, more(?! than), last(?! invoice), final, needs?, "
        "missing",
        opposite=f"""
            (?:paid|repaid|received|done|completed|covered|logged)(?: you| back| so far| him| her)*:? X,
            so far [a-z' ]+ X, X(?: km)? so far, (?:last|previous) invoice (?:was for|covered) X,
            {_X} (?:is|are|was|were|has been|have been) (?:already )?(?:paid|done|completed|ticked),
            X (?:km )?(?:paid|done|completed|so far), (?:deposit|target){_IS} X, X (?:km )?(?:deposit|target),
            X (?:is|was) (?:only |just )?(?:the|an?) (?:estimate|quote)
        """,
        other="share, sent, ran, run, rowed, so far, bill, invoice, total, out of X",
    ),
    Role(
        asked="i (?:still )?owe, left to pay",
        given="you (?:still )?owe",
        opposite="(?:owes|(?<!you )owe) you(?: back)? X, you(?:'re| are) owed X",
    ),
    Role(
        asked="owes? me, left for [a-z ]+ to pay",
        unless="left for me",
        given="owes? you",
        opposite=f"you (?:still )?owe (?:[a-z]+ |{MASK} )?(?:[a-z]+ )?X",
    ),
    Role(
        asked="(?:have|did) i spen[dt], cost me, charging, come to, costs now, total (?:at|for), has gone to",
        given=f"spen[dt], spending, costs?, charg[a-z]+, net, after, since, pay, leaving, {_TOTAL}",
        opposite=f"""
            (?:refunded|earned|saved|credited)(?: you)? X, paid you X,
            (?:refund|discount|quote|estimate){_IS} X,
            X (?:off(?! you)|back|in refunds|refund|(?:was |has been )?refunded)
        """,
        other="quoted?, estimate, deposit, before, received",
    ),
    Role(
        asked="(?:get|comes?) back, be refunded, sent back.* get for, total refund, how much i get",
        given="back, (?<!non-)refund(?:ed|s|able)?, recover, recoup, return(?:ed)?",
        opposite=f"""
            (?:lose|forfeit|charged|cost you) X, fees?{_IS} X, X (?:in )?(?:cancellation )?fees?,
            X is non-?refundable, (?:promised|waiting for) X
        """,
        other="paid, costs?, price, spent",
    ),
    Role(
        asked="total, add up, in all, come to, how much (?:time|have i)",
        unless=_ASKS_AVERAGE,
        given=_TOTAL,
        opposite=_AVERAGE,
        other=f"alone, {_MOST}, {_LEAST}",
    ),
    Role(
        asked=_ASKS_AVERAGE,
        unless=_ASKS_HOW_MUCH_LESS,
        given="averag[a-z]+, mean, (?:a|per|each) (?:day|night), daily, nightly",
        opposite=f"total{_IS} X, X(?: [a-z]+)? (?:in total|altogether)",
        other=f"{_TOTAL}, {_MOST}, {_LEAST}, yesterday, last night",
    ),
    Role(
        asked=f"(?<!at ){one_of(_LEAST)}",
        unless=_MOST,
        given=f"(?<!second ){one_of(_LEAST)}, worst",
        opposite=f"{_MOST}, second {one_of(_LEAST)}",
    ),
    Role(
        asked=_MOST,
        unless=f"(?<!at ){one_of(_LEAST)}",
        given=f"{_MOST}, oldest, top, max[a-z]*",
        opposite=f"(?<!at ){one_of(_LEAST)}, most recent overdue, (?:limit|average){_IS} X",
    ),
    Role(
        asked="unlocks?, opens? up, (?:can i|i can) use, back into, get it back, (?:lifts?|ends?)(?=\\?)",
        given="unlock[a-z]*, unblock[a-z]*, lift[a-z]*, ends?, opens, back",
        opposite=f"""
            block (?:[a-z]+ )?(?:starts|begins|kicks in) {_AT}X, (?:starts|started|since):? X,
            (?:b?locked|b?locks|next block)(?: again)? (?:at|from|after) X,
            (?:available|open|usable|free|can use [a-z]+) (?:only )?(?:until|till) X
        """,
    ),
    Role(
        asked="(?:i|to|can|must|should) leave(?! it| me| them| the)",
        given="(?<!flight )(?<!train )leav(?:e|ing)(?! between), set(?:ting)? off, head, door, latest",
        other="X would",
        opposite=f"""
            (?:arrive|(?:be|get|you) there|(?:be at|reach|you to) the [a-z]+) {_AT}X, leave between X,
            takes off at X,
            (?:interview|flight|train|appointment|meeting) (?:is|starts|begins|departs|leaves) at X
        """,
    ),
    Role(
        asked="(?:did i|actual|much) sleep, asleep",
        unless="in bed, awake",
        given="sleep, slept, asleep",
        opposite=f"(?<!{MASK} )(?:in bed|awake)(?: for)?{_IS} X, X (?:spent )?(?:in bed|awake)",
    ),
    Role(
        asked="in bed, to getting up",
        given="in bed, passed, elapsed",
        opposite="awake(?: for)? X",
        other="sleep, slept, asleep",
    ),
    Role(
        asked="turning, turns?, (?:how old|what age) will",
        given="turn(?:s|ing)?, be X, next, card",
        opposite="(?:currently|turned|already|now) X, X(?: years old)? (?:right )?(?:now|at the moment)",
        other="(?:is|are|[a-z]+'(?:s|re)) X",
    ),
    Role(
        asked="how many[^.?]* (?:no|lack|without|missing)",
        given="no, not, [a-z]+n't, without, lack[a-z]*, missing, blank",
        opposite=f"{_X} (?:have|has|with) (?:one|(?:a )?(?:phone|numbers?)), (?:have|got) numbers for X",
        other="of X, group has X, in the group",
    ),
    Role(
        asked="head ?count, are coming",
        given=f"coming, yes, attending, head ?count, {_TOTAL}",
        opposite=f"{_X} (?:declined|said no|dropped out)",
        other="invited, of X, in the (?:chat|group)",
    ),
    Role(
        asked="not counting me, leave me out",
        given="guests, others, besides, without you",
        opposite="X(?: [a-z]+)* (?:including you(?:rself)?|with you(?:rself)? included)",
    ),
    Role(
        asked="which[^.?]* (?:unblocked|available|let through)",
        given="unblocked, available, free, allowed, except, but, through",
        opposite=f"""
            X(?: and {MASK})? (?:is|are|will|stays?|remains?)(?: also| both| be| still)* blocked,
            blocked: (?:{MASK} and )?X, X included
        """,
    ),
    Role(
        asked=_ASKS_HOW_MUCH_LESS,
        given="less, fewer, shorter, shortfall, gap, difference",
        other="averag[a-z]+, overall",
        opposite="X more(?! than| [a-z ]*(?:other|rest)), X longer after",
    ),
    Role(
        asked="too high, outside what",
        given="too high, over, above",
        opposite=f"X(?: {MASK})? (?:(?:is|was) (?:fine|normal|ok|within)|wasn't (?:outside|over|too))",
    ),
    Role(
        asked="how far have i, how many km (?:are on|have my)",
        given="done, run, gone, covered",
        opposite=f"X(?: km)? (?:left|to go|remaining), X of (?:the|their) {MASK} km remain",
    ),
    Role(asked="go over", opposite="X under, X to spare, spent(?: just| only)? X(?! too much| more| over)"),
    Role(asked="km", unless="miles", opposite="X miles"),
    Role(asked="(?:a|per|each) year, yearly, annual", opposite="X (?:a|per|each) month"),
    Role(
        asked="runs? out",
        given="runs? out, until, ends?, deadline",
        opposite="(?:starts?|begins?) on X",
    ),
    Role(
        asked="(?:my|the|i) next",
        given="next",
        opposite=f"{_DID_NOT_TAKE_PLACE}, last(?: [a-z]+)? was (?:on )?X, {_X} has (?:just )?(?:passed|gone)",
    ),
    Role(
        asked="first, next, soonest",
        opposite="X (?:comes|is|follows)(?: next)? after that, X (?:comes|is) second",
    ),
    Role(
        asked="did i last",
        given="last",
        opposite=f"{_DID_NOT_TAKE_PLACE}, next(?: [a-z]+)? is (?:on )?X",
    ),
    Role(
        asked="the fee, no charge",
        given="fees?, charge, penalty, cancel[a-z]*, dropping",
        opposite="refund(?:ed)? (?:is |of )?X",
        other="costs?, price, itself",
    ),
    Role(
        asked="price, what it costs, how long was i",
        given="now, to X",
        opposite="(?:up|risen|rose|increased|over) by X, X (?:more than|dearer|over [a-z]+ limit)",
    ),
)


def roles_asked(asked: str) -> list[Role]:
    text = clean(asked).lower
    return [role for role in _ROLES if role.asked.search(text) and not role.unless.search(text)]


@lru_cache(maxsize=256)
def role_called(phrases: tuple[str, ...]) -> Role:
    """The role that a scenario describes in its own words."""
    words = (re.findall(r"[^\W\d_]+", clean(phrase).lower) for phrase in phrases)
    given = [r"\W+".join(each) + "(?:'?s|e?d|ing)?" for each in words if each]
    return Role(given=",".join(given)) if given else Role()
