"""Results that are told bit by bit, up to a verdict: side by side, or round a tabletop."""

from collections.abc import Sequence
from math import ceil

from game.engine.canvas import Canvas
from game.engine.view import Facing
from game.players.seating import places
from game.rules.game import Game
from game.screens.context import Context
from game.table.results.awards import Awards
from game.table.results.page import EndPage
from game.table.results.show import POP_MS, Show
from game.ui.confetti import Confetti
from game.ui.containers import Adaptive, Aligned, Column, Container, Padded, Panel, Row, Split
from game.ui.layout import Box
from game.ui.scales import (
    BODY,
    CARD,
    GAP,
    HAIR,
    HEADLINE,
    LABEL,
    NEAR,
    NOTE,
    RADIUS,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.table_plan import edge_places
from game.ui.widgets import ACCENT, CENTRE, Drawing, Icon, Ink, Space, Text, Widget

_SEAT_SHARE = 0.2  # a seat's depth at a tabletop, as a share of the short side
_VERDICT_DEPTH = 70
_ROOMY = 200  # from this height, a tabletop's middle has the winners above the buttons


class Ceremony(EndPage):
    """Arranges the parts that a mode supplies. Those that arrive later go through `_show`."""

    def __init__(
        self,
        context: Context,
        game: Game,
        verdict_at: int,
        leaders: Sequence[int],
        looking_back: bool = False,
    ) -> None:
        super().__init__(context, looking_back)
        self._setup, self._verdict_at, self._leaders = game.setup, verdict_at, leaders
        self._round_table = context.settings.tabletop and not (game.setup.solo or looking_back)
        if self._round_table:
            self.facing = Facing.BOTTOM
        self._age = 0.0  # how far the telling has got, in milliseconds
        self._confetti = Confetti()
        self.awards = Awards(self, game, verdict_at)

    def seat(self, seat: int) -> Widget:
        raise NotImplementedError

    def strip(self, seat: int) -> Widget:
        """Return a seat for a tabletop's edge."""
        raise NotImplementedError

    def winner(self, seat: int) -> Widget:
        """Return its face, for the middle of a tabletop."""
        raise NotImplementedError

    def verdict(self) -> Widget:
        raise NotImplementedError

    def buttons(self) -> Widget:
        raise NotImplementedError

    def sentences(self) -> list[str]:
        """Return all of it, for a listener."""
        raise NotImplementedError

    def build(self, sheet: Sheet) -> None:
        self._show = Show(still=self.context.settings.reduced_motion)
        if self._round_table:
            self._build_round(sheet)
        else:
            super().build(sheet)
        self.spoken = " ".join(self.sentences())
        self.prepaints += self._show.prepaints()

    def content(self) -> Widget:
        """Return the page. Seats are in the order of play, which gives no count away."""
        seats = [self.seat(seat) for seat in range(len(self._setup.seats))]
        wide, narrow = _in_rows(seats, 4), _in_rows(seats, 1 if len(seats) <= 3 else 2)
        head = Split(self.verdict(), self.awards.panel())
        page = Column(head, Adaptive(wide, narrow, grow=1), self.buttons(), gap=NEAR)
        return Container(page, Drawing(self._animate))

    def _build_round(self, sheet: Sheet) -> None:
        """Lay the seats at the edges, a verdict for each side in use, and one middle for all."""
        depth = _SEAT_SHARE * min(sheet.box.w, sheet.box.h)
        edges = edge_places(sheet.box, depth)
        spots = [edges[place] for place in places(self._setup.seats)]
        for seat, spot in enumerate(spots):
            self.strip(seat).face(sheet, *spot)

        sides = [spot.facing for spot in (edges[0], edges[4], edges[2], edges[6])]
        read_from = [spots[seat].facing for seat in self._setup.people] or sides[:1]
        middle = sheet.box.inset(NEAR)
        for side in {spot.facing for spot in spots}:
            middle = _cut(middle, side, depth)[1]
        for side in reversed(sides):  # the two ends first, because they are short of room
            if side in read_from:
                strip, middle = _cut(middle, side, _VERDICT_DEPTH)
                self.verdict().face(sheet, strip, side)
        facing = next((side for side in sides[:2] if side in read_from), sides[0])
        height = middle.w if facing % 2 else middle.h
        self._middle(roomy=height >= _ROOMY).face(sheet, middle, facing)
        self._animate(sheet, sheet.box)

    def _middle(self, roomy: bool) -> Widget:
        """Return the winners' faces, any award, and the one set of buttons."""
        faces = Row(*map(self.winner, self._leaders), gap=0, exact=True, grow=1)
        award, buttons = self.awards.panel(), self.buttons()
        if roomy:
            return Column(Row(faces, award, grow=1), buttons, gap=TIGHT, max_width=1.4 * CARD)
        if award:
            return Column(award, buttons, gap=TIGHT, max_width=1.15 * CARD)
        return Row(faces, Aligned(buttons, share=3), exact=True, max_width=1.15 * CARD)

    def _animate(self, sheet: Sheet, box: Box) -> None:
        sheet.animation(lambda canvas: self._show.draw(canvas, self._age))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._round_table:  # it would fall sideways for some, and over a verdict
            self._confetti.draw(canvas, self.sheet.size(self.sheet.box))

    def lit_panel(self, child: Widget, seat: int, bright: bool = True) -> Widget:
        """Return a seat's panel, which lights up at the verdict if that seat leads."""
        theme, lit = self.context.theme, None
        pad = (NEAR, TIGHT) if self._round_table else (GAP, NEAR)
        if seat in self._leaders:
            fill, line = (theme.raised, TIGHT) if bright else (theme.panel, HAIR)
            plate = Drawing(lambda sheet, box: sheet.panel(box, fill, theme.accent, line=line))
            lit = self._show.arriving(plate, self._verdict_at)
        return Panel(Container(lit, Padded(self._show.arriving(child, 0), pad)), 0)

    def headline(self, text: str, remark: str, won: bool, icon: str | None = None) -> Widget:
        """Return the verdict, between two icons if one is given, over a remark."""
        signs = [Icon(icon, TOUCH, ACCENT) if icon else None for _side in range(2)]
        words = Text(text, HEADLINE, ACCENT if won else Ink.TEXT, CENTRE, lines=1, share=0)
        return Column(
            self._show.arriving(
                Row(signs[0], words, signs[1]), self._verdict_at, None, 0.3 if won else 0.85
            ),
            self._show.arriving(Text(remark, BODY, align=CENTRE), self._verdict_at + POP_MS),
            gap=0,
        )

    def praise(self, text: str, at: int) -> Widget:
        """Return a few kind words on a bright plate."""
        theme, roomy = self.context.theme, len(self._setup.seats) <= 3 and not self._round_table
        words = Text(text, LABEL if roomy else NOTE, theme.on_chosen, CENTRE, lines=2)
        pad = TIGHT, NEAR if roomy else HAIR
        plate = Panel(words, pad, theme.chosen, theme.chosen, RADIUS, max_width=CARD)
        return self._show.arriving(plate, at, grows_from=0.6)


def _cut(box: Box, side: Facing, depth: float) -> tuple[Box, Box]:
    """Return a strip along one side of a box, and the rest."""
    cut = {Facing.BOTTOM: box.bottom, Facing.TOP: box.top, Facing.LEFT: box.left}
    return cut.get(side, box.right)(depth, TIGHT)


def _in_rows(seats: Sequence[Widget], longest: int) -> Widget:
    length = ceil(len(seats) / ceil(len(seats) / longest))
    parts = (seats[start : start + length] for start in range(0, len(seats), length))
    # A short last row has half of its empty room at each end.
    ends = [Space(share=0.5) if len(seats) % length else None for _end in range(2)]
    *full, last = parts
    rows = [Row(*part, exact=True, grow=1) for part in full]
    return Column(*rows, Row(ends[0], *last, ends[1], exact=True, grow=1))
