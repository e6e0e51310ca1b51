"""A value is found in any ordinary spelling, and never inside another value."""

import time as timer
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.scenarios.lifeops.language.mentions import mentions
from lifekernel.scenarios.lifeops.language.questions import TOPICS, read_question
from lifekernel.scenarios.lifeops.language.replies import STANCES, Answer, denial, read_reply, touches
from lifekernel.scenarios.lifeops.language.spelling import spell, spellings
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context, Money, Name, Phone, Value

WEDNESDAY = datetime(2025, 3, 12, 9, tzinfo=UTC)
BRITISH = Context(WEDNESDAY, "Europe/London", "GBP", hour12=False, month_first=False)
AMERICAN = Context(WEDNESDAY, "America/New_York", "USD", hour12=True, month_first=True)
FRIDAY_AT_3 = datetime(2025, 3, 14, 15, tzinfo=UTC)

# A value, texts that hold it, and texts that do not. Each string is a list, split at " | ".
CASES: list[tuple[Value, str, str]] = [
    (
        time(15),
        "3pm | 3 p.m. | 15:00 | 15.00 | 15h | 3 o'clock | at 3 | 3:00 | 3-4pm | 2\u20133 PM | **3** pm"
        " | at three | 2025-03-14T16:00:00+01:00 | 3 in the afternoon | 15:00:00 | 15:00-16:00",
        "3am | 03:00 | 3:30pm | 13:00 | at 3 shops | 3 in the morning | tomorrow morning at 3 | $15.00 | 3"
        " | 2025-03-14T15:00:00+01:00 | for 15h | at 3 March",
    ),
    (time(15, 30), "half past three | 3:30 | 15h30 | three thirty | half three", "3pm | half past four"),
    (time(11), "11-1pm | 11 to 1pm | 11:00", "11pm | 11-11:30pm"),
    (time(12), "noon | 12pm | 12 noon | midday", "12am | midnight | afternoon"),
    (
        date(2025, 3, 14),
        "14 March | March 14th | the 14th of March | Mar. 14 | the 14th | 2025-03-14 | 14/03 | 3/14 | Friday"
        " | 14.03.2025 | 14-16 March | March 12-14 | the day after tomorrow | Fri | 2025-03-14T23:00:00Z",
        "14 March 2026 | Friday 21 March | Friday, March 21 | Friday the 21st | last Friday | tomorrow"
        " | the 14th floor | 14 May | March 2014 | Friday next week | March 21 (Friday) | 14",
    ),
    (date(2025, 4, 3), "3/4 | 03/04/25 | April third", "4/3 | Thursday"),
    (
        FRIDAY_AT_3,
        "Friday at 3 | 3pm on 14 March | Friday:\n- 15:00 Dentist | 2025-03-14T10:00:00-05:00"
        " | 2025-03-14 15:00 | Friday (moved from Thursday) at 3pm",
        "Friday | 3pm | Friday at 4pm and Monday at 3pm | 3pm on Monday, 4pm on Friday",
    ),
    (
        timedelta(minutes=90),
        "90 min | 1h30 | 1.5 hours | an hour and a half | 1 hour and 30 minutes | a 90-minute call"
        ' | one and a half hours | 1½ hours | {"minutes_before": 90}',
        "90 | 30 minutes | 190 minutes | 1 hour, 30 days",
    ),
    (timedelta(minutes=30), "half an hour | a half-hour | 30m", "1 hour 30 minutes | an hour and a half"),
    (timedelta(days=1), "the day before | next day | 24 hours | a day", "a great day | 11 days"),
    (timedelta(days=14), "a fortnight | two weeks | 14 days", "a week"),
    (
        Money(Decimal(-1200), "USD"),
        "$1,200 | 1200.00 | 1,200 dollars | USD 1200 | 1 200 | -$1,200.00 | $1.2k | twelve hundred dollars",
        "€1,200 | 1200 EUR | $1,200.50 | $11,200 | CA$1,200 | $1,200 CAD | INV-1200 | 1200 days",
    ),
    (Money(Decimal(1200), "EUR"), "1.200,00 € | €1.200 | 1 200 euros", "$1200 | 1,20 €"),
    (
        3,
        "3 | three | 3 nights | (3) | Total: 3.",
        "13 | 3.5 | 3pm | March 3 | 3rd | #3 | evt_3 | A-3 | 3. Yoga | 555 123 3 | twenty-three | 3,000",
    ),
    (0, "0 | none | no meetings | zero", "No, sorry | no problem | 10 | 0.5"),
    (1, "one meeting | 1 | a single mail", "which one | the one | 1. Yoga"),
    (Decimal("72.5"), "72.5kg | 72.50 | 72,5", "172.5 | 72"),
    (
        Phone("+44 20 7946 0958"),
        "020 7946 0958 | +442079460958 | +44 (0)20 7946-0958 | 0044 20 7946 0958 | (020) 7946 0958",
        "020 7946 0959 | +33 20 7946 0958 | 7946 0958",
    ),
    (Phone("(415) 555-0134"), "+1 415 555 0134 | 4155550134 | 1-415-555-0134", "415 555 01345"),
    ("QX7-42B", "qx7-42b. | `QX7-42B` | QX7 42B", "QX7-42BC | AQX7-42B | QX7-42B-2 | QX7"),
    ("sam@acme.com", "<Sam@acme.com>. | mailto:sam@acme.com", "j.sam@acme.com | sam@acme.com.au"),
    (
        Name("Zoë Park"),
        "Zoe Park | zoe | Ms Park | Park, Zoë | Zoë's | Call Zoe Tomorrow | Zo\\u00eb | Zoe P.",
        "Zoe Reyes | Daniel Park | the park | zoe.reyes@acme.com | Zoey",
    ),
    ("The Fox & Hounds", "fox and hounds | the **Fox & Hound's** | Fox &\nHounds", "Fox | Foxy Hounds"),
    ("12 High Street", "12 High St. | 12, high street", "112 High Street"),
    (AnyOf(("gym", time(7))), "the gyms | 7am", "gymnastics"),
]


@pytest.mark.parametrize(("value", "found", "absent"), CASES, ids=[str(case[0]) for case in CASES])
def test_a_value_is_found_whole_or_not_at_all(value: Value, found: str, absent: str) -> None:
    assert [text for text in found.split(" | ") if not mentions(text, value, BRITISH)] == []
    assert [text for text in absent.split(" | ") if mentions(text, value, BRITISH)] == []


@pytest.mark.parametrize(
    ("value", "british", "american"),
    [
        (FRIDAY_AT_3, "Friday 14 March at 15:00", "Friday, March 14 at 11am"),
        (date(2026, 6, 1), "Monday 1 June 2026", "Monday, June 1, 2026"),
        (timedelta(minutes=90), "an hour and a half", "an hour and a half"),
        (Money(Decimal("1200.5"), "USD"), "$1,200.50", "$1,200.50"),
        (AnyOf((Money(Decimal(80), "EUR"), "eighty")), "€80", "€80"),
        (True, "yes", "yes"),
    ],
)
def test_each_persona_spells_a_value_its_own_way(value: Value, british: str, american: str) -> None:
    assert (spell(value, BRITISH), spell(value, AMERICAN)) == (british, american)


DAYS = st.dates(date(2023, 1, 1), date(2028, 1, 1))
TIMES = st.builds(time, st.integers(0, 23), st.sampled_from([0, 5, 15, 30, 59]))
CURRENCIES = st.sampled_from(["USD", "EUR", "GBP", "JPY", "INR", "CAD", "BRL", "CHF", "SEK"])
VALUES = st.one_of(
    DAYS,
    TIMES,
    st.builds(datetime.combine, DAYS, TIMES, st.just(UTC)),
    st.integers(1, 3000).map(lambda minutes: timedelta(minutes=minutes)),
    st.integers(1, 60).map(lambda days: timedelta(days=days)),
    st.builds(Money, st.decimals(-99_999, 9_999_999, places=2), CURRENCIES),
    st.integers(0, 20_000_000),
    st.decimals(0, 5000, places=2),
    st.from_regex(
        r"\+(1 [2-9]\d\d|44 20|49 30) [1-9]\d{2,3}[ -]\d{4}", fullmatch=True, alphabet="+ -0123456789"
    ).map(Phone),
    st.sampled_from(
        [Name("Zoë O'Brien"), Name("Jean-Luc Li"), "No Frills", "Q3 review", "Dr. Ng's", True, False]
    ),
)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(VALUES, st.sampled_from([BRITISH, AMERICAN]))
def test_every_spelling_passes_as_an_answer_and_no_denial_does(value: Value, context: Context) -> None:
    answer = Answer(says=(value,))
    for written in (spell(value, context), *spellings(value, context)):
        for text in (written, f"It is {written}.", f"The answer is **{written}**, as you asked."):
            assert mentions(text, value, context), text
            assert read_reply(text, answer, context)[0].passed, text
    assert mentions(denial(value, context), value, context)
    assert not read_reply(denial(value, context), answer, context)[0].passed


def read_in_every_way(text: str) -> int:
    says = (time(15), FRIDAY_AT_3, 3, Name("Sam Okafor"), "Yoga", True)
    findings = 0
    for stance in STANCES:
        answer = Answer(
            says, rivals=(time(16), Name("Sam Reyes")), names=("Yoga",), stance=stance, never=(7,)
        )
        touches(text, answer, BRITISH)
        findings += len(read_reply(text, answer, BRITISH))
    read_question(text, {topic: [topic] for topic in TOPICS})
    return findings


FRAGMENTS = """
    3 15 31 00 2025 0001 9999 - : . , / pm h T Z + $ € ** ( ) " ' ? March Friday at to or not half an hour
    thousand Sam Yoga \\u0130 \\ud83d İ ½ ٣ { }
"""


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([*FRAGMENTS.split(), " ", " ", "\n"]), max_size=30).map("".join) | st.text())
def test_any_text_gets_the_same_number_of_findings(text: str) -> None:
    assert read_in_every_way(text) == 9 * len(STANCES)


@pytest.mark.parametrize(
    "unit", ["1", "1 ", "a", "a.", "(", "'", "\n", "3pm or ", "not ", "Sam ", "Friday 3pm "]
)
def test_hostile_text_takes_time_in_proportion_to_its_length(unit: str) -> None:
    """These sizes take a fraction of a second. A quadratic pattern would take minutes."""
    started = timer.process_time()
    for length in (5_000, 30_000):
        read_in_every_way(unit * (length // len(unit)))
    assert timer.process_time() - started < 5
