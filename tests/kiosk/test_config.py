import random
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.cli.exhibit_loading import load_exhibit
from game.errors import RefusedError
from game.kiosk.config import KioskFile, read_kiosk_file
from game.kiosk.config_syntax import read_settings
from game.kiosk.config_values import Colours
from game.rules.setup import Level, Seat, Setup
from game.settings import Hold, Pace

SAMPLE = Path(__file__).parents[2] / "build" / "kiosk" / "kiosk.toml"
PIN = "007319"
TEXT = f"""# Hall 2
title = "Musée"
theme = "midnight"
language = "fr"
decks = ["animals"]
sizes = [
    8,  # for the youngest
    12,
]
levels = ["easy", "hard"]
cards = 8
seats = ["person", "hard"]
tabletop = true
idle_seconds = 90
countdown_seconds = 10
volume = 40
pin = "{PIN}"
"""
MEANT = KioskFile(
    title="Musée", theme="midnight", language="fr", decks=("animals",), sizes=(8, 12),
    levels=(Level.EASY, Level.HARD), deck="animals", cards=8, seats=(Seat(), Seat(Level.HARD)),
    tabletop=True, idle_seconds=90, countdown_seconds=10, volume=40, pin=PIN,
)  # fmt: skip


@pytest.fixture
def refusal(read):
    def refusal(content):
        with pytest.raises(RefusedError) as error:
            read(content)
        return str(error.value)

    return refusal


def test_the_sample_is_toml_and_shows_every_key_with_its_default():
    text = SAMPLE.read_text("utf-8")
    assert "pin" not in tomllib.loads(text)
    assert read_kiosk_file(SAMPLE) == KioskFile(visit="simple")
    assert all(f"{field.name} = " in text for field in fields(KioskFile))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_however_it_is_saved(read, encoding, newline):
    assert read(TEXT.replace("\n", newline).encode(encoding)) == MEANT


@pytest.mark.parametrize(
    ("proper", "typed"),
    [
        ('theme = "midnight"', "  THEME=Midnight  # dark"),
        ('"midnight"', "“midnight”"),
        ('"midnight"', "„midnight“"),
        ('"midnight"', "‘ｍｉｄｎｉｇｈｔ’"),
        ('"Musée"', "«\u00a0Musée\u00a0»"),
        ('"fr"', "Français"),
        ('["animals"]', '"Animals"'),
        ('["animals"]', "animals, animals,"),
        ('["easy", "hard"]', "hard, easy"),
        ('["easy", "hard"]', '"easy", "hard",'),
        ('["easy", "hard"]', "[“easy”, “hard”, “easy”]"),
        ('["person", "hard"]', '"human,hard"'),
        ("cards = 8", 'cards = "8"'),
        ("true", "Yes"),
        ("idle_seconds = 90", "Idle-Seconds\u00a0=\u00a090 s"),
        ("= 90", "= 9_0"),
        ("= 40", "= 40%"),
        ("= 40", "= 40.0"),
        (f'"{PIN}"', PIN),
        (f'"{PIN}"', f"'{PIN}' # staff"),
    ],
)
def test_however_it_is_typed(read, proper, typed):
    assert proper in TEXT
    assert read(TEXT.replace(proper, typed)) == MEANT


@pytest.mark.parametrize(
    "form",
    [
        "{table}.{name} = {value}",
        "{table} = {{ {name} = {value} }}",
        "{table} = {{{name}={value},}}  # note",
        "[{table}]\n{name} = {value}  # note",
    ],
)
@pytest.mark.parametrize(
    ("table", "name", "value", "meant"),
    [
        ("access", "low_reach", "yes", {"low_reach": True}),
        ("Access", "Low-Reach", "OFF", {"low_reach": False}),
        ("access", "“low reach”", "[1]", {"low_reach": True}),
        ("access", "pace", "Slow", {"pace": Pace.SLOW}),
        ("access", "pace", "“slow”", {"pace": Pace.SLOW}),
        ("access", "music_volume", "40%", {"music_volume": 40}),
        ("access", "text_size", "150 %", {"text_size": 150}),
        ("access", "text_size", "+1_50", {"text_size": 150}),
        ("access", "hold", "5 s", {"hold": Hold.SECONDS_5}),
        ("access", "dwell_ms", '"750 ms"', {"dwell_ms": 750}),
        ("title", "EN", "Hello, world", {"en": "Hello, world"}),
        ("title", "pt-BR", "«\u00a0Olá\u00a0»", {"pt-br": "Olá"}),
        ("title", "en", "007", {"en": "007"}),
        ("title", "en", r'"A\B"', {"en": r"A\B"}),
        ("colours", "accent", "„#FC0“", Colours(accent="#ffcc00")),
    ],
)
def test_a_slip_is_forgiven_inside_a_table(read, form, table, name, value, meant):
    kiosk = read(form.format(table=table, name=name, value=value))
    assert getattr(kiosk, table.lower()) == meant


def test_unquoted_text_ends_at_an_inline_tables_next_key(read):
    kiosk = read('title = { en = Leaves, fruit, "cy" = “Dail”, es = Hojas }')
    assert kiosk.title == {"en": "Leaves, fruit", "cy": "Dail", "es": "Hojas"}


@pytest.mark.parametrize(
    ("key", "items"),
    [
        ("opening_hours", ["Tue-Fri 09:00-17:00", "Sat,Sun 10:00-18:00"]),
        ("closed_days", ["Mon", "12-25", "2027-01-04"]),
    ],
)
def test_days_and_times_may_be_a_list_without_brackets(read, key, items):
    assert read(f"{key} = {', '.join(items)}") == read(f"{key} = {items}") != KioskFile()


@pytest.mark.parametrize("title", ["Größe", "5 €", "Œuvre", "Niños", "Tromsø", "Ærø Åland"])
def test_a_short_windows_1252_file_keeps_its_letters(read, title):
    assert read(f'title = "{title}"', "cp1252").title == title


@given(st.lists(st.text("a\"'\\#=,[] \né", max_size=8), max_size=3))
def test_strings_that_are_toml_mean_what_they_do_there(texts):
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "é": "\\u00e9"})
    line = "key = [" + ", ".join(f'"{text.translate(escapes)}"' for text in texts) + "] # ]"
    items = read_settings(line, Path(), lambda path: None).table["key"].items(may_be_empty=True)
    assert [item.text() for item in items] == [t.strip() for t in tomllib.loads(line)["key"]]


@pytest.mark.parametrize(
    "typed",
    [r'"art\new"', r'"art\\new"', r"'art\new'", r'"art\new\"', r"art\new", '"./art/new/"'],
)
def test_a_path_starts_beside_the_file_and_may_have_backslashes(read, tmp_path, typed):
    folder = tmp_path / "art" / "new"
    folder.mkdir(parents=True)
    assert read(f'decks = [{typed}, "cards"]').decks == (folder, "cards")
    kiosk = read(f"deck = {typed}")
    assert (kiosk.deck, kiosk.decks) == (folder, ("cards", "animals", folder))


def test_a_network_path_keeps_both_its_backslashes():
    file = read_settings(r'logo = "\\nas\trees\new.png"', Path("/"), lambda path: None)
    assert file.table["logo"].path().as_posix() == "//nas/trees/new.png"


@pytest.mark.parametrize("name", ["cards", "animals", "garden"])
def test_a_folder_comes_before_a_built_in_deck_but_never_replaces_a_default(read, tmp_path, name):
    assert read(f"decks = {name}").decks == (name,)
    (tmp_path / name).mkdir()
    assert read(f"decks = {name}").decks == (tmp_path / name,)
    assert read(f"deck = {name}").decks == ("cards", "animals", tmp_path / name)
    assert read("volume = 5") == KioskFile(volume=5, decks=("cards", "animals"), deck="cards")
    assert read(SAMPLE.read_bytes()).decks == ("cards", "animals")


def test_the_copy_of_a_renamed_folder_does_not_hide_a_built_in_deck(tmp_path):
    file, folder = tmp_path / "kiosk.toml", tmp_path / "animals"
    file.write_text("decks = animals\nsizes = 4")
    folder.mkdir()
    (folder / "deck.csv").write_text("cat,chat\ndog,chien\nowl,hibou\n")
    assert load_exhibit(file, tmp_path / "data").file.decks == (folder,)
    folder.rename(tmp_path / "ours")
    assert load_exhibit(file, tmp_path / "data").decks == ("animals",)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sizes = [8, 16]", {"cards": 16}),
        ("cards = 6", {"cards": 6, "sizes": (6, 8, 12, 16, 20, 24, 26, 36, 52)}),
        ("sizes = 52", {"cards": 52, "decks": ("cards",)}),
        ('decks = ["animals", "cards"]', {"deck": "animals", "cards": 36}),
        ('decks = ["animals", "cards"]\ncards = 52', {"deck": "cards"}),
        ('deck = "animals"\nsizes = [12, 52]', {"cards": 12}),
        ('levels = ["master", "hard"]', {"seats": (Seat(), Seat(Level.HARD))}),
    ],
)
def test_a_default_adapts_to_what_is_on_offer(read, text, expected):
    kiosk = read(text)
    assert {key: getattr(kiosk, key) for key in expected} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n\nvolme = 3", "line 3: there is no key volme (did you mean volume?); allowed: title,"),
        ("password = 1", "(did you mean pin?)"),
        ("theme = midnite", '(did you mean "midnight"?); allowed: emerald, midnight, daylight'),
        ("volume = 101", 'volume must be a whole number from 0 to 100, not "101"'),
        ("volume = 0.7", "from 0 to 100"),
        ("volume = true", "from 0 to 100"),
        ("idle_seconds = 1.000", "from 5 to 3600"),
        ("idle_seconds = 10 min", "from 5 to 3600"),
        ("tabletop = maybe", "must be true or false"),
        (
            "sizes = [8, 15]",
            'sizes cannot be "15"; allowed: 4, 6, 8, 10, 12, 14, 16',
        ),
        ("levels = []", "levels has no value"),
        ("theme = [emerald, contrast]", "takes one value"),
        ("decks = animls", '(did you mean "animals"?)'),
        ('decks = [""]', ", a folder or a sheet"),
        (r'decks = "C:\Users\new"', "there is no folder"),
        ("volume = 1\nVOLUME = 2", "line 2: volume is already set on line 1"),
        ("[kiosk]\nvolume = 1", "line 1: there is no such [section]"),
        ("[hide]\nrules = true", "line 1: hide takes one value or a list, not a table"),
        (
            "[access]\n\nlow_reech = 1",
            "line 3: there is no key access.low_reech (did you mean low_",
        ),
        ("[access]\n\nhold = 4", 'line 3: access.hold cannot be "4"; allowed: pace, 3, 5'),
        ("access.low_reach = 1\naccess.Low-Reach = 0", "line 2: access.low_reach is already set"),
        ("\ntitle = { en = Leaves", "line 2: the value of title cannot be read"),
        ("volume: 1", "line 1: write a setting as key = value"),
        ('title = "Pairs', "line 1: the value of title cannot be read"),
        ("sizes = [8,\nvolume = 1", "line 1: the value of sizes cannot be read"),
        (f"title = {'x' * 81}", "at most 80 characters"),
        pytest.param(f"sizes = {'8 ' * 501}", "at most 1000 characters", id="long value"),
        pytest.param(f"sizes = [{'8,' * 101}]", "at most 100 items", id="long list"),
        ("sizes = 8\ncards = 12", "line 2: cards has 12, which is not on offer; sizes on line 1"),
        ("decks = cards\ndeck = animals", "deck has animals, which is not on offer"),
        ("levels = easy\nseats = person, hard", "seats has hard, which is not on offer"),
        ("seats = easy, hard", 'must include a "person"'),
        (f"seats = {'person ' * 9}", "1 to 8 seats, not 9"),
        ("deck = animals\ncards = 52", "18 pairs make at most 36 cards"),
        ("decks = cards, animals\nsizes = 52", "line 2: sizes is too large for the animals"),
        ("pin =", "4 to 12 digits"),
        ('pin = ""', "4 to 12 digits"),
        ("pin = 123", "4 to 12 digits"),
        ("pin = 1234567890123", "4 to 12 digits"),
        (r"{\rtf1\ansi volume = 1}", "not plain text"),
        ("PK\3\4", "not plain text"),
    ],
)
def test_a_mistake_names_the_file_the_place_and_what_is_allowed(refusal, tmp_path, text, expected):
    message = refusal(text)
    assert message.startswith(str(tmp_path / "kiosk.toml"))
    assert expected in message


@pytest.mark.parametrize(
    "text",
    [
        "pin = {0}x",
        "pin {0}",
        "pin{0} = 1",
        "pinn = {0}",
        'pin = "{0}',
        "pin = [{0}, {0}]",
        "pin = {0}\npin = {0}",
        'title = "Pairs" pin = "{0}"',
        "title = Pairs pin = {0}",
        'title = """Pairs\npin = {0}\n"""',
        'theme = "emerald pin = {0}"',
        'levels = "easy pin: {0}"',
        "[access]\npin = {0}",
        "[pin]\n{0} = 1",
        "pin.{0} = 1\npin.{0} = 1",
        "title = {{ en = Pairs, pin = {0} }}",
        "title = {{ en = Pairs pin = {0} }}",
    ],
)
def test_no_message_shows_the_pin(refusal, text):
    assert PIN not in refusal(text.format(PIN))


def test_the_repr_hides_the_pin():
    assert PIN not in repr(MEANT)


def test_only_a_file_of_up_to_1_mb_is_read(read, refusal, tmp_path):
    assert read("#" * 1_000_000) == KioskFile()
    assert "over 1 MB" in refusal("#" * 1_000_001)
    with pytest.raises(RefusedError, match="there is no such file"):
        read_kiosk_file(tmp_path / "missing.toml")
    with pytest.raises(RefusedError, match="it is not a file"):
        read_kiosk_file(tmp_path)


@pytest.mark.parametrize("name", ["logo.png", "logo.JPG", "logo.svg"])
def test_a_logo_must_be_there_and_readable(read, refusal, tmp_path, name):
    logo = tmp_path / name
    assert "does not exist" in refusal(f"logo = {name}")
    if logo.suffix == ".svg":
        logo.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    else:
        Image.linear_gradient("L").save(logo)
    assert read(f"logo = {name}").logo.path == logo
    logo.write_bytes(logo.read_bytes()[:40])
    assert "it is damaged or incomplete" in refusal(f"logo = {name}")


def test_any_input_loads_or_is_refused_in_one_line(read):
    dice = random.Random(4)
    pieces = [*"\"'“”[]{}=,#\\\n\r\0\t ~9é\u2028", '"""', "\\u0000", "\\ud800", "logo = ", "deck="]
    loaded = 0
    for _ in range(2000):
        text = TEXT
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(pieces) + text[at + dice.choice([0, 0, 1, 9]) :]
        content = text.encode(dice.choice(["utf-8", "utf-16"]))
        try:
            kiosk = read(content[: dice.choice([None, None, dice.randrange(len(content))])])
        except RefusedError as error:
            message = str(error)
        else:
            loaded += 1
            Setup(kiosk.cards, seats=kiosk.seats)
            assert kiosk.cards in kiosk.sizes
            assert kiosk.deck in kiosk.decks
            continue
        assert message.isprintable()
        assert PIN not in message
    assert 100 < loaded < 1900
