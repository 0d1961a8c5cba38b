"""A seeded monkey at the mouse, the glass, the keyboard and the window."""

import random

import pygame

from tests.modes.arcade import runner
from tests.modes.race import racing

KEYS = [
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB, pygame.K_RETURN) * 3,
    *(pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_p, pygame.K_F1, pygame.K_F11),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN),
]
TEXTS = ["a", "Zoë ", "7", "\0", "\u200b", "\ud800", "🙂", "{}", "x" * 40]
SIZES = [(800, 480), (480, 800), (640, 400), (500, 500), (1, 1), (900, 60), (330, 700)]


class Monkey:
    def __init__(self, player, seed, drops):
        self.player, self.chance, self.drops = player, random.Random(seed), drops
        self.events = 0
        self.trail = []  # after each step, the scene and its controls
        self._acts = {
            self._tap_control: 40,
            self._pointer: 24,
            self._key: 16,
            self._play_well: 12,
            self._type: 2,
            self._gamepad: 2,
            self._window: 0.5,
            self._drop: 0.1,
        }

    def names(self):
        return {name for name, _labels in self.trail}

    def play(self, events):
        """Go on until this many events have been posted."""
        while self.events < events:
            self.step()

    def step(self):
        """A few things at once, then a frame, and a look at the rules."""
        for act in self.chance.choices(
            [*self._acts], [*self._acts.values()], k=self.chance.choice((1, 1, 2, 12))
        ):
            act()
        self.player.frame_ms = self.chance.choice((7, 16, 33, 120, 200, 200))
        self.player.wait(self.player.frame_ms)
        self.trail.append((type(self.player.scene).__name__, self.player.labels()))
        if self.player.playing("classic"):
            check_rules(self.player)
        elif self.player.playing("arcade"):
            check_run(self.player)
        elif self.player.playing("race"):
            check_race(self.player)

    def _post(self, kind, **fields):
        self.events += 1
        self.player.post(kind, **fields)

    def _tap(self, rect):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._post(kind, pos=self.player.on_screen(rect).center, button=1)

    def _tap_control(self):
        if controls := [*self.player.scene.controls.all.values()]:
            self._tap(self.chance.choice(controls).rect)

    def _play_well(self):
        if self.player.playing("arcade") and runner.awaits_card(self.player):
            for slot in runner.a_match(runner.table(self.player)):
                self._tap(self.player.rects[slot])
        if self.player.playing("classic") and not self.player.state.finished:
            for slot in self.player.two(pair=True):
                self._tap(self.player.rects[slot])
        elif self.player.playing("race"):
            seat = self.chance.randrange(len(racing.tables(self.player)))
            if racing.state(self.player, seat).left:
                for slot in racing.two(self.player, seat, pair=True):
                    self._tap(racing.tables(self.player)[seat].rect(slot))

    def _pointer(self):
        x, y = self.chance.uniform(-0.1, 1.1), self.chance.uniform(-0.1, 1.1)
        if self.chance.random() < 0.5:
            kind = self.chance.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP))
            self._post(kind, touch_id=1, finger_id=self.chance.randrange(4), x=x, y=y)
        else:
            kind = self.chance.choice(
                (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
            )
            at = int(x * self.player.screen.width), int(y * self.player.screen.height)
            self._post(kind, pos=at, button=self.chance.choice((1, 1, 3, 4)))

    def _key(self):
        key, mod = self.chance.choice(KEYS), self.chance.choice((0, 0, pygame.KMOD_SHIFT))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._post(kind, key=key, mod=mod)

    def _type(self):
        self._post(pygame.TEXTINPUT, text=self.chance.choice(TEXTS))

    def _gamepad(self):
        button, pad = self.chance.randrange(15), self.events % 3
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._post(kind, instance_id=pad, button=button)

    def _window(self):
        self.player.app.display.window.size = self.chance.choice(SIZES)
        self._post(pygame.WINDOWEXPOSED)

    def _drop(self):
        self._post(pygame.DROPFILE, file=str(self.chance.choice(self.drops)))
        self._post(pygame.DROPCOMPLETE)


def check_rules(player):
    state, seen, pieces = player.state, player.seen, player.pieces
    assert 2 * sum(state.pairs) + len(state.left) == len(state.deal)
    assert len(player.flips) == 2 * state.turns + (state.open is not None)
    in_play = {flip.slot for flip in seen[-2:]}
    face_up = {slot for slot in state.left if pieces[slot].picked == 1}
    # A solo player's third card may be chosen in the very frame in which two start to turn back.
    assert face_up <= in_play | {flip.slot for flip in seen[-4:] if player.record.setup.solo}
    assert not any(pieces[slot].flown for slot in state.left)
    assert player.scoreboard.pairs_left >= state.pairs_left


def check_race(player):
    player.record.check()
    for seat, table in enumerate(racing.tables(player)):
        left, pieces = racing.state(player, seat).left, table.view.board.pieces
        face_up = {slot for slot in left if pieces[slot].picked == 1}
        assert face_up <= set(racing.turned(player)[seat][-4:])
        assert not any(pieces[slot].flown for slot in left)


def check_run(player):
    if runner.awaits_card(player):
        table, pieces = runner.table(player), player.pieces
        assert tuple(piece.place for piece in pieces) == table.places
        assert not any(pieces[slot].flown for slot in table.left)
        assert runner.gauges(player).hearts.most == table.most_hearts
        down = table.left.difference(table.up)
        assert {slot for slot in down if pieces[slot].dog_eared} <= down & table.seen
        folded = (table.seen - table.face_up) & down if table.stage.dog_ears else ()
        assert all(pieces[slot].dog_eared for slot in folded)
