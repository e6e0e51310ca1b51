from collections.abc import Callable
from datetime import timedelta
from typing import Any

import pytest

from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.world.state import State

Call = Callable[..., Any]


@pytest.fixture
def quote(state: State) -> Mail:
    """An unread mail from a contact, three days old, among some others."""
    now = state.clock.now
    state.add(Contact(name="Ilse Zamora", email="iz@x.example"))
    state.add(
        Mail(sender="Roof News <news@y.example>", subject="Slates", folder="archive", at=now - timedelta(9))
    )
    state.add(Mail(sender="spam@z.example", subject="Roof quote", folder="spam"))
    return state.add(
        Mail(
            sender="IZ@x.example",
            to=(state.owner.email, "bo@x.example"),
            cc=("cy@x.example",),
            subject="Roof quote",
            body="Slates " * 30 + "cost 1200.",
            at=now - timedelta(3),
            unread=True,
            labels=("House",),
            attachments=("quote.pdf",),
        )
    )


def test_a_planted_mail_has_its_blanks_filled(state: State, quote: Mail) -> None:
    mail = state.add(Mail(sender="iz@x.example", in_reply_to=quote.id))
    assert (mail.sender_name, mail.to, mail.at) == ("Ilse Zamora", (state.owner.email,), state.clock.now)
    assert state.add(Mail(sender="iz@x.example", in_reply_to=mail.id)).thread == quote.id


@pytest.mark.parametrize(
    "search",
    [
        {"query": "quote"},
        {"query": "quote OR estimate"},
        {"sender": "zamora"},
        {"sender": "Ilse <iz@x.example>"},
        {"sender": "@x.example"},
        {"to": "cy@x.example"},
        {"label": "HOUSE"},
        {"unread": True},
        {"folder": "inbox"},
        {"since": "2027-03-05", "until": "2027-03-05"},
        {"query": 'from:"Ilse Zamora" to:me slates'},
        {"query": "subject:roof"},
        {"query": "is:unread in:inbox has:attachment"},
        {"query": "after:2027/03/01 before:2027/03/06"},
        {"query": "newer_than:7d"},
    ],
    ids=str,
)
def test_search_finds_just_the_mail(state: State, quote: Mail, search: dict[str, Any]) -> None:
    for world in (state, State(state.snapshot())):
        found = TOOLBOX.call(world, "search_mail", search)
        assert ([mail["id"] for mail in found["mails"]], found.get("note")) == ([quote.id], None)


def test_spam_is_searched_only_when_asked(call: Call, quote: Mail) -> None:
    assert [mail["folder"] for mail in call("search_mail")["mails"]] == ["inbox", "archive"]
    assert call("search_mail", folder="spam")["total"] == 1
    assert call("search_mail", query="in:anywhere")["total"] == 3


def test_the_ending_that_all_addresses_share_is_no_word(call: Call, quote: Mail) -> None:
    assert quote.sender.endswith(".example")
    assert call("search_mail", query="exam")["total"] == 0
    assert call("search_mail", query=quote.sender)["mails"][0]["id"] == quote.id


def test_a_query_that_cannot_be_honoured_says_so(refusal: Call) -> None:
    assert "cannot exclude" in refusal("search_mail", query="roof -from:iz")
    assert "is:unread" in refusal("search_mail", query="is:unred")


def test_search_falls_back_on_the_most_words(call: Call, quote: Mail) -> None:
    found = call("search_mail", query="roof quotes from the builder")
    assert [mail["id"] for mail in found["mails"]] == [quote.id]
    assert "every word" in found["note"]


def test_search_gives_a_snippet_and_reading_leaves_it_unread(call: Call, state: State, quote: Mail) -> None:
    (found,) = call("search_mail", query="1200")["mails"]
    assert "1200" not in str(found.values())
    assert call("get_mail", id=quote.id)["body"].endswith("1200.")
    assert state.get(Mail, quote.id).unread


def test_pages_cover_everything_once_newest_first(call: Call, state: State) -> None:
    ids = [state.add(Mail(sender="a@x.example", at=state.clock.now - timedelta(n))).id for n in range(45)]
    pages = [call("search_mail", offset=offset) for offset in (0, 20, 40)]
    assert [mail["id"] for each in pages for mail in each["mails"]] == ids
    assert [(each.get("next_offset"), each["total"]) for each in pages] == [(20, 45), (40, 45), (None, 45)]
    assert state.shown == set(ids)


def test_sending(call: Call, refusal: Call, state: State) -> None:
    sent = call(
        "send_mail", to='"Roe, Al" <Al@x.example>; bo@x.example', cc="al@x.example <al@x.example>", body="Hi"
    )
    assert (sent["folder"], sent["sender"]) == ("sent", state.owner.email)
    assert (sent["to"], sent.get("cc")) == (["al@x.example", "bo@x.example"], None)
    assert "search_contacts" in refusal("send_mail", to="Al Roe", body="Hi")
    assert "needs an address" in refusal("send_mail", to=[], body="Hi")


def test_replies_join_the_thread_and_do_not_quote(call: Call, quote: Mail) -> None:
    reply = call("reply_to_mail", id=quote.id, body="Yes")
    assert (reply["to"], reply["subject"], reply["body"]) == (["iz@x.example"], "Re: Roof quote", "Yes")
    assert call("get_mail", id=quote.id)["rest_of_thread"] == [reply["id"]]
    assert [mail["id"] for mail in call("get_thread", id=reply["id"])["mails"]] == [quote.id, reply["id"]]
    follow_up = call("reply_to_mail", id=reply["id"], body="Well?")
    assert (follow_up["to"], follow_up["subject"]) == (["iz@x.example"], "Re: Roof quote")


def test_reply_all_reaches_everyone_but_the_owner(call: Call, quote: Mail) -> None:
    reply = call("reply_to_mail", id=quote.id, body="Yes", reply_all=True)
    assert (reply["to"], reply["cc"]) == (["bo@x.example", "iz@x.example"], ["cy@x.example"])


def test_a_forward_keeps_its_quote_and_attachments(call: Call, quote: Mail) -> None:
    draft = call("forward_mail", id=quote.id, to="di@x.example", body="See", draft=True)
    forward = call("update_draft", id=draft["id"], body="Look")
    assert (forward["forwarded"], forward["attachments"]) == (quote.id, ["quote.pdf"])
    assert forward["body"].startswith("Look")
    assert forward["body"].endswith(quote.body)


def test_a_sent_draft_equals_a_mail_sent_at_once(call: Call, state: State) -> None:
    direct = State(state.snapshot())
    TOOLBOX.call(direct, "send_mail", {"to": "a@x.example", "body": "Hi"})
    id = call("send_mail", to=[], body="Hi", draft=True)["id"]
    call("update_draft", id=id, to="a@x.example")
    call("send_draft", id=id)
    assert state.hash() == direct.hash()


def test_sent_mail_cannot_be_unsent(call: Call, refusal: Call, state: State) -> None:
    id = call("send_mail", to="a@x.example", body="Oops")["id"]
    assert refusal("update_draft", id=id, body="Fine").startswith("not_allowed")
    assert "choices" in refusal("update_mail", ids=id, folder="drafts")
    for _ in range(2):
        call("delete_mail", ids=id)
    assert state.get(Mail, id).folder == "trash"
    assert call("update_mail", ids=id, folder="inbox")["mails"][0]["folder"] == "sent"


def test_a_deleted_draft_is_gone(call: Call, state: State) -> None:
    before = state.hash()
    call("delete_mail", ids=call("send_mail", to="a@x.example", body="Hi", draft=True)["id"])
    assert state.hash() == before


def test_filing_is_all_or_nothing(call: Call, refusal: Call, state: State, quote: Mail) -> None:
    draft = call("send_mail", to=[], body="Hi", draft=True)["id"]
    assert "is a draft" in refusal("update_mail", ids=[quote.id, draft], folder="archive")
    assert refusal("delete_mail", ids=[quote.id, "msg_0"]).startswith("not_found")
    call(
        "update_mail", ids=quote.id, folder="archive", unread=False, add_labels="Roof", remove_labels="house"
    )
    filed = state.get(Mail, quote.id)
    assert (filed.folder, filed.unread, filed.labels) == ("archive", False, ("roof",))
