"""Small scenarios of the tests' own, which stay quick and do not move when the corpus does."""

from pathlib import Path

_FAMILY = """\
family: reminders.errand
about: Add a reminder.
world: tiny
verbatim: true
given:
  plant: {one_of: [ferns, orchids, cacti, begonias]}
solution:
  - create_reminder: {title: Mist the $plant}
  - reply: I have added it.
expect:
  changes:
    - create: reminder
      with: {text: {has: [$plant]}}
cases:
"""


def errands(*cases: str) -> str:
    """Write a family whose requests start with the case's name, which tells awkward.py how to behave."""
    lines = (
        f'  {case}: {{about: An errand., request: "{case}: remind me to mist the $plant"}}\n'
        for case in cases or ["calm"]
    )
    Path("errands.yaml").write_text(_FAMILY + "".join(lines))
    return "errands.yaml"
