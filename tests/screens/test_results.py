from dataclasses import replace

import pygame
import pytest

from game.language import languages
from game.modes.classic.screens.results.scene import ResultsPage
from game.players.characters import cast
from game.rules.cards import PairCard
from game.rules.setup import Level, Seat
from game.screens.pairs import PairsPage
from game.ui import cards
from game.ui.scales import TOUCH
from game.ui.sheet import Sheet
from tests.people import as_people
from tests.player import EASY, PERSON, game, launched
from tests.worked import finished, table, worked

SWEEP = [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11]
WON, LOST = worked(SWEEP, None, Level.EASY), worked([0, 1, *SWEEP], None, Level.EASY)


@pytest.fixture
def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.context.audio, "play", sounds.append)
    return sounds


def shown(player, record):
    player.context.stores.games.save(record)
    player.app.go.only(ResultsPage(player.context, record))
    player.settle()


def picture(player):
    return pygame.image.tobytes(player.screen, "RGB")


@pytest.mark.parametrize(("record", "last"), [(WON, "win"), (LOST, "loss")])
def test_the_count_comes_before_the_verdict(player, heard, record, last):
    shown(player, record)
    player.wait(4000)
    assert heard == ["count"] * 6 + [last]


def test_until_the_count_is_over_a_win_looks_no_different_at_the_top(player):
    tops = []
    for record in (WON, LOST):
        shown(player, record)
        player.wait(1000)
        tops.append(pygame.image.tobytes(player.screen.subsurface(0, 0, 800, 90), "RGB"))
    assert tops[0] == tops[1]


def test_a_new_best_has_its_stars_and_then_its_own_sound(player, heard):
    shown(player, worked(SWEEP, None))
    player.wait(5000)
    assert heard[6:] == ["star"] * 3 + ["best"]
    assert "A new best!" in player.reads()
    assert "For three stars, finish in 12 turns or fewer." in player.reads()


def test_nobody_is_labelled_and_the_loser_is_praised(player):
    shown(player, replace(LOST, setup=replace(LOST.setup, seats=(Seat(hints=True), EASY))))
    assert player.scene.spoken == (
        "Good game! Pip wins with 6 pairs. "
        "You found 0 pairs. Discovered 2 cards! Pip found 6 pairs. Cheep! That was fun!"
    )
    assert "Loss" not in player.reads()
    assert "With help" not in player.reads()


def test_the_same_table_keeps_a_tally(player):
    for record in (WON, LOST, replace(WON, id="third")):
        shown(player, record)
    tally = "You have won 2 games. Pip has won 1 game."
    assert "That was game 3 at this table." in player.scene.spoken
    assert player.scene.spoken.endswith(tally)


def test_with_reduced_motion_nothing_moves_once_all_is_told(player, heard):
    player.change(reduced_motion=True)
    shown(player, WON)
    player.until(lambda: "win" in heard)
    player.wait(1000)
    before = picture(player)
    player.wait(200)
    assert picture(player) == before


def test_play_again_is_the_largest_button_and_deals(player):
    shown(player, WON)
    player.wait(1000)
    largest = max(player.scene.controls.all.values(), key=lambda one: one.rect.w * one.rect.h)
    player.click(largest.rect.center)
    assert (largest.label, player.playing("classic")) == ("Play again", True)


def test_the_pairs_open_with_the_one_that_was_missed(player):
    player.deal(game(PERSON, cards=8, deck="animals"))
    deal, (first, second) = player.record.deal, player.turn(pair=False)
    partner = next(n for n, card in enumerate(deal) if card.key == deal[second].key and n != second)
    player.my_turn()
    for slot in (partner, first):
        player.click(player.card(slot))
    player.finish()
    player.press("The pairs")
    assert player.at(PairsPage)
    assert player.scene.pairs[0] == deal[second].face.pair


@pytest.mark.parametrize("tabletop", [False, True])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_nothing_is_cut_or_too_small_at_any_table(tmp_path, size, tabletop):
    with launched(tmp_path, size, tabletop=tabletop, large_text=True) as player:
        for count in (1, 2, 3, 4, 5, 8):
            record = as_people(finished(table(52, *[Level.NORMAL] * count), count).record)
            seats = (Seat(name="Grandpa Wilhelm"), *record.setup.seats[1:])
            for again in "ab":
                shown(player, replace(record, id=f"{count}{again}", setup=game(*seats, cards=52)))
            for language in languages():
                player.change(language=language)
                page = player.scene
                assert [text.lines for text in page.sheet.texts if text.cut] == [], count
                assert min(min(c.rect.size) for c in page.controls.all.values()) >= TOUCH


@pytest.fixture
def painted(monkeypatch):
    faces, paint = set(), cards.face
    monkeypatch.setattr(cards, "face", lambda face, *rest: faces.add(face) or paint(face, *rest))
    return faces


def test_one_who_won_no_pair_is_shown_no_cards_that_could_pass_for_winnings(player, monkeypatch):
    icons, hands, icon = [], [], Sheet.icon
    monkeypatch.setattr(Sheet, "icon", lambda *args: icons.append(args[1]) or icon(*args))
    monkeypatch.setattr("game.ui.preview.samples", lambda *args: hands.append(args))
    shown(player, LOST)
    assert "heart" in icons
    assert not hands


@pytest.mark.parametrize("tabletop", [False, True])
def test_both_faces_of_an_unlike_pair_are_shown(player, painted, tabletop):
    player.change(tabletop=tabletop)
    player.deal(game(PERSON, EASY, cards=4, deck="sums"))
    pairs = {card.face.pair for card in player.record.deal}
    player.finish()
    player.wait(3000)
    painted.clear()
    player.resize((1003, 611))
    assert painted == {PairCard(pair, is_partner) for pair in pairs for is_partner in (False, True)}


def test_every_character_has_its_lines_in_every_language(player):
    for character in cast():
        assert set(languages()) <= character.winning.keys() & character.losing.keys()
    shown(player, WON)
    assert "Pip · Easy" in player.reads()
    assert "Wow! Again, again!" in player.reads()


def test_the_review_offers_the_same_deal_again(player):
    player.deal(game(PERSON, cards=8), 77)
    first = player.record
    player.finish()
    player.press("Review", "Play this deal again")
    assert (player.record.deal, player.record.repeat) == (first.deal, True)
