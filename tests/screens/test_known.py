"""What is known of a deck, from games that were really played, and practising it."""

import csv

import pytest

from game.players.player import Player
from game.rules.cards import PairCard
from game.rules.setup import HouseRules, Seat
from tests.player import game
from tests.screens.home import drop, has, own_decks, patiently, tap, until_it_reads

WORDS = "dog,chien\ncat,chat\n=1+1,2\n" + "".join(f"word {n},mot {n}\n" for n in range(17))
ANN, BO = Player("Ann", "fox", 0), Player("@Bo", "panda", 1)


@pytest.fixture
def deck(player, tmp_path):
    player.frame_ms = 100
    (tmp_path / "Words.csv").write_text(WORDS)
    drop(player, tmp_path / "Words.csv")
    tap(player, "end")
    patiently(player, lambda: has(player, "start"))
    player.app.go.menu()
    for person in (ANN, BO):
        player.app.storage.roster.save(person)
    return own_decks(player)[0]


def play(player, deck, seat, misses=(), face_up=True):
    """A game of the first four pairs. A miss is a pair's card, and then another's partner."""
    ids = list(deck.pairs)
    setup = game(seat, cards=8, deck=deck.id, house=HouseRules(face_up=face_up))
    player.app.go.practise(setup, 1, ids[:4])
    faces = [card.face for card in player.record.deal]
    for card, partner in misses:
        player.my_turn()
        for face in (PairCard(ids[card]), PairCard(ids[partner], is_partner=True)):
            player.click(player.card(faces.index(face)))
        player.wait(3000)
    player.finish()


def rows(player):
    controls = player.scene.controls.all.items()
    return [control.label for key, control in controls if key[0] == "pair"]


def test_wrong_answers_come_first_and_forgotten_places_are_kept_apart(player, deck):
    play(player, deck, ANN.seat(), [(0, 1), (1, 2), (1, 2)], face_up=False)
    play(player, deck, ANN.seat(), [(2, 0), (2, 1)])
    player.press("What is known")
    assert rows(player)[0] == (
        "=1+1 – 2. Played: 2  ·  Wrong: 2  ·  Place forgotten: 0. "
        "Confused with: dog – chien; cat – chat"
    )
    assert rows(player)[1] == "cat – chat. Played: 2  ·  Wrong: 0  ·  Place forgotten: 2"
    assert "To practise: 1" in player.reads()


def test_one_tap_deals_the_weak_pair_with_untried_ones_face_up(player, deck):
    play(player, deck, ANN.seat(), [(1, 0)])
    player.press("What is known", "Practise these")
    setup, keys = player.record.setup, {card.key for card in player.record.deal}
    assert (setup.cards, setup.rules.face_up, setup.seats[0].player) == (16, True, ANN.id)
    assert list(deck.pairs)[1] in keys


def test_a_practice_deal_is_played_again_with_the_same_cards(player, deck):
    tap(player, "New game", "deck", ("known", deck.id), "Practise these")
    practised = player.record
    player.finish()
    player.press("Review", "Play this deal again")
    assert player.record.id != practised.id
    assert player.record.deal == practised.deal


def test_the_replay_calls_a_face_up_pair_neither_lucky_nor_remembered(player, deck):
    play(player, deck, ANN.seat(), [])
    player.press("Review", "replay", "play", "after", "after")
    assert player.scene.captions[0].texts[0].lines[-1].endswith(": a pair.")


def test_each_player_and_team_has_a_page_and_all_go_in_one_safe_sheet(player, deck, home):
    team = Seat(name="Owls", members=(ANN.member(), BO.member()))
    for seat, misses in ((ANN.seat(), [(0, 2)]), (team, []), (BO.seat(), [(2, 0)])):
        play(player, deck, seat, misses)
    player.app.go.menu()
    tap(player, "New game", "deck", ("known", deck.id))
    assert rows(player)[0].startswith("=1+1")
    player.press(("Player", 1), ("Player", 1))
    assert ("Ann" in player.reads(), rows(player)[0][:3]) == (True, "dog")
    tap(player, "save", "Desktop", "Save here")
    until_it_reads(player, "It is in the file")
    text = (home / "Desktop/Words, what is known.csv").read_text("utf-8-sig")
    sheet = list(csv.DictReader(text.splitlines()))
    assert [row["player"] for row in sheet[::20]] == ["'@Bo", "Owls", "Ann"]
    assert [sheet[40][key] for key in ("card", "wrong", "confused with")] == [
        "dog",
        "1",
        "'=1+1 – 2",
    ]
    assert not any(cell.startswith(tuple("=+-@")) for row in sheet for cell in row.values())


def test_it_is_reached_from_the_history(player, deck):
    play(player, deck, ANN.seat(), [(1, 0)])
    player.press("Review", "What is known")
    assert rows(player)[0].startswith("cat – chat")


def test_a_deck_that_nobody_has_played_can_be_practised(player, deck):
    tap(player, "New game", "deck", ("known", deck.id))
    assert "Untried: 20" in player.reads()
    player.press("Practise these")
    assert player.record.setup.cards == 16
