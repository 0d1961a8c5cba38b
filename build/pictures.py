"""Remake the pictures of the game at home, and the animation: `python build/pictures.py`."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from camera import WIDE, Camera, save_film

from game.app.app import App
from game.bench.robot import click
from game.engine.view import Size
from game.modes.arcade import keeping
from game.modes.arcade.keeping import Found
from game.modes.arcade.play.dealer import deal_next
from game.modes.arcade.play.simulation import play_table, usual_style
from game.modes.arcade.rules.route import HOSTS, VISIT
from game.modes.arcade.rules.run import new_run
from game.modes.arcade.rules.table import PairMark
from game.modes.arcade.screens.table import RunScene
from game.modes.classic.play.director import ClassicDirector
from game.modes.classic.screens.table import ClassicScene
from game.modes.race.screens.scene import RaceScene
from game.players.player import Player
from game.rules.setup import Level, Seat, Setup
from game.screens.deck_maker.editor import Editor
from game.screens.deck_maker.list_page import ListPage
from game.screens.deck_maker.opening import import_dropped
from game.screens.setup.seat import Sitter
from game.settings import Scan
from game.table.director import Phase

TREES = Path(__file__).parent / "kiosk" / "exhibit" / "trees"
_FILM_SIZE, _FILMED_PAIRS = (854, 480), 5
_LESSONS = ("turn", "slip", "explore", "combo", "face-up", "charms", "target", *PairMark)
_FAMILY = (
    Player("Ada", "fox", 0),
    Player("Theo", "panda", 2),
    Player("Nana", "hedgehog", 4),
)
_ADA, _THEO, _NANA = (player.seat() for player in _FAMILY)
_ZIGGY, _LOLA = (Seat(Level.NORMAL, portrait=name) for name in ("ziggy", "lola"))
_PIP, _SAMBA = Seat(Level.EASY, portrait="pip"), Seat(Level.HARD, portrait="samba")


class Home(Camera):
    @property
    def director(self) -> ClassicDirector:
        scene = self.app.loop.stack.top
        assert isinstance(scene, ClassicScene)
        return scene.director

    def deal(self, cards: int, deck: str, *seats: Seat, number: int = 12) -> None:
        self.app.go.play(Setup(cards, deck, seats, first=0), number)

    def await_person(self) -> None:
        self.until(lambda: not self.at(ClassicScene) or self.director.phase is Phase.PICKING)

    def turn(self, pair: bool) -> None:
        """Wait for a person's turn, and turn two cards that are a pair, or are not."""
        self.await_person()
        self.wait(440)
        state = self.director.match.state
        left = sorted(state.left)
        first = left.pop(len(left) // 3)
        alike = [slot for slot in left if state.deal[slot].key == state.deal[first].key]
        unlike = [slot for slot in left if slot not in alike]
        self.tap(first, rest=560)
        self.tap(alike[-1] if pair or not unlike else unlike[len(unlike) * 2 // 3], rest=40)

    def await_flips(self, more: int) -> None:
        goal = len(self.director.record.flips) + more
        self.until(lambda: len(self.director.record.flips) >= goal)


@contextmanager
def _home(size: Size = WIDE, **settings: object) -> Iterator[Home]:
    asked = {"fullscreen": False, "language": "en", **settings}
    with TemporaryDirectory() as data, closing(App(Path(data), size, asked)) as app:
        for player in _FAMILY:
            app.storage.roster.save(player)
        app.go.menu()
        home = Home(app)
        home.wait(2400)
        yield home


def setting_up() -> None:
    with _home() as home:
        home.shoot("menu")
        home.app.storage.save_setup(Setup(16, "animals", (_ADA, _THEO, _LOLA)))
        home.tap("classic")
        home.shoot("new-game")
        home.tap(("seat", 2), ("kind", Sitter.CPU))
        home.shoot("characters")


def tables() -> None:
    with _home() as home:
        home.deal(24, "cards", _ADA, _ZIGGY, _PIP, number=7)
        for pair in (True, False, True, False):
            home.turn(pair)
        home.await_flips(2)
        home.wait(440)
        home.shoot("table")
        home.deal(12, "garden", _NANA, _PIP)
        home.turn(pair=True)
        home.until(lambda: home.director.phase is Phase.READING)
        home.wait(1200)
        home.shoot("garden")
    with _home(tabletop=True) as home:
        home.deal(36, "animals", _ADA, _THEO, _NANA, *[Seat()] * 5)
        for pair in (True, False, True, True, False, False):
            home.turn(pair)
        home.wait(600)
        home.shoot("tabletop")
    with _home(scan=Scan.ONE_SWITCH, theme="daylight") as home:
        home.deal(12, "vehicles", _THEO, _PIP)
        home.await_person()
        for wait in (600, 3600):
            home.wait(wait)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_SPACE, mod=0))
        home.wait(3200)
        home.shoot("scanning")


def after_a_game() -> None:
    with _home() as home:
        home.deal(24, "animals", _ADA, _ZIGGY, _PIP)
        turns = 0
        while home.at(ClassicScene):
            home.turn(pair=turns > 1 and turns % 4 != 1)
            home.await_person()
            turns += 1
        home.wait(6400)
        home.shoot("results")
        home.wait(20_000)
        home.tap("Review")
        home.shoot("review")
        home.tap("replay", "memory")
        home.wait(32_000)
        home.shoot("replay")


def _open_run(home: Home, cleared: int) -> RunScene:
    """Open a run after so many tables, with the charms that a good player has by then."""
    run, style = new_run(_THEO, "animals", 3, beaten=tuple(HOSTS)), usual_style(Level.MASTER)
    while run.progress.decision or run.progress.cleared < cleared:
        if decision := run.progress.decision:
            run = run.with_choice(style.answer(run.progress, decision))
        else:
            run = run.with_table(deal_next(run.progress, []))
            flips = play_table(run.progress, style).flips
            run = replace(run, flips=(*run.flips, *(flip.slot for flip in flips)))
    keeping.collect(home.app.context, run.player, Found.LESSON, _LESSONS)
    home.app.go.resume(run)
    scene = home.app.loop.stack.top
    assert isinstance(scene, RunScene)
    return scene


def _take_pair(home: Home, scene: RunScene) -> None:
    """Wait for the turn, and take a pair. Gold is kept for last."""
    home.until(lambda: scene.director.phase is Phase.PICKING and scene.caught_up)
    table = scene.director.table
    first = min(table.left, key=lambda slot: (table.mark(slot) is PairMark.GOLD, slot))
    home.tap(*(table.places[slot] for slot in (first, *table.partners(first))), rest=240)


def arcade() -> None:
    with _home() as home:
        scene = _open_run(home, VISIT - 1)
        for _pair in range(3):
            _take_pair(home, scene)
        home.wait(400)
        home.shoot("arcade")


def animation() -> None:
    """The last pairs of an Arcade table, as the combo climbs, and its jackpot."""
    with _home(_FILM_SIZE) as home:
        scene = _open_run(home, VISIT + 1)
        _take_pair(home, scene)
        while scene.director.table.pairs_left > _FILMED_PAIRS:
            _take_pair(home, scene)
        home.wait(400)
        home.film = []
        for _pair in range(_FILMED_PAIRS):
            _take_pair(home, scene)
        home.wait(2200)
        save_film("play", home.film)


def race() -> None:
    with _home() as home:
        home.app.go.play(Setup(12, "cards", (_ADA, _ZIGGY, _PIP, _SAMBA)), 4, "race")
        scene = home.app.loop.stack.top
        assert isinstance(scene, RaceScene)
        home.wait(10_000)
        deal = scene.director.racers[0].table.state.deal
        in_pairs = sorted(range(len(deal)), key=lambda slot: deal[slot].key)
        for slot in in_pairs[:6]:
            home.wait(760)
            click(scene.tables[0].rect(slot).center)
        home.wait(320)
        home.shoot("race")


def deck_maker() -> None:
    with _home() as home:
        home.tap("classic", "deck")
        home.shoot("decks")
        home.tap("make")
        home.shoot("deck-maker")
        import_dropped(home.app.context, [TREES])
        home.until(
            lambda: isinstance(page := home.app.loop.stack.top, ListPage) and not page.loading
        )
        home.wait(600)
        home.shoot("import-page")
        home.tap("edit")
        home.until(lambda: home.at(Editor))
        home.wait(1200)
        home.shoot("deck-editor")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    setting_up()
    tables()
    after_a_game()
    arcade()
    race()
    deck_maker()
    animation()
