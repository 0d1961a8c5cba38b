"""One seat's table in a race, turned to face that seat."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from pygame import Rect

from game.engine.canvas import Canvas, Item, turned
from game.engine.tweens import Tweens
from game.engine.view import Facing
from game.language import _
from game.modes.race.play.race import Race
from game.modes.race.play.scoring import ROUNDS_TO_WIN
from game.modes.race.screens.cursor import Cursor
from game.modes.race.screens.plan import parts
from game.modes.race.screens.signs import Sign, lay_count, lay_seconds, lay_sign
from game.play import cues, pacing
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.cards import Face
from game.rules.setup import Setup
from game.scenes.shared.context import Context
from game.scenes.shared.results.show import Show
from game.themes import INK, PAPER, SEAT_COLOURS
from game.ui import shapes, words
from game.ui.controls import Mood
from game.ui.layout import Box
from game.ui.scales import HAIR, LINE, NEAR, TAG, TIGHT
from game.ui.sheet import Sheet
from game.ui.table.plan import Plan, Spot
from game.ui.table.view import TableView
from game.ui.text import Align

_RIM, _ROOM_FOR_WORDS = 3, 150
_TIME_STEPS = 60  # of the line that runs out, so that most frames have nothing to repaint


class RaceTable:
    def __init__(self, context: Context, race: Race, seat: int, tweens: Tweens) -> None:
        self._context, self._setup, self._seat, self._tweens = context, race.setup, seat, tweens
        self._grid = race.grids[seat]
        self._look = looks(race.setup.seats)[seat]
        # The CPUs play in silence, and the cards' own sounds would drown one another.
        audio = context.audio if seat in race.setup.people else None
        self.view = TableView(self._alone(), self._grid, race.faces, tweens, audio)
        self.view.card_sounds = race.setup.people == (seat,)
        self.cursor = Cursor(context, race, seat, tweens)
        self._up: tuple[Face, ...] = ()
        self._sign: Sign | str | None = None
        self._sign_since = 0

    def _alone(self) -> Setup:
        """To its view a table is a game for one, who looks as this seat does in the race."""
        look, seat = self._look, self._setup.seats[self._seat]
        name = seat.name or words.seat_name(self._setup, self._seat)
        face = look.character.id if look.character else look.portrait
        seat = replace(seat, name=name, portrait=face, colour=look.colour)
        return replace(self._setup, seats=(seat,))

    def arrange(self, page: Sheet, spot: Spot, wins: int, device_icon: str) -> None:
        context, settings = self._context, self._context.settings
        sheet, self._place = page.apart(*spot)
        self.sheet = sheet
        self._drawn: tuple[list[Item], list[Item]] = [], []  # its own items, and as they are placed
        self.parts = own = parts(spot, settings.captions)
        colour = SEAT_COLOURS[self._look.colour]
        sheet.panel(sheet.box, colour + "38", sheet.theme.visible(colour), line=_RIM)
        self.show_wins(wins)
        self.view.seats[0].wordless = own.head.w < _ROOM_FOR_WORDS
        self.view.setup = self._alone()
        plan = Plan(own.cards, [Spot(own.head)], [], [])
        self.view.arrange(
            sheet, plan, context.card_style(self._setup.deck), settings.reduced_motion
        )
        self._badge = sheet.blank(own.head, Facing.BOTTOM)
        if device_icon:
            head = self._badge.box
            disc = Box(head.h - LINE + TIGHT, head.h - LINE + HAIR, LINE, LINE)
            self._badge.panel(disc, PAPER, INK, LINE / 2 - 1)
            self._badge.icon(device_icon, disc.inset(TIGHT - 1), INK)
        self.cursor.arrange(self.view.board.rects)
        self._lay_caption()
        self._lay_sign()
        self._seconds: Sheet | None = None

    @property
    def area(self) -> Rect:
        return self._place.area

    def rect(self, slot: int) -> Rect:
        """Where a card lies on the screen."""
        return self._place.outward(self.view.board.rect(slot))

    def follow(self, cue: cues.Cue) -> None:
        self.view.follow(cue)
        self.cursor.follow(cue)
        panel = self.view.seats[0]
        match cue:
            case cues.Position(up=up):
                self._up = tuple(flip.card.face for flip in up)
            case cues.Turned(flip):
                self._up = (*(() if flip.first is None else self._up), flip.card.face)
                panel.status = str
            case cues.Aimed():
                panel.status = str  # in a race a CPU is always thinking, and its face says so
            case cues.AwaitsTap():
                panel.status = lambda: _("Tap to go on")
            case cues.TurnedBack():
                self._up, panel.status, panel.expression = (), str, Expression.CALM
        self._lay_caption()

    def _lay_caption(self) -> None:
        self._caption = None
        if self.parts.caption and self._up:
            self._caption = sheet = self.sheet.blank(self.parts.caption, Facing.BOTTOM)
            sheet.panel(sheet.box, radius=LINE / 2 - 1)
            text = " · ".join(map(self.cursor.name, self._up))
            sheet.text(text, sheet.box.inset(NEAR, 0), TAG, align=Align.CENTRE)

    def show_sign(self, sign: Sign | str | None, delay: int = 0) -> None:
        """A string is a beat of the count."""
        if sign != self._sign:
            self._sign, self._sign_since = sign, self._tweens.now + delay
            self._lay_sign()

    def show_wins(self, wins: int) -> None:
        self._stars = sheet = self.sheet.blank(self.parts.stars, Facing.BOTTOM)
        unlit = sheet.theme.line if sheet.theme.light else sheet.theme.panel
        for star, box in enumerate(sheet.box.rows(ROUNDS_TO_WIN, 0)):
            sheet.icon("star", box, sheet.theme.accent if star < wins else unlit)

    def show_seconds(self, seconds: int | None) -> None:
        self._seconds = None
        if seconds:
            self._seconds = self.sheet.blank(self.sheet.box, Facing.BOTTOM)
            lay_seconds(self._seconds, self.parts.head, seconds)

    def end_round(self, won: bool) -> None:
        view, panel = self.view, self.view.seats[0]
        self._tweens.stop(view.paw)
        view.hint.hide()
        view.paw.shown, panel.crowned = 0, won

        def settle() -> None:
            panel.status, panel.expression = str, Expression.WINNING if won else Expression.LOSING

        self._tweens.after(2 * pacing.FLIP, settle)  # once the last cards have had their say

    def _lay_sign(self) -> None:
        self._show = Show(still=self._context.settings.reduced_motion)
        part = self._show.at(self.sheet, self._sign_since, grows_from=0.6)
        if isinstance(self._sign, str):
            lay_count(part, self.parts.cards, self._sign)
        elif self._sign:
            lay_sign(part, self.parts.cards, self._sign)

    def draw(self, canvas: Canvas, moods: Mapping[Hashable, Mood], time_left: float) -> None:
        """`time_left` is the share of the last seconds that this table still has, or 0."""
        own, sheet = Canvas(), self.sheet
        sheet.draw(own, {})
        self.view.draw(own, moods, clock=0)
        for extra in filter(None, (self._stars, self._badge, self._caption, self._seconds)):
            extra.draw(own, {})
        if not isinstance(self._sign, Sign):
            self.cursor.draw(own, sheet)
        if step := round(time_left * _TIME_STEPS):
            bar = self.parts.time_left
            rect = sheet.rect(bar.within(w=bar.w * step / _TIME_STEPS))
            own.draw(shapes.panel(rect.size, rect.h // 2, sheet.theme.accent), rect.topleft)
        self._show.draw(own, self._tweens.now)
        if own.items != self._drawn[0]:  # in most frames, most tables lie still
            before = dict(zip(*self._drawn, strict=True))
            placed = [before.get(item) or turned(item, self._place) for item in own.items]
            self._drawn = own.items, placed
        canvas.items += self._drawn[1]
