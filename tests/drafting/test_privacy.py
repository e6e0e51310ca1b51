"""The filter. Keys are put together as the tests run, so that no file holds anything shaped like one."""

import json
import time

import pytest

from lifekernel.kernel.trajectories.privacy import Filter
from lifekernel.kernel.trajectories.records import dumps, embedded

NOISE = "aB3dE6gH9jK2mN5p" * 6
KEYS = [
    *(f"sk-{kind}{NOISE[:48]}" for kind in ("", "proj-", "svcacct-", "ant-api03-", "or-v1-")),
    *(f"{prefix}_{NOISE[:36]}" for prefix in ("ghp", "gho", "github_pat", "gsk", "hf", "npm", "whsec")),
    *(f"{prefix}_live_{NOISE[:24]}" for prefix in ("sk", "rk")),
    *(f"{prefix}-{NOISE[:40]}" for prefix in ("csk", "xai", "xoxb", "glpat", "pypi", "GOCSPX")),
    *(prefix + NOISE[:16].upper() for prefix in ("AKIA", "ASIA")),
    *(prefix + NOISE[:35] for prefix in ("AIza", "ya29.", "123456789:AA")),
    *(prefix + "a" * 36 for prefix in ("sk-", "ghp_")),
    ".".join(["eyJ" + NOISE[:20], "eyJ" + NOISE[:30], NOISE[:43]]),
]


def cleaned(text: str) -> str:
    once = Filter().text(text)
    again = Filter()
    assert (again.text(once), again.found) == (once, {})
    return once


def cleaned_json(value: object) -> object:
    return json.loads(dumps(Filter().clean(embedded(json.dumps(value)))))


@pytest.mark.parametrize("key", KEYS, ids=range(len(KEYS)))
def test_a_key_is_redacted_wherever_it_stands(key: str) -> None:
    for text in ("{}", "use {} please", "X={}\n", "first\\n{}", "'{}'", "MY_{}", "密钥{}です"):
        assert cleaned(text.format(key)) == text.format("[credential]")
    assert cleaned(f"{key[:9]}\u200b{key[9:]}") == "[credential]"


@pytest.mark.parametrize("kind", ["", "RSA ", "OPENSSH ", "EC "])
def test_a_private_key_goes_whole_even_if_it_was_cut_short(kind: str) -> None:
    begin, end = (f"-----{word} {kind}PRIVATE {'key'.upper()}-----" for word in ("BEGIN", "END"))
    assert cleaned(f"mine: {begin}\n{NOISE}\n{NOISE}\n{end} ok") == "mine: [credential] ok"
    assert cleaned(f"mine: {begin}\n{NOISE}\n{NOISE[:9]}") == "mine: [credential]"


PRIVATE = {
    "credential": [
        *("--token <NOISE> -v", "Cookie: <a=NOISE; b=c>", "my key is <NOISE>", "pwd=<hunter22>"),
        *("Authorization: Bearer <NOISE>", "with bearer <NOISE> ok", "Authorization: Basic <NOISE==>"),
        *("postgres://ann:<s3:c@ret>@db/x", "AWS_SECRET_ACCESS_KEY=<NOISE/+x>", "?a=1&key=<NOISE>&b=2"),
        *("my password is <hunter2>.", "the password for my bank is <Tr0ub&dor>", "Password: <swordfish>"),
        *('"password": "<two words>"', "DB_PASSWORD=<swordfish> make", "privateKey: <0xNOISE>"),
        *("user dm, password <Croissant88!>", "the wifi password at the hut is now <Heron-4471>, ok"),
        *("a password for your pension: <vR7$kq2!Lm9>. Save it?", "backup codes: <4k9x-2mqv, 7rtb-0zcw>. Go"),
        *("my PIN is <4821>", "**API key:** <NOISE>", 'said {\\"token\\": \\"<NOISE>\\"}'),
    ],
    "email": [
        *("<ann@example.com>.", "to <a.o'neil+x@mail.example.co.uk>, then", "'<jörg@bücher.example>'"),
        *("mailto:<ann@example.org>", "?to=<ann%40example.com>&x"),
    ],
    "phone": [
        *("<+49 30 23125123> 12.50", "<415-555-0132> or 13.75"),
        *("<+1 (415) 555-0132>", "<+14155550132>", "<+44 (0)20 7946 0958>.", "<+33 6 39 98 12 34>"),
        *(
            "<(415) 555-0132>",
            "<415.555.0132>",
            "<1-800-555-0199>",
            "<4155550132>",
            "<415\u2011555\u20110132>",
        ),
        *("<020 7946 0958>", "<07700 900123>", "<06.39.98.12.34>", "<030/23125123>", "<(02) 5550 1234>"),
        *("call me on <555-0132>", "Tel.: <22 55 01 32>", "$20 <415 555 0132>", "2027-03-14 <415-555-0132>"),
        *("<415-555-0132> EUR", "<415-555-0132>x12", "1,<4155550132>,x", "电话<+8613800138000>"),
    ],
    "card": [
        *("<4111111111111111>", "<4111 1111 1111 1111> 12/27", "<5555-5555-5555-4444>", "<378282246310005>"),
        *("<3782 822463 10005>", "<4111 1111 1111 1111> USD", "card no. <1234567812345678>", "CVV <123>"),
        *("7,<4111111111111111>,x", "<2223003122003222>"),
    ],
    "identity": [
        *("<078-05-1120>", "SSN: <078051120>", "<QQ 12 34 56 C>", "passport number is <X1234567>, and"),
        *("<GB82 WEST 1234 5698 7654 32>", "<DE89370400440532013000>", "<130 692 544>", "<2345 6789 0123>"),
        *("my passport, the old one, is no. <X48271936>", "your NRIC (<S8427193F>)", "<BNCLRA86M52F205X>"),
        *("driver's licence <D123-4567-8901>", "<123.456.789-09>", "account number <12345678>"),
    ],
    "coordinates": [
        *("lat/lon: <37.77/-122.42>", "location: <37.77, -122.42>", "lat <37.77>, long <-122.42>"),
        *("at <48.8584, 2.2945>.", "(<-33.8688,151.2093>)", "<37.774, -122.419>", "/@<48.85837,2.29448>,17z"),
        *("at <47° 36.917 N>, <122° 20.184 W>", "moved to <47,21834; 15,38291>, so"),
        *("lat=<48.85>&lng=<2.29>", "Latitude: <48,85>", "{'lat': <48.8>, 'lon': <-2>}", "geo:<48.85,2.29>"),
        *("<48°51'30\"N> <2°17'40\"E>", "<48.86° N>, <2.29° E>", "<48.86N 2.29E>", "POINT(<2.2945 48.8584>)"),
    ],
}


@pytest.mark.parametrize(("kind", "marked"), [(kind, each) for kind in PRIVATE for each in PRIVATE[kind]])
def test_just_the_private_part_is_redacted(kind: str, marked: str) -> None:
    pieces = marked.replace("NOISE", NOISE[:40]).replace(">", "<").split("<")
    expected = "".join(f"[{kind}]" if place % 2 else piece for place, piece in enumerate(pieces))
    assert cleaned("".join(pieces)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("$1,234.56", "12.50, 13.75", "-12.50, 30.00", "1.234,56 €", "1 234 567,89 kr", "$2500000000"),
        *("+1234567.89", "+1 234 567,89", "1.459, 1.499 a litre", "2500000000.00", "3000 EUR"),
        *("2027-03-14", "03/14/2027", "01.02.2027 10 people", "01-02-27 15:00", "2027-03-14T15:00:00+01:00"),
        *("2027-03-14 09:30:15.123456", "20270314", "20270314T150000Z", "0900-1700", "09.00 - 17.00"),
        *("2024 2025 2026 2027", "1000 1500 2000 2500", "call on 03-14-2027", "1799999999", "1799999999123"),
        *(
            "01/02/2027-05/02/2027",
            "2027-03-01/2027-03-08",
            "between 01.03. and 08.03.2027",
            "21.5°C",
            "v1.2.3",
        ),
        *("03cb41a2-1234-4111-8111-041555501320", "0.4111111111111111", "flight UA 1234 at gate 12"),
        *("the bearer of bad news", "Bearer instruments", "sk-learn-is-a-fine-library", "lodash@4.17.21"),
        *("I forgot my password: can you help?", "my password is wrong!", "the secret is patience"),
        *("reset my password in the 30-minute break", "login at 10:30am", "new password. Flight SK40921A"),
        *("my passport expires on 14.03.2027 and costs 88.50", "login at https://a.example/portal2027x"),
        *(
            "I cannot log in to Office365",
            "I forgot my password for 1Password.",
            "my backup codes of 2025-03-12",
        ),
        *("ein Auto für 125000 Euro", "my passport fee was 1500000 won", "last password change: 12-Mar-2025"),
        *("max_tokens: 10000000", "task-0123456789abcdefgh", "pin 2027-03-14", "token: USDC", "@ann"),
        *(
            "my passport is in the drawer",
            "passport 2027-03-14",
            "a long 3.5 hours",
            "nextPageToken=Ab12Cd34",
        ),
    ],
)
def test_prices_dates_and_prose_are_left_alone(text: str) -> None:
    assert cleaned(text) == text


def test_a_field_is_known_by_its_key() -> None:
    private = {
        "coordinates": {"lat": 48.8, "longitude": -2, "pickupLng": "2.29", "latitudeE7": 488584000},
        "credential": {"password": "two words", "x-api-key": "abc", "OPENAI_API_KEY": "abc", "pin": 4821},
        "phone": {"phoneNumber": 5550132, "mobile": "22 55 01 32", "to": 14155550132},
        "card": {"n": 4111111111111111, "cvv": 123},
        "identity": {"ssn": 78051120, "passport_no": "X1234567"},
    }
    for kind, fields in private.items():
        assert cleaned_json(fields) == dict.fromkeys(fields, f"[{kind}]")


def test_numbers_are_known_by_what_holds_them() -> None:
    blank = "[coordinates]"
    assert cleaned_json({"coordinates": [[2.3, 48.8]]}) == {"coordinates": [blank]}
    assert cleaned_json({"position": [37.77, -122.42]}) == {"position": blank}
    assert cleaned_json({"location": {"x": 2.294, "floor": 3}}) == {"location": {"x": blank, "floor": 3}}
    assert cleaned_json({"here": [48.8584, 2.2945]}) == {"here": blank}
    assert cleaned_json({"type": "passport", "number": 48271936}) == {
        "type": "passport",
        "number": "[identity]",
    }
    assert cleaned_json({"set-cookie": "session=abc; Secure"}) == {"set-cookie": "[credential]"}
    named = {"name": "work mobile", "value": NOISE[:16]}
    assert cleaned_json({"api_keys": named}) == {"api_keys": named | {"value": "[credential]"}}
    assert cleaned_json({"secrets": {"MINE": NOISE}}) == {"secrets": {"MINE": "[credential]"}}


def test_ordinary_fields_are_left_alone() -> None:
    fields = {
        "prices": [12.5, 13.75],
        "amount": 2500000000,
        "timestamp": 1799999999123,
        "latency": 48.8584,
        "flat": 12,
        "promptTokens": 12345678,
        "token": "USDC",
        "card": {"balance": 1200.5},
        "long": True,
        "password": {"type": "string"},
        "phone": "broken",
        "passport": {"expires": "2027-03-14"},
        "call": {"at": "2027-03-14", "startedAt": 1799999999123},
        "text": "2027-03-14",
        "credentials": {"expires": "2027-03-14"},
        "pin": {"year": 2027},
    }
    assert cleaned_json(fields) == fields


def test_keys_are_filtered_and_no_entry_is_lost() -> None:
    found = cleaned_json({"a@example.com": 1, "b@example.com": 2, KEYS[0]: 3})
    assert found == {"[email]": 1, "[email] 2": 2, "[credential]": 3}


def test_json_inside_a_string_is_filtered_as_json_and_keeps_its_figures() -> None:
    inner = '{"price": 12.50, "at": {"lat": 48.8}, "to": "ann\\u0040example.com"}'
    assert Filter().clean(inner) == '{"price":12.50,"at":{"lat":"[coordinates]"},"to":"[email]"}'
    assert Filter().clean('{"a": "ann@example.com", "a": 1}') == '{"a": "[email]", "a": 1}'


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        "1",
        "1 ",
        "1.",
        "a@",
        "a'",
        "eyJ-",
        "sk-",
        "password ",
        "password=",
        "pw aa",
        "backup codes 1",
        "passport 1-",
        " ",
        "000 ",
        "+1",
        "://a:",
        "$1",
    ],
)
def test_repetitive_text_takes_no_longer_than_its_length_warrants(unit: str) -> None:
    began = time.process_time()
    Filter().text(unit * (60_000 // len(unit)))
    assert time.process_time() - began < 2
