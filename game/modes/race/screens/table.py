"""One seat's table in a race, turned to face that seat."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.colours import mixed
from game.engine.canvas import Canvas, Item, turned
from game.engine.intents import Intent
from game.engine.tweens import Tweens
from game.engine.view import Facing
from game.language import _
from game.modes.race.play.race import Race
from game.modes.race.play.scoring import ROUNDS_TO_WIN
from game.modes.race.screens.mats import mat_for
from game.modes.race.screens.plan import ROOM_FOR_WORDS, parts
from game.modes.race.screens.signs import Sign, lay_clear_table, lay_count, lay_seconds, lay_sign
from game.players.characters import Expression
from game.players.looks import looks
from game.rules.cards import Face
from game.rules.setup import Setup
from game.screens.context import Context
from game.table import cues, pacing
from game.table.effects import Sunburst
from game.table.layout import Layout
from game.table.results.show import Show
from game.table.scene import PlayerTable
from game.table.scoreboard import Scoreboard
from game.table.speech import CardSpeech
from game.table.view import TableView
from game.themes import INK, PAPER, SEAT_COLOURS
from game.ui import shapes, words
from game.ui.controls import Controls, InputMode, Mood
from game.ui.layout import Box
from game.ui.scales import HAIR, LINE, NEAR, TAG, TIGHT
from game.ui.sheet import Sheet
from game.ui.table_plan import Plan, Spot
from game.ui.text import Align

_TIME_STEPS = 60  # of the line that runs out, so that most frames have nothing to repaint


class RaceSpeech(CardSpeech):
    """Names each card briefly and at once, because speech must keep up with a race."""

    def follow(self, cue: cues.Cue) -> None:
        match cue:
            case cues.Turned(flip):
                language = words.card_language(flip.card.face, self._deck)
                self._voice.say(self.name(flip.card.face), interrupt=True, language=language)
            case cues.Missed():
                self.say(_("No pair."))
            case cues.Paired():
                self.say(_("A pair!"))
            case _:
                super().follow(cue)


class RaceTable(PlayerTable):
    """One seat's table, with a cursor of its own and the signs that are shown over it."""

    def __init__(
        self,
        context: Context,
        race: Race,
        seat: int,
        tweens: Tweens,
        tap: Callable[[int | None], object],
    ) -> None:
        self._context, self._setup, self._seat, self._tweens = context, race.setup, seat, tweens
        self._look, self.grid = looks(race.setup.seats)[seat], race.grids[seat]
        audio = context.audio if seat in race.setup.people else None  # CPUs play in silence
        alone = self._alone()
        self.scoreboard = Scoreboard(alone, tweens, audio)
        self.scoreboard.seats[0].gone = seat in race.gone
        view = TableView(alone, Layout(self.grid), race.faces, self.scoreboard, tweens, audio)
        view.board.draws_gaps = False  # the mat has them
        if (tables := len(race.setup.seats)) > 2:
            # A stronger pair's sparks and halo would reach the neighbours' cards.
            view.strongest_effect = 2 if tables <= 4 else 0
            view.board.has_halos = tables <= 4
        speech = RaceSpeech(view, context)
        # The sounds and names of several people's cards would drown one another.
        view.card_sounds = speech.narrates = race.setup.people == (seat,)
        self._mode = InputMode()
        self._controls = Controls(self._mode)
        super().__init__(view, speech, self._controls, self._mode, tap)
        self._up: tuple[Face, ...] = ()
        self._sign: Sign | str | None = None
        self._sign_since = 0
        self._sunburst = Sunburst()

    def _alone(self) -> Setup:
        """The solo set-up that this table's view is given, with the seat's look in the race."""
        look, seat = self._look, self._setup.seats[self._seat]
        name = seat.name or words.seat_name(self._setup, self._seat)
        face = look.character.id if look.character else look.portrait
        seat = replace(seat, name=name, portrait=face, colour=look.colour)
        return replace(self._setup, seats=(seat,))

    def arrange(self, page: Sheet, spot: Spot) -> None:
        context, settings = self._context, self._context.settings
        sheet, self._place = page.apart(*spot)
        self.sheet = sheet
        self._drawn: tuple[list[Item], list[Item]] = [], []  # its own items, and as they are placed
        self.parts = own = parts(spot, settings.captions)
        self.scoreboard.seats[0].wordless = own.head.w < ROOM_FOR_WORDS
        self.scoreboard.setup = self._alone()  # its name may be in another language by now
        style, calm = context.card_style(self._setup.deck), settings.reduced_motion
        self.scoreboard.arrange(sheet, Plan(own.cards, [Spot(own.head)], [], []), style, calm)
        self.view.arrange(sheet, own.cards, style, calm)
        self._cards = sheet.rect(own.cards)
        places = [self.rect(slot) for slot in range(self.grid.cards)]
        colour = SEAT_COLOURS[self._look.colour]
        self.mat = mat_for(sheet, self.area, places, self._setup, self._seat, colour)
        self._mode.steady = settings.steady_hand
        self.cursor.update_controls()
        self._lay_caption()
        self._lay_sign()
        self._seconds: Sheet | None = None

    @property
    def area(self) -> Rect:
        return self._place.area

    def rect(self, slot: int) -> Rect:
        """Where a card lies on the screen."""
        return self._place.outward(self.view.board.rect(slot))

    def show_cursor(self, shown: bool) -> None:
        if shown and not self._mode.keys:
            self.cursor.update_controls()
        self._mode.keys = shown

    def move_cursor_with_cards(self) -> None:
        """A table that is played by touch has no use for that, until a key is pressed."""
        if self._mode.keys:
            super().move_cursor_with_cards()

    def steer(self, intent: Intent) -> None:
        """Act on a key or a gamepad's button that is meant for this table."""
        if not self._mode.keys:
            self.cursor.update_controls()
        if self.cursor.handle(intent):
            return
        before = self._mode.keys, self._controls.focus
        if picked := self._controls.handle(intent, self._tweens.now):
            picked.action()
        elif before != (self._mode.keys, self._controls.focus) and self.view.left:
            assert self._controls.focused
            self.speech.reply(self._controls.focused.label)

    def follow(self, cue: cues.Cue) -> None:
        super().follow(cue)
        panel = self.scoreboard.seats[0]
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
            text = " · ".join(map(self.speech.name, self._up))
            sheet.text(text, sheet.box.inset(NEAR, 0), TAG, align=Align.CENTRE)

    def show_sign(self, sign: Sign | str | None, delay: int = 0) -> None:
        """Show a sign over the cards, or with None remove it. A string is a beat of the count."""
        if sign != self._sign:
            self._sign, self._sign_since = sign, self._tweens.now + delay
            self._lay_sign()
            self._sunburst = Sunburst()
            if isinstance(sign, Sign) and sign.medal == 1 and self._seat in self._setup.people:
                self._tweens.after(delay, partial(self._sunburst.play, self._tweens, None))

    def show_wins(self, wins: int) -> None:
        self._stars = sheet = self.sheet.blank(self.parts.stars, Facing.BOTTOM)
        unearned = mixed(sheet.theme.line, sheet.theme.quiet, 0.4)
        for star, box in enumerate(sheet.box.rows(ROUNDS_TO_WIN, 0)):
            sheet.icon("star", box, sheet.theme.accent if star < wins else unearned)

    def show_device(self, icon: str) -> None:
        """Put a badge on the portrait for what this seat plays with, or with "" none."""
        self._badge = sheet = self.sheet.blank(self.parts.head, Facing.BOTTOM)
        if icon:
            disc = Box(sheet.box.h - LINE + TIGHT, sheet.box.h - LINE + HAIR, LINE, LINE)
            sheet.panel(disc, PAPER, INK, LINE / 2 - 1)
            sheet.icon(icon, disc.inset(TIGHT - 1), INK)

    def show_seconds(self, seconds: int | None) -> None:
        self._seconds = None
        if seconds:
            self._seconds = self.sheet.blank(self.sheet.box, Facing.BOTTOM)
            lay_seconds(self._seconds, self.parts.head, seconds)

    def end_round(self, won: bool) -> None:
        self.view.follow(cues.Ended())
        panel = self.scoreboard.seats[0]
        panel.crowned = won

        def settle() -> None:
            panel.status, panel.expression = str, Expression.WINNING if won else Expression.LOSING

        self._tweens.after(2 * pacing.FLIP, settle)  # once the last cards have had their say

    def _lay_sign(self) -> None:
        self._show = Show(still=self._context.settings.reduced_motion)
        part = self._show.at(self.sheet, self._sign_since, grows_from=0.6)
        if isinstance(self._sign, str):
            lay_count(part, self.parts.cards, self._sign)
        elif self._sign and self._sign.medal:
            lay_clear_table(part, self.parts.cards, self._sign)
        elif self._sign:
            lay_sign(part, self.parts.cards, self._sign)

    def draw(self, canvas: Canvas, moods: Mapping[int, Mood], time_left: float) -> None:
        """Draw the table. `time_left` is the share of the last seconds that remains, or 0."""
        own, sheet = Canvas(canvas.deferred), self.sheet
        self.view.draw(own, moods)
        for extra in filter(None, (self._stars, self._badge, self._caption, self._seconds)):
            extra.draw(own, {})
        if not isinstance(self._sign, Sign):
            self.cursor.draw(own, sheet)
        if step := round(time_left * _TIME_STEPS):
            bar = self.parts.time_left
            rect = sheet.rect(bar.within(w=bar.w * step / _TIME_STEPS))
            own.draw(shapes.panel(rect.size, rect.h // 2, sheet.theme.accent), rect.topleft)
        self._sunburst.draw(own, self._cards.center, min(self._cards.size) * 5 // 4)
        self._show.draw(own, self._tweens.now)
        if own.items != self._drawn[0]:  # in most frames, most tables lie still
            self._drawn = own.items, turned(own.items, self._place)
        canvas.items += self._drawn[1]
