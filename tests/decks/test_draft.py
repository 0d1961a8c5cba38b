import csv
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.decks.built_in import built_in_ids
from game.decks.catalogue import Catalogue
from game.decks.failures import Failure, FailureError
from game.decks.manifest import Framing
from game.decks.naming import one_line
from game.decks.sheets.escaping import escaped, names_picture, unescaped
from game.rules.cards import PairCard


@pytest.fixture
def draft(decks, holiday):
    draft = decks.draft()
    draft.add([holiday]).wait()
    return draft


def size(side):
    return Image.open(side.picture).size


def told(deck):
    """Everything that a player can tell about a deck."""

    def side(side):
        is_photo = side.picture and side.picture.suffix == ".jpg"
        picture = size(side) if is_photo else side.picture and side.picture.read_bytes()
        return picture, side.text, side.sound and side.sound.read_bytes()

    pairs = [(side(p.card), side(p.partner), p.title, p.fact) for p in deck.pairs.values()]
    return deck.names, deck.languages, deck.wide, bool(deck.back), pairs


def elsewhere(folder):
    decks = Catalogue(folder.parent / "other copy")
    report = decks.start_import([folder]).wait()
    decks.reload()
    assert not report.skipped
    return decks.find(report.deck_id)


def test_typed_pairs_make_a_deck_once_there_are_two(decks):
    draft = decks.draft()
    draft.add_pair("cat", "chat")
    assert not draft.can_save
    with pytest.raises(FailureError, match="at least 2"):
        draft.save()
    dog = draft.add_pair("dog")
    draft.set_text(dog, " chien ", is_partner=True)
    draft.rename("French")
    deck = decks.find(draft.save())
    assert (deck.name, deck.pairs[dog].partner.text) == ("French", {"": "chien"})
    assert not draft.is_changed


def test_the_first_row_can_be_headings_or_a_pair(decks):
    draft = decks.draft()
    draft.paste("English\tFrench\ncat\tchat\ndog\tchien").wait()
    assert draft.first_row == (("English", "French"), True)
    assert (len(draft.pairs), draft.deck.languages) == (2, ("en", "fr"))
    draft.use_headings(False).wait()
    assert (len(draft.pairs), draft.first_row.is_headings) == (3, False)


def test_the_choice_of_headings_survives_an_import(decks, imported, tmp_path):
    (tmp_path / "list.csv").write_text("Mine,Yours\na,b\nc,d")
    draft = decks.draft()
    draft.add([tmp_path / "list.csv"]).wait()
    draft.use_headings(True).wait()
    draft.save()
    assert len(imported(tmp_path / "list.csv")[1].pairs) == 2


def test_a_partner_leaves_the_list_and_comes_back(draft):
    first, second, *_others = draft.pairs
    picture = draft.pairs[second].card
    draft.set_partner(first, second)
    assert (draft.pairs[first].partner, second in draft.pairs) == (picture, False)
    draft.set_text(first, "track", is_partner=True)
    assert second in draft.pairs
    draft.set_partner(first, first)
    assert draft.pairs[first].partner == draft.pairs[first].card


def test_turning_and_cropping_can_be_undone_after_saving(decks, draft, data):
    key = next(iter(draft.pairs))
    draft.set_framing(key, Framing(0, (0, 0, 0.5, 1)))
    draft.rotate(key)
    deck = decks.find(draft.save())
    assert size(deck.pairs[key].card) == (4, 3)
    again = decks.draft(deck.id)
    again.set_framing(key, Framing())
    whole = decks.find(again.save()).pairs[key].card
    assert (size(whole), len(list(data.rglob("*.jpg")))) == ((6, 4), 4)
    assert whole.picture != deck.pairs[key].card.picture


def test_edits_survive_an_import_of_the_folder(decks, draft, imported, holiday, fill, tmp_path):
    titled, out, turned, _other = draft.pairs
    draft.set_title(titled, "Beach")
    draft.set_fact(titled, "It rained.")
    draft.leave_out(out)
    draft.rotate(turned)
    draft.add([fill(tmp_path / "More", 1, start=50)]).wait()
    typed = draft.add_pair("sun")
    draft.rename("Summer")
    deck_id = draft.save()
    deck = imported(fill(holiday, 1, start=90))[1]
    assert (deck.id, deck.name, len(deck.pairs), typed in deck.pairs) == (
        deck_id,
        "Summer",
        6,
        True,
    )
    assert (deck.pairs[titled].title, deck.pairs[titled].fact) == (
        {"": "Beach"},
        {"": "It rained."},
    )
    assert size(deck.pairs[turned].card) == (4, 6)
    assert deck.side(PairCard(out)).picture.is_file()
    again = decks.draft(deck_id)
    again.bring_back(out)
    assert out in decks.find(again.save()).pairs


def test_saving_keeps_what_was_imported_while_the_draft_was_open(
    decks, draft, imported, holiday, fill
):
    deck_id, key = draft.save(), next(iter(draft.pairs))
    draft.set_title(key, "Beach")
    imported(fill(holiday, 1, start=90))
    draft.save()
    deck = decks.find(deck_id)
    assert (len(deck.pairs), deck.pairs[key].title) == (5, {"": "Beach"})


def test_discarding_leaves_nothing(decks, draft, data, contents, fill, tmp_path, before_decoding):
    started, go_on = threading.Event(), threading.Event()
    before_decoding(lambda path: (started.set(), go_on.wait()))
    work = draft.add([fill(tmp_path / "More", start=50)])
    assert started.wait(30)
    draft.discard()
    go_on.set()
    assert work.wait().failure is Failure.CANCELLED
    assert (contents(data), decks.own_names()) == ({}, {})


def test_an_export_reads_back_the_same_and_overwrites_nothing(draft, tmp_path, contents):
    first, second, third, _other = draft.pairs
    draft.set_partner(first, second)
    draft.rotate(third)
    draft.set_fact(third, '@a, "b";=c')
    for card, partner in [("=1+1", "-2"), ("'=x", "cat.png"), ("card", "+"), ("'tis", "猫")]:
        draft.add_pair(card, partner)
    draft.rename("../Holiday?")
    originals = contents(tmp_path / "Holiday")
    folder = draft.export(tmp_path)
    assert (folder, contents(tmp_path / "Holiday")) == (tmp_path / "Holiday (2)", originals)
    rows = csv.reader((folder / "deck.csv").read_text("utf-8-sig").splitlines())
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert told(elsewhere(folder)) == told(draft.deck)


@pytest.mark.parametrize("deck_id", built_in_ids()[1:])
def test_a_built_in_deck_is_copied_and_can_be_exported(decks, deck_id, tmp_path):
    draft = decks.draft(deck_id)
    copy = decks.find(draft.save())
    assert copy.own
    assert told(copy)[1:] == told(decks.find(deck_id))[1:]
    assert told(elsewhere(draft.export(tmp_path))) == told(copy)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"'=+-@a 猫", ".png"])).map("".join).map(one_line))
def test_any_text_is_written_as_text(text):
    cell = escaped(text)
    assert not cell.startswith(tuple("=+-@"))
    assert not names_picture(cell)
    assert unescaped(cell) == text
