"""The rules book of a race. It is told which cards are in play, and never where they lie."""

from collections.abc import Sequence
from functools import partial

from game.decks.examples import examples
from game.language import _
from game.modes.race import sentences
from game.modes.race.screens.signs import medal
from game.players.looks import looks
from game.rules.cards import Face
from game.rules.setup import Level, Seat, Setup
from game.screens.book import stills
from game.screens.book.scene import BookPage
from game.screens.book.topic import Chapter, Passage, Still, Topic
from game.screens.context import Context
from game.ui import words
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.portraits import portrait
from game.ui.scales import BIG_BUTTON, GAP, LABEL, LINE, PAD, TAG, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align

_PLACES = ((1, 2, 2), (2, 3, 1), (3, 1, 3))  # each wins a round, and the first has the best places


def book(context: Context, setup: Setup, in_play: Sequence[Face]) -> BookPage:
    faces = examples(context.decks.find(setup.deck), setup, in_play).faces("AH AS 2H")

    def chapters() -> list[Chapter]:
        return [
            Chapter(_("The race"), [_aim(faces), _winning()]),
            Chapter(_("Players"), [_who_plays_where(), _fair(context.policy.levels)]),
        ]

    return BookPage(context, setup.deck, chapters)


def _aim(faces: Sequence[Face]) -> Topic:
    def lay(sheet: Sheet, box: Box, style: CardStyle) -> None:
        pair, miss = box.split(2, PAD)
        stills.table(6, {0: faces[0], 4: faces[1]}, _("A pair!"), sheet, pair, style, loud=True)
        stills.table(6, {1: faces[2], 5: faces[0]}, _("No pair"), sheet, miss, style)

    passages = [
        Passage(
            _(
                "Everyone has a table with the same cards, in a different order. Be the first "
                "to clear yours."
            ),
        ),
        Passage(
            _(
                "After a count of three, turn two cards at a time, as fast as you like. A pair "
                "leaves the table."
            ),
            _("Nobody takes turns"),
        ),
        Passage(
            _(
                "Two cards that differ stay face up for a moment. You must wait, while the "
                "others play on."
            ),
            _("A miss costs time"),
        ),
    ]
    return Topic(_("Everyone at once"), Still(lay), passages)


def _winning() -> Topic:
    def lay(sheet: Sheet, box: Box, style: CardStyle) -> None:
        names, rest = box.within(h=4 * BIG_BUTTON).top(LINE)
        for number, cell in enumerate(names.columns(4)[1:], 1):
            sheet.text(sentences.round_name(number), cell, TAG, align=Align.CENTRE)
        for look, places, row in zip(looks((Seat(),) * 3), _PLACES, rest.rows(3), strict=True):
            if places is _PLACES[0]:
                sheet.panel(row, edge=sheet.theme.accent, line=2)
            face, *cells = row.inset(0, TIGHT).columns(4)
            portrait(sheet, face, look)
            for place, cell in zip(places, cells, strict=True):
                medal(sheet, cell.inset(TIGHT), place)

    passages = [
        Passage(
            _(
                "The first to clear a table wins the round, and the others get a few seconds to "
                "finish. Two rounds win the race."
            ),
        ),
        Passage(
            _(
                "If three rounds leave players level, their places are added up and the lowest "
                "total wins. If that is level too, they share the win."
            ),
            _("A round each"),
        ),
        Passage(
            _("Players who clear their tables at the same moment each win the round."),
            _("A dead heat"),
        ),
    ]
    return Topic(_("Winning the race"), Still(lay), passages)


def _who_plays_where() -> Topic:
    def lay(sheet: Sheet, box: Box, style: CardStyle) -> None:
        icons, rows = ("mouse", "keyboard", "gamepad"), box.within(260, 260).rows(3, GAP)
        for look, icon, row in zip(looks((Seat(),) * 3), icons, rows, strict=True):
            sheet.panel(row)
            face, device = row.inset(GAP, TIGHT).columns(2)
            portrait(sheet, face, look)
            sheet.icon(icon, device.inset(GAP), sheet.theme.text)

    passages = [
        Passage(_("On a touch screen, each finger belongs to the table that it lands on.")),
        Passage(
            _(
                "Click a table to play it with the mouse. Press Enter, or A on a gamepad, to take "
                "the next free table. A badge on each portrait shows who uses what."
            ),
            _("With no touch screen"),
        ),
    ]
    return Topic(_("Who plays where"), Still(lay), passages)


def _fair(levels: Sequence[Level]) -> Topic:
    passages = [
        Passage(
            _(
                "A player with help has fewer cards. The track shows how much of each table is "
                "clear."
            ),
        ),
        Passage(
            _(
                "A CPU sees only the cards that it turns. A stronger one remembers more, and "
                "moves faster."
            ),
            _("Racing a CPU"),
        ),
    ]
    return Topic(_("A fair race"), Still(partial(_lay_cpus, levels)), passages)


def _lay_cpus(levels: Sequence[Level], sheet: Sheet, box: Box, style: CardStyle) -> None:
    cells = box.within(300, 300).cells(2, 2)
    for level, look, cell in zip(levels, looks(tuple(map(Seat, levels))), cells, strict=False):
        name, face = cell.bottom(LINE, 0)
        portrait(sheet, face, look)
        sheet.text(words.level_name(level), name, LABEL, align=Align.CENTRE)
