"""The decks that the second release stored open whole, and go on being updated."""

import json
import shutil
from pathlib import Path

import pytest

from game.decks.catalogue import Catalogue
from game.rules.cards import PairCard
from tests.decks.making import pairs_of, waiting
from tests.player import launched

SAMPLE = Path(__file__).with_name("2")
DECKS = json.loads((SAMPLE / "facts.json").read_text("utf-8"))["decks"]
FRENCH, HOLIDAY = "photosb118adcc3d418ea7", "photos2a3f93016a3ace0c"


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(SAMPLE / "data", tmp_path / "data")


def described(deck):
    def side(side):
        assert all(file.is_file() for file in (side.picture, side.sound) if file)
        picture = side.picture and side.picture.read_bytes()
        return [picture, side.text, side.sound and side.sound.name]

    pairs = {key: [side(p.card), side(p.partner), p.title, p.fact] for key, p in deck.pairs.items()}
    return {
        "names": deck.names,
        "back": deck.back and deck.back.name,
        "wide": deck.wide,
        "languages": list(deck.languages),
        "pairs": pairs,
        "deals": [deck.draw(8, number) for number in (1, 2, 3)],
    }


def as_released(deck_id):
    def side(picture, *rest):
        return [picture and (SAMPLE / "data/albums" / deck_id / picture).read_bytes(), *rest]

    pairs = DECKS[deck_id]["pairs"].items()
    whole = {key: [side(*card), side(*partner), *words] for key, (card, partner, *words) in pairs}
    return DECKS[deck_id] | {"pairs": whole}


@pytest.mark.parametrize("is_converted", [False, True])
def test_every_deck_has_its_cards_words_and_deals(data, is_converted):
    if is_converted:
        decks = Catalogue(data, list)
        for entry in waiting(decks):
            assert decks.start_import([entry]).wait().is_unchanged
        decks.tidy()
    decks = Catalogue(data)
    found = {deck_id: described(decks.find(deck_id)) for deck_id in decks.own_names()}
    assert found == {deck_id: as_released(deck_id) for deck_id in DECKS}


def test_a_removed_deck_stays_away(data):
    assert data / "decks/Removed" not in waiting(Catalogue(data))


def test_edits_made_then_survive_an_update_now(data):
    rows = "bat,batte\nbat,chauve-souris\nowl,hibou\ncat,chat\ndog,chien\nhen,poule\n"
    (data / "decks/French.csv").write_text("English,French\n" + rows)
    report = Catalogue(data).start_import([data / "decks/French.csv"]).wait()
    deck = Catalogue(data).find(FRENCH)
    assert (report.deck_id, pairs_of(deck)[2]) == (FRENCH, ("owl", "chouette"))
    assert [p.fact for p in deck.pairs.values()][:2] == [{"": "It hits."}, {"": "It flies."}]


def test_an_unfinished_game_keeps_a_photo_that_had_left_its_deck(data):
    with launched(data) as player:
        storage = player.app.storage
        storage.flush()
        player.context.decks.tidy()
        (game,) = (line for line in storage.unfinished_lines() if HOLIDAY in line)
    assert json.loads((data / "albums" / HOLIDAY / "album.json").read_bytes())["format"] == 3
    deck = Catalogue(data).find(HOLIDAY)
    (gone,) = (pair_id for pair_id in deck.former if pair_id in game)
    assert deck.side(PairCard(gone)).picture.is_file()
