"""The moment of earning, the list in Records, and choosing a reward."""

import pygame
import pytest

from game.players.achievements import Prize
from game.players.player import Player
from game.screens.rewards import every_achievement, rewards
from game.screens.settings import Tab
from game.screens.setup.player import PlayerPage
from game.table.results.awards import Award
from game.ui import cards
from tests.kiosk.visitor import kiosk
from tests.listener import listening
from tests.marks import LANGUAGES
from tests.modes.arcade import runner
from tests.modes.race import racing
from tests.player import EASY, PERSON, game, launched
from tests.screens.test_layout import overlapping

ANN, BOB = Player("Annika", "fox", id="a1"), Player("Bobby", "panda", id="b2")


def win(player, *seats, **options):
    player.deal(game(*seats, cards=4, **options))
    player.finish()


def shown(player):
    """The achievements that the results go on to show."""
    player.wait(6000)
    seen = []
    while (award := player.scene.awards.shown) and award.achievement.id not in seen:
        seen.append(award.achievement.id)
        if "Next achievement" in player.labels():
            player.press("Next achievement")
    return seen


def open_look(player):
    player.app.go.settings()
    player.press(("tab", Tab.LOOK))


def back_of(player, deck):
    return pygame.image.tobytes(cards.back((50, 70), player.context.card_style(deck)), "RGB")


def test_it_is_shown_after_the_verdict_and_only_once(player):
    win(player, PERSON, EASY)
    assert not player.scene.awards.shown
    assert shown(player) == ["first-game", "beat-cpu"]
    win(player, PERSON, EASY)
    assert shown(player) == []


def test_it_needs_no_answer(player):
    win(player, PERSON)
    player.until(lambda: player.scene.awards.shown)
    player.press("Play again")
    assert player.flips == ()


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_its_place_covers_nothing_and_its_prize_is_used_at_once(player, size):
    player.resize(size)
    win(player, PERSON, EASY)
    before = player.reads().split(" | ")
    player.until(lambda: player.scene.awards.shown)
    assert set(before) < set(player.reads().split(" | "))
    assert not overlapping([control.visible for control in player.scene.controls.all.values()])
    player.press("Use it now")
    assert player.app.storage.settings.back == "honey"
    assert "Use it now" not in player.reads()


def test_a_prize_that_the_household_has_is_not_announced_again(player):
    for one, is_new in (ANN, True), (BOB, False):
        player.context.stores.roster.save(one)
        win(player, one.seat())
        player.until(lambda: player.scene.awards.shown)
        assert "First steps" in player.reads()
        assert ("Card back: Honey" in player.reads()) == is_new


def test_a_portrait_is_used_at_once_by_the_one_who_earned_it(player):
    player.context.stores.roster.save(ANN)
    win(player, ANN.seat())
    win(player, ANN.seat(), deck="animals")
    player.until(lambda: player.scene.awards.shown)
    player.press("Use it now")
    assert player.context.players[ANN.id].portrait == "dinosaur"


def test_a_run_and_a_race_show_theirs(player):
    runner.begin(player, runner.run_at(4))
    runner.lose(player)
    assert shown(player)[0] == "three-tables"
    racing.start(player, PERSON, PERSON, EASY)
    racing.win(player, 0)
    assert shown(player) == []  # nothing tells two guests apart
    racing.start(player, PERSON, EASY)
    racing.win(player, 0)
    assert shown(player) == ["first-race", "win-race"]


def test_a_kiosk_has_none(tmp_path):
    with kiosk(tmp_path, idle_seconds=60) as visitor:
        win(visitor, PERSON, EASY)
        assert shown(visitor) == []
        assert not visitor.app.storage.history.achievements.of(None)


def test_the_moment_and_the_list_are_spoken(tmp_path):
    with listening(tmp_path, speech=True) as ear:
        player = ear.player
        win(player, PERSON)
        player.until(lambda: player.scene.awards.shown)
        assert "First steps. Finish a classic game. Card back: Honey" in ear.listen()
        player.until(lambda: not player.context.voice.busy)  # other lines wait for the news
        player.app.go.records()
        heard = ear.listen() + " ".join(ear.press(pygame.K_DOWN) for _step in range(22))
        assert "Achievements earned: 1 of 31." in heard
        assert "Second wind. Not earned yet. Win a race after" in heard


def test_a_back_is_offered_once_earned_and_gives_way_to_a_decks_own(player):
    before = back_of(player, "cards"), back_of(player, "animals")
    open_look(player)
    assert "Card back" not in player.reads()
    win(player, PERSON)
    open_look(player)
    assert "Koi" not in player.reads()
    player.press(("Card back", "honey"))
    assert player.app.storage.settings.back == "honey"
    assert back_of(player, "cards") != before[0]
    assert back_of(player, "animals") == before[1]
    player.change(theme="contrast")
    assert back_of(player, "cards") == back_of(player, "animals")


def test_a_table_is_offered_once_earned_and_stays_while_it_is_in_use(player):
    open_look(player)
    tables = [key[1] for key in player.scene.controls.all if key[0] == "Table"]
    assert tables == ["emerald", "midnight", "daylight", "contrast"]
    win(player, PERSON, EASY)
    open_look(player)
    player.press(*[("Table", 1)] * 4)
    assert player.context.theme.id == "claret"
    player.app.storage.history.forget_all()
    open_look(player)
    assert "Claret" in player.reads()


def test_a_portrait_is_offered_to_the_one_who_earned_it(player):
    roster = player.context.stores.roster
    for one in ANN, BOB:
        roster.save(one)
    win(player, ANN.seat(), deck="animals")
    player.app.go.open(PlayerPage(player.context, BOB, print))
    assert "Dinosaur" not in player.labels()
    player.app.go.open(PlayerPage(player.context, ANN, print))
    player.press("Dinosaur", "Save")
    assert roster.all()[ANN.id].portrait == "dinosaur"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_every_achievement_and_reward_fits(tmp_path, language, size):
    with launched(tmp_path, size, language=language, large_text=True) as player:
        win(player, PERSON)
        texts, results = [], player.scene
        for one in every_achievement(player.context):
            results.awards.shown = Award(one, [""], one.reward)
            results.refresh()
            texts += results.sheet.texts
        player.app.go.records()
        for _page in range(10):
            texts += player.scene.sheet.texts
            player.key(pygame.K_PAGEDOWN)
        assert [text.lines for text in texts if text.cut] == []
        assert all(one.name for kind in Prize for one in rewards(player.context, kind))


def test_a_reward_is_put_to_use_from_its_achievement(player):
    win(player, PERSON)
    player.app.go.records()
    player.press(("achievement", "other-deck"))
    assert player.reads().count("Use it now") == 1
    assert "Finish a classic game." in player.reads()
    player.press(("achievement", "first-game"))
    assert player.app.storage.settings.back == "honey"
    assert "Use it now" not in player.reads()
