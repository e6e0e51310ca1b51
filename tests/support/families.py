"""Small families for the tests of drafting. None has the structure of another, or of a built-in one."""


def family(name: str = "reminders.buy_stamps", *, decoys: int = 1) -> str:
    planted = "".join(
        f"  decoy_{n}: {{note: {{title: Philately {n}, body: Album}}}}\n" for n in range(decoys)
    )
    return f"""\
family: {name}
about: Set a reminder.
world: tiny
given:
{planted}  day: {{day: 2..6}}
  due: = $day at 15:00
request: Remind me to buy stamps on $due.
cases:
  plain:
    about: Nothing is in the way.
    solution:
      - create_reminder: {{title: Buy stamps, due: $due}}
      - reply: I will remind you on $due.
    expect:
      changes:
        - create: reminder
          with: {{text: {{has: [stamps]}}, due: $due}}
"""


def unfair(name: str = "reminders.buy_stamps", *, decoys: int = 1) -> str:
    """Well formed, but it expects a time that the user never gave."""
    return family(name, decoys=decoys).replace("stamps on $due", "stamps")
