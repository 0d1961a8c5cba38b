"""The gauges of a game that counts pairs: seat panels, the status bar and the turn light."""

from functools import partial

import pygame
from pygame import Color, Rect, Surface

from game.cpu.opponent import Tactic
from game.engine.audio import Audio
from game.engine.canvas import Canvas, Item
from game.engine.tweens import LINEAR, SETTLE, SPRING, Tween, Tweens
from game.engine.view import Facing, Point
from game.language import _
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.cards import Face
from game.rules.setup import Setup
from game.table import cues, pacing
from game.table.seats import SeatPanel
from game.table.status import StatusBar, StatusText
from game.table.view import Gauges
from game.themes import Colour
from game.ui import words
from game.ui.cards import CardStyle
from game.ui.sheet import Prepaint, Sheet
from game.ui.sprites import cached, clear
from game.ui.table_plan import Plan

_SHOUT_MS = 1400
# Of the turn light.
_DEPTH, _RIM = 0.075, 0.009  # of the screen's short side
_TILES = 24  # along each side. A new colour runs along them, so that a frame repaints only a few
_CHANGE_MS = 260


class Scoreboard(Gauges):
    """Shows whose turn it is, each seat's pairs and how the game stands.

    It shows only the parts that its plan has room for. A *shout* is a short banner, such as
    "3 in a row!". Its owner sets `clock` and `notes`.
    """

    def __init__(self, setup: Setup, tweens: Tweens, audio: Audio | None) -> None:
        super().__init__(tweens, audio)
        self.setup = setup
        self.seats = [SeatPanel(look) for look in looks(setup.seats)]
        self.status, self._light = StatusBar(), TurnLight(tweens)
        self.turn = self.pairs_left = self.clock = 0
        self.shout = ""
        self.notes: tuple[str, ...] = ()
        self._winner: int | None = None
        self._deciding: Tween | None = None  # ends when a CPU's face shows how sure it is
        self._shout_ends = 0
        self._calm = False

    def arrange(
        self, sheet: Sheet, plan: Plan, style: CardStyle, calm: bool, title: str = ""
    ) -> None:
        self._calm, self._cards = calm, sheet.rect(plan.grid)
        self._has_rim = plan.rim is not None and not self.setup.solo
        for index, (panel, spot) in enumerate(zip(self.seats, plan.seats, strict=True)):
            level = self.setup.seats[index].level
            name = words.seat_name(self.setup, index)
            panel.arrange(sheet, spot, name, words.level_name(level) if level else "", style)
        self._whose_turn = [words.whose_turn(self.setup, n) for n in range(len(self.seats))]
        self.status.arrange(sheet, plan, title)
        self._light.arrange(sheet.rect(plan.rim or sheet.box))

    @property
    def sheets(self) -> list[Sheet]:
        return [*self.status.sheets, *(panel.sheet for panel in self.seats)]

    def home(self, seat: int) -> Point:
        return self.seats[seat].home

    def paw_home(self, seat: int) -> Point:
        return self.seats[seat].portrait_at

    def ring_colour(self, seat: int) -> Colour:
        return self.seats[seat].colour

    def prepaints(self) -> list[Prepaint]:
        parts = self._draw_status, *(panel.draw for panel in self.seats)
        return [partial(draw, Canvas()) for draw in parts]

    def play_prepaints(self) -> list[Prepaint]:
        return [paint for panel in self.seats for paint in panel.prepaints()]

    def draw_behind(self, canvas: Canvas) -> None:
        if self._has_rim:
            self._light.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self.status.has_room:
            self._draw_status(canvas)
        for panel in self.seats:
            panel.draw(canvas)
        if self._winner is not None:
            self.seats[self._winner].draw_crowning(canvas, self._cards)

    def _draw_status(self, canvas: Canvas) -> None:
        time = "" if self.setup.rules.hide_clock else words.clock(self.clock)
        look, turn = self.seats[self.turn].look, self._whose_turn[self.turn]
        text = StatusText(self.pairs_left, time, look, turn, self.shout, self.caption, self.notes)
        self.status.draw(canvas, text)

    def follow(self, cue: cues.Cue) -> None:
        if self._deciding and isinstance(cue, cues.Position | cues.Turned | cues.Ended):
            self._deciding.cancel()
        match cue:
            case cues.Position():
                self._jump(cue)
            case cues.TurnBegan(seat, again):
                self._begin_turn(seat, again)
            case cues.Aimed():
                self._aim(cue)
            case cues.Missed(seat):
                self._after(pacing.FLIP, partial(self._regret, seat))
            case cues.AwaitsTap():
                self._start_shout(_("Tap to go on"))
            case cues.TooSoon():
                self._gesture(self.seats[self.turn], "hop", 360)
            case cues.TurnedBack() | cues.Collected():
                self._end_shout()
            case cues.Paired():
                self._after(pacing.FLIP, partial(self._celebrate, cue))

    def remark(self, text: str) -> None:
        """Shout this once the card that is turning has turned, in place of any other shout."""
        self._after(pacing.FLIP + 1, partial(self._start_shout, text, 2 * _SHOUT_MS))

    def land(self, cue: cues.Collected, face: Face) -> None:
        self.pairs_left = cue.pairs_left
        self.seats[cue.seat].won += (face,)
        for panel, score in zip(self.seats, cue.scores, strict=True):
            if panel.score != score and not self._calm:
                self._tweens.to(panel, 90, ease=SETTLE, pop=1).then(260, pop=0)
            panel.score = score

    def _jump(self, position: cues.Position) -> None:
        """Show a position at once, and drop all motion."""
        for moving in (self, *self.seats):
            self._tweens.stop(moving)
        self.shout, self._winner = "", position.winner
        self.turn, self.pairs_left = position.turn, position.pairs_left
        for index, panel in enumerate(self.seats):
            panel.streak = 0
            panel.score, panel.won = position.scores[index], position.won[index]
            panel.status, panel.expression = str, self._resting_face(index)
            panel.forward = panel.playing = index == position.turn
            panel.crowned, panel.pop, panel.hop, panel.shrug = index == position.winner, 0, 0, 0
        self._light.show(self.seats[position.turn].colour, at_once=True)

    def _resting_face(self, seat: int) -> Expression:
        if self._winner is None:
            return Expression.CALM
        return Expression.WINNING if seat == self._winner else Expression.LOSING

    def _begin_turn(self, seat: int, again: bool) -> None:
        self.turn, mover = seat, self.seats[seat]
        self._light.show(mover.colour, at_once=self._calm)
        for index, panel in enumerate(self.seats):
            panel.playing = panel is mover
            panel.status = str
            panel.expression = self._resting_face(index)
            self._tweens.to(panel, 0 if self._calm else 260, ease=SPRING, forward=panel.playing)
        if mover.look.character:
            mover.status = lambda: _("Thinking…")
            mover.expression = Expression.PLEASED if again else Expression.THINKING
            return
        mover.status = (lambda: _("Go again")) if again else (lambda: _("Your turn"))
        if not again and not self.setup.solo:
            self._sound("turn")

    def _aim(self, cue: cues.Aimed) -> None:
        panel, choice = self.seats[cue.seat], cue.choice
        face = Expression.SURE if choice.remembered or choice.tactic else Expression.UNSURE
        self._deciding = self._tweens.after(cue.wait, partial(setattr, panel, "expression", face))
        panel.status = (lambda: _("Tactics")) if choice.tactic else (lambda: _("Thinking…"))
        if cue.explain and choice.tactic is Tactic.OLD_CARD:
            self._start_shout(_("An old card, on purpose"), cue.ms + _SHOUT_MS)
        elif cue.explain:
            self._start_shout(_("Saving a pair for later"), cue.ms + _SHOUT_MS)

    def _regret(self, seat: int) -> None:
        panel = self.seats[seat]
        panel.status, panel.expression = lambda: _("No pair"), Expression.SORRY
        panel.streak = 0
        self._gesture(panel, "shrug", 700)
        if not panel.look.character:  # a CPU may be explaining this very miss
            self.shout = ""
        self._sound("miss")

    def _celebrate(self, cue: cues.Paired) -> None:
        panel = self.seats[cue.seat]
        if panel.playing:
            panel.status, panel.expression = lambda: _("A pair!"), Expression.PLEASED
        self.shout = ""
        if cue.streak > 1 and self.setup.seats[cue.seat].is_person:
            panel.streak = cue.streak
            self._start_shout(_("{count} in a row!").format(count=cue.streak), _SHOUT_MS)
        if cue.last:
            self._start_shout(_("The last pair!"), _SHOUT_MS)
        elif cue.settles_for is not None:
            self._start_shout(words.out_of_reach(self.setup, cue.settles_for), 2 * _SHOUT_MS)
        if cue.settles_for is not None:
            self._crown(cue.settles_for)
        self._gesture(panel, "hop", 560)

    def _crown(self, winner: int) -> None:
        self._winner = winner
        for index, panel in enumerate(self.seats):
            panel.expression = self._resting_face(index)
        self._tweens.to(self.seats[winner], 0 if self._calm else 1300, ease=LINEAR, crowned=1)

    def _gesture(self, panel: SeatPanel, gesture: str, ms: int) -> None:
        """Make a portrait hop or shrug, unless it is doing so already."""
        if not self._calm and getattr(panel, gesture) in (0, 1):
            setattr(panel, gesture, 0)
            self._tweens.to(panel, ms, ease=LINEAR, delay=0, **{gesture: 1})

    def _start_shout(self, text: str, ms: int = 0) -> None:
        """Show a shout. With no `ms`, it stays until the cards are cleared."""
        self.shout, self._shout_ends = text, self._tweens.now + ms
        if ms:
            self._after(ms, self._end_shout)

    def _end_shout(self) -> None:
        if self._shout_ends <= self._tweens.now:
            self.shout = ""


class TurnLight:
    """A glow round the screen in the colour of the seat to play, to be seen across a room."""

    def __init__(self, tweens: Tweens) -> None:
        self._tweens = tweens
        self._colours: tuple[Colour | None, Colour | None] = None, None  # before, and now
        self.changed = 1.0

    def arrange(self, area: Rect) -> None:
        self._area = area
        self._rims: dict[Colour | None, list[Item]] = {None: []}

    def show(self, colour: Colour, at_once: bool) -> None:
        if colour != self._colours[1]:
            self._colours, self.changed = (self._colours[1], colour), at_once
            self._tweens.to(self, 0 if at_once else _CHANGE_MS, ease=LINEAR, changed=1)

    def draw(self, canvas: Canvas) -> None:
        for colour in self._colours:
            if colour and colour not in self._rims:
                self._rims[colour] = self._tiles(colour)
        before, now = map(self._rims.__getitem__, self._colours)
        changed = round(self.changed * _TILES) * len(Facing)
        canvas.items += now[:changed] + before[changed:]

    def _tiles(self, colour: Colour) -> list[Item]:
        area, canvas = self._area, Canvas()
        depth, rim = round(min(area.size) * _DEPTH), min(area.size) * _RIM
        across, down = -(-area.w // _TILES), -(-area.h // _TILES)
        for index in range(_TILES):
            x, y = area.x + index * across, area.y + index * down
            for edge, length, corner in (
                (Facing.TOP, across, (x, area.top)),
                (Facing.BOTTOM, across, (x, area.bottom - depth)),
                (Facing.LEFT, down, (area.left, y)),
                (Facing.RIGHT, down, (area.right - depth, y)),
            ):
                canvas.draw(_tile(colour, length, depth, rim, edge), corner)
        return canvas.items


@cached
def _tile(colour: Colour, length: int, depth: int, rim: float, edge: Facing) -> Surface:
    column, tint = clear((1, depth)), Color(colour)
    for y in range(depth):
        tint.a = 255 if depth - y <= rim else round(170 * (y / depth) ** 2.2)
        column.set_at((0, y), tint)
    return edge.turn(pygame.transform.scale(column, (length, depth)))
