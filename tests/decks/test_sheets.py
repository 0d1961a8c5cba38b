import contextlib
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import check
from game.decks.failures import FailureError
from game.decks.sheets.files import Files
from game.decks.sheets.rows import read_sheet
from tests.decks.lists import ods, write_sound, xlsx

CSV = 'card,partner,fact\nélève,pupil,"Sage, très"\n7 × 8,56,\n'
PAIRS = [("élève", "pupil"), ("7 × 8", "56")]


@pytest.fixture
def read(tmp_path, capsys):
    """What `check --json` makes of a file."""

    def read(content, name="list.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        check.run(tmp_path / name, as_json=True)
        return json.loads(capsys.readouterr().out)

    return read


def faces(deck):
    return [(pair["card"], pair["partner"]) for pair in deck["pairs"]]


SAVED = {
    "plain": CSV,
    "semicolons": "card;partner;fact\nélève;pupil;Sage, très\n7 × 8;56;\n",
    "tabs": "card\tpartner\nélève\tpupil\n7 × 8\t56",
    "sep": "sep=|\ncard|partner\nélève|pupil\n7 × 8|56\n",
    **{name: CSV.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "CR LF": CSV.replace("\n", "\r\n"),
    "fenced": f"```csv\n{CSV}```\n",
    "stray NUL": CSV.replace("pupil", "pu\0pil"),
    "CR": CSV.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", CSV),
    "untidy": 'Week 5\n\n Notes , PARTNER , Card \nx, pupil , "élève" \n,,\n,56,7 × 8\n',
    "no headings": "élève,pupil\n7 × 8,56\n",
    "languages": "French,English\nélève,pupil\n7 × 8,56\n",
    "title and terms": "Week 5\nTerm,Definition\nélève,pupil\n7 × 8,56\n",
    "xlsx": xlsx({"B2": "élève", "C2": "pupil", "B3": "7 × 8", "C3": 56.0}),
    "ods": ods([["Card", "Partner"], ["élève", "pupil"], ["7 × 8", "56"]]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_is_the_same_deck_however_it_was_saved(read, way):
    deck = read(SAVED[way])
    assert (deck["name"], faces(deck), deck["skipped"]) == ("list", PAIRS, [])


REFUSED = {
    "binary": (bytes(range(256)) * 4, "another kind"),
    "cut workbook": (SAVED["xlsx"][:300], "damaged"),
    "far cell": (xlsx({"A1": "a", "XFD1048576": "b"}), "very far"),
    "repeated rows": (ods([["a", "b"]], 10**9), "very far"),
    "rows": ("a,b\n" * 20_001, "at most 20000 pairs"),
    "bytes": (b"a" * 20_000_001, "20 MB"),
    "one pair": ("a,b\na,b", "at least 2"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_sheet_that_makes_no_deck_names_the_cause(read, case):
    content, cause = REFUSED[case]
    assert cause in read(content)["skipped"][0]["why"]


def test_ankis_export(read, fill, tmp_path):
    fill(tmp_path, 1)
    write_sound(tmp_path / "a b.wav")
    deck = read(
        "#separator:Pipe\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n"
        'x1|Basic|Zoo|"<img src=""0.png"">"|<b>cat</b>[sound:a b.wav]|pets\n'
        "x2|Basic|Zoo|a&nbsp;&amp;<br>b|3 &lt; 5|\n",
        "anki.txt",
    )
    assert (faces(deck), deck["skipped"]) == ([("0.png", "cat"), ("a & b", "3 < 5")], [])


def test_pictures_are_found_however_they_are_named_and_only_in_the_folder(read, fill, tmp_path):
    folder = fill(tmp_path / "Zoo" / "sub", 3)
    fill(tmp_path, 1)
    (folder / "0.png").rename(folder / unicodedata.normalize("NFD", "Bär.png"))
    rows = ["card", "SUB\\bär.PNG", "sub/1.png", "owl.jpg", "../0.png", "x" * 201]
    deck = read("\n".join(rows), "Zoo/deck.csv")
    assert deck["name"] == "Zoo"
    assert [(p["card"], p["title"]) for p in deck["pairs"]] == [
        ("sub/Bär.png", "Bär"),
        ("sub/1.png", ""),
    ]
    assert deck["skipped"] == [
        {"what": "row 4", "why": "there is no file owl.jpg"},
        {"what": "row 5", "why": "../0.png is outside the deck’s folder"},
        {"what": "row 6", "why": "a card or title is over 200 characters"},
    ]


def test_a_folders_sheet_and_toml_make_the_deck(imported, holiday):
    roar = write_sound(holiday / "roar.wav").read_bytes()
    (holiday / "Deck.CSV").write_text(
        "card,partner,partner.es,fact.fr,sound\n0.png,lion,león,Il rugit.,roar.wav\n1.png,2.png",
        "utf-8",
    )
    (holiday / "deck.toml").write_text(
        'name = { en = "Zoo", de = "Tierpark" }\nback = "3.png"\nlanguage = { partner = "en" }'
    )
    _report, deck = imported(holiday)
    lion, _other = deck.pairs.values()
    assert (deck.name, deck.names["de"], deck.languages) == ("Zoo", "Tierpark", (None, "en"))
    assert lion.title == lion.partner.text == {"": "lion", "es": "león"}
    assert (lion.fact, lion.card.sound.read_bytes()) == ({"fr": "Il rugit."}, roar)
    assert deck.back.is_file()


def test_a_mistake_in_the_toml_is_named(imported, holiday):
    (holiday / "deck.toml").write_text("name = Zoo")
    assert "deck.toml: Invalid value (at line 1" in imported(holiday)[0].cause


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(way=st.sampled_from(list(SAVED)), at=st.integers(0, 2000), junk=st.binary(max_size=4))
def test_a_spoilt_file_gives_pairs_or_a_cause(tmp_path_factory, way, at, junk):
    content = SAVED[way].encode() if isinstance(SAVED[way], str) else SAVED[way]
    at %= len(content)
    path = tmp_path_factory.getbasetemp() / "spoilt.csv"
    path.write_bytes(content[:at] + junk + content[at + len(junk) :])
    with contextlib.suppress(FailureError):
        assert all(pair.card.text for pair in read_sheet(path, Files(None)).pairs.values())
