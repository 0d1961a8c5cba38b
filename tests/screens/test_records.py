from collections import Counter
from dataclasses import replace

import pygame
import pytest

from game.language import languages
from game.modes.classic.screens.review.scene import ReviewPage
from game.modes.classic.screens.table import TableScene
from game.players.player import Player
from game.rules.setup import Seat, Setup
from game.screens.dialog import Dialog
from game.screens.records.scene import RecordsPage, RecordsTab
from game.storage.history import History
from game.storage.statistics import Statistics
from game.ui.scales import TOUCH
from tests.confirming import confirm
from tests.player import launched
from tests.storage.making import ANN, BOB, DRAW, EASY, HARD, LOSS, NOBODY, WIN, game, save, stored

LONG = Seat(name="Grandpa Wilhelm", player="w3")
TABS = tuple(RecordsTab)


def opened(player, *records, at="Progress"):
    for record in records:
        save(player.app.storage, record)
    player.app.go.menu()
    player.press("Records", at)


def tab(which):
    return "tab", which


def test_with_no_games_it_invites_to_play(player):
    opened(player)
    assert "Characters beaten: 0 of 8." in player.reads()
    player.press("Challenge Pip")
    assert player.at(TableScene)


def test_results_by_player_level_and_deck(player):
    opened(
        player,
        game(LOSS, NOBODY, EASY),
        *(game(turns, ANN, EASY) for turns in (WIN, WIN, DRAW)),
        game(LOSS, ANN, HARD, deck="animals"),
        at="Scores",
    )
    assert "Annika" in player.reads()
    assert "2 | Wins | 1 | Draws | 1 | Losses" in player.reads()
    assert "CPU: Easy | 8 cards · Playing cards | 2 – 1 – 0" in player.reads()
    assert "CPU: Hard | 8 cards · Animals | 0 – 0 – 1" in player.reads()
    player.touch(player.where(("player", "")))
    assert "Guest" in player.reads()
    assert "0 | Wins | 0 | Draws | 1 | Losses" in player.reads()


def test_a_solo_best_shows_its_turns_and_its_time(player):
    opened(player, game("pppp", ANN, step=9000), game("mpppp", ANN, step=1000), at="Scores")
    assert "Solo bests" in player.reads()
    assert "8 cards | Playing cards | 4 turns · 0:10" in player.reads()
    assert "Head to head" not in player.reads()


def test_the_ladder_marks_who_is_beaten_and_a_tap_challenges_that_character(player):
    opened(player, game(WIN, ANN, EASY), game(LOSS, ANN, HARD))
    rungs = {
        key[1]: c.label for key, c in player.scene.controls.all.items() if key[0] == "challenge"
    }
    assert len(rungs) == 8
    assert [name for name, label in rungs.items() if "Beaten" in label] == ["pip"]
    player.press("Challenge Momo")
    assert [seat.name or seat.portrait for seat in player.record.setup.seats] == ["Annika", "momo"]


def test_history_reviews_a_finished_game_and_resumes_an_unfinished_one(player):
    unfinished = game("p")
    opened(player, unfinished, game(WIN, replace(ANN, hints=True), BOB))
    player.press("Everyone")
    newer, older = (player.find(("game", row)).label for row in (0, 1))
    assert newer.startswith("Review. Annika won. Annika 4, Bobby 0. 8 cards")
    assert older.startswith("Resume. Unfinished · 3 pairs left. You 1, Pip 0")
    assert player.reads().count("With help") == 1
    player.press(("game", 0))
    assert player.at(ReviewPage)
    player.press("back", ("game", 1))
    assert (player.director.record.id, player.flips) == (unfinished.id, unfinished.flips)


def test_history_scrolls_to_both_ends(player):
    opened(player, game(WIN, BOB, EASY), *(game(WIN) for _game in range(15)))
    player.press("Everyone")
    assert "Bobby" not in player.reads()
    player.key(pygame.K_END)
    assert player.find(("game", 15)).visible
    assert "Bobby" in player.reads()
    player.key(pygame.K_PAGEUP)
    assert "Bobby" not in player.reads()
    player.key(pygame.K_HOME)
    assert player.find(("game", 0)).visible


def test_games_of_a_removed_deck_and_an_absurd_date_still_show(player):
    opened(player, replace(game("pppp", ANN, deck="holiday"), started=2**50), at="Scores")
    assert "Removed deck" in player.reads()
    player.press("History", ("game", 0), "replay", "all")
    assert not player.scene.waiting


def test_games_that_belong_to_no_player_are_under_everyone(player):
    opened(player, game(WIN, EASY, HARD))
    player.press("Everyone")
    assert "Pip won" in player.reads()
    player.press("delete")
    confirm(player)
    player.press("History")
    assert "No games yet" in player.reads()


def test_deleting_a_player_needs_confirming_and_spares_the_others(player):
    opened(player, game(WIN, BOB, EASY), game(WIN, ANN, EASY))
    player.context.stores.games.save_setup(Setup(seats=(ANN, BOB)))
    player.press("delete", "One player")
    assert "Delete Annika?" in player.reads()
    player.key(pygame.K_RETURN)
    assert player.app.storage.history.players() == [ANN.player, BOB.player]
    player.press("delete", "One player")
    confirm(player)
    assert player.app.storage.history.players() == [BOB.player]
    assert "Bobby" in player.reads()
    assert [seat.name for seat in player.context.setup.seats] == ["", "Bobby"]


def test_a_loss_is_to_the_person_who_won_and_not_to_the_cpu(player):
    opened(player, game(WIN, ANN, BOB, HARD), at="Scores")
    player.press(("player", BOB.player))
    assert "Against Annika | 8 cards · Playing cards | 0 – 0 – 1" in player.reads()
    assert "CPU: Hard | 8 cards" not in player.reads()


def test_head_to_head_counts_who_won_and_a_tap_is_a_rematch(player):
    opened(
        player,
        game(LOSS, ANN, BOB),
        game(DRAW, ANN, BOB),
        *(game(WIN, ANN, BOB, EASY) for _ in "12"),
    )
    player.press("Scores", ("player", ANN.player))
    player.scroll_to(("rival", BOB.player))
    assert "Annika | 2 – 1 | 4 games | Bobby" in player.reads()
    player.press(("rival", BOB.player))
    assert [seat.name for seat in player.director.record.setup.seats] == ["Annika", "Bobby"]


def test_a_tap_on_a_best_starts_a_game_that_can_beat_it(player):
    opened(player, game("mpppp", ANN), at="Scores")
    player.app.storage.roster.save(Player("Annika", hints=True, id=ANN.player))
    player.press(("solo", "cards", 8))
    player.finish()
    opened(player, at="Scores")
    assert "8 cards | Playing cards | 4 turns" in player.reads()


def test_history_is_the_chosen_players_and_one_game_is_deleted_after_asking(tmp_path):
    kept = [game(WIN, BOB, EASY), game(LOSS, ANN, EASY)]
    with launched(tmp_path) as player:
        opened(player, *kept, game(WIN, ANN, BOB))
        player.press("History")
        assert ("game", 2) not in player.scene.controls.all
        player.press(("delete", 0), "Cancel")
        assert player.app.storage.history.count() == 3
        player.press(("delete", 0))
        confirm(player)
        assert "Bobby" not in player.reads()
    assert [one.id for one in stored(tmp_path)] == [one.id for one in kept]


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_bar_holds_the_three_tabs(player, size):
    player.resize(size)
    player.change(language="de", large_text=True)
    save(player.app.storage, game(WIN))
    player.app.go.records()
    bar = [control.rect for key, control in player.scene.controls.all.items() if key[0] == "tab"]
    assert [min(rect.size) >= TOUCH for rect in bar] == [True] * 3
    assert [text.lines for text in player.scene.sheet.texts if text.cut] == []


def test_each_of_many_players_can_be_reached(player):
    opened(player, *(game(WIN, Seat(name=f"P{n}", player=f"p{n}"), EASY) for n in range(20)))
    seen = set()
    for _ in range(5):
        seen |= {key[1] for key in player.scene.controls.all if key[0] == "player"}
        player.press("More players")
    assert seen >= {f"p{n}" for n in range(20)}


def test_deleting_everything_leaves_nothing_to_continue(player):
    opened(player, game(WIN), game("p"))
    player.press("delete", "Everything")
    confirm(player)
    player.press("History")
    assert "No games yet" in player.reads()
    player.press("back")
    assert "Continue" not in player.reads()


def test_each_tab_asks_only_for_its_own_data_and_only_once(player, monkeypatch):
    asked = Counter()

    def count(owner, name):
        query = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: asked.update([name]) or query(*given))

    for name in ("players", "beaten", "latest"):
        count(History, name)
    count(Statistics, "bests")
    opened(player, game(WIN))
    assert asked == {"players": 1, "beaten": 1}
    player.press(*map(tab, TABS * 2))
    assert asked == {"players": 1, "beaten": 1, "bests": 1, "latest": 1}


def test_the_keyboard_alone_changes_tab_and_hears_what_is_on_it(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.context.voice, "say", lambda text, **_how: said.append(text))
    opened(player, game("pppp", ANN, step=1000), game(WIN, ANN, EASY))
    assert any("Records. Annika. Characters beaten: 1 of 8." in text for text in said)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        player.key(key)
    assert "Wins: 1. Draws: 0. Losses: 0." in said[-1]
    assert "8 cards, Playing cards. Fewest turns: 4. Best time: 0:08." in said[-1]


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_nothing_is_cut_or_too_small(tmp_path, size):
    def check(scene):
        assert player.at(scene)
        for language in languages():
            for large_text in (False, True):
                player.change(language=language, large_text=large_text)
                assert [text.lines for text in player.scene.sheet.texts if text.cut] == []
        assert min(min(c.rect.size) for c in player.scene.controls.all.values()) >= TOUCH
        player.change(language="en")

    with launched(tmp_path, size) as player:
        player.frame_ms = 200
        opened(player)
        check(RecordsPage)
        opened(
            player,
            game("mmpppp", LONG, step=400_000),
            game("mpppp", LONG, deck="holiday"),
            game(WIN, replace(LONG, hints=True), ANN),
            game(LOSS, LONG, ANN, BOB, *[HARD] * 5),
            game(DRAW, LONG, HARD),
            game("p", LONG, NOBODY, cards=52),
        )
        for which in TABS:
            player.press(tab(which))
            check(RecordsPage)
        for answer in ("One player", "Everything"):
            player.press("delete")
            check(Dialog)
            player.press(answer)
            check(Dialog)
            player.press("Cancel")
        player.app.storage.history.forget_all()
        opened(player, game("p", ANN))
        for which in TABS:
            player.press(tab(which))
            check(RecordsPage)


def test_records_do_not_open_on_nothing_but_losses(player):
    opened(player, game(LOSS, ANN, EASY))
    assert "Losses" not in player.reads()
