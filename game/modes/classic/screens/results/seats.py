"""Each seat's part of the results: its portrait, its count, its pairs and its highlight."""

from game.modes.classic.screens.results import verdict
from game.modes.classic.screens.results.ending import Ending
from game.modes.classic.screens.results.won_pairs import pair_places, won_pair
from game.players.looks import looks
from game.table.results.ceremony import Ceremony
from game.table.results.crown import Reaction, draw_crown, draw_face
from game.table.results.show import Show
from game.ui import words
from game.ui.cards import CardStyle
from game.ui.containers import Column, Container, Row, Split
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BODY,
    BUTTON,
    CARD,
    GIANT,
    HAIR,
    LABEL,
    LARGE,
    LINE,
    NUMERAL,
    SCORE,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align
from game.ui.widgets import CENTRE, Drawing, Text, Widget


class Seats:
    """Makes the widgets of one layout. `page` supplies the plates that every mode shares."""

    def __init__(self, page: Ceremony, ending: Ending, show: Show, style: CardStyle) -> None:
        self._page, self._ending, self._setup = page, ending, ending.setup
        self._show, self._style = show, style

    def card(self, seat: int) -> Widget:
        few = len(self._setup.seats) <= 4
        name = Text(self._name(seat), LARGE if few else TAG, align=CENTRE, lines=2)
        count = Drawing(self._count, seat, height=BADGE, grow=1)
        head = Row(
            self.face(seat),
            Column(count, name, gap=0, share=1.3, max_height=2 * BUTTON),
            gap=TIGHT,
            exact=True,
            grow=3,
        )
        pairs = Drawing(self._pairs, seat, height=LINE, grow=2)
        return self._panel(Column(head, pairs, self._foot(seat), gap=TIGHT), seat)

    def strip(self, seat: int) -> Widget:
        """Return a seat for a tabletop's edge."""
        head = Row(
            Drawing(self._count, seat, width=TOUCH),
            Text(self._name(seat), LABEL, lines=2, share=1.5),
            Drawing(self._pairs, seat),
            gap=HAIR,
            exact=True,
            grow=1,
        )
        # The name has what the praise leaves, and shrinks to fit it.
        lines = Column(Drawing(head.place, height=LINE, grow=1), self._foot(seat), gap=0)
        face = Container(self.face(seat), width=BIG_BUTTON)
        return self._panel(Row(face, lines, gap=HAIR), seat)

    def solo(self) -> Widget:
        target = Text(verdict.star_target(self._setup), BODY, align=CENTRE)
        rating = Column(Drawing(self._stars, height=BUTTON, grow=1), target, gap=0, share=2)
        head = Split(self.face(0), rating, grow=3, max_width=1.5 * CARD)
        pairs = Drawing(self._pairs, 0, height=TOUCH, grow=1)
        return self._panel(Column(head, pairs, self._foot(0)), 0)

    def face(self, seat: int, early: bool = True) -> Widget:
        ending, look = self._ending, looks(self._setup.seats)[seat]
        cheered, crowned = ending.is_cheered(seat), seat in ending.leaders and self._setup.contest
        reaction = Reaction(
            ending.verdict_at,
            ending.expression(seat),
            jumps=cheered,
            glows=cheered,
            crowned=crowned,
        )
        return Drawing(draw_face, self._show, look, reaction, early, height=TOUCH, grow=1)

    def _panel(self, child: Widget, seat: int) -> Widget:
        return self._page.lit_panel(child, seat, bright=self._ending.is_cheered(seat))

    def _stars(self, sheet: Sheet, box: Box) -> None:
        for star, place in enumerate(box.within(w=box.h * 3).columns(3, 0), 1):
            sheet.icon("star", place, sheet.theme.unlit)
            if star <= self._ending.stars:
                part = self._show.at(sheet, self._ending.star_at(star), grows_from=0.1)
                part.icon("star", place, sheet.theme.accent)

    def _count(self, sheet: Sheet, box: Box, seat: int) -> None:
        ending, total = self._ending, len(self._ending.won[seat])
        style = GIANT if box.h > BUTTON else SCORE
        for count in range(total + 1):
            until = ending.count_at(count + 1) if count < total else None
            part = self._show.at(sheet, ending.count_at(count), until, 1.35 if count else 1)
            part.text(str(count), box, style, align=Align.CENTRE)

    def _name(self, seat: int) -> str:
        name, level = words.seat_name(self._setup, seat), self._setup.seats[seat].level
        return f"{name} · {words.level_name(level)}" if level else name

    def _pairs(self, sheet: Sheet, box: Box, seat: int) -> None:
        ending, won = self._ending, self._ending.won[seat]
        if not won:
            self._draw_heart(sheet, box)
            return
        places = pair_places(box, len(won), ending.most_pairs, self._style)
        for count, (card, place) in enumerate(zip(won, places, strict=True), 1):
            part = self._show.at(sheet, ending.count_at(count), grows_from=0.3)
            won_pair(part, place, card, self._style)

    def _draw_heart(self, sheet: Sheet, box: Box) -> None:
        """Draw a heart for a seat with no pair. Any cards there would look like winnings."""
        part = self._show.at(sheet, self._ending.praise_at, grows_from=0.3)
        part.icon("heart", box.within(h=TOUCH), sheet.theme.quiet)

    def _foot(self, seat: int) -> Widget:
        """Return a person's highlight or a character's line, and the games won at this table."""
        ending, tally = self._ending, None
        if ending.series:
            wins = Text(str(ending.series.wins[seat]), NUMERAL, share=0)
            crown = Row(Drawing(draw_crown, width=LINE), wins, gap=HAIR, share=0)
            tally = self._show.arriving(crown, ending.praise_at, grows_from=0.3)
        return Row(self._page.praise(ending.line(seat), ending.praise_at), tally, gap=TIGHT)
