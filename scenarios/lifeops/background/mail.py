"""A year of mail: threads with contacts, newsletters and adverts. All but the newest is read and filed."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from random import Random

from attrs import evolve

from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.apps.mail.mailbox import Folder, Mail
from lifekernel.scenarios.lifeops.background import letters
from lifekernel.scenarios.lifeops.background.life import Life, first_name, sentence_case
from lifekernel.scenarios.lifeops.background.names import domain_of

_CHILDREN = ("son", "daughter")
_GREETINGS = ("Hi", "Hello", "Hey")
_CLOSINGS = ("Best", "Cheers", "Take care")
_ADVERT_FOLDERS: tuple[Folder, ...] = ("archive", "archive", "archive", "archive", "trash", "spam")


def fill(life: Life, rng: Random) -> list[Mail]:
    post, owner = _Post(life, rng), life.owner
    colleagues = life.circle("work") + life.circle("network")
    near = [each for each in life.circle("family") + life.circle("friends") if each.relation not in _CHILDREN]
    mails = [
        *post.threads(life.share(1100), letters.AT_WORK, colleagues, at_work=True),
        *post.threads(life.share(450), letters.AT_HOME, near),
        *(
            mail
            for hobby in owner.hobbies
            for mail in post.threads(life.share(75), letters.AT_PLAY, life.circle(hobby), hobby=hobby)
        ),
        *(post.circular(letters.BULLETINS, "newsletters", "archive") for _ in range(life.share(520))),
        *(
            post.circular(letters.ADVERTS, "shops", rng.choice(_ADVERT_FOLDERS))
            for _ in range(life.share(280))
        ),
    ]
    return _with_inbox(mails, max(4, life.share(36)), rng)


def _with_inbox(mails: list[Mail], size: int, rng: Random) -> list[Mail]:
    answered = {mail.in_reply_to for mail in mails}
    newest = sorted((mail for mail in mails if mail.folder == "archive"), key=Mail.order)[:size]
    unfiled = {
        mail.id: evolve(mail, folder="inbox", unread=mail.id not in answered and rng.random() < 0.35)
        for mail in newest
    }
    return [unfiled.get(mail.id, mail) for mail in mails]


class _Blanks(dict[str, str]):
    """Draws a word when a template first asks for it, and keeps it for the rest of the thread."""

    def __init__(self, stock: dict[str, tuple[str, ...]], rng: Random) -> None:
        self._stock = stock
        self._rng = rng

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, self._rng.choice(self._stock[name]))


class _Post:
    def __init__(self, life: Life, rng: Random) -> None:
        self._life = life
        self._rng = rng
        owner = life.owner
        self._me = Contact(name=owner.name, email=owner.email)
        self._stock = letters.FILLINGS | {
            "project": owner.projects,
            "hobby": owner.hobbies,
            "city": (owner.city,),
        }
        self._days = [life.clock.today - timedelta(days=days) for days in range(1, max(30, life.share(365)))]
        self._workdays = [day for day in self._days if day.weekday() < 5]

    def threads(
        self,
        count: int,
        exchanges: Sequence[letters.Exchange],
        people: Sequence[Contact],
        *,
        at_work: bool = False,
        hobby: str = "",
    ) -> Iterator[Mail]:
        """`count` mails, in threads between the owner and one of `people`."""
        rng = self._rng
        while count:
            subject, *texts = rng.choice(exchanges)
            texts = texts[: min(count, rng.randint(1, 4))]
            count -= len(texts)
            # Most mail is with a few people, so the draw leans to the front of the list.
            other = people[int(len(people) * rng.random() ** 2)]
            blanks = _Blanks(self._stock, rng)
            if hobby:
                blanks["hobby"] = hobby
            at = self._moment(self._workdays, 9, 16) if at_work else self._moment(self._days, 8, 21)
            yield from self._thread(
                subject.format_map(blanks), [each.format_map(blanks) for each in texts], other, at
            )

    def circular(self, issues: Sequence[tuple[str, str, str]], label: str, folder: Folder) -> Mail:
        publisher, subject, body = self._rng.choice(issues)
        blanks = _Blanks(self._stock, self._rng)
        return Mail(
            id=self._life.new_id(Mail, self._rng),
            folder=folder,
            sender=f"hello@{domain_of(publisher)}",
            sender_name=publisher,
            to=(self._me.email,),
            subject=subject.format_map(blanks),
            body=f"{body.format_map(blanks)}\n\n{publisher}",
            at=self._moment(self._days, 6, 12),
            labels=(label,),
        )

    def _thread(self, subject: str, texts: list[str], other: Contact, at: datetime) -> Iterator[Mail]:
        rng, subject = self._rng, sentence_case(subject)
        writer, reader = (self._me, other) if rng.random() < 0.25 else (other, self._me)
        greeting, closing = rng.choice(_GREETINGS), rng.choice(_CLOSINGS)
        root = previous = ""
        for text in texts:
            signature = first_name(writer.name)
            opening = f"{greeting} {first_name(reader.name)},\n\n{text}\n\n{closing},\n{signature}"
            mail = Mail(
                id=self._life.new_id(Mail, rng),
                folder="sent" if writer is self._me else "archive",
                sender=writer.email,
                sender_name=writer.name,
                to=(reader.email,),
                subject=f"Re: {subject}" if root else subject,
                body=f"{text}\n\n{signature}" if root else opening,
                at=at,
                in_reply_to=previous,
                thread=root,
            )
            yield mail
            root, previous = root or mail.id, mail.id
            writer, reader = reader, writer
            # No zone changes its clocks in the hours that a thread can reach, so the offset stays right.
            at += timedelta(minutes=rng.randint(4, 55))

    def _moment(self, days: Sequence[date], earliest: int, latest: int) -> datetime:
        hour, minute = divmod(self._rng.randrange(earliest * 60, latest * 60), 60)
        return self._life.clock.at(self._rng.choice(days), time(hour, minute))
