"""Each seat's part of the results: its portrait, its count, its pairs and its highlight."""

from game.modes.classic.screens.results import verdict
from game.modes.classic.screens.results.ending import Ending
from game.modes.classic.screens.results.won_pairs import TALLEST, pair_places, won_pair
from game.players.looks import looks
from game.table.results.crown import Reaction, lay_crown, lay_face
from game.table.results.show import Show
from game.ui import preview, words
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BODY,
    BUTTON,
    COUNT,
    GAP,
    GIANT,
    HAIR,
    LABEL,
    LARGE,
    LINE,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    SCORE,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align

_ROOMY = 200  # from this height a seat has larger words
_MOST_DISCOVERED = 4
_NARROW = 320  # under this width its name has a line of its own


class Seats:
    def __init__(self, ending: Ending, show: Show, style: CardStyle) -> None:
        self._ending, self._setup, self._show, self._style = ending, ending.setup, show, style

    def card(self, sheet: Sheet, box: Box, seat: int) -> None:
        self._panel(sheet, box, seat)
        roomy = box.h >= _ROOMY
        inside = box.inset(PAD if roomy else GAP, GAP if roomy else NEAR)
        narrow = roomy and box.w < _NARROW
        foot, rest = inside.bottom(TOUCH if narrow else BADGE + HAIR, TIGHT)
        head, pairs = rest.top(min(rest.h * 0.62, rest.w * 0.5), TIGHT)
        face, count = head.within(w=max(head.h * 2.8, _NARROW)).left(head.h, TIGHT)
        if narrow:
            name, pairs = pairs.top(LINE + TIGHT, TIGHT)
        else:
            count, name = count.within(h=120).rows((3, 1.25 if roomy else 1.6), 0)
        self.face(sheet, face, seat)
        self._count(sheet, count, seat)
        called = self._name(seat)
        self._show.at(sheet, 0).text(called, name, LARGE if roomy else TAG, align=Align.CENTRE)
        self._pairs(sheet, pairs, seat)
        self._foot(sheet, foot, seat)

    def strip(self, sheet: Sheet, seat: int) -> None:
        """At a tabletop's edge."""
        self._panel(sheet, sheet.box, seat)
        inside = sheet.box.inset(NEAR, TIGHT)
        face, rest = inside.left(inside.h * 0.86, HAIR)
        self.face(sheet, face, seat)
        head, foot = rest.top(rest.h * 0.46, HAIR)
        count, rest = head.left(TOUCH, HAIR)
        name, pairs = rest.columns((3, 2), HAIR)
        self._count(sheet, count, seat)
        self._show.at(sheet, 0).text(self._name(seat), name, LABEL if name.w > _ROOMY else NOTE)
        self._pairs(sheet, pairs, seat)
        self._foot(sheet, foot, seat)

    def solo(self, sheet: Sheet, box: Box) -> None:
        ending, theme = self._ending, sheet.theme
        self._panel(sheet, box, 0)
        foot, rest = box.inset(PAD, GAP).bottom(BADGE + HAIR, TIGHT)
        head, pairs = rest.rows((5, 2) if box.wide else (2, 1), NEAR)
        face, rating = head.within(w=600).columns((1, 2)) if box.wide else head.rows(2)
        self.face(sheet, face, 0)
        note, row = rating.bottom(LINE + GAP, 0)
        still = self._show.at(sheet, 0)
        still.text(verdict.star_target(self._setup), note, BODY, align=Align.CENTRE)
        for star, place in enumerate(row.within(w=row.h * 3).columns(3, 0), 1):
            still.icon("star", place, theme.unlit)
            if star <= ending.stars:
                part = self._show.at(sheet, ending.star_at(star), grows_from=0.1)
                part.icon("star", place, theme.accent)
        self._pairs(sheet, pairs, 0)
        self._foot(sheet, foot, 0)

    def face(self, sheet: Sheet, box: Box, seat: int, early: bool = True) -> None:
        ending, look = self._ending, looks(self._setup.seats)[seat]
        cheered, crowned = ending.is_cheered(seat), seat in ending.leaders and self._setup.contest
        reaction = Reaction(
            ending.verdict_at,
            ending.expression(seat),
            jumps=cheered,
            glows=cheered,
            crowned=crowned,
        )
        lay_face(self._show, sheet, box, look, reaction, early)

    def _panel(self, sheet: Sheet, box: Box, seat: int) -> None:
        theme = sheet.theme
        sheet.panel(box)
        if seat in self._ending.leaders:
            cheered = self._ending.is_cheered(seat)
            lit = self._show.at(sheet, self._ending.verdict_at)
            lit.panel(
                box,
                theme.raised if cheered else theme.panel,
                theme.accent,
                line=4 if cheered else 2,
            )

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
            self._discovered(sheet, box, seat)
            return
        places = pair_places(box, len(won), ending.most_pairs, self._style)
        for count, (card, place) in enumerate(zip(won, places, strict=True), 1):
            part = self._show.at(sheet, ending.count_at(count), grows_from=0.3)
            won_pair(part, place, card, self._style)

    def _discovered(self, sheet: Sheet, box: Box, seat: int) -> None:
        """One who won no pair still has cards to show: those that they were first to turn."""
        if faces := [card.face for card in self._ending.discovered[seat][:_MOST_DISCOVERED]]:
            part = self._show.at(sheet, self._ending.praise_at, grows_from=0.3)
            preview.samples(part, box.within(h=TALLEST), faces, self._style)

    def _foot(self, sheet: Sheet, box: Box, seat: int) -> None:
        """A person's highlight or a character's line, and the games won at this table."""
        ending = self._ending
        if ending.evening:
            tally, box = box.right(BIG_BUTTON if box.w > _ROOMY else LINE, TIGHT)
            part = self._show.at(sheet, ending.praise_at, grows_from=0.3)
            crown, number = tally.within(h=BADGE + HAIR).split(2, 0)
            lay_crown(part, crown)
            part.text(str(ending.evening.wins[seat]), number, COUNT, align=Align.CENTRE)
        part = self._show.at(sheet, ending.praise_at, grows_from=0.6)
        box = box.within(w=400)
        part.panel(box, part.theme.chosen, part.theme.chosen, RADIUS)
        text = ending.line(seat)
        style = LABEL if box.w > _ROOMY else NOTE
        part.text(text, box.inset(TIGHT, 0), style, part.theme.on_chosen, Align.CENTRE)
