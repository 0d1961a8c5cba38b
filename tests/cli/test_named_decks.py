import json

import pytest

from game.cli import check
from game.cli.named_decks import with_deck
from game.decks.built_in import built_in_ids
from game.errors import RefusedError
from game.kiosk.config import read_kiosk_file
from game.rules.setup import Setup

WORDS = "cat,chat\ndog,chien\nowl,hibou\n"


def test_a_sheet_is_played_at_the_largest_size_that_it_makes(tmp_path):
    (tmp_path / "Week 5.csv").write_text(WORDS)
    setup = with_deck(Setup(), str(tmp_path / "Week 5.csv"), False, tmp_path / "data")
    assert setup.cards == 6
    assert with_deck(Setup(), "week 5", False, tmp_path / "data") == setup
    with pytest.raises(RefusedError, match="8 cards need 4 pairs, and Week 5 has 3"):
        with_deck(Setup(cards=8), "week 5", True, tmp_path / "data")


@pytest.mark.parametrize("name", built_in_ids())
def test_a_folder_wins_over_a_built_in_deck_of_its_name(tmp_path, name):
    kiosk, data = tmp_path / "kiosk.toml", tmp_path / "data"
    kiosk.write_text(f'deck = "{name}"')
    assert with_deck(Setup(), name, False, data).deck == read_kiosk_file(kiosk).deck == name
    (tmp_path / name).mkdir()
    (tmp_path / name / "deck.csv").write_text(WORDS)
    own = with_deck(Setup(), str(tmp_path / name), False, data).deck
    assert with_deck(Setup(), name, False, data).deck == own != name
    assert read_kiosk_file(kiosk).deck == tmp_path / name


def test_a_kiosk_offers_cards_and_animals_unless_it_names_a_sheet(tmp_path, capsys):
    (tmp_path / "words.csv").write_text(WORDS)
    (tmp_path / "kiosk.toml.txt").write_text("volume = 5")
    assert read_kiosk_file(tmp_path / "kiosk.toml.txt").decks == ("cards", "animals")
    (tmp_path / "kiosk.toml.txt").write_text("decks = words.csv\nsizes = 6")
    assert check.run(tmp_path / "kiosk.toml.txt") == 0
    assert "words makes a deck of 3 pairs." in capsys.readouterr().out


def test_a_kiosk_file_with_a_mistake_is_not_taken_for_a_list(tmp_path):
    (tmp_path / "kiosk.toml.txt").write_text('# Hall\ntitle = "Fossils"\nvolum = 5\n')
    with pytest.raises(RefusedError, match="did you mean volume"):
        check.run(tmp_path / "kiosk.toml.txt")


def test_doubts_are_said_where_nobody_is_asked(tmp_path, capsys):
    sheet = tmp_path / "words.csv"
    sheet.write_text("dog,chien,Hund\ncat,chat,Katze\nowl,hibou,Eule\n")
    assert check.run(sheet, as_json=True) == 0
    (doubt,) = json.loads(capsys.readouterr().out)["doubts"]
    assert "Hund" in doubt
    check.run(sheet)
    assert doubt in capsys.readouterr().out
    with_deck(Setup(), str(sheet), False, tmp_path / "data")
    assert doubt in capsys.readouterr().err
