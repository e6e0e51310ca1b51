from collections.abc import Callable
from typing import Any

Call = Callable[..., Any]


def test_a_search_finds_words_past_the_snippet(call: Call) -> None:
    id = call("create_note", title="Packing", body="socks " * 40 + "passport")["id"]
    [found] = call("search_notes", query="passport")["notes"]
    assert found["snippet"].endswith("socks ...")
    assert call("get_note", id=id)["body"].endswith("passport")


def test_appending_keeps_what_replacing_drops(call: Call, refusal: Call) -> None:
    id = call("create_note", title="Packing", body="socks")["id"]
    assert call("update_note", id=id, body="hat", append=True)["body"] == "socks\nhat"
    assert call("update_note", id=id, body="boots")["body"] == "boots"
    assert "nothing to change" in refusal("update_note", id=id, append=True)
    assert "start another" in refusal("update_note", id=id, body="x" * 20_000, append=True)


def test_deleting(call: Call) -> None:
    assert call("delete_note", id=call("create_note", title="Packing")["id"])["deleted"]
    assert call("search_notes")["notes"] == []
