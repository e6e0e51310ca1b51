"""Three months of small talk, in direct chats and a few groups. Nobody is waiting for an answer."""

from collections.abc import Iterator, Sequence
from datetime import time, timedelta
from random import Random

from attrs import evolve, frozen

from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.apps.messages import ME, Group, Message, Service
from lifekernel.scenarios.lifeops.background import small_talk
from lifekernel.scenarios.lifeops.background.life import Life, sentence_case

_DAYS = 90
_SUBJECTS = 40
"""Drawn once and shared, because a draw for each exchange would be a good part of the cost of a world."""
_PRIVATE_APPS: tuple[Service, ...] = ("sms", "whatsapp", "whatsapp", "signal", "telegram")


@frozen
class _Chat:
    address: str
    name: str
    app: Service
    people: Sequence[Contact]
    exchanges: Sequence[Sequence[str]]
    weight: int
    """How lively it is beside the others."""
    hobby: str = ""


def fill(life: Life, rng: Random) -> Iterator[Group | Message]:
    chats = list(_direct_chats(life, rng))
    for chat in _group_chats(life, rng):
        members = tuple(sorted(str(person.phone) for person in chat.people))
        yield Group(id=chat.address, name=chat.name, app=chat.app, members=members)
        chats.append(chat)
    wanted, days = life.share(1200), range(1, max(30, life.share(_DAYS)) + 1)
    workdays = [ago for ago in days if (life.clock.today - timedelta(ago)).weekday() < 5]
    talks: dict[tuple[str, int], list[Message]] = {}
    options = {**small_talk.SLOTS, "project": life.owner.projects}
    subjects = [{slot: rng.choice(words) for slot, words in options.items()} for _ in range(_SUBJECTS)]
    for chat in rng.choices(chats, [chat.weight for chat in chats], k=wanted):
        if wanted <= 0:
            break
        ago = rng.choice(workdays if chat.exchanges is small_talk.WORK else days)
        if (chat.address, ago) not in talks:
            talks[chat.address, ago] = list(_talk(life, rng, chat, ago, rng.choice(subjects)))
            wanted -= len(talks[chat.address, ago])
    for (address, ago), talk in talks.items():
        # Only a group's latest chatter, which the owner had no part in, is left unread.
        unread = ago == 1 and address.startswith(Group.prefix) and all(each.sender != ME for each in talk)
        yield from (evolve(each, unread=True) if unread else each for each in talk)


def _direct_chats(life: Life, rng: Random) -> Iterator[_Chat]:
    def chat(person: Contact, exchanges: Sequence[Sequence[str]], weight: int, hobby: str = "") -> _Chat:
        app = rng.choice(_PRIVATE_APPS)
        return _Chat(str(person.phone), person.name, app, [person], exchanges, weight, hobby)

    for person in life.circle("family"):
        at_home = person.relation != "cousin"
        yield chat(person, small_talk.HOME, 8) if at_home else chat(person, small_talk.FRIENDS, 1)
    for person in _some(life.circle("friends"), life.share(18), rng):
        yield chat(person, small_talk.FRIENDS, rng.randint(1, 4))
    for person in _some(life.circle("work"), life.share(12), rng):
        yield chat(person, small_talk.WORK, rng.randint(1, 3))
    for hobby in life.owner.hobbies:
        for person in _some(life.circle(hobby), life.share(3), rng):
            yield chat(person, small_talk.HOBBY, 1, hobby)


def _group_chats(life: Life, rng: Random) -> Iterator[_Chat]:
    def chat(name: str, app: Service, circle: str, exchanges: Sequence[Sequence[str]]) -> _Chat:
        hobby = circle if circle in life.owner.hobbies else ""
        return _Chat(
            life.new_id(Group, rng), name, app, _some(life.circle(circle), 6, rng), exchanges, 7, hobby
        )

    yield chat(f"The {life.owner.name.split()[-1]} clan", "whatsapp", "family", small_talk.FRIENDS)
    yield chat("Trivia regulars", "telegram", "friends", small_talk.FRIENDS)
    yield chat(f"{life.owner.employer} banter", "signal", "work", small_talk.WORK)
    for hobby in life.owner.hobbies:
        yield chat(f"{sentence_case(hobby)} circle", "whatsapp", hobby, small_talk.HOBBY)


def _some(people: list[Contact], count: int, rng: Random) -> list[Contact]:
    return rng.sample(people, min(count, len(people)))


def _talk(life: Life, rng: Random, chat: _Chat, ago: int, subject: dict[str, str]) -> Iterator[Message]:
    sides, slots = rng.sample([None, *chat.people], 2), subject | {"hobby": chat.hobby}
    hour = rng.randint(9, 16) if chat.exchanges is small_talk.WORK else rng.randint(8, 20)
    at = life.clock.at(life.clock.today - timedelta(ago), time(hour, rng.randrange(60)))
    for turn, line in enumerate(rng.choice(chat.exchanges)):
        speaker = sides[turn % 2]
        yield Message(
            id=life.new_id(Message, rng),
            chat=chat.address,
            chat_name=chat.name,
            app=chat.app,
            sender=str(speaker.phone) if speaker else ME,
            sender_name=speaker.name if speaker else "",
            body=line.format_map(slots),
            at=at,
        )
        at += timedelta(minutes=1 + rng.getrandbits(4))
