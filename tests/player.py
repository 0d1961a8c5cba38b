"""Plays the real game through real input events, on simulated time and with no visible window."""

from contextlib import contextmanager
from dataclasses import replace

import pygame

from game.app.app import App
from game.language import use_language
from game.rules.setup import Level, Seat, Setup
from game.table.scene import TableScene

PERSON, EASY, NORMAL, HARD = Seat(), Seat(Level.EASY), Seat(Level.NORMAL), Seat(Level.HARD)


def game(*seats, cards=24, **rest):
    return Setup(cards, seats=seats, **{"first": 0, **rest})


@contextmanager
def launched(data, size=(800, 480), renderer="auto", **settings):
    app = App(data, size, {"fullscreen": False, "language": "en", **settings}, renderer=renderer)
    try:
        pygame.event.clear()
        app.go.menu()
        yield Player(app)
    finally:
        app.close()
        use_language("en")


class Player:
    watches = True  # if not, nothing is drawn until `look`, which is much quicker

    def __init__(self, app):
        self.app, self.context = app, app.context
        self.frame_ms = 20
        self.wait(20)

    @property
    def scene(self):
        return self.app.loop.stack.top

    @property
    def screen(self):
        return self.app.display.painter.screenshot()

    def change(self, **changes):
        self.context.preferences.change(lambda settings: replace(settings, **changes))

    def remember(self, setup):
        """As if this were the last game that was set up."""
        self.context.stores.games.save_setup(setup)
        self.scene.refresh()

    def at(self, scene_class):
        return isinstance(self.scene, scene_class)

    def step(self):
        """One frame's time passes, and nothing is drawn."""
        self.app.loop.advance(self.frame_ms)
        self.scene.prepare()

    def look(self):
        """Draw the game as it is now, and return the screen."""
        if self.app.loop.compose():
            self.app.loop.present()
        return self.screen

    def wait(self, ms):
        """Only the last frame is drawn, since no test can look at the others."""
        for _ in range(max(1, round(ms / self.frame_ms))):
            self.step()
        if self.watches:
            self.look()

    def until(self, condition, most_ms=60_000):
        """Only the last frame is drawn, so the condition cannot be about pixels."""
        for _ in range(int(most_ms / self.frame_ms)):
            if condition():
                if self.watches:
                    self.look()
                return
            self.step()
            self.scene.tweens.show(0)  # as drawing would, so that what moves is where it belongs
        raise AssertionError(f"still waiting after {most_ms} ms, in {type(self.scene).__name__}")

    def settle(self):
        self.until(lambda: not self.app.loop.stack.changing)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def mouse(self, kind, at, button=1, touch=False):
        self.post(kind, pos=at, button=button, touch=touch)

    def finger(self, kind, at, finger=1):
        x, y = at[0] / self.screen.width, at[1] / self.screen.height
        self.post(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def click(self, at, button=1):
        self.mouse(pygame.MOUSEBUTTONDOWN, at, button)
        self.mouse(pygame.MOUSEBUTTONUP, at, button)
        self.wait(self.frame_ms)

    def touch(self, at, finger=1):
        self.finger(pygame.FINGERDOWN, at, finger)
        self.finger(pygame.FINGERUP, at, finger)
        self.wait(self.frame_ms)

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.wait(self.frame_ms)

    def pad(self, button, number=0):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, instance_id=number, button=button)
        self.wait(self.frame_ms)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait(self.frame_ms)

    def resize(self, size):
        self.app.display.window.size = size
        self.wait(200)

    def find(self, name):
        """A control by its key, its label or the start of its label."""
        found = self._control(name)
        assert found, f"no control {name!r} among {self.labels()}"
        return found

    def _control(self, name):
        controls = self.scene.controls.all
        if name in controls:
            return controls[name]
        labels = {control.label: control for control in reversed(controls.values())}
        starts = (c for c in controls.values() if c.label.startswith(str(name)))
        return labels.get(name) or next(starts, None)

    def labels(self):
        return [control.label for control in self.scene.controls.all.values()]

    def on_screen(self, rect):
        """Where a part of the page lies, however the page is turned."""
        return self.app.loop.stack.view(self.scene).outward(rect)

    def where(self, name):
        return self.on_screen(self.find(name).visible).center

    def wheel(self, notches):
        """Downwards."""
        self.post(
            pygame.MOUSEWHEEL, x=0, y=-notches, precise_x=0, precise_y=-notches, flipped=False
        )
        self.wait(self.frame_ms)

    def scroll_to(self, name):
        """Wheel down the page's list from its top, until the middle of this control shows."""

        def in_sight():
            control = self._control(name)
            return control and control.visible.collidepoint(control.rect.center)

        if in_sight():
            return
        self.wheel(-100_000)
        before = None
        while not in_sight() and before != self.scene.scroller.offset:
            before = self.scene.scroller.offset
            self.wheel(1)

    def press(self, *names):
        for name in names:
            self.settle()
            self.scroll_to(name)
            self.click(self.where(name))
        self.settle()

    def reads(self):
        """All the text on the page."""
        return " | ".join(" ".join(text.lines) for text in self.scene.sheet.texts)

    # The game at the table. Tests ask here, and do not reach into a scene or a director.

    def playing(self, mode=None):
        """Whether a table is on top: one of this mode, or of any."""
        return self.at(TableScene) and mode in (None, self.record.mode)

    @property
    def director(self):
        return getattr(self.scene, "demo", self.scene).director

    @property
    def record(self):
        return self.director.record

    @property
    def flips(self):
        return self.record.flips

    @property
    def clock(self):
        return self.director.clock

    @property
    def phase(self):
        return self.director.phase.name.lower()

    def during(self, phase):
        """Whether the game is in this phase. A name that the mode lacks is an error."""
        return self.director.phase is type(self.director.phase)[phase.upper()]

    @property
    def state(self):
        """The rules' state of a classic game."""
        return self.director.match.state

    @property
    def seen(self):
        """The flips of a classic game, each with its seat and its card."""
        return self.director.match.seen

    # What the table shows, in a game, a replay or attract mode.

    @property
    def view(self):
        scene = self.scene
        owner = getattr(scene, "demo", None) or getattr(scene, "replay", scene)
        return owner.view

    @property
    def board(self):
        return self.view.board

    @property
    def pieces(self):
        return self.board.pieces

    @property
    def rects(self):
        return self.board.rects

    @property
    def hint(self):
        return self.view.hint

    @property
    def paw(self):
        return self.view.paw

    @property
    def fact(self):
        return self.view.fact

    @property
    def scoreboard(self):
        return self.view.gauges

    @property
    def seats(self):
        return self.scoreboard.seats

    @property
    def scores_shown(self):
        return [panel.score for panel in self.seats]

    @property
    def mover(self):
        """The seat that is shown as having the turn."""
        return self.scoreboard.turn

    @property
    def shout(self):
        return self.scoreboard.shout

    @property
    def status_sheets(self):
        return self.scoreboard.status.sheets

    def sheets(self):
        """The page's sheet, and those that a table draws by itself."""
        tables = self.scene.tables if self.playing() else ()
        own = [sheet for table in tables for sheet in table.view.gauges.sheets]
        if self.playing("race"):
            own += [table.sheet for table in tables]
        return [self.scene.sheet, *own]

    # Playing a classic game.

    def deal(self, setup, number=1):
        self.app.go.play(setup, number)
        self.until(lambda: not self.during("dealing"))

    def card(self, slot):
        return self.on_screen(self.rects[slot]).center

    def my_turn(self):
        self.until(lambda: not self.playing("classic") or self.during("picking"))

    def two(self, pair):
        """Two slots that are a pair, or are not. A test may peek."""
        state = self.state
        first, *others = sorted(state.left)
        kinds = [card.key for card in state.deal]
        return first, next(slot for slot in others if (kinds[slot] == kinds[first]) == pair)

    def turn(self, pair):
        self.my_turn()
        slots = self.two(pair)
        for slot in slots:
            self.click(self.card(slot))
        return slots

    def finish(self):
        """Take every pair that is left, and wait until the results answer."""
        self.my_turn()
        while self.playing("classic"):
            self.turn(pair=True)
            self.my_turn()
        self.wait(1300)
