family: reminders.errand
about: The speed benchmark's errand.

request: Remind me to water the ferns.
solution:
  - create_reminder: {title: Water the ferns}
  - reply: I have set a reminder to water the ferns.
expect:
  changes:
    - create: reminder
      with: {text: {has: [ferns]}}

cases:
  plain:
    about: One reminder, with no time.
