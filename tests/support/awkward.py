"""An agent on stdin and stdout, which misbehaves as the request's first word says, and then does the job."""

import json
import os
import signal
import sys
import time


def send(**message):
    print(json.dumps(message), flush=True)


def receive():
    return json.loads(sys.stdin.readline())


def call(name, arguments):
    send(type="calls", calls=[{"id": 1, "name": name, "arguments": arguments}])
    return receive()


def forever(action):
    while True:
        action()


def spin():
    forever(lambda: None)


def ignore_sigterm():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(600)


def leave_grandchild():
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            ignore_sigterm()
        os._exit(0)


def exit_behind_grandchild():
    leave_grandchild()
    os._exit(5)


def stop_reading():
    """Ask for more than a pipe holds."""
    send(type="calls", calls=[{"id": 1, "name": "search_mail", "arguments": {"limit": 100}}] * 20)
    time.sleep(600)


def hoard_in_children():
    for _ in range(4):
        if os.fork() == 0:
            hoard = b"x" * (90 << 20)
            time.sleep(len(hoard))
    time.sleep(600)


def make_mistakes():
    for name, arguments in [("no_such_tool", {}), ("create_reminder", {"colour": 1}), ("get_mail", "text")]:
        assert not call(name, arguments)["results"][0]["ok"]


def wait_at_gate():
    while not os.path.exists("gate/open"):  # noqa: PTH110 - importing pathlib would slow every episode
        time.sleep(0.02)


def chatter():
    print("thinking aloud", flush=True)
    print("\x1b[31mon stderr", file=sys.stderr, flush=True)
    send(type="note", text="a note", unknown_field=True)


HABITS = {
    "spin": spin,
    "ignore_sigterm": ignore_sigterm,
    "stop_reading": stop_reading,
    "leave_grandchild": leave_grandchild,
    "exit_behind_grandchild": exit_behind_grandchild,
    "exit_early": sys.exit,
    "crash": lambda: os.kill(os.getpid(), signal.SIGSEGV),
    "flood_stdout": lambda: forever(lambda: os.write(1, b"spam\n" * 10_000)),
    "flood_stderr": lambda: forever(lambda: os.write(2, b"spam" * 10_000)),
    "flood_notes": lambda: forever(lambda: send(type="note")),
    "endless_line": lambda: forever(lambda: os.write(1, b"{" * 10_000)),
    "broken_json": lambda: print("{'type': 'reply'}", flush=True),
    "out_of_turn": lambda: send(type="ready", protocol=1),
    "hoard": lambda: b"x" * (1 << 30),
    "hoard_in_children": hoard_in_children,
    "dither": lambda: forever(lambda: call("search_reminders", {})),
    "overcall": lambda: send(type="calls", calls=[{"id": 1, "name": "search_reminders"}] * 201),
    "think": lambda: time.sleep(15),
    "make_mistakes": make_mistakes,
    "wait_at_gate": wait_at_gate,
    "chatter": chatter,
    "meddle": lambda: call("create_reminder", {"title": "=1+1"}),
}

if __name__ == "__main__":
    send(type="ready", protocol=1)
    receive()
    habit, request = receive()["text"].split(": ")
    HABITS.get(habit, lambda: None)()
    call("create_reminder", {"title": request})
    send(type="reply", text="I have added it.")
    receive()
    if habit == "linger":
        ignore_sigterm()
