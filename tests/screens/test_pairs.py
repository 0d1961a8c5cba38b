"""Looking through a finished game's pairs."""

import pygame
import pytest

from game import language
from game.decks.deck import Deck, Pair, Side
from game.modes.classic.analysis.turns import missed_pairs
from game.modes.classic.play.record import new_record
from game.screens.pairs import PairsPage
from game.ui.scales import TOUCH
from tests.player import NORMAL, PERSON, game, launched

FACT = "It puts its hind foot in the print of its front foot, and so leaves one line of prints. "


def lessons(sound=None):
    pairs = {
        f"{n:02}": Pair(Side(text={"": f"{n} + {n}"}), Side(text={"": str(2 * n)}))
        for n in range(26)
    }
    fox = Side(text={"": "fox"}, sound=sound)
    pairs["00"] = Pair(fox, Side(text={"": "zorro"}), {"": "Red fox"}, {"": FACT * 2})
    return Deck("lessons", {"": "Lessons"}, pairs)


def open_pairs(player, deck, missed):
    player.context.decks.find = {deck.id: deck}.get
    player.app.go.open(PairsPage(player.context, deck.id, deck.pairs, missed))
    player.settle()
    return player.scene


def played(setup, *turns):
    """Each turn names two cards, by pair; a capital is the partner."""
    record = new_record(setup, 1, "abcd")
    names = [key.upper() if face.is_partner else key for key, face in record.deal]
    for name in "".join(turns):
        record = record.with_flip(names.index(name), 0)
    return record


def test_a_miss_counts_only_once_the_partner_has_been_shown_and_only_for_people():
    turns = "ab", "Ac", "Ab", "Bd", "aA"
    assert missed_pairs(played(game(PERSON, cards=8, deck="x"), *turns)) == {"a": 2, "b": 1}
    assert missed_pairs(played(game(PERSON, NORMAL, cards=8, deck="x"), *turns)) == {"a": 1}


def test_the_pairs_missed_most_come_first_with_their_counts(player):
    page = open_pairs(player, lessons(), {"07": 1, "12": 3})
    assert page.pairs[:3] == ["12", "07", "00"]
    assert page.spoken == "12 + 12, 24\nMissed 3 times"
    player.press("next", "next")
    assert "Red fox" in player.reads()
    assert "hind foot" in player.reads()
    assert "Missed" not in player.reads()


def test_every_way_of_moving_on(player):
    page = open_pairs(player, lessons(), {})
    player.key(pygame.K_LEFT)
    assert page.index == 0
    player.key(pygame.K_RIGHT)
    player.post(
        pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    )
    player.finger(pygame.FINGERDOWN, (600, 200))
    player.finger(pygame.FINGERUP, (300, 220))
    player.wait(600)
    assert page.index == 3
    player.press(("pair", 6), "previous")
    assert page.index == 5
    for _step in range(30):
        player.key(pygame.K_RIGHT)
    assert page.index == 25
    assert ("pair", 25) in page.controls.all


def test_a_pair_is_spoken_and_its_sound_played(player, tmp_path):
    said, heard = [], []
    player.context.voice.say = lambda text, interrupt=False: said.append(text)
    player.context.audio.play_file = heard.append
    open_pairs(player, lessons(tmp_path / "bark.wav"), {"01": 1})
    assert heard == []
    player.press("next")
    assert said[-1] == f"Red fox\n{FACT * 2}"
    assert heard == [tmp_path / "bark.wav"]


def test_the_pairs_of_a_removed_deck_can_still_be_looked_at(player):
    player.app.go.open(PairsPage(player.context, "gone", "ab", {}))
    player.press("next")
    assert player.scene.spoken == "Pair 2"


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_it_fits_a_small_screen_in_every_language(tmp_path, size):
    with launched(tmp_path, size, large_text=True) as player:
        page = open_pairs(player, lessons(), {"00": 12})
        for code in language.languages():
            player.change(language=code)
            page.refresh()
            assert not [text.lines for text in page.sheet.texts if text.cut]
            assert min(min(control.rect.size) for control in page.sheet.controls) >= TOUCH
