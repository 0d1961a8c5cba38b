"""Which deck an import goes into, and where the edits go. Nothing is taken from a deck unasked."""

import random
import shutil

import pytest
from PIL import ImageEnhance

from game.decks.catalogue import Catalogue
from game.rules.cards import PairCard
from tests.decks.making import key_of, pairs_of, stored, waiting

FRENCH = "dog,chien\ncat,chat\nowl,hibou\nhen,poule\n"
SPANISH = "dgo,perro\nbat,murciélago\nbat,bate\ncat,gato\nowl,búho\nhen,gallina\nfox,zorro\n"


@pytest.fixture
def sheet(tmp_path, imported):
    """Write a list, and import it where nobody is asked."""

    def sheet(text, name="Words.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return imported(tmp_path / name)

    return sheet


def give_facts(decks, deck):
    """Give each pair its first texts as a fact."""
    draft = decks.draft(deck.id)
    for key in draft.keys:
        pair = draft.pair(key)
        draft.set_fact(key, f"{pair.card.text['']} {pair.partner.text['']}")
    draft.save()


def facts(deck):
    return dict(zip(pairs_of(deck), (p.fact.get("") for p in deck.pairs.values()), strict=True))


def test_another_language_for_the_same_words_is_another_deck(sheet, tmp_path, data):
    french = sheet(FRENCH, "French.csv")[1]
    (tmp_path / "French.csv").unlink()
    spanish = sheet("dog,perro\ncat,gato\nowl,búho\nhen,gallina\n", "Spanish.csv")[1]
    assert pairs_of(stored(data, french.id)) == pairs_of(french) != pairs_of(spanish)


@pytest.mark.parametrize(
    "later",
    ["sun,soleil\nmoon,lune\n", "dog,perro\ncat,gato\nowl,búho\nhen,gallina\n", FRENCH[:19]],
    ids=["other words", "other partners", "half of them"],
)
def test_other_words_in_the_same_file_are_another_deck(decks, sheet, data, later):
    first = sheet(FRENCH)[1]
    give_facts(decks, first)
    before = facts(stored(data, first.id))
    second = sheet(later)[1]
    assert (first.name, second.name) == ("Words", "Words (2)")
    assert facts(stored(data, first.id)) == before
    assert sheet(later)[1].id == second.id
    assert sheet(FRENCH)[1].id == first.id


def test_new_photos_on_the_same_card_are_another_deck(imported, holiday, fill, data):
    first = imported(holiday)[1]
    shutil.rmtree(holiday)
    assert imported(fill(holiday, start=20))[1].name == "Holiday (2)"
    assert stored(data, first.id).pairs == first.pairs


def test_a_folder_with_most_photos_of_an_unplugged_deck_is_another(imported, fill, tmp_path, data):
    first = imported(fill(tmp_path / "Drive", 8))[1]
    shutil.rmtree(tmp_path / "Drive")
    second = imported(fill(tmp_path / "Best", 6))[1]
    again = stored(data, first.id)
    assert (again.name, len(again.pairs), second.name) == ("Drive", 8, "Best")


@pytest.mark.parametrize("seed", range(6))
def test_facts_stay_with_their_pairs_through_sorting_and_a_correction(decks, sheet, seed):
    first = sheet(SPANISH)[1]
    give_facts(decks, first)
    rows = SPANISH.replace("dgo", "dog").replace("murciélago", "el murciélago").splitlines()
    random.Random(seed).shuffle(rows)
    report, deck = sheet("\n".join(rows))
    assert (deck.id, report.unplaced) == (first.id, ())
    expected = {pair: " ".join(pair) for pair in pairs_of(deck)}
    expected |= {("dog", "perro"): "dgo perro", ("bat", "el murciélago"): "bat murciélago"}
    assert facts(deck) == expected


def test_facts_stay_when_the_columns_are_swapped(decks, sheet):
    give_facts(decks, sheet(FRENCH)[1])
    deck = sheet("chien,dog\nchat,cat\nhibou,owl\npoule,hen\n")[1]
    assert facts(deck)["chat", "cat"] == "cat chat"


@pytest.mark.parametrize("row", ["", "bat,palo\n", "cow,vaca\n"], ids=["gone", "meaning", "other"])
def test_an_edit_that_cannot_be_placed_is_named_and_kept(decks, sheet, row):
    first = sheet(SPANISH)[1]
    give_facts(decks, first)
    report, deck = sheet(SPANISH.replace("bat,murciélago\n", row))
    assert report.unplaced == ("bat",)
    assert "bat murciélago" not in facts(deck).values()
    draft = decks.draft(deck.id)
    key = key_of(draft, "bat", "murciélago")
    assert (draft.is_left_out(key), draft.pair(key).fact) == (True, {"": "bat murciélago"})


def test_a_change_in_the_source_reaches_the_parts_that_were_not_edited(decks, sheet):
    text = "card,partner,fact\ndog,chien,Barks\ncat,chat,Purrs\nowl,hibou,Hoots\n"
    draft = decks.draft(sheet(text)[1].id)
    draft.set_text(key_of(draft, "dog"), "le chien", is_partner=True)
    draft.save()
    assert facts(sheet(text.replace("Barks", "Woof"))[1])["dog", "le chien"] == "Woof"


@pytest.mark.parametrize("name", ["1.jpg", "1-edited.jpg"])
def test_a_brightened_photo_keeps_its_fact_and_a_new_one_does_not_get_it(
    decks, imported, scene, tmp_path, name
):
    folder = tmp_path / "Photos"
    folder.mkdir()
    for seed in range(6):
        scene(seed).save(folder / f"{seed}.jpg")
    draft = decks.draft(imported(folder)[1].id)
    for number in (1, 2):
        draft.set_fact(draft.keys[number], f"Fact {number}")
    draft.save()
    (folder / "1.jpg").unlink()
    ImageEnhance.Brightness(scene(1)).enhance(1.25).save(folder / name)
    scene(99).save(folder / "2.jpg")
    report, deck = imported(folder)
    assert [pair.fact.get("") for pair in deck.pairs.values()][1:3] == ["Fact 1", None]
    assert len(report.unplaced) == 1


def test_a_saved_game_keeps_its_cards_through_updates_and_edits(decks, sheet, data):
    first = sheet(SPANISH)[1]
    sheet(SPANISH.replace("bat,bate", "bat,el bate").replace("fox,zorro\n", ""))
    draft = decks.draft(first.id)
    draft.set_text(key_of(draft, "cat"), "owl")
    draft.delete(key_of(draft, "hen"))
    draft.save()
    decks.tidy()
    deck = stored(data, first.id)
    for pair_id, pair in first.pairs.items():
        assert deck.side(PairCard(pair_id)) == pair.card
        assert deck.side(PairCard(pair_id, is_partner=True)) == pair.partner


def test_a_photo_that_left_stays_on_the_disk_only_while_a_game_needs_it(imported, holiday, data):
    deck = imported(holiday)[1]
    pair_id, pair = next(iter(deck.pairs.items()))
    (holiday / "0.png").unlink()
    imported(holiday)
    for games in (None, [f'{{"deck": "{deck.id}", "deal": ["{pair_id}"]}}']):
        Catalogue(data, lambda games=games: games).tidy()
        assert pair.card.picture.is_file()
    Catalogue(data, list).tidy()
    assert not pair.card.picture.exists()


def test_a_kiosk_offers_the_new_deck_and_keeps_no_pile_of_old_ones(decks, fill, tmp_path):
    for start in (0, 10, 20):
        shutil.rmtree(tmp_path / "Show", ignore_errors=True)
        folder = fill(tmp_path / "Show", start=start)
        report = decks.start_import([folder], for_kiosk=True).wait()
        decks.tidy()
        decks.reload()
        assert decks.own_names() == {report.deck_id: "Show"}


def test_a_kiosk_does_not_drop_a_deck_that_somebody_made_or_edited(decks, imported, holiday, fill):
    made = imported(holiday)[1]
    shutil.rmtree(holiday)
    edited = decks.start_import([fill(holiday, start=10)], for_kiosk=True).wait().deck_id
    draft = decks.draft(edited)
    draft.set_fact(draft.keys[0], "Ours")
    draft.save()
    shutil.rmtree(holiday)
    newest = decks.start_import([fill(holiday, start=20)], for_kiosk=True).wait().deck_id
    decks.tidy()
    decks.reload()
    assert set(decks.own_names()) == {made.id, edited, newest}


@pytest.mark.parametrize("copy", [shutil.move, shutil.copytree])
def test_a_moved_data_folder_has_the_same_decks(decks, imported, data, fill, tmp_path, copy):
    kept, removed = (imported(fill(data / "decks" / name))[1] for name in ("Kept", "Removed"))
    decks.remove(removed.id)
    moved = tmp_path / "moved"
    copy(data, moved)
    for file in moved.glob("decks/*/*"):
        file.touch()
    there = Catalogue(moved)
    assert (waiting(there), list(there.own_names())) == ([], [kept.id])
    assert there.start_import([fill(moved / "decks/Kept", 5)]).wait().deck_id == kept.id
