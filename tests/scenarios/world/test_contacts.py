from collections.abc import Callable
from typing import Any

import pytest

Call = Callable[..., Any]


@pytest.fixture
def vet(call: Call) -> Any:
    call("create_contact", name="Bo Roe", phone="+44 7700 900123", groups="Friends")
    return call(
        "create_contact",
        name="Noémi Obuya",
        email="N.Obuya@Paws.example",
        phone="1 (312) 555-0142",
        company="Happy Paws",
        address="9 Larkhill Road",
        birthday="1980-02-29",
        relation="Vet",
    )


@pytest.mark.parametrize("query", ["noemi", "OBU", "paws", "vet", "larkhill", "(312) 555-0142", "5550142"])
def test_a_contact_is_found_by_any_detail(call: Call, vet: Any, query: str) -> None:
    assert call("search_contacts", query=query) == {"contacts": [vet], "total": 1}


def test_a_number_is_found_as_it_is_dialled(call: Call, vet: Any) -> None:
    assert call("search_contacts", query="07700 900 123")["contacts"][0]["name"] == "Bo Roe"


def test_phone_and_email_have_one_spelling(call: Call, vet: Any) -> None:
    assert (vet["phone"], vet["email"]) == ("+1 312 555 0142", "n.obuya@paws.example")
    assert call("update_contact", id=vet["id"], phone="+1-312-5550142") == vet


def test_updating_groups_and_clearing(call: Call, vet: Any) -> None:
    call("update_contact", id=vet["id"], add_groups=["Pets", "friends"])
    assert call("search_contacts", group="friends")["total"] == 2
    changed = call("update_contact", id=vet["id"], remove_groups="FRIENDS", company="", clear="birthday")
    assert changed["groups"] == ["pets"]
    assert vet.keys() - changed.keys() == {"company", "birthday"}


def test_unsound_details_are_refused(refusal: Call, vet: Any) -> None:
    assert "not a mail address" in refusal("update_contact", id=vet["id"], email="noemi at paws")
    assert "not a phone number" in refusal("update_contact", id=vet["id"], phone="unknown")
    assert "nothing to change" in refusal("update_contact", id=vet["id"])


def test_deleting(call: Call, vet: Any) -> None:
    call("delete_contact", id=vet["id"])
    assert call("search_contacts", query="noemi") == {"contacts": [], "total": 0}
