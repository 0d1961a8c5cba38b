import pygame
import pytest

from game.kiosk.attract import Attract
from game.language import _
from game.screens.menu.scene import Menu
from game.settings import Hold, Pace
from tests.kiosk.visitor import COUNTDOWN_MS, IDLE_MS
from tests.player import EASY, PERSON, game
from tests.storage.scores import add_score


def pressing(*names):
    return lambda visitor: (visitor.wake(), visitor.press(*names))


def after_a_win(*names):
    return lambda visitor: (visitor.win(), visitor.press(*names))


def one_card_open(visitor):
    pressing("Play")(visitor)
    visitor.my_turn()
    visitor.touch(visitor.card(0))


def a_miss_held_until_tapped(visitor):
    visitor.change(hold=Hold.UNTIL_TAPPED)
    pressing("Play")(visitor)
    visitor.turn(pair=False)


def clearing_scores(visitor):
    add_score(visitor.kept, 8, "ANA", 4, 9000)
    visitor.staff()
    visitor.press("Scores", "Clear scores")


def seating(visitor):
    visitor.change(tabletop=True)
    pressing("New game")(visitor)


SCREENS = {
    "menu": pressing(),
    "set-up": pressing("New game"),
    "seating": seating,
    "decks": pressing("New game", "deck"),
    "seat": pressing("New game", ("seat", 0)),
    "name": pressing("New game", ("seat", 0), "edit", "name"),
    "house rules": pressing("New game", "House rules"),
    "book": pressing("Rules"),
    "settings": pressing("Settings"),
    "language": pressing("Language"),
    "high scores": pressing("High scores"),
    "table": one_card_open,
    "miss": a_miss_held_until_tapped,
    "pause": pressing("Play", "Pause"),
    "book over a game": pressing("Play", "Rules"),
    "results": after_a_win(),
    "review": after_a_win("Review"),
    "initials": after_a_win("Enter your initials"),
    "pin": lambda visitor: visitor.chord(),
    "staff": lambda visitor: visitor.staff(),
    "confirming": clearing_scores,
}


@pytest.mark.parametrize("screen", SCREENS)
def test_abandoned_on_any_screen(visitor, screen):
    SCREENS[screen](visitor)
    scene, settings = visitor.scene, visitor.context.settings
    assert not visitor.at(Attract)
    visitor.hurry(lambda: visitor.countdown, 60_000)
    visitor.touch(visitor.where(next(iter(scene.controls.all))))
    assert (visitor.countdown, visitor.scene, visitor.context.settings) == (None, scene, settings)
    visitor.abandon()
    assert visitor.app.loop.stack.scenes == (visitor.scene,)


def test_it_waits_as_long_as_the_file_says(visitor):
    visitor.wake()
    visitor.touch((5, 240))
    visitor.away(IDLE_MS - 100)
    assert not visitor.countdown
    visitor.away(COUNTDOWN_MS)
    assert visitor.countdown
    visitor.away(200)
    assert visitor.at(Attract)


def test_a_double_tap_on_the_countdown_flips_nothing(visitor):
    pressing("Play")(visitor)
    visitor.hurry(lambda: visitor.countdown)
    for _time in range(2):
        visitor.touch(visitor.card(0))
        visitor.away(200)
    assert visitor.flips == ()
    visitor.away(200)
    visitor.touch(visitor.card(0))
    assert visitor.flips == (0,)


def test_the_cancelling_click_does_not_complete_an_old_press(visitor):
    visitor.wake()
    play = visitor.where("Play")
    visitor.mouse(pygame.MOUSEBUTTONDOWN, play)
    visitor.hurry(lambda: visitor.countdown)
    visitor.mouse(pygame.MOUSEBUTTONUP, play)
    visitor.mouse(pygame.MOUSEBUTTONDOWN, play)
    visitor.away(600)
    visitor.mouse(pygame.MOUSEBUTTONUP, play)
    visitor.away(100)
    assert visitor.at(Menu)


@pytest.mark.parametrize(
    "noise",
    [
        lambda visitor, step: visitor.finger(pygame.FINGERMOTION, (30 + step % 3, 240), 7),
        lambda visitor, step: visitor.post(pygame.MOUSEMOTION, pos=(400 + step % 3, 240)),
        lambda visitor, step: visitor.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0),
    ],
    ids=["resting finger", "jittering mouse", "stuck key"],
)
def test_noise_neither_keeps_it_awake_nor_wakes_it(visitor, noise):
    visitor.wake()
    visitor.finger(pygame.FINGERDOWN, (30, 240), 7)
    for step in range((IDLE_MS + COUNTDOWN_MS + 1000) // 100):
        noise(visitor, step)
        visitor.away(100)
    assert visitor.at(Attract)


def test_the_clock_stands_still_under_the_countdown(visitor):
    visitor.deal(game(PERSON))
    visitor.hurry(lambda: visitor.countdown)
    clock = visitor.clock
    visitor.away(1000)
    assert visitor.clock == clock


def test_a_game_with_no_person_ends_at_the_idle_time(visitor):
    visitor.change(hold=Hold.SECONDS_15, pace=Pace.SLOW)
    visitor.deal(game(*[EASY] * 4, cards=52))
    visitor.hurry(lambda: visitor.at(Attract), IDLE_MS + COUNTDOWN_MS + 500)


@pytest.mark.parametrize("ending", ["walking away", "leaving", "pause", "finishing"])
def test_the_next_visitor_finds_no_game_name_or_setting(visitor, ending):
    fresh = visitor.context.settings
    pressing("New game", ("seat", 0), "edit", "name")(visitor)
    visitor.enter("Ana")
    visitor.press("Done", "start")
    visitor.turn(pair=True)
    visitor.change(language="de", large_text=True)
    assert visitor.context.setup.seats[0].name == "Ana"
    assert visitor.context.stores.games.unfinished()
    if ending == "walking away":
        visitor.abandon()
        visitor.wake()
    elif ending == "finishing":
        visitor.finish()
        visitor.press(_("Finish"))
    else:
        visitor.press(*[("pause", 0)] * (ending == "pause"), _("Leave the game"))
    assert visitor.at(Menu)
    assert visitor.context.settings == visitor.context.stores.games.settings == fresh
    assert visitor.context.setup.seats == (PERSON,)
    assert "Continue" not in visitor.reads()
