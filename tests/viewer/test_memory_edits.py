"""The edits by which a trace holds the files of a life."""

from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.kernel.home import Home
from lifekernel.kernel.memory import MAX_BYTES, MAX_FILES, MAX_RECORDED, MemoryRecorder
from lifekernel.protocol.outcome import Entry

_STATES = st.lists(st.dictionaries(st.sampled_from("abc"), st.text("ab🕯\n", min_size=1)), max_size=6)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(_STATES)
def test_the_edits_give_back_every_state_even_across_a_resume(tmp_path_factory, states):
    home, trace, texts = Home(tmp_path_factory.mktemp("home")), [], {}
    unbroken = MemoryRecorder([])
    for state in states:
        for file in home.path.iterdir():
            file.unlink()
        for name, text in state.items():
            (home.path / name).write_text(text, encoding="utf-8")
        message = unbroken.look(home)
        assert MemoryRecorder(trace).look(home) == message
        trace += [Entry("agent", message)] if message else []
        for name, edit in message["files"].items() if message else ():
            old = texts.pop(name, "")
            if edit:
                texts[name] = old[: edit[0]] + edit[2] + old[edit[0] + edit[1] :]
        assert texts == state


def test_a_line_that_is_added_is_all_that_is_recorded(tmp_path):
    home, recorder = Home(tmp_path), MemoryRecorder([])
    (tmp_path / "notes").write_text("one\n")
    recorder.look(home)
    assert recorder.look(home) is None
    (tmp_path / "notes").write_text("one\ntwo\n")
    assert recorder.look(home) == {"type": "memory", "files": {"notes": (4, 0, "two\n")}}


def test_only_a_few_plain_text_files_are_read(tmp_path):
    (home := tmp_path / "home").mkdir()
    (tmp_path / "outside").write_text("not the agent's")
    (home / "a link").symlink_to(tmp_path / "outside")
    (home / "a database").write_bytes(b"SQLite\0")
    (home / ".history").write_text("ls")
    names = [f"note {number:02}" for number in range(MAX_FILES + 3)]
    for name in names:
        (home / name).write_text("text")
    assert list(MemoryRecorder([]).look(Home(home))["files"]) == names[:MAX_FILES]


def test_an_agent_that_rewrites_everything_cannot_swell_the_trace(tmp_path):
    recorder, messages = MemoryRecorder([]), []
    for letter in "abcdefghijkl":
        (tmp_path / "notes").write_text(letter * 2 * MAX_BYTES)
        messages += filter(None, [recorder.look(Home(tmp_path))])
    *kept, last = messages
    assert sum(len(message["files"]["notes"][2]) for message in kept) <= MAX_RECORDED
    assert last == {"type": "memory", "files": {}, "stopped": True}
