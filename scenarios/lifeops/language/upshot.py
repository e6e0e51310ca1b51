"""Whether a reply holds the right value, and gives another as the thing that was asked for.

"The first week comes to $949, so bill $1,493" has the 949 in it, and its answer is 1,493.
"""

import re

from lifekernel.scenarios.lifeops.language.occurrences import Occurrence, Reply
from lifekernel.scenarios.lifeops.language.prominence import bracketed, concluded, prominence
from lifekernel.scenarios.lifeops.language.relevance import OWED, key_words
from lifekernel.scenarios.lifeops.language.roles import Role
from lifekernel.scenarios.lifeops.language.text import MASK, any_word

_PURPOSE = re.compile(r" (?:to (?:reach|arrive|be|catch|make)|for your)\b[^,;:]*")
_EQUATED = re.compile(r"\b(?:is|was|are|were|comes to|came to|refunded you|owes? (?:you )?) ?$")
_FINAL = re.compile(r"\b(?:the|your) (?:net|real|true)(?: [a-z]+)? (?:is|was|comes to) ?$")
_EXCEPTED = any_word("with, without, if, including, before, otherwise")
_PLAIN_WORDS = key_words("""
    total overall whole full come came add making leaving leaves figure real actually should done time once
    after still net claim one only until across period
""")
"""These may describe any answer."""
_WHOLE = any_word("total, overall, whole, in all, altogether, making, added up, net")
_PART = any_word(r"alone, first, second, (?<=^ )each\W*$")
_SIDE_REMARK = any_word("when, own")
_QUALIFIED = re.compile(r" (?:with|less|more|if|including)\b")


def outbids(reply: Reply, other: Occurrence, own: list[Occurrence]) -> bool:
    """The right value is called something else each time, and `other` is called nothing but the answer."""
    if any(mine.bold or concluded(mine) or not mine.label for mine in own):
        return False
    if other.setting.before.endswith(("out of ", " of the ")) or bracketed(other):
        return False
    if not re.search(r"\d", other.written) or _QUALIFIED.match(other.setting.after):
        return False
    follows = other.start > own[-1].start
    if follows and prominence(other) >= 0 and all(_has(_PART, mine) for mine in own):
        return True
    if _own_words(other).difference(*(mine.label for mine in own)):
        return False
    if follows and _concludes(reply, other, own):
        return True
    if not all(map(_own_words, own)):
        return False
    if follows and _has(_WHOLE, other) and not any(_has(_WHOLE, mine) for mine in own):
        return True
    nearer = other.echo.difference(*(mine.echo for mine in own))
    in_passing = _SIDE_REMARK.search(other.setting.lead)
    return bool(follows and nearer) and not in_passing and max(map(prominence, own)) <= 0 <= prominence(other)


def _concludes(reply: Reply, other: Occurrence, own: list[Occurrence]) -> bool:
    given = [any(role.is_given(each.setting) for role in reply.roles) for each in (other, *own)]
    if given[0] and not any(given[1:]):
        return prominence(other) >= 0
    out_of = " of " in own[-1].setting.after or other.setting.after.startswith(f" of the {MASK}")
    return concluded(other) and other.sentence == own[-1].sentence and not out_of


def _own_words(one: Occurrence) -> frozenset[str]:
    """What the reply calls a value that the user did not."""
    return one.label - one.echo - _PLAIN_WORDS


def _has(words: re.Pattern[str], one: Occurrence) -> bool:
    before, after = one.setting.before.rsplit(MASK, 1)[-1], one.setting.after.split(MASK)[0]
    return bool(words.search(before) or words.search(after))


def is_the_upshot(other: Occurrence, one: Occurrence, own: list[Occurrence]) -> bool:
    """Another value is called just what was asked for: "Monday was 7h, and your average was 6h"."""
    equated = _EQUATED.search(other.setting.before) and not other.setting.after.strip(" .!")
    if any(mine.bold or concluded(mine) for mine in own):
        return False
    if equated and other.start > one.start and _FINAL.search(other.setting.before):
        return not any(_FINAL.search(mine.setting.before) for mine in own)
    if prominence(other) < 0:
        return False
    if not equated or _EXCEPTED.search(other.setting.lead.rsplit(MASK, 1)[-1] + other.setting.trail):
        return False
    best = max(mine.fit for mine in own)
    if concluded(other):
        return other.fit >= max(best, 1)
    return other.fit > best and bool(one.label or MASK in one.setting.before)


def takes_the_role(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """To "How much comes back?", "You paid $90 and get $60 back" gives 60."""
    if one.bold or concluded(one) or bracketed(other):
        return False
    if any(role.is_given(one.setting) for role in reply.roles if role.is_given(other.setting)):
        return False
    return any(role.is_passed_over(one.setting) and role.is_given(other.setting) for role in reply.roles)


def has_its_name(reply: Reply, other: Occurrence, own: list[Occurrence]) -> bool:
    """`other` is called what the scenario calls the answer, and the right value is called something else."""
    aside = prominence(other) < 0 and "of which " not in other.setting.lead
    if aside or any(mine.bold or not mine.label for mine in own):
        return False
    return _named([reply.called], [other]) and not _named([reply.called], own)


def usurps(reply: Reply, other: Occurrence, own: list[Occurrence]) -> bool:
    """`other` is given the role that the request asks for, in the user's words, and the answer has none."""
    if prominence(other) < 0 or any(mine.bold or not mine.label for mine in own):
        return False
    nearer = other.echo.difference(*(mine.echo for mine in own))
    answered = own[0].sentence.end < other.start and _EQUATED.search(own[0].setting.before)
    if not nearer or answered or any(map(concluded, own)) or other.written.isalpha():
        return False
    return _named(reply.roles, [other]) and not _named(reply.roles, own)


def alone_in_its_name(reply: Reply, one: Occurrence, other: Occurrence) -> bool:
    """The right value is called what the scenario calls it, and `other` is given no role."""
    return reply.called.is_given(one.setting) and not _named(reply.roles, [other])


def _named(roles: list[Role], occurrences: list[Occurrence]) -> bool:
    return any(role.is_introduced(each.setting) for role in roles for each in occurrences)


def better_described(reply: Reply, other: Occurrence, one: Occurrence) -> bool:
    """The user's words go to the wrong value, and the right one is called something else.

    "She has paid $16, so $24 is left" holds the 16 that was asked for, and gives 24.
    """
    if one.fit or not one.label or not other.fit or prominence(one) > 0 or prominence(other) < 0:
        return False
    if other.start < one.start:
        return bool(_PURPOSE.fullmatch(reply.gap(one, other)))
    if one.sentence == other.sentence:
        # In "YouTube was 1h, and Instagram 2h" the second half leaves out the verb that they share.
        parallel = re.fullmatch(r" ?and \w+ ", other.setting.before) and not other.setting.trail.strip(" .!")
        return OWED in other.echo or bool(parallel)
    equated = other.setting.before.endswith((" is ", " was ")) and not other.setting.trail.strip(" .!")
    return other.rival is not None and other.sentence.series is None and equated
