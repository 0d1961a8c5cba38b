"""Editing a deck: only what was chosen changes, and every step can be undone."""

import csv
import random
import zipfile
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.assets import ASSETS
from game.decks.catalogue import Catalogue
from game.decks.job import Progress
from game.decks.manifest import Framing
from game.decks.naming import one_line
from game.decks.sheets.safe_csv import escaped, names_picture, unescaped
from game.decks.skipping import SkipError
from game.decks.source import Source
from game.rules.cards import PairCard
from tests.decks.making import beep, pairs_of, stored


@pytest.fixture
def draft(decks, imported, holiday):
    return decks.draft(imported(holiday)[1].id)


@pytest.fixture
def spoken(decks, imported, tmp_path):
    """A draft whose first pair has a sound on each card, and a fact in two languages."""
    beep(tmp_path / "dog.wav", 440)
    beep(tmp_path / "chien.wav", 550)
    (tmp_path / "words.csv").write_text(
        "card,partner,sound,partner sound,fact,fact.fr\n"
        "dog,chien,dog.wav,chien.wav,It barks.,Il aboie.\ncat,chat\nowl,hibou\n"
    )
    return decks.draft(imported(tmp_path / "words.csv")[1].id)


def add(decks, draft, path):
    with closing(decks.importer(Source.of([path]))) as importer:
        importer.read(Progress())
        return draft.add_pairs(importer.found, importer.staging)


def size(side):
    with Image.open(side.picture) as picture:
        return picture.size


def told(deck):
    """Everything that a player can tell about a deck."""

    def side(side):
        is_photo = side.picture and side.picture.suffix == ".jpg"
        return size(side) if is_photo else bool(side.picture), side.text, bool(side.sound)

    pairs = [(side(p.card), side(p.partner), p.title, p.fact) for p in deck.pairs.values()]
    return deck.names, deck.wide, pairs


def elsewhere(folder):
    decks = Catalogue(folder.parent / "other copy")
    report = decks.start_import([folder]).wait()
    decks.reload()
    assert not report.skipped
    return decks.find(report.deck_id)


def test_one_typed_pair_is_kept_though_it_makes_no_game(decks, data):
    draft = decks.draft()
    draft.set_text(draft.add_pair("dog"), " chien ", is_partner=True)
    draft.rename("French")
    draft.save()
    deck = Catalogue(data).find(draft.id)
    assert (deck.name, pairs_of(deck), deck.makes_any_game) == ("French", [("dog", "chien")], False)


def test_a_partner_leaves_the_list_and_comes_back(draft):
    first, second, *_others = draft.keys
    picture = draft.pair(second).card
    draft.set_partner(first, second)
    assert (draft.pair(first).partner, second in draft.keys) == (picture, False)
    draft.set_text(first, "track", is_partner=True)
    assert second in draft.keys
    draft.set_partner(first, first)
    assert draft.pair(first).partner == draft.pair(first).card


@pytest.mark.parametrize("partner", [0, 1], ids=["the same card", "another card"])
def test_choosing_a_partner_keeps_both_sounds(spoken, partner):
    key = spoken.keys[0]
    before = spoken.pair(key)
    spoken.set_partner(key, spoken.keys[partner])
    after = spoken.pair(key)
    assert after.partner.text == {"": ["dog", "cat"][partner]}
    assert (after.card.sound, after.partner.sound) == (before.card.sound, before.partner.sound)


def test_a_sound_is_given_to_one_card_and_taken_away(spoken, tmp_path, data):
    key = spoken.keys[1]
    spoken.set_sound(key, beep(tmp_path / "chat.wav", 660), is_partner=True)
    spoken.set_sound(spoken.keys[0], None)
    spoken.save()
    dog, cat, _owl = stored(data, spoken.id).pairs.values()
    assert (dog.card.sound, cat.card.sound, dog.partner.sound.is_file()) == (None, None, True)
    assert cat.partner.sound.read_bytes() == (tmp_path / "chat.wav").read_bytes()


def test_clearing_a_fact_keeps_it_in_the_other_languages(spoken):
    spoken.set_fact(spoken.keys[0], "")
    assert spoken.pair(spoken.keys[0]).fact == {"fr": "Il aboie."}


def test_two_open_copies_keep_both_edits_of_one_pair(spoken, data):
    other, key = Catalogue(data).draft(spoken.id), spoken.keys[0]
    spoken.set_title(key, "Rex")
    other.set_text(key, "le chien", is_partner=True)
    other.rename("Pets")
    other.save()
    spoken.save()
    deck = stored(data, spoken.id)
    pair = next(iter(deck.pairs.values()))
    assert (deck.name, pair.title, pair.partner.text) == ("Pets", {"": "Rex"}, {"": "le chien"})
    spoken.undo()
    spoken.save()
    pair = next(iter(stored(data, spoken.id).pairs.values()))
    assert (pair.title, pair.partner.text) == ({"": "dog"}, {"": "le chien"})


@pytest.mark.parametrize("seed", range(8))
def test_any_edits_can_be_undone_and_redone_one_by_one(draft, data, seed):
    chance = random.Random(seed)
    edits = [
        lambda key, text: draft.add_pair(text),
        lambda key, text: draft.rename(text),
        lambda key, text: draft.set_title(key, text),
        lambda key, text: draft.set_fact(key, text),
        lambda key, text: draft.set_text(key, text, is_partner=True),
        lambda key, text: draft.set_left_out(key, not draft.is_left_out(key)),
        lambda key, text: draft.rotate(key) if draft.whole_picture(key) else draft.add_pair(text),
        lambda key, text: draft.delete(key) if len(draft.keys) > 1 else draft.add_pair(text),
    ]

    def saved():
        draft.save()
        names, _wide, pairs = told(stored(data, draft.id))
        return names, pairs

    states = [saved()]
    for number in range(12):
        chance.choice(edits)(chance.choice(draft.keys), f"text {number}")
        states.append(saved())
    for state in reversed(states[:-1]):
        draft.undo()
        assert saved() == state
    assert not draft.can_undo
    for state in states[1:]:
        draft.redo()
        assert saved() == state
    assert not draft.can_redo


def test_one_edit_does_not_write_the_whole_deck(draft, data):
    (manifest,) = data.rglob("album.json")
    before = manifest.read_bytes()
    draft.set_title(draft.keys[0], "Beach")
    draft.save()
    assert manifest.read_bytes() == before
    assert next(iter(stored(data, draft.id).pairs.values())).title == {"": "Beach"}


def test_a_crop_can_be_taken_back_in_a_later_visit(decks, draft, data):
    key = draft.keys[0]
    draft.set_framing(key, Framing(0, (0, 0, 0.5, 1)))
    draft.rotate(key)
    draft.save()
    assert size(stored(data, draft.id).pairs[key].card) == (4, 3)
    again = decks.draft(draft.id)
    again.set_framing(key, Framing())
    again.save()
    draft.close()
    again.close()
    decks.tidy()
    assert size(stored(data, draft.id).pairs[key].card) == (6, 4)
    assert len(list(data.rglob("*.jpg"))) == 4


def test_edits_survive_an_import_of_the_folder(decks, draft, imported, holiday, fill, tmp_path):
    titled, out, turned, deleted = draft.keys
    draft.set_title(titled, "Beach")
    draft.set_fact(titled, "It rained.")
    draft.set_left_out(out, True)
    draft.rotate(turned)
    draft.delete(deleted)
    add(decks, draft, fill(tmp_path / "More", 1, start=50))
    typed = draft.add_pair("sun")
    draft.rename("Summer")
    draft.save()
    decks.tidy()
    deck = imported(fill(holiday, 1, start=90))[1]
    assert (deck.id, deck.name, len(deck.pairs)) == (draft.id, "Summer", 5)
    assert (typed in deck.pairs, deleted in deck.pairs) == (True, False)
    assert (deck.pairs[titled].title[""], deck.pairs[titled].fact[""]) == ("Beach", "It rained.")
    assert size(deck.pairs[turned].card) == (4, 6)
    assert deck.side(PairCard(out)).picture.is_file()
    again = decks.draft(deck.id)
    again.set_left_out(out, False)
    again.save()
    assert out in decks.find(deck.id).pairs


def test_saving_keeps_what_was_imported_while_the_draft_was_open(
    decks, draft, imported, holiday, fill
):
    key = draft.keys[0]
    draft.set_title(key, "Beach")
    imported(fill(holiday, 1, start=90))
    draft.save()
    deck = decks.find(draft.id)
    assert (len(deck.pairs), deck.pairs[key].title) == (5, {"": "Beach"})


def test_a_deleted_photo_leaves_the_disk_and_undo_still_brings_it_back(decks, draft, data):
    key = draft.keys[0]
    photo = draft.pair(key).card.picture
    draft.delete(key)
    draft.save()
    decks.tidy()
    draft.undo()
    draft.save()
    assert stored(data, draft.id).pairs[key].card.picture.is_file()
    draft.redo()
    draft.save()
    draft.close()
    decks.tidy()
    assert not list(data.rglob(photo.name))


def test_a_draft_that_is_never_saved_leaves_nothing(decks, data, contents, holiday):
    draft = decks.draft()
    add(decks, draft, holiday)
    draft.close()
    assert (contents(data), decks.own_names()) == ({}, {})


def test_adding_the_same_pairs_again_adds_nothing(decks, draft, holiday, fill):
    assert len(add(decks, draft, fill(holiday, 5))) == 1


def test_an_export_reads_back_the_same_and_overwrites_nothing(draft, tmp_path):
    first, second, third, _other = draft.keys
    draft.set_partner(first, second)
    draft.rotate(third)
    draft.set_fact(third, '@a, "b";=c')
    for card, partner in [("=1+1", "-2"), ("'=x", "cat.png"), ("card", "+"), ("'tis", "猫")]:
        draft.set_text(draft.add_pair(card), partner, is_partner=True)
    draft.rename("../Holiday?")
    (tmp_path / "Holiday.zip").write_text("mine")
    file = draft.export(tmp_path)
    assert (file.name, (tmp_path / "Holiday.zip").read_text()) == ("Holiday (2).zip", "mine")
    rows = csv.reader(zipfile.Path(file, "deck.csv").read_text("utf-8-sig").splitlines())
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert told(elsewhere(file)) == told(draft.deck)


@pytest.mark.parametrize("deck_id", ["animals", "garden"])
def test_a_built_in_decks_folder_imports_and_can_be_exported(decks, imported, deck_id, tmp_path):
    copy = imported(ASSETS / "decks" / deck_id)[1]
    assert told(elsewhere(decks.draft(copy.id).export(tmp_path))) == told(copy)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"'=+-@a 猫", ".png"])).map("".join).map(one_line))
def test_any_text_is_written_as_text(text):
    cell = escaped(text)
    assert not cell.startswith(tuple("=+-@"))
    assert not names_picture(cell)
    assert unescaped(cell) == text


def test_a_sound_is_refused_in_the_editor_as_it_would_be_in_a_sheet(decks, tmp_path):
    draft = decks.draft()
    key = draft.add_pair("cat")
    with pytest.raises(SkipError, match="NOT_A_SOUND"):
        draft.set_sound(key, beep(tmp_path / "cat.wav").rename(tmp_path / "cat.recording"))
    assert draft.pair(key).card.sound is None
