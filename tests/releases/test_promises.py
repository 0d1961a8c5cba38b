"""What the first release stored, dealt and exported means the same today."""

import json

import pytest

from game.cli import export
from game.decks.catalogue import Catalogue
from game.modes.classic.play.line import from_line
from game.modes.classic.play.match import Match
from game.modes.classic.play.record import new_record
from game.modes.classic.screens.results.scene import ResultsPage
from game.players.player import GUEST
from game.rules.setup import HouseRules, Level, Setup
from game.settings import Hold, Pace, Settings
from tests.player import launched
from tests.releases.first import AT_HOME, EXPORTED, FACTS, NAMES, OMAR, PHOTOS, ids_by_name
from tests.storage.making import keeps
from tests.storage.scores import scores
from tests.worked import cut

BY_ID = {line["id"]: line for line in EXPORTED}


def test_every_game_opens_with_its_people_and_its_flips(storage):
    games = storage.history.latest(0, 99)
    assert (len(games), storage.trouble) == (AT_HOME, None)
    for game in games:
        line = BY_ID[game.id]
        assert [seat.name for seat in game.setup.seats] == [
            seat["name"] for seat in line["setup"]["seats"]
        ]
        assert (list(game.flips), list(game.state.pairs)) == (line["flips"], line["pairs"])


def test_the_settings_the_last_set_up_and_the_kiosks_scores_are_kept(storage):
    assert storage.settings == Settings(
        pace=Pace.FAST, theme="midnight", large_index=True, volume=40, hold=Hold.SECONDS_3,
        captions=True, language="de",
    )  # fmt: skip
    setup, ids = storage.last_setup, ids_by_name(storage)
    assert (setup.cards, setup.deck, setup.first) == (12, PHOTOS, 0)
    assert [(s.name, s.player, s.level, s.hints, s.head_start) for s in setup.seats] == [
        ("Zoë", ids["Zoë"], None, False, False),
        ("Nadia", ids["Nadia"], None, False, False),
        ("美咲", ids["美咲"], None, True, True),
        ("", None, Level.HARD, False, False),
    ]
    assert [list(score) for score in scores(storage.kiosk, 8)] == FACTS["scores"]


def test_the_photo_deck_has_all_its_pictures(data):
    deck = Catalogue(data).find(PHOTOS)
    assert (deck.name, len(deck.pairs)) == ("Holiday", 7)
    assert all(pair.card.picture.is_file() for pair in deck.pairs.values())


def test_both_unfinished_games_are_continued_and_finished(data):
    unfinished = [line for line in EXPORTED if not line["finished"]]
    assert len(unfinished) == 2
    for line in reversed(unfinished):
        with launched(data) as player:
            player.frame_ms = 100
            player.press("Continue")
            assert player.director.record.id == line["id"]
            assert list(player.flips[: len(line["flips"])]) == line["flips"]
            player.my_turn()
            state = player.director.match.state
            if state.open is not None:
                key = state.deal[state.open].key
                partners = (n for n in state.left - {state.open} if state.deal[n].key == key)
                player.click(player.card(min(partners)))
                player.wait(1500)
            player.finish()
            assert player.at(ResultsPage)
    with launched(data) as player:
        assert "Continue" not in player.reads()
        assert player.app.storage.history.count() == AT_HOME


def test_names_are_saved_players_with_their_records_and_bests(storage):
    ids, statistics = ids_by_name(storage), storage.history.statistics("classic")
    assert sorted(ids) == sorted(NAMES)
    for name, records in FACTS["records"].items():
        player = ids[name] if name else GUEST
        # The release denied Omar this one, for a colour rule that animals do not have.
        gained = [["animals", 8, 6, BY_ID["f29e1d2d19fbe22f"]["elapsed"]]] * (name == OMAR)
        tally = [[*row, GUEST] for row in records["tally"]]
        if name == OMAR:  # The release said that he lost this one to the CPU, though Zoë won it.
            tally[0] = [None, "cards", 20, 0, 0, 1, ids["Zoë"]]
        assert [list(row) for row in statistics.tally(player)] == tally
        assert [list(row) for row in statistics.bests(player)] == records["bests"] + gained


@pytest.mark.parametrize("migrated", [False, True])
def test_export_keeps_its_format_and_the_value_of_every_key(data, storage, capsys, migrated):
    if migrated:
        storage.save_settings(Settings())
        storage.flush()
    assert export.run(data) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {line["format"] for line in lines} == {1}
    assert keeps(lines, EXPORTED)


def dealt(deck, cards, by_colour, number):
    setup = Setup(cards, deck.id, house=HouseRules(match_colour=by_colour))
    record = new_record(setup, number, deck.draw(cards, number))
    return [record.first, record.seed, " ".join(card.face.code for card in record.deal)]


def test_a_deal_number_gives_the_deal_that_it_gave(data):
    decks = Catalogue(data)
    assert {row[0] for row in FACTS["deals"]} == {"cards", "animals", PHOTOS}
    for deck, cards, by_colour, number, *expected in FACTS["deals"]:
        assert dealt(decks.find(deck), cards, by_colour, number) == expected


def test_the_same_photos_imported_anew_give_the_same_deals(data, tmp_path):
    decks = Catalogue(tmp_path / "fresh")
    deck_id = decks.start_import([data / "decks/Holiday"]).wait().deck_id
    decks.reload()
    for deck, cards, by_colour, number, *expected in FACTS["deals"]:
        if deck == PHOTOS:
            assert dealt(decks.find(deck_id), cards, by_colour, number) == expected


@pytest.mark.parametrize("game_id", FACTS["memories"])
def test_a_replayed_cpu_remembers_what_it_did_then(game_id):
    """If retuning the levels breaks this, keep the old ones under their `cpu_edition`."""
    record = from_line(json.dumps(BY_ID[game_id]))
    match, memories = Match(cut(record, 0)), []
    (cpu,) = match.opponents.values()
    for slot, clock in zip(record.flips, record.times, strict=True):
        match.flip(slot, clock)
        memories.append(" ".join(map(str, sorted(cpu.remembered()))))
    assert memories == FACTS["memories"][game_id]
