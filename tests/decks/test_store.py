import hashlib
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from game.decks.catalogue import Catalogue
from game.decks.failures import Failure
from game.decks.source import Source
from game.decks.store import DeckStore
from game.rules.cards import PairCard
from tests.decks.making import pairs_of, stored, waiting
from tests.player import launched

FORMAT_1 = Path(__file__).with_name("album-format-1.json")
FORMAT_2 = Path(__file__).with_name("album-format-2.json")
FORMAT_3 = Path(__file__).with_name("album-format-3")
SAMPLE = json.loads(FORMAT_1.read_bytes())
SAMPLE_ID = "photos0123456789abcdef"


def manifest(data, deck_id):
    folder = data / "albums" / deck_id
    folder.mkdir(parents=True, exist_ok=True)
    return folder / "album.json"


def python(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, text=True, stdout=subprocess.PIPE).stdout.strip()


def test_playing_cards_load_neither_the_readers_nor_pillow(data):
    script = """
import sys, pathlib, game.cli.window
from game.decks.catalogue import Catalogue
decks = Catalogue(pathlib.Path(sys.argv[1]))
decks.find(decks.ids()[0])
print({"PIL", "game.decks.sheets.rows", "python_calamine", "filelock"} & set(sys.modules))"""
    assert python(script, data).endswith("set()")


def test_a_launch_clears_up_after_an_import_that_was_killed(data, fill, tmp_path):
    script = """
import os, pathlib, sys, time
from game.decks import store
from game.decks.catalogue import Catalogue
store.write_whole = lambda *arguments: os._exit(1)
Catalogue(pathlib.Path(sys.argv[1])).start_import([pathlib.Path(sys.argv[2])])
time.sleep(60)"""
    python(script, data, fill(tmp_path / "Zoo"))
    assert list(data.rglob("*.jpg"))
    with launched(data) as player:
        player.app.start(player.app.go.menu)
    assert not list(data.rglob("*.jpg"))


def test_every_format_is_read(data):
    shutil.copy(FORMAT_1, manifest(data, SAMPLE_ID))
    deck = Catalogue(data).find(SAMPLE_ID)
    assert (deck.name, list(deck.pairs)) == ("Été", SAMPLE["pictures"])
    shutil.copy(FORMAT_2, manifest(data, SAMPLE_ID))
    deck = Catalogue(data).find(SAMPLE_ID)
    assert (deck.name, len(deck.pairs), len(deck.former)) == ("Été", 3, 2)
    shutil.copytree(FORMAT_3, manifest(data, SAMPLE_ID).parent, dirs_exist_ok=True)
    deck = Catalogue(data).find(SAMPLE_ID)
    assert (deck.name, pairs_of(deck)) == ("Été", [("dog", "le chien"), ("cat", "chat")])
    assert [pair.partner.text[""] for pair in deck.former.values()] == ["hibou", "chien"]


def test_a_format_1_deck_keeps_its_id_and_gets_whole_pictures(data, holiday):
    deck_id = Source.of([holiday]).key
    names = [hashlib.sha256(file.read_bytes()).hexdigest()[:20] for file in holiday.iterdir()]
    file = manifest(data, deck_id)
    file.write_text(json.dumps(SAMPLE | {"pictures": names}))
    for name in [*names, "f" * 20]:
        Image.new("RGB", (4, 4)).save(file.with_name(f"{name}.jpg"))
    assert Catalogue(data).start_import([holiday]).wait().deck_id == deck_id
    deck = Catalogue(data).find(deck_id)
    assert {Image.open(deck.pairs[name].card.picture).size for name in names} == {(6, 4)}
    assert deck.side(PairCard("f" * 20)).picture.is_file()
    assert len(list(data.rglob("*.jpg"))) == 5


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        FORMAT_1.read_bytes()[:60],
        FORMAT_1.read_bytes().replace("É".encode(), b"\xff"),
        json.dumps(SAMPLE | {"pictures": ["a", "../d"]}).encode(),
        b'{"format":2,"name":"x","back":"../b.jpg"}',
        b'{"format":2,"name":"x","pairs":{"a":{"card":{"picture":"lost"}}}}',
    ],
    ids=["empty", "list", "cut", "not UTF-8", "path", "back", "no picture"],
)
def test_a_bad_manifest_is_told_once_and_kept_and_costs_no_other_deck(
    imported, data, holiday, content
):
    good = imported(holiday)[1]
    file = manifest(data, SAMPLE_ID)
    file.write_bytes(content)
    decks = Catalogue(data)
    assert decks.find(SAMPLE_ID).pairs == {}
    assert (decks.take_recovered().id, decks.take_recovered()) == (SAMPLE_ID, None)
    assert decks.find(good.id).pairs == good.pairs
    assert b"".join(kept.read_bytes() for kept in file.parent.glob("damaged-*")) == content


def test_a_cut_manifest_gives_every_pair_before_the_cut(imported, data, tmp_path):
    (tmp_path / "Sums.csv").write_text("".join(f"{n} + 1,{n + 1}\n" for n in range(20)))
    deck = imported(tmp_path / "Sums.csv")[1]
    file = manifest(data, deck.id)
    whole = file.read_bytes()
    for length in range(30, len(whole), 7):
        file.write_bytes(whole[:length])
        found = stored(data, deck.id)
        assert found.name == "Sums"
        assert pairs_of(found) == pairs_of(deck)[: whole[:length].count(b'"}}}')]


def test_one_bad_byte_in_a_manifest_costs_no_photo_and_at_most_one_fact(
    decks, imported, data, holiday
):
    draft = decks.draft(imported(holiday)[1].id)
    for key in draft.keys:
        draft.set_fact(key, f"About {key}")
    draft.save()
    decks.tidy()
    file = manifest(data, draft.id)
    whole = file.read_bytes()
    for at in range(0, len(whole), 5):
        file.write_bytes(whole[:at] + b"\0" + whole[at + 1 :])
        pairs = stored(data, draft.id).pairs.values()
        assert len({pair.card.picture for pair in pairs}) == 4
        assert sum(bool(pair.fact) for pair in pairs) >= 3


def test_a_lost_manifest_leaves_a_deck_of_its_photos(imported, data, holiday):
    deck = imported(holiday)[1]
    manifest(data, deck.id).unlink()
    assert len(Catalogue(data).take_recovered().pairs) == 4


def test_a_torn_edit_costs_only_itself(decks, imported, data, holiday):
    draft = decks.draft(imported(holiday)[1].id)
    for key in draft.keys[:2]:
        draft.set_fact(key, "Typed")
        draft.save()
    (journal,) = data.rglob("edits.jsonl")
    journal.write_bytes(journal.read_bytes()[:-9])
    assert [bool(p.fact) for p in stored(data, draft.id).pairs.values()][:2] == [True, False]


def test_a_deck_from_a_later_release_is_left_alone(imported, data, holiday):
    deck = imported(holiday)[1]
    file = manifest(data, deck.id)
    file.write_text('{"format": 4}')
    assert imported(holiday)[1].id != deck.id
    Catalogue(data, list).tidy()
    assert (file.read_text(), len(list(file.parent.glob("*.jpg")))) == ('{"format": 4}', 4)


@pytest.mark.parametrize("text", ["", ".", "..", "../decks", "a\0b", "\ud800", "x" * 999])
def test_no_stored_id_leads_out_of_its_folder(decks, imported, holiday, text):
    deck = imported(holiday)[1]
    decks.remove(text)
    assert (decks.find(text), list(decks.own_names())) == (None, [deck.id])


def test_listing_decks_reads_none_of_them(imported, data, holiday, monkeypatch):
    deck = imported(holiday)[1]
    monkeypatch.delattr(DeckStore, "manifest")
    assert Catalogue(data).own_names() == {deck.id: "Holiday"}


def test_what_another_copy_does_is_noticed_and_other_decks_stay(
    decks, imported, data, fill, tmp_path
):
    changed, kept, gone = (imported(fill(tmp_path / name))[1] for name in "abc")
    revision = decks.revision
    decks.poll()
    assert decks.revision == revision
    Catalogue(data).start_import([fill(tmp_path / "a", 5)]).wait()
    Catalogue(data).remove(gone.id)
    decks.poll()
    assert decks.revision > revision
    assert (len(decks.find(changed.id).pairs), decks.find(gone.id)) == (5, None)
    assert decks.find(kept.id) is kept
    assert len(list(data.rglob("*.jpg"))) == 9


@pytest.mark.parametrize(
    ("step", "ending"),
    [("copy", "quit"), ("copy", "kill"), ("manifest", "kill")],
)
@pytest.mark.parametrize("earlier", [0, 2])
def test_an_import_that_never_ends_leaves_no_copies(
    imported, data, fill, tmp_path, step, ending, earlier
):
    if earlier:
        imported(fill(tmp_path / "Zoo", earlier))
    script = """
import os, pathlib, sys, threading
from game.decks import store
from game.decks.catalogue import Catalogue
from game.decks.pictures import reduced
data, folder, step, ending = sys.argv[1:]
reached, reduced_copy = threading.Event(), reduced.reduced_copy
def stop(*arguments):
    reached.set()
    threading.Event().wait()
if step == "copy":
    reduced.reduced_copy = lambda path: stop() if path.name == "3.png" else reduced_copy(path)
else:
    store.write_whole = stop
Catalogue(pathlib.Path(data)).start_import([pathlib.Path(folder)])
reached.wait(60)
if ending == "kill":
    os._exit(1)"""
    python(script, data, fill(tmp_path / "Zoo"), step, ending)
    if ending == "kill":
        assert len(list(data.rglob("*.jpg"))) > earlier
        Catalogue(data).reload()
    assert len(list(data.rglob("*.jpg"))) == earlier


@pytest.mark.parametrize("count", [4, 1], ids=["imported", "refused"])
def test_a_folder_in_decks_waits_until_it_is_tried_and_when_it_changes(decks, data, fill, count):
    zoo = fill(data / "decks" / "Zoo", count)
    fill(data / "decks" / ".hidden")
    assert waiting(decks) == [zoo]
    decks.start_import([zoo]).wait()
    (zoo / "Thumbs.db").touch()
    assert waiting(decks) == waiting(Catalogue(data)) == []
    fill(zoo / "deeper", 1, start=9)
    assert waiting(decks) == waiting(Catalogue(data)) == [zoo]


def test_a_sheet_put_in_decks_while_the_game_runs_is_noticed(decks, data):
    assert decks.poll() is None
    (data / "decks").mkdir(parents=True)
    (data / "decks" / "words.csv").write_text("a,b\nc,d")
    polls = (decks.poll() or time.sleep(0.01) for _ in range(3000))
    assert next(filter(None, polls)) == data / "decks" / "words.csv"


def test_a_removed_deck_stays_away_until_its_folder_changes(decks, imported, data, fill):
    zoo = fill(data / "decks" / "Zoo")
    deck = imported(zoo)[1]
    fill(zoo, 1, start=8)
    decks.remove(deck.id)
    assert waiting(Catalogue(data)) == []
    fill(zoo, 1, start=9)
    assert waiting(Catalogue(data)) == [zoo]


def test_a_folder_in_decks_that_gets_its_old_name_back_is_noticed(decks, imported, data, fill):
    zoo = fill(data / "decks" / "Zoo")
    imported(zoo)
    park = zoo.rename(zoo.with_name("Park"))
    imported(park)
    assert waiting(decks) == []
    park.rename(zoo)
    assert waiting(decks) == [zoo]


def test_an_import_that_cannot_be_saved_waits_for_the_next_launch(decks, data, fill):
    zoo = fill(data / "decks" / "Zoo")
    (data / "albums").touch()
    assert decks.start_import([zoo]).wait().failure is Failure.UNWRITABLE
    assert waiting(decks) == []
    assert waiting(Catalogue(data)) == [zoo]
